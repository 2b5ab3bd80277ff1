"""The next match: who plays, with what head start, and by which rules.

A              start
left, right    another player for that side
down           the rules
up             the evening: who plays next, the standings, a new evening
B              back
"""

from __future__ import annotations

from engines.billiards.terms import FEWEST_IN_KOLKHOZ, KOLKHOZ, MOST_IN_KOLKHOZ
from pocket.canvas import CENTRE, FOOTER, LINE, RIGHT, WIDTH, draw_heading
from pocket.keys import DOWN, LEFT, UP, A, B
from pocket.screen import Screen

from .draft import Draft
from .naming import fitted, fitted_people
from .saved import plans

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from pocket.canvas import Canvas
    from pocket.shell import Shell

_TOP = 10
_INDENT = 9
_ROW_KEYS = LEFT, LEFT + 1, DOWN, DOWN, UP


class Setup(Screen):
    text_table = "games/billiards/next_match"
    is_page = True
    repeats = False

    def __init__(
        self,
        shell: Shell,
        state: dict[str, Any],
        pairing: Any,
        progress: Any,
        champion: Any,
        again: str,
    ) -> None:
        """`again` names the function that opens it anew from its state, with whoever is due."""
        super().__init__(shell)
        self.draft = draft = Draft(shell.store, shell.slot, state)
        self.progress, self._champion, self._again = progress, champion, again
        if pairing:
            draft.seat(pairing)
        self._had_doubles, self._was_covered = draft.doubles, False

    def covered(self) -> None:
        self._was_covered = True

    def shown(self) -> None:
        draft = self.draft
        if draft.doubles != self._had_doubles and draft.plan.rota != plans.SAME_TWO:
            self.shell.leave_for(*self.way_back())
        elif self._was_covered:
            draft.follow_the_list()

    def way_back(self) -> Any:
        return self._again, self.draft.state()

    def press(self, key: int) -> None:
        shell, draft = self.shell, self.draft
        if key == A:
            shell.begin(*draft.agreed())
        elif key == B:
            shell.pop()
        elif key == DOWN:
            shell.open("rules.Rules", draft)
        elif key == UP:
            back, seated = self.way_back(), draft.people[::2] + draft.people[1::2]
            subject = "kolkhoz" if draft.is_kolkhoz else ""
            shell.leave_for("evening.Evening", back, draft.terms().pack(), seated, subject)
        elif draft.is_kolkhoz:
            self._pick_company()
        else:
            self._pick(key - LEFT)

    def point(self, x: int, y: int) -> int | None:
        return _ROW_KEYS[(y - _TOP) // LINE] if _TOP <= y < FOOTER else None

    def draw(self, canvas: Canvas) -> None:
        if not canvas.scene(None):
            return
        draft, text = self.draft, self.text
        self._draw_heading(canvas)
        (self._draw_company if draft.is_kolkhoz else self._draw_pair)(canvas)
        lines = self._rules_in_short() + (text("evening"),)
        for row, line in enumerate(lines):
            canvas.text(1, _TOP + 1 + (row + 2) * LINE, ("▼", "", "▲")[row])
            canvas.text(_INDENT, _TOP + 1 + (row + 2) * LINE, line)
        canvas.label(0, FOOTER, WIDTH, text("start or back"), CENTRE)

    def _draw_heading(self, canvas: Canvas) -> None:
        draft, text = self.draft, self.text
        progress, title = self.progress, text("who plays")
        if self._champion:
            title = text("champion", fitted_people(self, [self._champion], 76)[0])
        elif progress and progress[0] == progress[1]:
            title = text("round is over")
        elif progress:
            key = "knockout" if draft.plan.rota == plans.KNOCKOUT else "round robin"
            title = text(key, progress[0] + 1, progress[1])
        elif draft.proposal:
            title = text("winner stays")
        draw_heading(canvas, text("who plays") if draft.is_kolkhoz else title)

    def _draw_pair(self, canvas: Canvas) -> None:
        starts, sides = self.draft.match.starts, self.draft.sides
        canvas.fill(0, _TOP, WIDTH, 2 * LINE)
        for side in 0, 1:
            y = _TOP + 1 + side * LINE
            start = self.text("has a start", starts[side]) if starts[side] else ""
            start = f"+{starts[side]}" if start and self.draft.doubles else start
            room = WIDTH - _INDENT - 4 - canvas.font.width(start)
            canvas.text(2, y, "◀▶"[side])
            canvas.text(_INDENT, y, fitted_people(self, sides, room)[side])
            canvas.text(WIDTH - 1, y, start, RIGHT)

    def _draw_company(self, canvas: Canvas) -> None:
        teams = [[name] for name in self.draft.names]
        columns = (len(teams) + 1) // 2
        width = (WIDTH - _INDENT) // columns
        canvas.fill(0, _TOP, WIDTH, 2 * LINE)
        canvas.text(2, _TOP + 1, "▶")
        for seat, name in enumerate(fitted(self, teams, width - 3)):
            row, column = divmod(seat, columns)
            canvas.text(_INDENT + column * width, _TOP + 1 + row * LINE, name)

    def _rules_in_short(self) -> tuple[str, str]:
        draft, text, match = self.draft, self.text, self.draft.match
        discipline = KOLKHOZ if draft.is_kolkhoz else match.discipline
        official = text("official names").split("; ")[discipline]
        if draft.is_kolkhoz:
            return official, text("counts in full").split("; ")[draft.against_all]
        wins = match.frames_to_win
        length = text.count("first to", wins) if wins else text("open match")
        known_as = text("known as").split("; ")[discipline]
        if match.has_own_target or known_as == "-":
            known_as = text.count("to points" if match.numbered else "to balls", match.target)
        return official, f"{known_as}, {length}"

    def _pick_company(self) -> None:
        """Ticking a name takes no seat from those who play without one, but unticking does."""
        draft, company = self.draft, self.draft.company
        sizes = [len(company)]

        def changed() -> None:
            draft.seats = max(
                len(company), FEWEST_IN_KOLKHOZ if len(company) < sizes[0] else draft.seats
            )
            sizes[0] = len(company)

        self.shell.open("roster.Roster", company, changed, False, MOST_IN_KOLKHOZ)

    def _pick(self, seat: int) -> None:
        """In doubles, the player and then the partner."""
        draft = self.draft

        def picked(name: str) -> None:
            draft.set_player(seat, name)
            if draft.doubles and seat < 2:
                self._pick(seat + 2)

        label = self.text("side" if seat < 2 else "partner", seat % 2 + 1)
        taken = draft.names[seat % 2 :][:1] if seat > 1 or not draft.doubles else ()
        self.shell.open("pocket.names.NamePicker", label, picked, taken, self.text("no name"))
