"""Who gets a head start: by each person's handicap, unless one has been set for the pair."""

from __future__ import annotations

from engines.billiards.terms import BIG, CONTINUOUS
from pocket.results import Values

from . import tallies
from .plans import BALLS, HEAD_STARTS, POINTS, room
from .tallies import pair_key, pair_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator

    from engines.billiards.terms import Terms
    from pocket.store import Store

_HANDICAPS = 7


def handicaps(values: Values) -> tallies.Tally:
    return dict(tallies.rows(values, _HANDICAPS, 2))


def keep_handicap(store: Store, slot: int, person: int, kind: int, handicap: int) -> None:
    values = Values(store, slot)
    kept = handicaps(values)
    kept.setdefault(person, [0, 0])[kind] = handicap
    tallies.write(values, _HANDICAPS, sorted(kept.items()))
    values.save()


def by_handicap(values: Values, terms: Terms, people: list[int]) -> int:
    """What the first side gets over the second."""
    kept, kind = handicaps(values), POINTS if terms.numbered else BALLS
    first, second = (
        sum([kept[person][kind] for person in side if person in kept]) // len(side)
        for side in (people[::2], people[1::2])
    )
    return max(1 - terms.target, min(first - second, terms.target - 1))


def head_start(values: Values, terms: Terms, people: list[int]) -> int | None:
    """What the first of two players has been set to get over the second, if anything."""
    wanted = pair_key(*people[:2])
    for key, points in _head_starts(values, scale_of(terms)) if len(people) == 2 else ():
        if key == wanted:
            return points if people[0] < people[1] else -points
    return None


def keep_head_start(store: Store, slot: int, terms: Terms, pair: list[int], points: int) -> bool:
    """One that the handicaps give anyway is forgotten. False if there is no room for another."""
    values, scale, key = Values(store, slot), scale_of(terms), pair_key(*pair)
    starts, before = [row for row in _head_starts(values, scale) if row[0] != key], room(values)
    is_own = points != by_handicap(values, terms, pair)
    if is_own:
        starts.append((key, points if pair[0] < pair[1] else -points))
    put_head_starts(values, scale, sorted(starts))
    fits = room(values) <= before or not is_own
    if fits:
        values.save()
    return fits


def scale_of(terms: Terms) -> int:
    """A head start in points is of no use in a game to 8, nor one to 8 in a game to 30."""
    return 0 if terms.discipline <= BIG else 2 if terms.discipline == CONTINUOUS else 1


def put_head_starts(values: Values, scale: int, in_order: Iterable[tuple[int, int]]) -> None:
    """Each pair's key and its head start. They are stored with a 0 before each gap in the keys."""

    def numbers() -> Iterator[int]:
        following = 0
        for key, points in in_order:
            yield from (0, key - following) if key > following else ()
            yield 1 + tallies.unsigned(points)
            following = key + 1

    values.put(HEAD_STARTS[scale], tallies.pack(numbers()) or None)


def people(values: Values) -> set[int]:
    found = set(handicaps(values))
    for scale in range(len(HEAD_STARTS)):
        for key, _ in _head_starts(values, scale):
            found.update(pair_of(key))
    return found


def forget(values: Values, person: int) -> None:
    for scale in range(len(HEAD_STARTS)):
        kept = (row for row in _head_starts(values, scale) if person not in pair_of(row[0]))
        put_head_starts(values, scale, kept)
    others = [row for row in tallies.rows(values, _HANDICAPS, 2) if row[0] != person]
    tallies.write(values, _HANDICAPS, others)


def _head_starts(values: Values, scale: int) -> Iterator[tuple[int, int]]:
    numbers, key = tallies.numbers_in(values.get(HEAD_STARTS[scale])), 0
    for number in numbers:
        if number:
            yield key, tallies.signed(number - 1)
        key += 1 if number else next(numbers)
