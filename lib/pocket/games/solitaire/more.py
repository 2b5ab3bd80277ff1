"""The pause menu's further lines, and the ways from one mode to another."""

from __future__ import annotations

from pocket.keys import A
from pocket.menu import Choice, Item, Menu

from .saved.note import DAILY, EXPEDITION, FREE_PLAY, RUNS, VISIT
from .saved.preferences import QUICK_OFF, QUICK_ON, Preferences

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from pocket.shell import Shell

    from .play import Play

_TEXTS = "games/solitaire/menus"


class More(Menu):
    """The modes come first, as a press too many only opens one. Each keeps its game meanwhile."""

    text_table = _TEXTS

    def __init__(
        self, shell: Shell, play: Play, helps: list[tuple[str, Callable[[], object]]]
    ) -> None:
        super().__init__(shell)
        text, mode, index, flags = self.text, shell.mode, play.note.index, play.game.variant.flags
        deal = play.game.setup, mode, index

        def restart() -> None:
            shell.confirm_leaving(lambda: shell.leave_for("dealing.deal_again", *deal))

        items = mode_items(shell)
        if mode != FREE_PLAY:
            items.append(Item(text("free play"), self._play_freely))
        if mode == RUNS:
            items.append(Item(text("best runs"), lambda: shell.open_page("run_screens.BestRuns")))
        else:
            items.append(Item(text("restart level" if mode == EXPEDITION else "restart"), restart))
        items += [Item(play.text(key), action) for key, action in helps]
        if mode == FREE_PLAY:
            items.append(
                Item(text("statistics"), lambda: shell.open_page("statistics.Statistics", flags))
            )
        elif (
            mode == EXPEDITION
            and shell.load("saved.stars").stars_of(shell.store, shell.slot)[index]
        ):
            items.append(
                Item(text("watch"), lambda: shell.leave_for("level_map.watch_par_line", index))
            )
        self.title = text("more")
        self.items = items + [quick_choice(shell, Preferences(shell.store, shell.slot))]

    def press(self, key: int) -> None:
        """Like the pause menu, it closes before a line acts."""
        if key == A and not isinstance(self.items[self.cursor], Choice):
            self.shell.pop()
            self.shell.defer(self.items[self.cursor].action)
        else:
            super().press(key)

    def _play_freely(self) -> None:
        if not self.shell.open_mode(FREE_PLAY):
            self.shell.new_game()


def mode_items(shell: Shell) -> list[Item]:
    text = shell.texts(_TEXTS)
    daily = [Item(text("daily"), lambda: _open_front(shell, DAILY))] if shell.today() else []
    return daily + [
        Item(text("expedition"), lambda: _open_front(shell, EXPEDITION)),
        Item(text("runs"), lambda: _open_front(shell, RUNS)),
    ]


def quick_choice(shell: Shell, preferences: Preferences) -> Choice:
    def change(is_on: int) -> None:
        preferences.quick = QUICK_ON if is_on else QUICK_OFF
        preferences.save()

    text, is_on = shell.texts(_TEXTS), preferences.quick == QUICK_ON
    return Choice(text("quick"), text("off on").split("; "), is_on, change)


def offer_new_game(play: Play) -> None:
    """A mode's own page asks, when something would be given up."""
    shell: Any = play.shell
    mode = play.challenge.mode
    if mode == FREE_PLAY:
        shell.confirm_leaving(shell.new_game)
    elif mode != VISIT:
        _open_front(shell, mode)
    elif not shell.open_mode(FREE_PLAY, lambda: shell.game.offer_new_game()):
        shell.new_game()  # With a game of the player's own, that is what a new one replaces.


def _open_front(shell: Shell, mode: int) -> None:
    if mode == EXPEDITION:
        shell.open_page("level_map.Map")
    elif mode == RUNS:
        shell.open_page("run_screens.Front")
    else:
        shell.open_page("daily.calendar.Calendar")
