"""All that the score screen keeps: a match's note, the aids, and the running numbers."""

from __future__ import annotations

import struct

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engines.billiards import Billiards
    from engines.chance import Chance
    from pocket.results import Values
    from pocket.session import Session
    from pocket.store import Store

LIMIT = 1290  # bytes for all values
SHOT_CLOCKS = (0, 45, 60, 90, 30)  # in seconds; the usual one is the first step from none
MARKS = 26**6

_AIDS = 2  # seconds on the shot clock (0 for none), and call mode (0 or 1)
_COUNTERS = 4
_NOTE = "<HBHBHHBI"
_NOTE_SIZE = 15
_FROM_SETUP = 0x8000
_BY_HANDICAP = 0x4000
_SAVE_AFTER_S = 60
_LONGEST_MS = 0xFFFF * 1000


class Counters:
    """The mark that tells this clicker from others, the last match's number, and the evening's."""

    def __init__(self, stored: bytes | None) -> None:
        stored = stored or b""
        self.mark, self.match, self.evening = (
            int.from_bytes(part, "little") for part in (stored[:4], stored[4:7], stored[7:])
        )

    @classmethod
    def read(cls, store: Store, slot: int) -> Counters:
        return cls(store.get(slot, _COUNTERS))

    @classmethod
    def among(cls, values: Values) -> Counters:
        return cls(values.get(_COUNTERS))

    def pack(self) -> bytes:
        numbers = self.match.to_bytes(3, "little") + self.evening.to_bytes(3, "little")
        return self.mark.to_bytes(4, "little") + numbers

    def put(self, values: Values) -> None:
        values.put(_COUNTERS, self.pack())


def ensure_mark(store: Store, slot: int, chance: Chance) -> None:
    counters = Counters.read(store, slot)
    if not counters.mark:
        counters.mark = 1 + chance.below(26**3) * 26**3 + chance.below(26**3 - 1)
        store.put(slot, _COUNTERS, counters.pack())


def first_note(lag_due: bool, by_handicap: bool) -> bytes:
    """Of a match that comes from the set-up."""
    flags = _FROM_SETUP | _BY_HANDICAP * by_handicap
    return struct.pack(_NOTE, 0, 0, flags, 0, 0, 0, lag_due, 0).rstrip(b"\0")


class Notes:
    """What undo leaves alone in a match.

    The note is the seconds played; the extensions taken (a bit for each side, under six bits of
    the frame's number); two flags, over the frames as format 1 had counted them; for the frame that
    ended last, one more than its number, its start and its end; 1 while the lag for the break is
    due; and the stamp. Zeros at the end are left off.

    The stamp is a match's number from when it first ends, which also tells its evening. A Kolkhoz
    has one more than the number of the evening of its first rack.
    """

    def __init__(self, session: Session[Billiards]) -> None:
        self._session = session
        fields = struct.unpack_from(_NOTE, session.note + bytes(_NOTE_SIZE))
        self._saved, self._extensions, self._flags, self._ended, self._start, self._end = fields[:6]
        self.lag_due = bool(fields[6])
        self.stamp: int = fields[7]
        self.ms: int = self._saved * 1000
        self.is_from_record = not self._flags & _FROM_SETUP
        self.is_by_handicap = bool(self._flags & _BY_HANDICAP)
        self.was_counted = bool(self._flags & _BY_HANDICAP - 1)

    @property
    def seconds(self) -> int:
        return self.ms // 1000

    def run(self, ms: int) -> None:
        self.ms = min(self.ms + ms, _LONGEST_MS)

    def frame_seconds(self, number: int) -> int | None:
        """Known only for the frame that ended last."""
        return self._end - self._start if self._ended == number + 1 & 255 else None

    def may_extend(self, number: int, side: int) -> bool:
        return not self._extended(number) >> side & 1

    def extend(self, number: int, side: int) -> None:
        self._extensions = (number & 63) << 2 | self._extended(number) | 1 << side
        self.save()

    def entered(self, store: Store, slot: int) -> None:
        """Time is stored only along with entries, so a device left on writes nothing."""
        frame = self._session.game.frame
        if frame.over:
            is_next = self._ended != frame.number + 1 & 255
            self.end_frame(frame.number, self._end if is_next else self._start, self.seconds)
        is_saved = self.take_stamp(store, slot)
        if not is_saved and (frame.over or self.seconds - self._saved >= _SAVE_AFTER_S):
            self.save()

    def enrolled(self) -> None:
        """From now on it is as if it had come from the set-up."""
        self._flags |= _FROM_SETUP
        self.save()

    def end_frame(self, number: int, start: int, end: int) -> None:
        self._ended, self._start, self._end = number + 1 & 255, start, end

    def stamp_due(self, counters: Counters) -> int:
        """The stamp that it has, or would get now."""
        is_kolkhoz = self._session.game.terms.kolkhoz
        return self.stamp or 1 + (counters.evening if is_kolkhoz else counters.match)

    def take_stamp(self, store: Store, slot: int) -> bool:
        """As soon as there is a result, before anything else can take the number. True if now."""
        session, game = self._session, self._session.game
        has_result = game.racks and session.played_here if game.terms.kolkhoz else game.over
        if self.stamp or not (has_result and session.counts):
            return False
        counters = Counters.read(store, slot)
        self.stamp = self.stamp_due(counters)
        counters.match += not game.terms.kolkhoz
        session.set_note(self._pack(), _COUNTERS, counters.pack())
        return True

    def save(self) -> None:
        self._session.set_note(self._pack())

    def _pack(self) -> bytes:
        self._saved = self.seconds
        fields = self._saved, self._extensions, self._flags, self._ended, self._start, self._end
        note = struct.pack(_NOTE, *fields + (self.lag_due and not self._session.last, self.stamp))
        return note[:2] + note[2:].rstrip(b"\0")

    def _extended(self, number: int) -> int:
        return self._extensions & 3 if self._extensions >> 2 == number & 63 else 0


def aids(store: Store, slot: int) -> tuple[int, bool]:
    """Seconds on the shot clock, or 0, and whether call mode is on."""
    seconds, calls = store.get(slot, _AIDS) or b"\0\0"
    return seconds, bool(calls)


def keep_aids(store: Store, slot: int, seconds: int, calls: bool) -> None:
    store.put(slot, _AIDS, bytes((seconds, calls)))


def has_open_racks(session: Session[Billiards]) -> bool:
    game = session.game
    is_open = game.terms.kolkhoz and not game.over
    return bool(is_open and game.racks and session.played_here and session.counts)
