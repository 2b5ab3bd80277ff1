"""The cards turn over one by one, and then it says who takes what, as a sum.

any key    turn them all at once
A, B       then go on
"""

from __future__ import annotations

from engines.bluff.rules import ACCEPT, ADMIT, PROVE, SHOW, kind_of
from engines.cards import rank
from pocket.canvas import CENTRE, FOOTER, LINE, WIDTH
from pocket.keys import A, B
from pocket.screen import Screen
from pocket.sound import GOOD, REFUSED

from .faces import CARD_WIDTH, Faces

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engines.bluff.rules import Verdict
    from pocket.canvas import Canvas
    from pocket.shell import Shell

    from .sitting import Sitting

_SUSPENSE_MS = 700
_REPLIES = {ACCEPT: "says accept", SHOW: "says show", ADMIT: "says call", PROVE: "says call"}


class VerdictScreen(Screen):
    text_table = "games/bluff/verdict"
    repeats = False
    is_guarded = True

    def __init__(
        self, shell: Shell, sitting: Sitting, answer: int, verdict: Verdict, news: list[int]
    ) -> None:
        super().__init__(shell)
        self._news = news  # it is the last of them, until it has been read
        self._sitting, self._kind, self._verdict = sitting, kind_of(answer), verdict
        self._shower = sitting.view.speaker(self._kind)
        self._slots = sorted(verdict.shown)
        self._faces = Faces(sitting.ranks) if self._slots else None
        self._turned = 0 if shell.settings.motion else len(self._slots)
        self._ms = 0
        self.told = not self._slots  # the outcome stands on the screen

    def press(self, key: int) -> None:
        if not self.told:
            self.told = True
            self.shell.guard()
        elif key in (A, B):
            self._news.clear()
            self.shell.pop()

    def point(self, x: int, y: int) -> int | None:
        return None if self.told else A

    def tick(self, ms: int) -> bool:
        self._ms += ms
        all_turned = self._turned == len(self._slots)
        if self.told or self._ms < _SUSPENSE_MS * (1 + all_turned):
            return False
        self._ms, self.told = 0, all_turned
        if not all_turned:
            self.shell.beep(GOOD if self._is_right(self._slots[self._turned]) else REFUSED)
            self._turned += 1
        return True

    def draw(self, canvas: Canvas) -> None:
        is_new = canvas.scene(self.told)
        if self._faces and not self.told:
            self._draw_turning(canvas, self._faces)
        elif is_new:
            self._draw_outcome(canvas)

    def story(self) -> list[str]:
        """The claim and its answers, as they would be said at a table."""
        sitting, text, verdict = self._sitting, self.text, self._verdict
        view = sitting.view
        lines = [
            sitting.about(view.claimer, text("says claim"), sitting.wanted),
            sitting.about(view.target, text(_REPLIES[self._kind])),
        ]
        if self._kind == ADMIT:
            lines.append(sitting.about(view.claimer, text("says admit")))
        elif self._slots:
            cards = " ".join([sitting.card(verdict.shown[slot]) for slot in self._slots])
            lines.append(text("wrong" if verdict.loser == self._shower else "proved", cards))
        return lines

    def factors(self) -> list[tuple[int, str]]:
        """The numbers that multiply to the penalty, each with its reason."""
        verdict, text = self._verdict, self.text
        factors = [(self._sitting.view.stake, text("for stake"))]
        if self._kind in (ADMIT, PROVE):
            factors.append((2, text("for call")))
        if self._slots and verdict.loser == self._shower:
            factors.append((2, text("for miss")))
        if verdict.cards > 1:
            factors.append((verdict.cards, text("for cards")))
        return factors

    def _is_right(self, slot: int) -> bool:
        return rank(self._verdict.shown[slot]) == rank(self._sitting.view.pyramid[-1])

    def _draw_turning(self, canvas: Canvas, faces: Faces) -> None:
        needs = self._sitting.about(self._shower, self.text("needs"), self._sitting.wanted)
        canvas.label(0, 0, WIDTH, needs, CENTRE)
        left = (WIDTH - len(self._slots) * (CARD_WIDTH + 4) + 4) // 2
        for index, slot in enumerate(self._slots):
            x, turned = left + index * (CARD_WIDTH + 4), index < self._turned
            faces.draw(canvas, x, 11, self._verdict.shown[slot] if turned else None)
            mark = ("✓" if self._is_right(slot) else "×") if turned else str(slot + 1)
            canvas.label(x, FOOTER - 1, CARD_WIDTH, mark, CENTRE, turned)

    def _draw_outcome(self, canvas: Canvas) -> None:
        sitting, text, verdict = self._sitting, self.text, self._verdict
        total = verdict.cards * verdict.factor * sitting.view.stake
        for row, line in enumerate(self.story()):
            canvas.text(WIDTH // 2, row * LINE, line, CENTRE)
        self._draw_sum(canvas, total)
        amount = text.count("sips" if sitting.party.sips else "points", total)
        canvas.label(
            0, 46, WIDTH, sitting.about(verdict.loser, text("takes"), amount), CENTRE, True
        )
        canvas.label(0, FOOTER, WIDTH, text("ok"), CENTRE)

    def _draw_sum(self, canvas: Canvas, total: int) -> None:
        """Each number has its reason under it."""
        factors = self.factors()
        is_sum, pitch = len(factors) > 1, 38 if len(factors) > 2 else 46
        x = (WIDTH - len(factors) * pitch - 21 * is_sum + pitch) // 2
        for index, (number, reason) in enumerate(factors):
            canvas.text(x, 29, str(number), CENTRE)
            canvas.text(x, 37, reason, CENTRE)
            if is_sum:
                canvas.text(x + pitch // 2, 29, "×" if index + 1 < len(factors) else "=", CENTRE)
            x += pitch
        if is_sum:
            canvas.text(x - pitch // 2 + 7, 29, str(total))
