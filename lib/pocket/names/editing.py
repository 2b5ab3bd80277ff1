"""Changing who is stored, within the room that the people have."""

from __future__ import annotations

from ..results import Values
from ..store.format import LONGEST_VALUE, SHELL, joined
from .people import FIXED, KEYS, MOST, NOBODY, UNLISTED, UNNAMED, People, pack_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from ..store import Store

LIMIT = 320  # bytes of values. The unlisted have what the listed leave.
_LISTED_ROOM = 272


class Editor(People):
    """Its changes are not stored until save()."""

    def __init__(self, store: Store) -> None:
        super().__init__(store)
        self._store = store

    def add(self, number: int, name: str, is_listed: bool, place: int = 255) -> None:
        """In place of whoever had that number; last, unless a `place` is given."""
        self.entries = [entry for entry in self.entries if entry[0] % UNLISTED != number]
        head = bytes((number if is_listed else number + UNLISTED,))
        self.entries.insert(place, head + pack_name(name)[:LONGEST_VALUE])

    def note_nameless(self) -> None:
        """Some numbers may be in use that have no entry, so the games must be asked."""
        self.add(NOBODY, "", False)

    def admit(self, names: Sequence[str]) -> bytes:
        """The number of each name. Those who are new become guests."""
        in_use: set[int] = set()
        if any(self.number(name) is None for name in names):
            known = [self.number(name) for name in names]
            in_use = self._sweep({number for number in known if number is not None})
        numbers = bytearray()
        for name in names:
            number = self.number(name)
            if number is None:
                free = [number for number in range(UNLISTED) if number not in in_use]
                if not free:
                    raise ValueError("the saves refer to too many people; erase some results")
                number = free[0]
                in_use.add(number)
                self.add(number, name, False)
            numbers.append(number)
        return bytes(numbers)

    def save(self, along: bytes = b"", playing: bytes = b"") -> bool:
        """With other facts in the same write. False, and no change, if the listed don't fit."""
        store = self._store
        if not store.old_format:
            before = Editor(store)
            if self._size(UNLISTED) > max(_LISTED_ROOM, before._size(UNLISTED)):
                return False
            self._make_room(max(LIMIT - 4, before._size()), playing + _in_games(store))
        stored = joined(self.entries)
        values = {}
        for key in KEYS:
            values[key], stored = stored[:LONGEST_VALUE] or None, stored[LONGEST_VALUE:]
        store.add_values(store.changes(SHELL, values) + along)
        return True

    def _size(self, below: int = 256) -> int:
        return sum([1 + len(entry) for entry in self.entries if entry[0] < below])

    def _make_room(self, room: int, playing: bytes) -> None:
        """The unlisted lose their names, but not their numbers. Those at a table go last."""
        unlisted = [entry for entry in self.entries if entry[0] >= UNLISTED and entry[1:]]
        seated = [entry for entry in unlisted if bytes((entry[0] - UNLISTED,)) in playing]
        others = [entry for entry in unlisted if entry not in seated]
        for entry in others + sorted(seated, key=len, reverse=True):
            if self._size() > room:
                self.entries.remove(entry)
                self.note_nameless()

    def _sweep(self, in_use: set[int]) -> set[int]:
        """Let go of the unlisted whom nothing refers to. Gives all the numbers that are in use."""
        store = self._store
        in_use.update(self.listed() + list(range(UNNAMED, NOBODY + 1)))
        if store.old_format:  # The games can't be asked yet, and may refer to any old number.
            return in_use | set(range(MOST)) | {entry[0] % UNLISTED for entry in self.entries}
        if len(self.listed()) < len(self.entries):
            in_use.update(_in_games(store))
            for slot, people in store.keeper.hooks(store, "people"):
                in_use.update(people(store, slot))
            self.entries = [entry for entry in self.entries if entry[0] % UNLISTED in in_use]
        return in_use


def admit(store: Store, names: Sequence[str]) -> bytes:
    people = Editor(store)
    numbers = people.admit(names)
    people.save(playing=numbers)
    return numbers


def remember(store: Store, name: str) -> int | None:
    people = Editor(store)
    number, is_full = people.number(name), len(people.listed()) >= MOST
    if number in people.listed():
        return number
    if is_full or name in FIXED:
        return None
    number = people.admit([name])[0]
    people.add(number, name, True)
    return number if people.save() else None


def rename(store: Store, old: str, new: str) -> bool:
    people = Editor(store)
    number, namesake = people.number(old), people.number(new)
    if number is None or number not in people.listed() or new in FIXED:
        return False
    if namesake is not None and namesake != number:
        if namesake in people.listed():
            return False
        people.add(namesake, new + " ?" + str(namesake), False)  # They are still two people.
    people.add(number, new, True, [entry[0] for entry in people.entries].index(number))
    return people.save()


def forget(store: Store, name: str) -> None:
    people = Editor(store)
    number, facts = people.number(name), b""
    if number is not None and number in people.listed():
        for slot, forget_name in store.keeper.hooks(store, "forget_name"):
            values = Values(store, slot)
            forget_name(values, number)
            facts += values.as_fact()
        people.add(number, name, False)
        people.save(facts)


def _in_games(store: Store) -> bytes:
    stored = [game for slot in store.slots() for game in store.games_in(slot).oldest_first()]
    return b"".join([game.people for game in stored])
