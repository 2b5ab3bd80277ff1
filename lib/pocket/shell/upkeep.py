"""Compacting the saves, and telling the player once before that costs them anything."""

from __future__ import annotations

from ..results import fold_owed
from ..session import whole_setup
from ..store.compaction import Compaction
from ..store.format import OWN, SIZE, TOLD, value_slot

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engines.game import Game

    from ..store import Store
    from ..store.index import StoredGame

    Losses = list[tuple[int, int]]  # a game's place in the list, and HISTORY or REPLACED


def compact(
    store: Store, open_slot: int | None, may_wait: bool, is_opening: bool
) -> tuple[bool, Losses]:
    """Gives whether it was done, and the losses that the player has not been told of.

    If it `may_wait`, it leaves such losses for the next time.
    """
    told = int.from_bytes(store.get(OWN, TOLD) or b"", "little")
    losses: set[tuple[int, int]] = set()
    untold: Losses = []
    while True:
        owing = _fold(store)
        compaction = _plan(store, open_slot, is_opening)
        losses |= {(value_slot(slot), what) for slot, what in compaction.losses}
        untold = sorted([loss for loss in losses if not told & _bit(loss)])
        is_short = losses or compaction.free < SIZE // 2  # After that, a shortage is news again.
        now_told = told | sum(map(_bit, losses)) if is_short else 0
        mark = now_told.to_bytes(4, "little").rstrip(b"\0") or None
        if untold and may_wait and not store.is_behind:
            store.put(OWN, TOLD, mark)
            return False, untold
        store.adopt(compaction.write(store.image))
        if mark != store.get(OWN, TOLD):
            store.put(OWN, TOLD, mark)
        elif _owing(store) == owing:  # or a game has just gone, and its result is to be folded in
            store.commit()
            return True, untold
        store.keeper.release()


def _bit(loss: tuple[int, int]) -> int:
    return 1 << 2 * loss[0] + loss[1]


def _plan(store: Store, open_slot: int | None, is_opening: bool) -> Compaction:
    def start(game: StoredGame, setup: bytes) -> Game:
        store.keeper.release()  # The heap has no room for all the engines at once.
        engine: type[Game] = store.keeper.engine(game.number)
        return engine(whole_setup(store, setup, game.people))

    compaction = Compaction(store.image, store.index)
    compaction.make_room(start, open_slot, is_opening)
    return compaction


def _owing(store: Store) -> list[int]:
    return [slot for slot in store.slots() if store.games_in(slot).owed]


def _fold(store: Store) -> list[int]:
    """Gives the slots that still owe."""
    for slot in _owing(store):
        try:
            fold_owed(store, slot)
        except Exception:
            pass  # One game's fault must not stop all saving. Its results stay owed, and count.
        store.keeper.release()
    return _owing(store)
