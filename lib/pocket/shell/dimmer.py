"""The panel's light: as set, dim after a while without a key, then off."""

from __future__ import annotations

from .settings import BRIGHTNESS_LEVELS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ..board import Board
    from .settings import Settings

DIM_AFTER_MS = 30_000
OFF_AFTER_MS = 120_000
SLEEP_AFTER_MS = 600_000
STAYS_ON_MS = 1_800_000


class Dimmer:
    def __init__(self, board: Board, settings: Settings) -> None:
        self.off = self._is_out = False
        self._board, self._settings = board, settings
        self._idle_ms = 0
        self._level = -1

    @property
    def long_idle(self) -> bool:
        """The panel has been off for so long that the whole board may sleep."""
        return self.off and self._idle_ms >= SLEEP_AFTER_MS

    def wake(self) -> None:
        self._idle_ms = 0
        self._light(BRIGHTNESS_LEVELS[self._settings.brightness])

    def idle(self, ms: int, stays_on: bool) -> None:
        board: Any = self._board
        if self._idle_ms < STAYS_ON_MS:
            self._idle_ms += ms
        idle_ms = self._idle_ms
        if idle_ms < DIM_AFTER_MS or getattr(board, "stays_bright", False):
            return
        if stays_on and hasattr(board, "is_watched") and board.is_watched():
            self._idle_ms = idle_ms = DIM_AFTER_MS
        self._light(1 if idle_ms < (STAYS_ON_MS if stays_on else OFF_AFTER_MS) else 0)

    def put_out(self) -> None:
        """For good: a button that is pinned down in a pocket keeps the board from sleeping."""
        self._light(0)
        self._is_out = True

    def set_up_again(self) -> None:
        """For a panel that has been started afresh, and has forgotten its side and its level."""
        self._board.turn(self._settings.left_handed)
        self._board.light(max(self._level, 0))

    def _light(self, level: int) -> None:
        if level != self._level and not self._is_out:
            self._level, self.off = level, level == 0
            self._board.light(level)
