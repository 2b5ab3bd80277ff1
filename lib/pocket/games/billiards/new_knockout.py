"""Starting a knockout of those who take part, whom overview.py has seeded."""

from __future__ import annotations

from engines.billiards.terms import FEWEST_IN_A_KNOCKOUT
from pocket.menu import Item

from .lines import EveningMenu, Number

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from pocket.shell import Shell

    from .saved.match import Side


class NewKnockout(EveningMenu):
    def __init__(
        self, shell: Shell, seeds: list[Side], is_second: bool, back: Any, then: Any
    ) -> None:
        super().__init__(shell)
        self._seeds, self._is_second, self._back, self._then = seeds, is_second, back, then
        self._size, self._lives, text = len(seeds), 1, self.text
        self.title, sizes = text("knockout"), range(FEWEST_IN_A_KNOCKOUT, len(seeds) + 1)
        self.items = [
            Number(text("entrants"), sizes, self._size, self._in_words, self._set_size),
            Number(text("lives"), range(1, 3), 1, str, self._set_lives),
            Item(text("start knockout"), self._ask),
        ]

    def _in_words(self, size: int) -> str:
        return self.text("all of" if size == len(self._seeds) else "first of", size)

    def _set_size(self, size: int) -> None:
        self._size = size

    def _set_lives(self, lives: int) -> None:
        self._lives = lives

    def _ask(self) -> None:
        if self._is_second:
            title, body, yes = self.text("again").split("; ")
            self.shell.open("pocket.dialogs.Question", title, body, yes, self._start)
        else:
            self._start()

    def _start(self) -> None:
        seeds = self._seeds[: self._size]
        self.shell.guard()
        self.shell.leave_for("entering.knockout", self._lives, seeds, self._then)
