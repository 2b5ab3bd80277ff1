"""Turns what formats 1 and 2 kept into today's values."""

from __future__ import annotations

import struct
from binascii import crc32

from engines.billiards import Billiards
from engines.billiards.terms import KOLKHOZ
from pocket import names, results
from pocket.session import Session

from . import plans, starts, tallies
from .journal import FIRST_KEY, Journal
from .match import Match, kolkhoz_result, match_result, matches_in
from .notes import MARKS, Counters, Notes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from pocket.results import Values
    from pocket.store import Store

# Format 1
_RIVALS = 1
_FRAME_ENDS = 3  # for each finished frame, the seconds played until its end, as words
_PAIR = "<BB4H"
# Format 2
_EVENING = 4
_HEAD = 32
_PAGES = range(33, 39)
_PAGE = 20
_GUESTS = 40
_EARLIER, _TONIGHT, _KOLKHOZ = 48, 64, 80
_PLAYERS = 64
_FIRST_GUEST = 23


def upgrade(store: Store, slot: int) -> None:
    _Upgrade(store, slot).run()


def was_counted(session: Session[Billiards]) -> bool:
    return Notes(session).was_counted


def disown(values: Values, person: int) -> None:
    """Format 2 had given a removed person's number to a newcomer before billiards knew of it."""
    journal = Journal(values)
    for match in list(journal.matches()):
        if person in match.people:
            match.people = [names.NOBODY if one == person else one for one in match.people]
            journal.put(match)
    meetings = [
        (names.NOBODY if one == person else one, names.NOBODY if other == person else other, totals)
        for one, other, totals in journal.retired_meetings(False)
    ]
    journal.put_meetings(meetings, True)
    journal.put_kolkhoz({one: row for one, row in journal.kolkhoz().items() if one != person})


class _Upgrade:
    def __init__(self, store: Store, slot: int) -> None:
        self._store, self._slot = store, slot
        self._old, self._new = results.Values(store, slot), results.Values(store, slot)
        for key in store.keys(slot):
            if key >= FIRST_KEY or key in (_RIVALS, _FRAME_ENDS):
                self._new.put(key, None)
        self._journal = Journal(self._new)
        self._counters = Counters(None)
        self._guests = (self._old.get(_GUESTS) or b"").split(b"\n")
        self._numbers: dict[bytes, int] = {}  # of the people who have been made guests here

    def run(self) -> None:
        store, slot, counters, journal = self._store, self._slot, self._counters, self._journal
        ends, evening = store.get(slot, _FRAME_ENDS), tallies.unpack(store.get(slot, _EVENING))
        self._matches()
        self._totals()
        self._head_starts()
        # Two exports of the same old saves must agree on the mark, so it can't be drawn.
        known = b"".join([store.get(slot, key) or b"" for key in store.keys(slot)])
        known += "\n".join(names.stored_names(store)).encode()
        counters.mark = 1 + crc32(known) % (MARKS - 1)
        stamp = self._pending_results()
        self._reach_evening(evening[0] if evening else 0)
        counters.put(self._new)
        journal.put_head()
        self._new.save()
        session = Session.resume(store, slot, Billiards)
        if session:
            _upgrade_note(session, ends, stamp)

    def _person(self, number: int) -> int:
        place = number - _FIRST_GUEST
        return self._guest(self._guests[place]) if 0 <= place < len(self._guests) else number

    def _guest(self, packed: bytes) -> int:
        if packed not in self._numbers:
            self._numbers[packed] = names.guest(self._store, names.unpack_name(packed))
        return self._numbers[packed]

    def _matches(self) -> None:
        journal, counters = self._journal, self._counters
        counters.match, counters.evening, start = tallies.unpack(self._old.get(_HEAD)) or [0, 0, 0]
        first = max(0, (counters.match - 1) // _PAGE + 1 - len(_PAGES)) * _PAGE
        journal.first, journal.evening_start = first + 1, start + 1
        for top in range(first, counters.match, _PAGE):
            numbers = tallies.unpack(self._old.get(_PAGES[top // _PAGE % len(_PAGES)]))
            for place in range(len(numbers) // 5):
                discipline, one, other, won, lost = numbers[5 * place :][:5]
                people = [self._person(one), self._person(other)]
                journal.put(Match(top + place + 1, discipline, people, [won, lost]))

    def _totals(self) -> None:
        for first_key in _EARLIER, _TONIGHT:
            self._journal.put_meetings(self._meetings(first_key), first_key == _TONIGHT)
        rows: tallies.Tally = {}
        for key, row in self._rows(_KOLKHOZ, 4):
            row[1], row[3] = tallies.signed(row[1]), tallies.signed(row[3])
            tallies.add(rows, self._person(key), row)
        self._journal.put_kolkhoz(rows)

    def _meetings(self, first_key: int) -> Iterator[tuple[int, int, list[int]]]:
        """One at a time, as a crowded club has hundreds."""
        for key, totals in self._rows(first_key, 5):
            totals[3:] = totals[3] + totals[0], totals[4] + totals[1]
            first, second = map(self._person, divmod(key, _PLAYERS))
            yield first, second, totals
        if first_key == _EARLIER:
            yield from self._rivals()

    def _rows(self, first_key: int, width: int) -> Iterator[tuple[int, list[int]]]:
        numbers, key = tallies.run_on(self._old, first_key), -1
        for gap in numbers:
            key += 1 + gap
            yield key, [next(numbers) for _ in range(width)]

    def _rivals(self) -> list[tuple[int, int, list[int]]]:
        """A count; each pair's places among the names, its matches and its frames; the names."""
        rivals, size = self._old.get(_RIVALS) or b"\0", struct.calcsize(_PAIR)
        end, people, meetings = 1 + rivals[0] * size, [], []
        for name in rivals[end:].decode().split("\n"):
            if 0 < len(name) <= names.LONGEST:
                names.remember(self._store, name)
            people.append(self._guest(names.pack_name(name)))
        for at in range(1, end, size):
            first, second, *totals = struct.unpack_from(_PAIR, rivals, at)
            meetings.append((people[first], people[second], totals[:2] + [0] + totals[2:]))
        return meetings

    def _head_starts(self) -> None:
        """They were a signed byte for each pair, with 0 for none."""
        for scale, key in enumerate(plans.HEAD_STARTS):
            old = self._old.get(key) or b""
            rows = ((pair, (byte ^ 128) - 128) for pair, byte in enumerate(old) if byte)
            starts.put_head_starts(self._new, scale, rows)

    def _pending_results(self) -> int:
        """Gives the number of the game in view, if it is a finished match.

        Two equal results are two matches, but can only be amended alike. So the game in view gets
        its result anew, and of others the earlier goes into the journal.
        """
        games, stamp = self._store.games_in(self._slot), 0
        new: dict[bytes, bytes] = {}
        kept = [(game, game.result()) for game in games.oldest_first()]
        for game, old in [(None, result) for _, result in games.owed] + kept:
            if old:
                last, result = self._counters.match, self._result(old)
                is_match = self._counters.match > last
                if game and game is games.current:
                    stamp, result = self._counters.match * is_match, new.get(old, result)
                elif old in new and is_match:
                    number, *numbers = tallies.unpack(new[old])
                    self._journal.put(next(matches_in(numbers, number)))
                new[old] = result
        results.amend(self._store, self._slot, lambda old: new.get(old) or self._result(old))
        return stamp

    def _result(self, result: bytes) -> bytes:
        """The length of its numbers, those numbers, and the names of guests."""
        end = 1 + result[0]
        evening, discipline, racks, *rest = tallies.unpack(result[1:end])
        guests, size = result[end:].split(b"\n") if result[end:] else [], len(rest) // 2
        people = [
            self._guest(guests.pop(0)) if person == names.NOBODY and guests else person
            for person in rest[:size]
        ]
        self._reach_evening(evening)
        if discipline == KOLKHOZ:
            return kolkhoz_result(evening, racks, people, list(map(tallies.signed, rest[size:])))
        self._counters.match += 1
        return match_result(Match(self._counters.match, discipline, people, rest[size:]))

    def _reach_evening(self, evening: int) -> None:
        if evening > self._counters.evening:
            self._counters.evening = evening
            self._journal.begin_evening(self._counters.match + 1)


def _upgrade_note(session: Session[Billiards], ends: bytes | None, stamp: int) -> None:
    notes = Notes(session)
    if ends and session.note:  # without a note, the ends are those of an earlier match
        seconds = (0,) + struct.unpack(f"<{len(ends) // 2}H", ends)
        if ended := min(session.game.racks, len(seconds) - 1):
            notes.end_frame(ended - 1, seconds[ended - 1], seconds[ended])
            notes.save()
    if stamp:
        notes.stamp = stamp
        notes.save()
        session.change_setup(session.game.setup)
