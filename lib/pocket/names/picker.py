"""The page that picks a player's name, and edits the list.

up, down    choose a name, or "New name"
A           take it
right       rename or remove it
left        remove it
B           back
"""

from __future__ import annotations

from ..keys import LEFT, RIGHT, A
from ..menu import Item, Menu
from .editing import forget, remember, rename
from .people import stored_names

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any

    from ..shell import Shell

_NAME_WIDTH = 100  # a name from a record can be longer than any that is spelled here


class Picker(Menu):
    """Closes itself, then calls `done` with the name, which is listed.

    If `done` is plain data, the game's answered() gets that and the name. `spell` skips the list.
    Names in `taken` are not offered. `nobody` labels a last line, which gives the name "".
    """

    text_table = "tables/names"
    is_page = True

    def __init__(
        self,
        shell: Shell,
        title: str,
        done: Any,
        taken: Sequence[str] = (),
        nobody: str = "",
        spell: bool = False,
    ) -> None:
        super().__init__(shell, title)
        self._done, self._taken, self._nobody = done, taken, nobody
        if spell:
            self._spell()

    def shown(self) -> None:
        self._names = [name for name in stored_names(self.shell.store) if name not in self._taken]
        items = [self._line(name, self._pick, "▶") for name in self._names]
        items.append(Item(self.text("new name"), self._spell))
        if self._nobody:
            items.append(Item(self._nobody, lambda: self._pick("")))
        self.items = items
        self._name_keys = self.text("pick or edit")

    def footer(self) -> str:
        return self._name_keys if self.cursor < len(self._names) else super().footer()

    def press(self, key: int) -> None:
        if key == LEFT and self.cursor < len(self._names):
            self._offer_to_remove(self._names[self.cursor])
        elif key == RIGHT and self.cursor < len(self._names):
            self._edit(self._names[self.cursor])
        else:
            super().press(key)

    def point(self, x: int, y: int) -> int | None:
        key = super().point(x, y)
        is_on_sign = key == A and x > _NAME_WIDTH + 8 and self.cursor < len(self._names)
        return RIGHT if is_on_sign else key

    def _line(self, name: str, action: Callable[[str], object], sign: str = "") -> Item:
        return Item(self._fitted(name), lambda: action(name), sign)

    def _fitted(self, name: str) -> str:
        return self.shell.canvas.font.fit(name, _NAME_WIDTH)

    def _pick(self, name: str) -> None:
        self.shell.defer(self._take, name)  # A new name asks every game, too much for a press.

    def _take(self, name: str) -> None:
        shell = self.shell
        shell.pop_to(self)
        if not name or remember(shell.store, name) is not None:
            shell.pop()
            if callable(self._done):
                self._done(name)
            else:
                shell.back_to_game((self._done, name))
            return

        def make_way(leaving: str) -> None:
            self._offer_to_remove(leaving, lambda: self._pick(name))

        lines = [self._line(other, make_way) for other in self._names if other != name]
        if lines:
            shell.push(Menu(shell, self.text("who goes?"), lines))
        else:
            shell.say(self.text("all are playing"))

    def _spell(self) -> None:
        self.shell.open("pocket.names.entry.NameEntry", self._pick, self._taken)

    def _edit(self, name: str) -> None:
        lines = [
            Item(self.text("rename"), lambda: self._spell_again(name)),
            Item(self.text("remove…"), lambda: self._offer_to_remove(name)),
        ]
        self.shell.push(Menu(self.shell, self._fitted(name), lines))

    def _spell_again(self, old: str) -> None:
        shell = self.shell

        def spelled(new: str) -> None:
            shell.pop_to(self)
            if not rename(shell.store, old, new):
                shell.say(self.text("no room"))

        others = [name for name in stored_names(shell.store) if name != old] + list(self._taken)
        shell.open("pocket.names.entry.NameEntry", spelled, others, old)

    def _offer_to_remove(self, name: str, then: Callable[[], object] | None = None) -> None:
        shell, text = self.shell, self.text

        def remove() -> None:
            shell.pop_to(self)
            shell.defer(forget, shell.store, name)
            if then:
                then()

        title = self._fitted(name)
        shell.open("pocket.dialogs.Question", title, text("remove?"), text("remove"), remove)
