"""Every owner of bytes has a limit, and the limits together leave room to play."""

import random
from itertools import count, cycle

import pytest

from pocket.games import NAMES
from pocket.names import editing
from pocket.session import Session
from pocket.shell.saves import Keeper
from pocket.shell.settings import Settings
from pocket.store import OWN, SHELL, Store
from pocket.store.format import (
    DAMAGE_UNTOLD,
    ENDING,
    LEAST_FREE,
    SIZE,
    TOLD,
    begin_fact,
    fact_at_move,
)
from sim.flash import Flash
from sim.handheld import Handheld
from tests.support import evenings
from tests.support.engines import engine

UNREAD = 8  # From this slot on no game reads anything, so only the sizes need to be right.


def limits(name):
    """Of each game that states them, by its slot."""
    stated = {slot: Keeper().hook(slot, name) for slot in range(len(NAMES))}
    return {slot: limit for slot, limit in stated.items() if limit}.items()


def fill(store, slot, size, first_key=0):
    """With values of 20 bytes, which cost a little more to store than longer ones."""
    sizes = [20] * (size // 20 - 1) + [20 + size % 20]
    store.put_all(slot, {key: bytes(each - 2) for key, each in enumerate(sizes, first_key)})


def fullest(but=None):
    """Every limit is reached, and every game stands finished, far from its start."""
    store = Store(Flash())
    settings = Settings(store)
    settings.language = "en"
    settings.save()
    store.put_all(OWN, {TOLD: b"\0"} if but else {TOLD: b"\xff", DAMAGE_UNTOLD: b""})
    fill(store, SHELL, editing.LIMIT, 100)
    for slot, size in limits("LIMIT"):
        fill(store, UNREAD + slot, size)
    for slot, sizes in limits("GAME_LIMITS"):
        for mode, size in enumerate(sizes):
            if (NAMES[slot], mode) != (but, 0):
                facts = begin_fact(255, 1, 999, b"", b"", bytes(size - 2), b"p")
                store.replace_game(
                    UNREAD + slot + 16 * mode, facts + fact_at_move(ENDING, 999, b"r")
                )
    store.compact()
    return store


def test_the_limits_leave_400_bytes_after_a_compaction():
    store = fullest()
    print(f"\n{SIZE - store.end} bytes are free")
    assert SIZE - store.end >= LEAST_FREE == 400


@pytest.mark.parametrize("name", NAMES)
def test_the_fullest_store_has_fifty_moves_between_erases(name):
    """As on the handheld, which compacts a little early. The game's own totals come on top."""
    store = fullest(but=name)
    slot, flash, gaps, moves = NAMES.index(name), store.board, [], 0
    setup, line = evenings.long_games(4)[name]
    session = Session.begin(store, slot, engine(name), setup)
    store.compact()
    for played, move in enumerate(line[:-1]):
        erases = flash.erases
        session.play(move, (played * 2).to_bytes(2, "little") + b"\0" if slot == 0 else None)
        moves += 1
        if store.end > SIZE - 48:
            store.compact()
        if flash.erases > erases:
            assert SIZE - store.end >= LEAST_FREE
            gaps, moves = [*gaps, moves], 0
    print(f"\n{name}: {gaps} moves between erases")
    assert gaps or len(line) < 200  # A game may be too short to fill the room.
    assert all(gap >= 50 for gap in gaps)
    assert session.game.position() == evenings.ending(name, setup, line[:-1]).position()


def test_the_player_is_told_once_and_before_anything_goes(monkeypatch):
    store = fullest(but="solitaire")
    store.put(OWN, TOLD, None)
    Session.begin(store, 0, engine("solitaire"), evenings.solitaire(617)[0])
    handheld, told = Handheld(nvm=store.board, game="solitaire"), []
    for draws in count(1):
        shell = handheld.shell
        shell.warn = lambda text, shell=shell: told.append((text, shell.session_of(0).first))
        if handheld.press("B").nvm.erases > store.compactions + 4:
            break
        if draws % 150 == 0:
            handheld.restart()
    session = handheld.shell.game.session
    assert session.played == draws and session.first > 0 and session.undo(20)
    ((text, first),) = told
    assert "Soon to go" in text and "Solitaire" in text and first == 0


def test_a_write_that_does_not_fit_is_saved_before_the_next_draw():
    handheld = Handheld(game="solitaire").press("B B")
    store, chance = handheld.shell.store, random.Random(1)
    for key in cycle(range(4)):
        store.put(UNREAD, key, value := chance.randbytes(250))
        if store.is_behind:
            break
    assert handheld.nvm.erases == 0 and handheld.press("").nvm.erases == 1
    assert handheld.shell.game.session.played == 2
    assert handheld.restart().shell.store.get(UNREAD, key) == value
