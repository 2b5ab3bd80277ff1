"""The list of games, which is list.txt, and each one's place in the saves."""

from __future__ import annotations

from .. import read_packed

NAMES = tuple([name.decode() for name in read_packed("games/list.txt", 2)])
_SLOTS_A_MODE = 16


def slot_of(name: str, mode: int = 0) -> int:
    """Where the store keeps that game. Each mode has a game in progress of its own."""
    return NAMES.index(name) + _SLOTS_A_MODE * mode


def name_at(slot: int) -> str:
    return NAMES[slot % _SLOTS_A_MODE]
