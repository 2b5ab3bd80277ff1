"""The other tables: who can play now, and whose result is to be entered."""

from __future__ import annotations

from pocket.canvas import CENTRE, FOOTER, LINE, RIGHT, WIDTH, draw_heading
from pocket.keys import DOWN, LEFT, UP, A, B
from pocket.screen import Screen

from .naming import fitted_people
from .saved.plans import seats_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from pocket.canvas import Canvas
    from pocket.shell import Shell

    from .rota import Pairing

_ROWS = 5
_TOP = 10
_MIDDLE = WIDTH // 2


class Tables(Screen):
    """The pairings that are due, with a dot at those that the other tables should have.

    up, down       choose one
    left, right    that side has won: enter the result
    A              from the set-up: play it at this table
    """

    text_table = "games/billiards/tables"
    is_page = stays_on = True

    def __init__(self, shell: Shell, pairings: list[Pairing], tables: int, again: Any) -> None:
        """`again` is what leave_for() takes to work them out anew, as other_tables.py has it."""
        super().__init__(shell)
        self.pairings, self._tables, self._again, self.cursor = pairings, tables, again, 0
        _, self._setup, _, self._back, self._here, _ = again

    def way_back(self) -> Any:
        return self._again

    def press(self, key: int) -> None:
        if key == B:
            self.shell.leave_for(*self._back)
        elif key == UP or key == DOWN:
            self.cursor = (self.cursor + (1 if key == DOWN else -1)) % (len(self.pairings) + 1)
        elif self.cursor == len(self.pairings):
            self.shell.leave_for("who_played.People", self._setup, self._again)
        elif key != A:
            people = seats_of(*self.pairings[self.cursor])
            self.shell.open("result_form.new_result", self._setup, people, key - LEFT, self._again)
        elif self._here:
            self.shell.guard()
            self.shell.leave_for(*self._here + (self.pairings[self.cursor],))

    def point(self, x: int, y: int) -> int | None:
        place = self.cursor // _ROWS * _ROWS + (y - _TOP) // LINE
        if y < _TOP and x > 96 and len(self.pairings) >= _ROWS:
            self.cursor = 0 if self.cursor >= _ROWS else _ROWS
        elif _TOP <= y < FOOTER and place <= len(self.pairings):
            self.cursor = place
            return None if abs(x - _MIDDLE) < 4 else LEFT + (x > _MIDDLE)
        return None

    def draw(self, canvas: Canvas) -> None:
        text, count, page = self.text, len(self.pairings), self.cursor // _ROWS
        places = range(page * _ROWS, min(page * _ROWS + _ROWS, count + 1))
        if canvas.scene(page):
            draw_heading(canvas, text("can play"), page, count // _ROWS + 1)
            self._draw_lines(canvas, places)
        for row, place in enumerate(places):
            canvas.highlight(0, _TOP + row * LINE, WIDTH, LINE, place == self.cursor)
        keys = "won or here" if self._here else "who won"
        canvas.label(
            0, FOOTER, WIDTH, text(keys if self.cursor < count else "choose or back"), CENTRE
        )

    def _draw_lines(self, canvas: Canvas, places: range) -> None:
        sides = [side for pairing in self.pairings[places[0] :][:_ROWS] for side in pairing]
        names = fitted_people(self, sides, _MIDDLE - 6)
        for row, place in enumerate(places):
            y = _TOP + 1 + row * LINE
            if place == len(self.pairings):
                canvas.text(_MIDDLE, y, self.text("others"), CENTRE)
            else:
                canvas.text(_MIDDLE - 5, y, names[2 * row], RIGHT)
                canvas.text(_MIDDLE, y, "•" if place < self._tables else "-", CENTRE)
                canvas.text(_MIDDLE + 5, y, names[2 * row + 1])
