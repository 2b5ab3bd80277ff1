"""Changing an earlier entry of the frame.

A correction is a move of its own, so that undo takes it back. A position knows nothing of the
entries that led to it, so the move brings along the position that the corrected entries lead to.
"""

from __future__ import annotations

from ..game import IllegalMove
from . import FRAME_IS_OVER, Billiards, entries
from .entries import CORRECTION, END, FOUL, INSERTED, KEEPS_FOULS, MISS_THEN_POT, entry, kind_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .frame import Frame

_ONE_BALL = entries.counted_pot(1)


class Conflict(IllegalMove):
    """A correction would make an entry illegal. The arguments are the reason and its place."""


class Ledger:
    """The entries of the frame of that number as they stand, with every correction worked in.

    `game` is the match before the first of them. It is kept, and used for replaying.
    """

    def __init__(self, game: Billiards, number: int) -> None:
        if game.frame.number != number:
            game.frame = game.open_frame()
        self.number = number
        self.entries: list[bytes] = []
        self._game = game
        self._opening = game.position()
        self._is_rewound = True

    def rewound(self) -> Billiards:
        """The match before the first entry, good until the next call of any method."""
        if not self._is_rewound:
            self._game.restore(self._opening)
        self._is_rewound = False
        return self._game

    def reaches(self, move: bytes) -> bool:
        """False for a correction of an entry from before the ledger's first."""
        return kind_of(move) != CORRECTION or entries.change_of(move)[0] <= len(self.entries)

    def add(self, move: bytes) -> None:
        if not self.reaches(move):
            self.entries, self._opening, self._is_rewound = [], entries.position_of(move), False
        elif kind_of(move) == CORRECTION:
            back, new, flags = entries.change_of(move)
            self.entries = self._replayed(len(self.entries) - back, new, flags)
        else:
            self.entries.append(move)

    def correction(self, place: int, new: bytes, inserted: bool = False) -> bytes:
        """The move that changes that entry to `new`, or deletes it for b"". Raises Conflict.

        With `inserted`, the entry stays, and `new` comes before it.
        """
        flags = KEEPS_FOULS | (INSERTED if inserted else 0)
        self._replayed(place, new, flags)
        back = len(self.entries) - place
        return entries.correction(back, new, flags, self._game.position())

    def _replayed(self, place: int, new: bytes, flags: int) -> list[bytes]:
        game, as_entered = self.rewound(), Billiards(self._game.setup)
        replayed = self.entries[:place]
        for move in replayed:
            game.play(move)
        as_entered.restore(game.position())
        for at in range(place, len(self.entries)):
            move = self.entries[at]
            if at == place and new:
                _play(game, replayed, new, at)
            if at > place or flags & INSERTED:
                _play(game, replayed, _as_meant(move, as_entered.frame, game.frame, flags), at)
            as_entered.play(move)
        return replayed


def _play(game: Billiards, replayed: list[bytes], move: bytes, place: int) -> None:
    if game.frame.over and kind_of(move) != END:
        raise Conflict(FRAME_IS_OVER, place)
    try:
        game.play(move)
    except IllegalMove as refusal:
        raise Conflict(refusal.args[0], place) from None
    replayed.append(move)


def _as_meant(move: bytes, then: Frame, now: Frame, flags: int) -> bytes:
    """The same entry, now that somebody else may be at the table.

    The striker's foul is still the striker's. A single counted ball, or a foul that was entered for
    a named side, stays with that side.
    """
    if now.turn is None or now.turn == then.turn or now.terms.kolkhoz:
        return move
    if flags & KEEPS_FOULS and entries.is_named_foul(move, then.turn):
        return entries.named_foul(entries.side_of(move), now.turn)
    if kind_of(move) == FOUL:
        return entry(FOUL, 1 - entries.side_of(move))
    if kind_of(move) == MISS_THEN_POT:
        return _ONE_BALL
    return entry(MISS_THEN_POT) if move == _ONE_BALL and not now.terms.numbered else move
