"""Who played at another table, where the evening has no pairings to choose from."""

from __future__ import annotations

from engines.billiards.terms import Terms
from pocket.canvas import CENTRE, FOOTER, LINE, WIDTH, draw_heading
from pocket.keys import LEFT, A, B
from pocket.names import MOST, listed, number_of
from pocket.screen import Screen

from .naming import fitted_people
from .saved.plans import seats_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from pocket.canvas import Canvas
    from pocket.shell import Shell

_ROWS = 5
_TOP = 10


class People(Screen):
    """Asks for the winners and then the losers, with everybody on one screen."""

    text_table = "games/billiards/tables"
    is_page = is_guarded = True

    def __init__(self, shell: Shell, setup: bytes, back: Any) -> None:
        super().__init__(shell)
        self._terms, self._back = Terms.unpack(setup), back
        self._chosen: list[int] = []
        self.cursor = 0

    def way_back(self) -> Any:
        return "who_played.People", self._terms.pack(), self._back

    def shown(self) -> None:
        self._people = listed(self.shell.store)
        self._chosen = [person for person in self._chosen if person in self._people]
        cells = min(len(self._people) + 1, MOST)
        self._columns = max(2, (cells + _ROWS - 1) // _ROWS)
        self._width = WIDTH // self._columns
        names = fitted_people(self, [(person,) for person in self._people], self._width - 3)
        self._labels = (names + [self.text("new name")])[:cells]
        self.cursor = min(self.cursor, cells - 1)

    def press(self, key: int) -> None:
        count, columns = len(self._labels), self._columns
        if key == B and self._chosen:
            self._chosen.pop()
        elif key == B:
            self.shell.leave_for(*self._back)
        elif key == A and self.cursor == len(self._people):
            self.shell.open("pocket.names.NamePicker", self._title(), self._named, (), "", True)
        elif key == A:
            self._choose(self._people[self.cursor])
        else:
            step = (-columns, columns, -1, 1)[key]
            ring = count if key >= LEFT else (count + columns - 1) // columns * columns
            self.cursor = (self.cursor + step) % ring
            if self.cursor >= count:
                self.cursor = (self.cursor + step) % ring

    def point(self, x: int, y: int) -> int | None:
        cell = (y - _TOP) // LINE * self._columns + min(x // self._width, self._columns - 1)
        if not (_TOP <= y < FOOTER and cell < len(self._labels)):
            return None
        self.cursor = cell
        return A

    def draw(self, canvas: Canvas) -> None:
        is_new = canvas.scene(len(self._chosen))
        if is_new:
            draw_heading(canvas, self._title())
            canvas.label(0, FOOTER, WIDTH, self.text("choose or back"), CENTRE)
        for cell, label in enumerate(self._labels):
            x, y = cell % self._columns * self._width, _TOP + cell // self._columns * LINE
            if is_new:
                is_chosen = cell < len(self._people) and self._people[cell] in self._chosen
                canvas.text(x + 1, y + 1, "✓" if is_chosen else label)
            canvas.highlight(x, y, self._width - 1, LINE, cell == self.cursor)

    def _title(self) -> str:
        titles = self.text("questions in doubles" if self._terms.doubles else "questions")
        return titles.split("; ")[len(self._chosen)]

    def _named(self, name: str) -> None:
        self._choose(number_of(self.shell.store, name) or 0)

    def _choose(self, person: int) -> None:
        chosen, size = self._chosen, len(self._terms.names) // 2
        self.shell.guard()
        if person not in chosen:
            chosen.append(person)
        if len(chosen) == 2 * size:
            people = seats_of(chosen[:size], chosen[size:])
            chosen.pop()
            self.shell.open("result_form.new_result", self._terms.pack(), people, 0, self._back)
