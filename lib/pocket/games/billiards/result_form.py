"""One match of the journal: a result from another table, or one that is to be put right.

left, right    another field
up, down       change it
A              save; on "Delete", delete the match
B              back, with nothing changed
"""

from __future__ import annotations

from engines.billiards.terms import BIG, KOLKHOZ, MOST_FRAMES, USUAL_TARGETS, Terms
from pocket.canvas import CENTRE, FOOTER, LINE, RIGHT, WIDTH, draw_heading
from pocket.keys import LEFT, UP, A, B
from pocket.names import listed
from pocket.screen import Screen

from .naming import fitted_people
from .saved.match import Match

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from pocket.canvas import Canvas
    from pocket.shell import Shell

_PERSON, _FRAMES, _SCORE, _DISCIPLINE, _DELETE = range(5)
_TOP = 10
_LAST_ROW = FOOTER - LINE
_NAME_WIDTH = 72
_FIGURE_WIDTH = 28
_ALL_POINTS = 140, 180  # of a frame with numbered balls


def new_result(shell: Shell, setup: bytes, people: list[int], winner: int, then: Any) -> Screen:
    """It opens on the loser's figure, which is mostly all that there is to say."""
    terms = Terms.unpack(setup)
    match = Match(0, terms.discipline, people, [0, 0])
    match.frames[winner] = terms.frames_to_win or 1
    form = ResultForm(shell, match, then, terms.target)
    if terms.frames == 1:
        form.scores[winner] = terms.target
    form.cursor = form.fields.index((_SCORE if terms.frames == 1 else _FRAMES, 1 - winner))
    return form


class ResultForm(Screen):
    text_table = "games/billiards/tables"
    is_page = is_guarded = True

    def __init__(self, shell: Shell, match: Match, then: Any, target: int = 0) -> None:
        """A new match has the number 0. `then` is what leave_for() takes afterwards."""
        super().__init__(shell)
        self._match, self._target, self._then = match, target, then
        self._before = match.numbers()
        self.scores: list[int | None] = list(match.scores or (None, None))
        self.fields: list[tuple[int, int]] = []  # a kind, and a seat or a side
        for side in 0, 1:
            self.fields += [(_PERSON, seat) for seat in range(side, len(match.people), 2)]
            self.fields += [(_FRAMES, side), (_SCORE, side)]
        self.fields += [(_DISCIPLINE, 0), (_DELETE, 0)][: 2 if match.number else 1]
        self.cursor = self.fields.index((_FRAMES, 0))
        self._stepping = -1, match.people  # a seat, and everybody as they sat before it was changed
        self._name_people()

    def press(self, key: int) -> None:
        kind, place = self.fields[self.cursor]
        if key == B:
            self.shell.pop()
        elif key == A and kind == _DELETE:
            self._ask("delete?", [], "deleted")
        elif key == A:
            self._ask_to_save()
        elif key >= LEFT:
            self.cursor = (self.cursor + (-1 if key == LEFT else 1)) % len(self.fields)
        else:
            self._change(kind, place, 1 if key == UP else -1)

    def point(self, x: int, y: int) -> int | None:
        for index, (kind, place) in enumerate(self.fields):
            left, top, width, _ = self._box(kind, place)
            if left <= x < left + width and top <= y < top + LINE:
                self.cursor = index
                return A if kind == _DELETE else None
        return None

    def draw(self, canvas: Canvas) -> None:
        text, match = self.text, self._match
        if canvas.scene(match.discipline > BIG):
            draw_heading(canvas, f"#{match.number}" if match.number else text("result"))
            canvas.text(WIDTH - _FIGURE_WIDTH - 1, 0, text("frames"), RIGHT)
            unit = text("balls" if match.discipline > BIG else "points")
            canvas.text(WIDTH, 0, unit, RIGHT)
        for index, (kind, place) in enumerate(self.fields):
            x, y, width, shown = self._box(kind, place)
            align = 0 if kind in (_PERSON, _DISCIPLINE) else CENTRE
            canvas.label(x, y, width, shown, align, index == self.cursor)
        is_delete = self.fields[self.cursor][0] == _DELETE
        canvas.label(0, FOOTER, WIDTH, text("choose or back" if is_delete else "form keys"), CENTRE)

    def _box(self, kind: int, place: int) -> tuple[int, int, int, str]:
        match = self._match
        if kind == _DISCIPLINE:
            return 0, _LAST_ROW, 84, " " + self.text("disciplines").split("; ")[match.discipline]
        if kind == _DELETE:
            return 84, _LAST_ROW, WIDTH - 84, self.text("delete")
        y = _TOP + 4 + place % 2 * (2 * LINE if len(match.people) > 2 else LINE + 4)
        if kind == _PERSON:
            y += (place // 2 * LINE - 4) * (len(match.people) > 2)
            return 0, y, _NAME_WIDTH, (" + " if place > 1 else " ") + self._names[place]
        figure = (match.frames if kind == _FRAMES else self.scores)[place]
        x = _NAME_WIDTH + (kind - _FRAMES) * _FIGURE_WIDTH
        return x, y, _FIGURE_WIDTH, "?" if figure is None else str(figure)

    def _change(self, kind: int, place: int, step: int) -> None:
        match = self._match
        if kind == _PERSON:
            self._step_person(place, step)
        elif kind == _FRAMES:
            match.frames[place] = max(0, min(match.frames[place] + step, MOST_FRAMES))
        elif kind == _SCORE:
            self.scores[place] = self._stepped(self.scores[place], step, self._highest(place))
        elif kind == _DISCIPLINE:
            match.discipline, self._target = (match.discipline - step) % KOLKHOZ, 0

    def _step_person(self, seat: int, step: int) -> None:
        """Somebody who has another seat changes places, which mends a wrong winner."""
        match = self._match
        if self._stepping[0] != seat:
            self._stepping = seat, match.people
        before = self._stepping[1]
        everybody = sorted(set(listed(self.shell.store) + before))
        person = everybody[(everybody.index(match.people[seat]) - step) % len(everybody)]
        match.people = [before[seat] if one == person else one for one in before]
        match.people[seat] = person
        self._name_people()

    def _highest(self, side: int) -> int:
        match = self._match
        target = self._target or USUAL_TARGETS[match.discipline]
        won = _ALL_POINTS[match.discipline] if match.discipline <= BIG else target
        return won * match.frames[side] + (target - 1) * match.frames[1 - side]

    @staticmethod
    def _stepped(score: int | None, step: int, highest: int) -> int | None:
        """Round a ring, with "unknown" between the highest and 0."""
        if score is None:
            return 0 if step > 0 else highest
        return None if score == (highest if step > 0 else 0) else score + step

    def _name_people(self) -> None:
        sides = [(person,) for person in self._match.people]
        self._names = fitted_people(self, sides, _NAME_WIDTH - 3 * len(sides))

    def _ask_to_save(self) -> None:
        match, (first, second) = self._match, self.scores
        match.scores = None if first is None or second is None else [first, second]
        if not match.number:
            self._enter(match.numbers(), "entered")
        elif match.numbers() == self._before:
            self.shell.pop()
        else:
            self._ask("correct?", match.numbers(), "corrected")

    def _ask(self, key: str, numbers: list[int], done: str) -> None:
        title, body, yes = self.text(key, self._match.number).split("; ")
        self.shell.open(
            "pocket.dialogs.Question", title, body, yes, lambda: self._enter(numbers, done)
        )

    def _enter(self, numbers: list[int], done: str) -> None:
        said = self.text(done, "{}")
        self.shell.guard()
        self.shell.leave_for("entering.result", self._match.number, numbers, said, self._then)
