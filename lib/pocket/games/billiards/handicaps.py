"""Each person's handicap, for the games that count balls and for those that count points."""

from __future__ import annotations

from pocket.menu import Choice, Item
from pocket.names import listed
from pocket.results import Values

from .lines import EveningMenu, Number
from .naming import fitted_people
from .saved import starts

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from pocket.shell import Shell

_HANDICAPS = range(100)


class Handicaps(EveningMenu):
    def __init__(self, shell: Shell, back: Any, kind: int, cursor: int = 0) -> None:
        """`back` is what leave_for() takes after B."""
        super().__init__(shell)
        self.title, self._back, self.cursor = self.text("handicaps"), back, cursor
        self._list(kind)

    def way_back(self) -> Any:
        return "handicaps.Handicaps", self._back, self._kind, self.cursor

    def _list(self, kind: int) -> None:
        shell, self._kind = self.shell, kind
        kept, people = starts.handicaps(Values(shell.store, shell.slot)), listed(shell.store)
        label, *kinds = self.text("handicap in").split("; ")

        def line(person: int, name: str) -> Number:
            def changed(handicap: int) -> None:
                starts.keep_handicap(shell.store, shell.slot, person, kind, handicap)

            return Number(name, _HANDICAPS, kept.get(person, [0, 0])[kind], str, changed)

        names = fitted_people(self, [(person,) for person in people], 100)
        lines: list[Item] = [line(person, names[place]) for place, person in enumerate(people)]
        self.items = [Choice(label, kinds, kind, self._list)] + lines
