"""From the six contacts' changes to presses and releases."""

from __future__ import annotations

import time

import keypad
from supervisor import ticks_ms

from .wiring import BUTTONS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .wiring import Wiring

_TICKS_MASK = (1 << 29) - 1
_SETTLE_MS = 20
_SCANS_SECONDS = 0.006  # long enough for keypad to be sure of a closed contact
# CircuitPython spins through the end of every sleep, so shorter naps would keep it awake over 10%.
_NAP_SECONDS = 0.01
_MOMENT_SECONDS = 0.002  # a held button is about to become a key
_ABOUT_A_NAP_MS = 10


class Buttons:
    """Debounces without adding delay, and is its own event, so that a press makes no garbage.

    keypad drops glitches under 3 ms. A change is then reported at once, and that button's next
    one only if it still stands when the contact has had 20 ms to settle.
    """

    def __init__(self, wiring: Wiring, keys: keypad.Keys) -> None:
        self.pins = [wiring[name] for name in BUTTONS]
        self._keys, self._queue = keys, keys.events
        self._change = keypad.Event()
        self._change_waits = False
        self._closed = self._reported = 0  # a bit for each button
        self._changed_at = [0] * 6
        self._reported_at = [ticks_ms() - _SETTLE_MS] * 6
        self.key_number = self.timestamp = 0
        self.pressed = False

    def next_event(self) -> Buttons | None:
        change = self._change
        while self._change_waits or self._queue.get_into(change):
            when = change.timestamp
            self._change_waits = self._closed != self._reported and self._report(when)
            if self._change_waits:
                return self
            key = change.key_number
            self._closed = self._closed & ~(1 << key) | change.pressed << key
            self._changed_at[key] = when
            if self._report(when):
                return self
        if self._queue.overflowed:  # the changes that did not fit may have held a release
            self._look_again()
        return self if self._closed != self._reported and self._report(ticks_ms()) else None

    def release_pins(self) -> None:
        """Wait until no button is down and the contacts have settled, then stop scanning."""
        self._look_again()
        while self._closed:
            self._look_again()
        time.sleep(_SETTLE_MS / 1000)
        self._keys.deinit()

    def _look_again(self) -> None:
        """Drop what is queued, and find out which contacts are closed."""
        self._queue.clear()
        self._keys.reset()
        time.sleep(_SCANS_SECONDS)
        change = self._change
        self._closed, self._change_waits = 0, False
        while self._queue.get_into(change):
            key = change.key_number
            self._closed = self._closed & ~(1 << key) | change.pressed << key
        self._changed_at = [ticks_ms()] * 6

    def _report(self, now: int) -> bool:
        """Become the event of a button that has changed and settled by then, if there is one."""
        unreported = self._closed ^ self._reported
        for key in range(6):
            if unreported >> key & 1 and (now - self._reported_at[key]) & _TICKS_MASK >= _SETTLE_MS:
                self._reported ^= 1 << key
                self.key_number = key
                self.pressed = bool(self._closed >> key & 1)
                self.timestamp = self._reported_at[key] = self._changed_at[key]
                return True
        return False

    def sleep(self, ms: int) -> None:
        """Rest that long, in whole naps, or until a button moves. With one down, only a moment."""
        start, is_held = ticks_ms(), self._closed | self._reported
        while not self._queue and (ticks_ms() - start) & _TICKS_MASK < ms:
            time.sleep(_MOMENT_SECONDS if is_held else _NAP_SECONDS)
            if is_held or ms <= _ABOUT_A_NAP_MS:
                return
