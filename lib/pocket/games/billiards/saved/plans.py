"""The evening's arrangements: who takes part, and who plays next."""

from __future__ import annotations

from pocket.names import listed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Sequence

    from pocket.results import Values
    from pocket.store import Store

    from .match import Side

# Who plays next
SAME_TWO = 0
WINNER_STAYS = 1
ROUND_ROBIN = 2
KNOCKOUT = 3

LONGEST_HEAD_START = 127
BALLS, POINTS = 0, 1  # a person's two handicaps

_PLAN = 5  # who plays next; the other tables, over a bit for a lag; the people who take part
_KNOCKOUT = 6  # its lives, how many people make a side, and its people in the order of the seeds
HEAD_STARTS = range(16, 19)  # a value for each scale
_ROOM_FOR_HEAD_STARTS = 64  # bytes, unless older saves came with more
_ROOM_FOR_THE_REST = 150  # the values that are neither results nor head starts, at their largest


class Plan:
    """Changes are stored by keep()."""

    def __init__(self, store: Store, slot: int) -> None:
        self._store, self._slot = store, slot
        self.rota, flags, *self.roster = store.get(slot, _PLAN) or b"\0\0"
        self.lag, self.other_tables = bool(flags & 1), flags >> 1

    def keep(self) -> None:
        packed = bytes([self.rota, self.other_tables << 1 | self.lag] + self.roster)
        self._store.put(self._slot, _PLAN, None if packed == b"\0\0" else packed)

    def follow(self, rota: int, seated: list[int]) -> None:
        """Whoever of the list is at the table takes part."""
        self.rota, members = rota, listed(self._store)
        if rota != SAME_TWO:
            self.roster += [one for one in seated if one in members and one not in self.roster]
        self.keep()


def knockout_of(values: Values) -> tuple[int, list[Side]]:
    """The lives and the seeded sides of the one that was started last."""
    lives, size, *people = values.get(_KNOCKOUT) or b"\1\1"
    return lives, sides_of(people, size)


def put_knockout(values: Values, lives: int, seeds: list[Side]) -> None:
    values.put(_KNOCKOUT, bytes([lives, len(seeds[0])] + [one for side in seeds for one in side]))
    values.put(_PLAN, bytes((KNOCKOUT,)) + (values.get(_PLAN) or b"\0\0")[1:])


def end_knockout(values: Values) -> None:
    values.put(_KNOCKOUT, None)
    if (planned := values.get(_PLAN)) and planned[0] == KNOCKOUT:
        values.put(_PLAN, bytes((SAME_TWO,)) + planned[1:])


def room(values: Values) -> int:
    """The bytes of the limit that are not for results, so that a plan always fits."""
    return _ROOM_FOR_THE_REST + max(_ROOM_FOR_HEAD_STARTS, values_size(values, HEAD_STARTS))


def values_size(values: Values, keys: Iterable[int]) -> int:
    return sum([2 + len(value) for value in map(values.get, keys) if value is not None])


def seats_of(first: Sequence[int], second: Sequence[int]) -> list[int]:
    """Two sides as a match has its people."""
    return [side[place] for place in range(len(first)) for side in (first, second)]


def sides_of(people: Sequence[int], size: int) -> list[Side]:
    """In doubles, each two in their order are partners."""
    return [tuple(people[at : at + size]) for at in range(0, len(people) - size + 1, size)]


def planned_people(values: Values) -> set[int]:
    return set((values.get(_PLAN) or b"")[2:] + (values.get(_KNOCKOUT) or b"")[2:])


def leave_plan(values: Values, person: int) -> None:
    if planned := values.get(_PLAN):
        values.put(_PLAN, planned[:2] + bytes([one for one in planned[2:] if one != person]))
