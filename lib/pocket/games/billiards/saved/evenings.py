"""How a match or a Kolkhoz gets into the journal and out of it, and where an evening ends."""

from __future__ import annotations

from pocket import results

from . import plans, tallies
from .journal import Journal
from .match import Match, match_result, matches_in, result_of
from .notes import Counters, Notes, has_open_racks

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engines.billiards import Billiards
    from pocket.results import Values
    from pocket.session import Session
    from pocket.store import Store

    from .match import Side


def count(values: Values, result: bytes) -> None:
    journal, (number, *numbers) = Journal(values), tallies.unpack(result)
    if number:
        for match in matches_in(numbers, number):
            journal.put(match)
    elif numbers[0] >= journal.erased_evenings:
        evening, racks, *rest = numbers
        is_tonight, size = evening == Counters.among(values).evening, len(rest) // 2
        rows: tallies.Tally = {}
        for seat in range(size):
            row = [racks, tallies.signed(rest[size + seat])]
            tallies.add(rows, rest[seat], row + (row if is_tonight else [0, 0]))
        journal.add_kolkhoz(rows)
    journal.fit()


def read_journal(store: Store, slot: int, in_play: Session[Billiards] | None = None) -> Journal:
    """With every result that counts. Changing it changes nothing in the store.

    The finished racks of a Kolkhoz `in_play` count however it is left, so they are included.
    """
    values = results.totals(store, slot)
    if in_play and has_open_racks(in_play) and (result := result_of(store, in_play)):
        count(values, result)
    return Journal(values)


def stored_journal(store: Store, slot: int) -> Journal:
    """Without the results that undo can still change. It is for save()."""
    return Journal(results.Values(store, slot))


def save(journal: Journal) -> None:
    journal.fit()
    journal.values.save()


def keep_match(store: Store, slot: int, match: Match) -> None:
    """Correct the match of that number. With the number 0 it is a new one, and gets the next."""
    if match.number and _amend(store, slot, match.number, match_result(match)):
        return
    journal = stored_journal(store, slot)
    if not match.number:
        counters = Counters.among(journal.values)
        match.number = counters.match = counters.match + 1
        counters.put(journal.values)
    journal.put(match)
    save(journal)


def delete_match(store: Store, slot: int, number: int) -> None:
    if not _amend(store, slot, number, b""):
        journal = stored_journal(store, slot)
        journal.delete(number)
        save(journal)


def begin_evening(
    store: Store, slot: int, in_play: Session[Billiards] | None = None, erase: bool = False
) -> None:
    """A Kolkhoz `in_play` ends with its evening, as all of its racks count as one result."""
    if in_play and has_open_racks(in_play):
        Notes(in_play).take_stamp(store, slot)
        in_play.play(in_play.game.end_entry)
    journal = stored_journal(store, slot)
    counters = Counters.among(journal.values)
    counters.evening += 1
    counters.put(journal.values)
    plans.end_knockout(journal.values)
    if erase:
        journal.erase(counters.match + 1, counters.evening)
    else:
        journal.begin_evening(counters.match + 1)
    save(journal)


def start_knockout(store: Store, slot: int, lives: int, seeds: list[Side]) -> None:
    journal = stored_journal(store, slot)
    journal.knockout_start = Counters.among(journal.values).match + 1
    plans.put_knockout(journal.values, lives, seeds)
    save(journal)


def _amend(store: Store, slot: int, number: int, new: bytes) -> bool:
    """False if that match's result no longer lies beside its game."""
    found = []

    def change(result: bytes) -> bytes:
        if not result or tallies.unpack(result)[0] != number:
            return result
        found.append(result)
        return new

    results.amend(store, slot, change)
    return bool(found)
