"""The people, each under a number that is not given to another while anything refers to it.

A person is listed, or else unlisted: removed from the list, or a guest from a record. They are
stored oldest first, each as a length, the number (plus 128 if unlisted) and the packed name.
"""

from __future__ import annotations

from ..store.format import SHELL, parted

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..store import Store

MOST = 16  # listed names
LONGEST = 14  # letters
UNNAMED = 16  # and the five after it: the players "1" to "6"
NOBODY = 22  # whose name is ""

KEYS = range(8, 16)  # Only an upgrade can need more than two.
UNLISTED = 128
FIXED = ("1", "2", "3", "4", "5", "6", "")

# A packed letter is printable ASCII, one byte of Cyrillic, or three bytes for anything else.
_FIRST_LETTER = 0x20
_CYRILLIC = 0x80
_ESCAPE = 0xE0
_CYRILLIC_SHIFT = 0x400 - _CYRILLIC
_BASE = 256 - _FIRST_LETTER


class People:
    def __init__(self, store: Store) -> None:
        stored, key = b"", KEYS[0]
        while key in KEYS and (part := store.get(SHELL, key)):
            stored, key = stored + part, key + 1
        self.entries = parted(stored)

    def listed(self) -> list[int]:
        return [entry[0] for entry in self.entries if entry[0] < UNLISTED]

    def name(self, number: int) -> str:
        if UNNAMED <= number <= NOBODY or number >= UNLISTED:
            return FIXED[min(number, NOBODY) - UNNAMED]
        entry = self._entry(number)
        return unpack_name(entry[1:]) if entry else "?" + str(number)

    def number(self, name: str) -> int | None:
        if name in FIXED:
            return UNNAMED + FIXED.index(name)
        packed = pack_name(name)
        for entry in self.entries:
            if entry[1:] == packed:
                return entry[0] % UNLISTED
        for number in range(UNLISTED) if name[0] == "?" else ():
            if self.name(number) == name:
                return number
        return None

    def _entry(self, number: int) -> bytes | None:
        for entry in self.entries:
            if entry[0] % UNLISTED == number:
                return entry
        return None


def listed(store: Store) -> list[int]:
    """Oldest first."""
    return People(store).listed()


def stored_names(store: Store) -> list[str]:
    """Of the listed."""
    people = People(store)
    return [people.name(number) for number in people.listed()]


def number_of(store: Store, name: str) -> int | None:
    return People(store).number(name)


def name_of(store: Store, number: int) -> str:
    """An unlisted person whose name found no room is "?" and their number."""
    return People(store).name(number)


def pack_name(name: str) -> bytes:
    """One byte for each Latin or Cyrillic letter."""
    packed = bytearray()
    for letter in name:
        code = ord(letter)
        if _FIRST_LETTER <= code < _CYRILLIC:
            packed.append(code)
        elif _CYRILLIC <= code - _CYRILLIC_SHIFT < _ESCAPE:
            packed.append(code - _CYRILLIC_SHIFT)
        else:
            packed.append(_ESCAPE + code // _BASE // _BASE)
            packed.append(_FIRST_LETTER + code // _BASE % _BASE)
            packed.append(_FIRST_LETTER + code % _BASE)
    return bytes(packed)


def unpack_name(packed: bytes) -> str:
    """By way of UTF-8, as the board would intern each letter, which is slow."""
    encoded, at = bytearray(), 0
    while at < len(packed):
        code = packed[at]
        if code >= _ESCAPE:
            code -= _ESCAPE
            for byte in packed[at + 1 : at + 3]:
                code = code * _BASE + byte - _FIRST_LETTER
            encoded += chr(code).encode()
            at += 2
        elif code >= _CYRILLIC:
            encoded.append(0xC0 | code + _CYRILLIC_SHIFT >> 6)
            encoded.append(0x80 | code & 0x3F)
        else:
            encoded.append(code)
        at += 1
    return encoded.decode()
