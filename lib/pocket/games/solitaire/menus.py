"""What the solitaire says and offers in the pause menu."""

from __future__ import annotations

from pocket.canvas import WIDTH
from pocket.menu import Item

from .saved.note import DAILY, EXPEDITION, RUNS, VISIT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from .play import Play

_TITLE_WIDTH = WIDTH - 15  # beside the menu's page number


def pause_title(play: Play) -> str:
    """In free play, the variant and the deal: all that a friend needs to play the same game."""
    shell, number, mode = play.shell, play.game.number, play.challenge.mode
    challenge: Any = play.challenge
    if mode == EXPEDITION:
        return str(challenge.level.name_goal(shell.texts("games/solitaire/expedition")))
    if mode == RUNS:
        return play.text("run title", challenge.run.multiplier)
    if mode == DAILY:
        return str(shell.load("daily.calendar").title_of_day(shell, challenge.index))
    deal, font = f" #{number}" if number else "", shell.canvas.font
    names = shell.texts("games/solitaire/variants")
    name = shell.load("engines.solitaire.names").title_of(play.game.variant.flags, names)
    return font.fit(name, _TITLE_WIDTH - font.width(deal)) + deal


def leaving_counts_as(play: Play) -> str:
    text = play.shell.texts("games/solitaire/menus")
    if play.shell.mode == RUNS:
        return text("run ends", play.challenge.score())
    return text("counts as nothing" if play.shell.mode else "counts as lost")


def pause_items(play: Play) -> list[Item]:
    """Two lines, so that New game and Help are on the first page. More has the rest."""
    shell, text = play.shell, play.text
    challenge: Any = play.challenge
    lines: list[tuple[str, Callable[[], object]]] = []
    if play.note.teaches:
        lines.append(("skip lesson", lambda: shell.load("lesson").end_lesson(play)))
    if challenge.mode == VISIT:
        lines.append(("my game", challenge.go_home))
    if challenge.mode != RUNS and not (challenge.is_done() or play.game.timed_out):
        line = play.line
        helps = [
            ("hint", lambda: shell.open_page("assist.Advice", line, False)),
            ("rewind", lambda: shell.open_page("assist.Rewind")),
            ("show", lambda: shell.open_page("assist.Advice", line, True)),
        ]
        lines += helps[1:2] if play.over else helps
    more = Item(text("more lines"), lambda: shell.open("more.More", play, lines[1:]))
    return [Item(text(key), action) for key, action in lines[:1]] + [more]
