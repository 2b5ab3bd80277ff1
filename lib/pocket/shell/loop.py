"""The loop that gives the top screen its keys, time, work and draws, one thing in each turn."""

from __future__ import annotations

from ..canvas import HEIGHT, WIDTH
from ..keys import PAUSE, elapsed
from .guard import Guard
from .loader import collect_garbage
from .pointing import key_at

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ..board import Board
    from ..canvas import Canvas
    from ..keys import Keys
    from ..screen import Screen
    from .banner import Banner
    from .buzzer import Buzzer
    from .dimmer import Dimmer
    from .stack import Stack

_TICK_MS = 50
_ALERT_MS = 10  # the longest rest while a cue sounds or a key is held
_COLLECT_AT = 16  # draws without a key, such as a clock's, between two collections of garbage


class Loop:
    """`step_history` gets UNDO and REDO. `use_quiet` says whether it had work in a quiet moment."""

    def __init__(
        self,
        board: Board,
        canvas: Canvas,
        keys: Keys,
        stack: Stack,
        banner: Banner,
        buzzer: Buzzer,
        dimmer: Dimmer,
        step_history: Callable[[int], None],
        use_quiet: Callable[[], bool],
    ) -> None:
        self.presses = 0
        self.guard = Guard()
        self.jobs: list[tuple[Callable[..., object], tuple[object, ...]]] = []
        self._board, self._canvas, self._keys, self._stack = board, canvas, keys, stack
        self._banner, self._buzzer, self._dimmer = banner, buzzer, dimmer
        self._step_history, self._use_quiet = step_history, use_quiet
        self._next_tap = getattr(board, "next_tap", None)
        self._lost_picture = getattr(board, "needs_redraw", None)
        self._needs_draw = self._starts_afresh = False
        self._uncollected_draws = 0
        self._ticked = board.ticks()

    def defer(self, job: Callable[..., object], *arguments: object) -> None:
        """Call it before the next draw, once the caller has returned and given its heap back."""
        self.jobs.append((job, arguments))

    def redraw(self) -> None:
        """Draw the top screen again from nothing."""
        self._stack.in_view = None

    def forget_picture(self) -> None:
        """Any of the states that were drawn could keep a closed screen's code in the heap."""
        self._canvas.forget()
        self.guard.layout = None

    def turn(self) -> None:
        """There must be a job or a screen."""
        stack = self._stack
        if self.jobs:
            job, arguments = self.jobs.pop(0)
            self._needs_draw = True
            job(*arguments)
        elif not stack.in_view:
            self._needs_draw = self._starts_afresh = True
            stack.in_view = stack.screens[-1]
            if stack.in_view.is_guarded:
                self.guard.guard()
            stack.in_view.shown()
        elif self._needs_draw or self._banner.has_changed:
            self._draw(stack.in_view)
        else:
            self._attend(stack.in_view)

    def _attend(self, screen: Screen) -> None:
        """Do one thing, the most urgent."""
        now = self._board.ticks()
        self._buzzer.play_on(now)
        key, waited = self._keys.read(now), elapsed(now, self._ticked)
        if key is not None:
            if self._notice_press() and (screen.repeats or not self._keys.repeating):
                if self.guard.lets_press(key, now):
                    self._press(screen, key)
        elif tap := self._next_tap and self._next_tap():
            if self._notice_press() and self.guard.lets_tap(tap[0], tap[1], now):
                is_hidden = self._banner.covers(tap[1])
                self._press(screen, None if is_hidden else key_at(screen, self._canvas, *tap))
        elif waited >= _TICK_MS:
            self._ticked = now
            self._tick(screen, waited)
            is_due = self._needs_draw or self.jobs or self._banner.has_changed
            if not is_due and self._stack.in_view is screen:  # another turn would cost battery
                self._use_free_time(screen, 0)
        else:
            self._use_free_time(screen, waited)

    def _use_free_time(self, screen: Screen, waited: int) -> None:
        if self._uncollected_draws >= _COLLECT_AT:
            self._uncollected_draws = 0
            collect_garbage()
        elif screen.thinking:
            self._think(screen)
        else:
            self.guard.cause = None
            if self._keys.held or self._buzzer.notes is not None:
                self._board.sleep(_ALERT_MS)
            elif not self._use_quiet():
                self._board.sleep(_TICK_MS - waited)

    def _notice_press(self) -> bool:
        """False if the press only woke the panel."""
        asleep = self._dimmer.off
        self._dimmer.wake()
        self.presses += 1
        self._uncollected_draws = _COLLECT_AT
        if asleep:
            self._keys.ignore_held()
        return not asleep

    def _press(self, screen: Screen, key: int | None) -> None:
        self._needs_draw = True
        self._banner.say("")
        if key is None:  # a tap that only moved the cursor
            return
        if key == PAUSE:
            screen.pause()
        elif key > PAUSE and not screen.takes_undo:
            self._step_history(key)
        else:
            screen.press(key)

    def _tick(self, screen: Screen, ms: int) -> None:
        dimmer = self._dimmer
        dimmer.idle(ms, screen.stays_on)
        if self._lost_picture and self._lost_picture():
            dimmer.set_up_again()
            self._canvas.touch(0, 0, WIDTH, HEIGHT)
            self._needs_draw = True
        self._banner.tick(ms)
        if not dimmer.off and screen.tick(ms):
            self._needs_draw = True

    def _think(self, screen: Screen) -> None:
        work, done = screen.thinking, screen.thought
        try:
            if work and next(work) is True:
                self._needs_draw = True
        except StopIteration as stop:
            self._needs_draw = True
            if screen.thinking is work:  # its last slice may have started other work
                screen.stop_thinking()
            if done:  # later, as on the board finished work still holds all that it used
                self.defer(done, stop.value)

    def _draw(self, screen: Screen) -> None:
        canvas, is_new = self._canvas, self._starts_afresh
        self._needs_draw = self._starts_afresh = False
        self._banner.lift()
        if is_new:
            self._keys.stop_repeating()
            canvas.clear()
        screen.draw(canvas)
        self._banner.lay()
        canvas.send()
        self.guard.drawn(self._board.ticks(), (canvas.scenes, screen.tap_state()))
        self._uncollected_draws += _COLLECT_AT if is_new else 1
        if is_new:
            self._dimmer.wake()  # only now, so that a power-on shows no noise
            self._ticked = self._board.ticks()
