"""What a store is handed: the code for its rare jobs, each game's hooks, and a time to compact."""

from __future__ import annotations

from ..games import NAMES
from ..store import Store
from ..store.format import SIZE, packed_end
from .loader import Loader

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Any

    from engines.game import Game

    from ..board import Board
    from ..session import Session
    from ..store.format import Storage
    from ..store.opening import Opened
    from .upkeep import Losses

_NEARLY_FULL = 48  # bytes left; a quiet moment is then better than the press that fills them


class Keeper:
    """For a program that has no loop. It compacts in the very write that needs it."""

    def __init__(self, loader: Loader | None = None) -> None:
        self._loader = loader or Loader()
        self.losses: Losses = []  # what compacting has cost, if the player has not been told
        self._is_compacting = False

    def open(self, board: Storage, image: bytearray) -> Opened:
        opened: Opened | None = self._loader.load("pocket.store.opening").open_intact(board, image)
        return opened or self._loader.load("pocket.store.recovery").recover(board, image)

    def catch_up(self, store: Store) -> None:
        """The store holds something that only a compaction can save."""
        if not self._is_compacting:
            self.compact(store)

    def compact(self, store: Store, open_slot: int | None = None, may_wait: bool = False) -> bool:
        """False if it waits, so that the player can be told of `losses` first."""
        self._is_compacting, is_opening = True, bool(store.is_behind and store.end <= SIZE)
        kept = self._loader.kept
        try:
            if store.old_format:
                self._load_job("pocket.shell.upgrading").upgrade(store)
                self._loader.kept = kept
            upkeep = self._load_job("pocket.shell.upkeep")
            is_done, losses = upkeep.compact(store, open_slot, may_wait, is_opening)
        except Exception:
            store.reopen()
            raise
        finally:
            self._is_compacting, self._loader.kept = False, kept
        self.losses += losses
        return bool(is_done)

    def engine(self, number: int) -> type[Game]:
        name = NAMES[number]
        module = self._loader.load("engines." + name)
        engine: type[Game] = getattr(module, name[0].upper() + name[1:])
        return engine

    def saved(self, number: int) -> Any:
        """A game's `saved`, by the game's place in the list; or None."""
        if number >= len(NAMES):
            return None
        path = "pocket.games." + NAMES[number] + ".saved"
        try:
            return self._loader.load(path)
        except ImportError as error:
            if path not in str(error):
                raise
            return None

    def hook(self, number: int, name: str) -> Any:
        """That member of it; or None."""
        saved = self.saved(number)
        if hasattr(saved, "HOOKS") and not hasattr(saved, name):  # Play needn't carry that module.
            saved = self._loader.load(saved.HOOKS)
        found = getattr(saved, name, None)
        if isinstance(found, str):  # A rare hook may name the module that has it.
            return getattr(self._loader.load(found), name)
        return found

    def hooks(self, store: Store, name: str) -> Iterator[tuple[int, Any]]:
        """The slot and that hook of each game that has stored anything, one game at a time."""
        for slot in range(len(NAMES)):
            if store.has_stored(slot) and (hook := self.hook(slot, name)):
                yield slot, hook
            hook = None
            self.release()

    def names(self) -> Any:
        return self._loader.load("pocket.names.people")

    def name_editing(self) -> Any:
        return self._loader.load("pocket.names.editing")

    def replacing(self) -> Any:
        return self._loader.load("pocket.shell.replacing")

    def release(self) -> None:
        """The code that was asked for so far is no longer needed."""

    def _load_job(self, name: str) -> Any:
        """Its code outlasts release(), or each game would load a second copy of what they share."""
        self._loader.unload()
        job = self._loader.load(name)
        self._loader.keep()
        return job


class Saves(Keeper):
    """The shell's keeper, which compacts from the loop. `show_busy` puts a sign up before that."""

    def __init__(self, board: Board, loader: Loader, show_busy: Callable[[], object]) -> None:
        super().__init__(loader)
        self._show_busy = show_busy
        self.store = Store(board, self)
        self._writes_seen = -1
        self._was_done = True  # False while the losses are still to come

    def catch_up(self, store: Store) -> None:
        """Not now, as a press is too deep in the call stack. The loop asks `is_urgent`."""

    def release(self) -> None:
        self._loader.unload(has_garbage=True)

    def upgrade(self) -> None:
        """Saves of an older format, before anything else is done with them."""
        self._show_busy()
        self.compact(self.store)

    def resume(self, slot: int, engine: type[Game]) -> Session[Any] | None:
        session: Session[Any] | None = self._loader.load("pocket.session").Session.resume(
            self.store, slot, engine
        )
        return session

    def begin(self, slot: int, engine: type[Game], setup: bytes, note: bytes) -> None:
        self.replacing().begin(self.store, slot, engine, setup, note=note)
        self.tidy(slot)

    def swap(self, slot: int, engine: type[Game]) -> None:
        self.replacing().swap(self.store, slot, engine)

    def tidy(self, slot: int | None = None) -> None:
        """Between games: compact now, if that would soon interrupt one."""
        if self._has_filled(5):
            self._compact(slot)

    @property
    def is_urgent(self) -> bool:
        """Asked in each turn of the loop. True closes the game for care() before the next draw."""
        return bool(self.losses) or self.store.is_behind and self.store.writes != self._writes_seen

    def is_due(self) -> bool:
        """Asked in quiet moments with no overlay open. True closes the game for care()."""
        if self.store.index.end <= SIZE - _NEARLY_FULL:
            return False
        is_first_look = self._writes_seen < 0  # Saves that opened whole may have no room at all.
        return self._has_filled(2) or is_first_look

    def care(self, slot: int | None) -> tuple[bool, Losses] | None:
        """`slot` is that of the game that was closed for this. Gives what to warn the player of."""
        if not self.losses:
            self._compact(slot)
        losses, self.losses = self.losses, []
        return (self._was_done, losses) if losses else None

    def _has_filled(self, times: int) -> bool:
        """Whether so many times the room that is left has been used since the last compaction."""
        store = self.store
        is_news = store.writes != self._writes_seen
        return is_news and times * (SIZE - store.end) < store.end - packed_end(store.image)

    def _compact(self, slot: int | None) -> None:
        self._show_busy()
        try:
            self._was_done = self.compact(self.store, slot, may_wait=True)
        finally:  # After a failure too, so that the loop doesn't try for ever.
            self._writes_seen = self.store.writes
