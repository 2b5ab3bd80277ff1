"""The score of a Russian Pyramid match. The referee judges each stroke; this only counts.

terms.py has the bytes of a set-up, entries.py those of a move, and position.py those of a position.
An evening of Kolkhoz is a match too: its frames are racks, and its points the players' totals.
"""

from __future__ import annotations

from ..game import BadSetup, Game, IllegalMove
from .entries import CORRECTION, END, entry, kind_of, position_of
from .frame import DRAWN, MOST, Frame
from .kolkhoz import Rack
from .listing import legal_entries
from .position import pack, unpack
from .terms import Terms, names_start

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

RACK = ((4,), (5, 6), (7, 15, 8), (9, 14, 13, 10), (2, 1, 12, 11, 3))  # from the apex
FRAME_IS_OVER = "the frame is over by then"  # a reason to refuse a correction


class Billiards(Game):
    names_start = staticmethod(names_start)
    end_entry = entry(END)

    def __init__(self, setup: bytes) -> None:
        super().__init__(setup)
        self.terms = terms = Terms.unpack(setup)
        self.frame = (Rack if terms.kolkhoz else Frame)(terms, 0)  # in play, or just finished
        self.ended = False  # stopped by the players
        # By side, over the finished frames:
        self.frames_won = [0] * terms.sides
        self.points = [0] * terms.sides
        self.best_runs = [0] * terms.sides
        self.fouls = [0] * terms.sides

    @property
    def turn(self) -> int | None:
        return self.frame.turn

    @property
    def winner(self) -> int | None:
        """None until the match is over, in a drawn one, and in Kolkhoz."""
        won = self.frames_won
        if self.over and not self.terms.kolkhoz and won[0] != won[1]:
            return won.index(max(won))
        return None

    @property
    def over(self) -> bool:
        return self.ended or max(self.frames_won) == self.terms.frames_to_win

    @property
    def racks(self) -> int:
        """How many frames are finished, drawn ones included."""
        return self.frame.number + (self.frame.result is not None)

    def open_frame(self) -> Frame:
        """The frame that the next entry belongs to: after a finished one, a fresh rack."""
        frame = self.frame
        if frame.result is None:
            return frame
        # At the limit the number steps back and forth, so that it still tells frames apart.
        number = frame.number + (1 if frame.number < MOST else -1)
        return type(frame)(self.terms, number, frame.next_breaker())

    def legal_moves(self) -> Iterator[bytes]:
        """All but corrections, which corrections.py makes from the entries so far."""
        return iter(()) if self.over else legal_entries(self.open_frame())

    def play(self, move: bytes) -> None:
        if move and kind_of(move) == CORRECTION:
            self._correct(position_of(move))
        elif self.frame.over and self.over:
            raise IllegalMove("the match is over")
        elif move == self.end_entry:
            self.ended = True
            self.frame.abandon()
        else:
            frame = self.open_frame()
            frame.enter(move)
            self.frame = frame
            if frame.result is not None:
                self._count(frame, frame.result)

    def position(self) -> bytes:
        return pack(self)

    def restore(self, position: bytes) -> None:
        unpack(self, position)

    def _count(self, frame: Frame, result: int) -> None:
        if result != DRAWN or self.terms.kolkhoz:
            self.frames_won[result] = min(self.frames_won[result] + 1, MOST)
        for side, points in enumerate(frame.points()):
            self.points[side] = max(-MOST, min(self.points[side] + points, MOST))
            self.best_runs[side] = max(self.best_runs[side], frame.best_runs[side])
            self.fouls[side] = min(self.fouls[side] + frame.fouls[side], MOST)

    def _correct(self, position: bytes) -> None:
        before, number = self.position(), self.frame.number
        try:
            self.restore(position)
        except BadSetup as refusal:
            raise IllegalMove(refusal.args[0]) from None
        if self.frame.number != number:
            self.restore(before)
            raise IllegalMove("a correction stays within its frame")
