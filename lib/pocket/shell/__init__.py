"""The shell: it puts the parts together, and goes from screen to screen and from game to game.

docs/api.md lists what a screen may call, and docs/architecture.md has the memory plan.
"""

from __future__ import annotations

from ..canvas import Canvas
from ..games import slot_of
from ..keys import UNDO, A, B, Keys
from ..screen import Screen
from ..store import StoreFull
from ..texts import Texts
from .banner import Banner
from .buzzer import Buzzer
from .dimmer import Dimmer
from .loader import Loader
from .loop import Loop
from .power import Power
from .saves import Saves
from .settings import Settings
from .stack import Stack

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from engines.chance import Chance

    from ..board import Board
    from ..game_screen import GameScreen
    from ..session import Session

    Action = Callable[[], object]
    Way = tuple[Any, ...]  # the arguments of leave_for()

# What every game needs. They, its engine and its `saved` stay under a page, for a quick return.
_SHARED = ("engines.game", "engines.chance", "pocket.session", "pocket.game_screen")


class Shell:
    def __init__(self, board: Board) -> None:
        self.board, self.canvas, self.keys = board, Canvas(board), Keys(board)
        self._start()

    def _start(self) -> None:
        board = self.board
        self._loader = Loader()
        self._saves = Saves(board, self._loader, lambda: self.show_busy(self.text("tidying")))
        self.store = self._saves.store
        self.settings = Settings(self.store)
        self.text = Texts("tables/shell", self.settings.language or "en")
        self.power = Power(board, self.keys, self.store)
        self.dimmer = Dimmer(board, self.settings)
        self._stack = stack = Stack(self._loader)
        self._banner = banner = Banner(self.canvas)
        buzzer = Buzzer(board, self.settings)
        self._loop = loop = Loop(
            board,
            self.canvas,
            self.keys,
            stack,
            banner,
            buzzer,
            self.dimmer,
            self.step_history,
            self._use_quiet_moment,
        )
        self.screens = stack.screens
        self.push, self.pop = stack.push, stack.pop
        self.pop_to, self.replace = stack.pop_to, stack.replace
        self.say, self.warn, self.show_busy = banner.say, banner.warn, banner.show_busy
        self.beep, self.wake = buzzer.beep, self.dimmer.wake
        self.defer, self.redraw, self.guard = loop.defer, loop.redraw, loop.guard.guard
        self.game_name, self.mode = "", 0
        self._chance: Chance | None = None
        self._bookmark: object = None  # of the game, while it is closed for a page
        self._way: Way = ()  # what to call when no screen is left, in place of the game
        self._wants_sleep = self._has_opened_game = False
        self._writes_at_start = self.store.writes
        self.defer(self._power_on)

    def run(self) -> None:
        while True:
            self.step()

    def step(self) -> None:
        """One turn of the loop. Whatever goes wrong in it ends on the crash screen."""
        stack = self._stack
        try:
            self._loader.has_leftovers = True
            if stack.has_shrunk:  # here, as deeper down old bytes of the stack may point at them
                stack.has_shrunk = False
                self._loop.forget_picture()
                self._loader.unload(has_garbage=True)
            elif not self.screens:  # as after leave_for()
                self._loader.unload()
            if self._saves.is_urgent and not self._loop.jobs:  # a job may still hold the game
                self._care_for_saves()
            elif self.screens or self._loop.jobs:
                self._loop.turn()
            elif self._way:
                self.defer(self.go_on_to, *self._way)
                self._way = ()
            else:
                self.back_to_game()
        except StoreFull:  # the write that failed has changed nothing, so the screens can stay
            if not self.screens:
                self.main_menu()
            self._call("pocket.shell.save_problems.report_full")
        except Exception as error:
            self._crash(error)

    # What a screen may read

    @property
    def screen(self) -> Screen:
        return self.screens[-1]

    @property
    def game(self) -> GameScreen | None:
        """The open game's main screen. There is none while a page is shown."""
        bottom: Any = self.screens[0] if self.screens else None
        return bottom if bottom and bottom.is_game else None

    @property
    def saying(self) -> bool:
        return bool(self._banner.text)

    @property
    def slot(self) -> int:
        """Where the store keeps the open game's values."""
        return slot_of(self.game_name)

    @property
    def game_slot(self) -> int:
        """Where the store keeps the game in progress of the open mode."""
        return slot_of(self.game_name, self.mode)

    @property
    def chance(self) -> Chance:
        chance = self._chance or self.load("engines.chance").Chance(self.board.seed())
        self._chance = chance
        return chance

    @property
    def has_touch(self) -> bool:
        """The player is more likely to tap than to press."""
        return getattr(self.board, "has_touch", False)

    @property
    def finger(self) -> tuple[int, int] | None:
        """Where a finger is being held on the panel."""
        return getattr(self.board, "finger", None)

    def today(self) -> tuple[int, int, int] | None:
        """Year, month and day. None without a calendar, as on a board."""
        return getattr(self.board, "today", lambda: None)()

    def share(self, text: str) -> None:
        """Hand a line to the computer or the phone. Wherever there is a calendar, there is this."""
        getattr(self.board, "share", lambda _: None)(text)

    def texts(self, table: str) -> Texts:
        return Texts(table, self.text.language, self.text)

    def session_of(self, mode: int) -> Session[Any] | None:
        """That mode's game in progress, whether or not it is the one on the screen."""
        if self.game and mode == self.mode:
            return self.game.session
        return self._saves.resume(slot_of(self.game_name, mode), self._saves.engine(self.slot))

    # Overlays and pages

    def load(self, name: str) -> Any:
        """A module of the open game, or any other by its full name."""
        if not name.startswith(("pocket.", "engines.")):
            name = "pocket.games." + self.game_name + "." + name
        return self._loader.load(name)

    def open(self, name: str, *arguments: object) -> None:
        """Put an overlay, named as `module.Class`, over the top screen."""
        self.defer(self._stack.cover)
        self.defer(self._open, name, arguments)

    def open_page(self, name: str, *data: object) -> None:
        """As open(), but the game is closed meanwhile. So a page is given only plain data."""
        _check_plain(data)
        if self.game:
            self._close_screens()
        self.open(name, *data)

    def leave_for(self, *way: Any) -> None:
        """Close every screen, and go_on_to() a name with plain data. With none, to the game."""
        self._close_screens(_check_plain(way))

    def go_on_to(self, name: str, *data: object) -> None:
        """While no screen is open: open the page `module.Class`, or call `module.function` now."""
        is_page = name[name.rfind(".") + 1].isupper()
        (self.open if is_page else self._call)(name, *data)

    def back_to_game(self, answer: object = None) -> None:
        """Close the pages. An answer, which is plain data, goes to the game's answered()."""
        _check_plain(answer)
        if not (self.game_name and self.open_mode(self.mode, answer=answer)):
            self.main_menu()

    def open_pause_menu(self) -> None:
        if self.game_name:
            self.open("pocket.shell.pause.Pause")

    def open_alone(self, name: str) -> None:
        """The help or the settings, in place of any page too, as both might not fit."""
        usual = () if self.store.has_game(self.game_slot) else ("setup.start",)
        self._close_screens(self._way or self._way_back() or usual)
        self.open(name)

    def _call(self, name: str, *arguments: object) -> Any:
        module, function = name.rsplit(".", 1)
        return getattr(self.load(module), function)(self, *arguments)

    def _open(self, name: str, arguments: tuple[object, ...]) -> None:
        self._loop.forget_picture()
        self._loader.unload()
        screen = self._call(name, *arguments)
        if screen.is_page and self.game:
            raise TypeError(name + " is a page, so it takes open_page()")
        self.push(screen)

    def _way_back(self) -> Way:
        return self.screens[0].way_back() if self.screens else ()

    def _close_screens(self, way: Way = ()) -> None:
        """Once the press is over: a screen can't give its heap back while its code is running."""
        self.defer(self._put_game_away, way)

    def _put_game_away(self, way: Way) -> None:
        self._way = way
        if self.game:
            self._bookmark = _check_plain(self.game.bookmark())
        self.pop_to(None)

    # Going from game to game

    def resume(self) -> None:
        """To the game that was open, or else to the main menu."""
        if self.settings.open_game:
            self.open_game(self.settings.open_game, quick=True)
        else:
            self.main_menu()

    def main_menu(self) -> None:
        self._close_screens()
        self.defer(self._show_main_menu)

    def open_game(self, name: str, quick: bool = False) -> None:
        """Go on with the stored game. Without one, offer its set-up, or just start if quick."""
        self._close_screens()
        self.defer(self._enter_game, name, quick)

    def open_mode(self, mode: int, then: Action | None = None, answer: object = None) -> bool:
        """Go on with that mode's game in progress. False, and no change, if it has none."""
        if not self.store.has_game(slot_of(self.game_name, mode)):
            return False
        self._close_screens()
        self.defer(self._play, mode, then, answer)
        return True

    def new_game(self) -> None:
        """Show the open game's set-up. The game in progress stays until begin() replaces it."""
        self.leave_for("setup.start")

    def begin(
        self, setup: bytes, note: bytes = b"", mode: int = 0, then: Action | None = None
    ) -> None:
        """Start a game in place of that mode's. `then` is called once its screen is there."""
        self._close_screens()
        self.defer(self._change_game, mode, then, self._saves.begin, setup, note)

    def swap_games(self, then: Action | None = None) -> None:
        """Bring back the game that this one replaced, or go forward again."""
        self._close_screens()
        self.defer(self._change_game, self.mode, then, self._saves.swap)

    def confirm_leaving(self, then: Action) -> None:
        """Call `then`, which is to replace the game; but if that game is in play, ask first."""
        game = self.game
        has_begun = game and (game.session.played_here or not game.at_start())
        if has_begun and not self.store.is_finished(self.game_slot):
            self.open("pocket.shell.leaving.Leaving", game, then)
        else:
            then()

    def step_history(self, key: int) -> None:
        """UNDO or REDO, from wherever in the game."""
        if self.game and self.game is not self.screen:  # the picture needs the overlays' room
            self.pop_to(self.game)
            self.defer(self.step_history, key)
        elif self.leads_to_other_game(key):
            name = self.text("previous game" if key == UNDO else "newer game")
            self.swap_games(lambda: self.say(name))
        elif self.game:
            self.game.step_history(key)

    def leads_to_other_game(self, key: int) -> bool:
        """Before a game's start lies the game that it replaced, and redo leads back from there."""
        if not self.game:
            return False
        session = self.game.session
        if key == UNDO:
            return session.has_previous and self.game.at_start()
        return session.has_next and session.played == session.last

    def _show_main_menu(self) -> None:
        if self.game_name:  # not at power-on, which should not wait for a compaction
            self.settings.menu_line = self.slot
            self._saves.tidy()
        self.settings.remember_game(None)
        self.game_name, self._way = "", ()
        self._open("pocket.shell.home.Home", ())

    def _enter_game(self, name: str, quick: bool) -> None:
        loader = self._loader
        if self.store.old_format:  # It failed at power-on, and no game may read them as they are.
            self._saves.upgrade()
        loader.kept = loader.base  # A quick player can get here from another game with no restart.
        loader.unload()
        for shared in _SHARED:
            loader.load(shared)
        self._saves.engine(slot_of(name))
        self._saves.saved(slot_of(name))
        loader.core = loader.keep()
        self.game_name, self._bookmark, self._has_opened_game = name, None, True
        self.mode = self.settings.mode_of(name)
        if not (self.open_mode(self.mode) or self.open_mode(0)):
            self.leave_for("setup.quick_start" if quick else "setup.start")

    def _change_game(
        self, mode: int, then: Action | None, change: Callable[..., None], *details: bytes
    ) -> None:
        engine = self._saves.engine(self.slot)
        self._loader.keep()
        change(slot_of(self.game_name, mode), engine, *details)
        self._bookmark, self._stack.has_shrunk = None, True
        self.open_mode(mode, then)

    def _play(self, mode: int, then: Action | None, answer: object) -> None:
        bookmark = self._bookmark if mode == self.mode else None
        session = self.session_of(mode)
        self._loader.unload(has_garbage=True)  # all that it took to read the game
        if not session:  # it could not be read
            self.new_game()
        else:
            self.mode = mode
            self.settings.remember_game(self.game_name, mode)
            play_class, modules = self.load("play").Play, self._loader.keep()
            game = play_class(self, session)
            game.modules = modules  # without the parts that it has loaded, which come and go
            self.push(game)
            self._loader.unload()
            if bookmark is not None:
                game.return_to(bookmark)
            if answer is not None:
                game.answered(answer)
            if then:
                then()
        if self.store.problem == "damaged":
            self.defer(self._call, "pocket.shell.save_problems.report", self.pop)

    # Starting, resting and starting again

    @property
    def can_switch_off(self) -> bool:
        return self.power.can_switch_off

    def switch_off(self) -> None:
        """Sleep until a button is pressed, and then come back to the same position."""
        self._wants_sleep = True  # once the button is up, or that would wake it at once
        self.dimmer.put_out()

    def apply_settings(self) -> None:
        language = self.settings.language or "en"
        if language != self.text.language:
            self.text = Texts("tables/shell", language)
            for screen in self.screens:
                screen.load_texts()
        self.keys.turned = self.settings.left_handed
        self.board.turn(self.settings.left_handed)
        getattr(self.board, "speak", lambda _: None)(language)
        self.redraw()

    def _power_on(self) -> None:
        self.apply_settings()
        held = 0 if self.power.was_restarted else self.keys.held_at_power_on()
        if self.power.was_asleep:
            self.open("pocket.shell.lock.Lock", self._greet)
        else:
            self._greet(held)

    def _greet(self, held: int = 0) -> None:
        if self.store.old_format:
            self._saves.upgrade()
            if self.power.can_restart:  # That has been through every game, so it is as leaving one.
                self.power.restart()
                self._start()
                return
        if held >> B & 1:  # the way round a stored game that hangs
            self.settings.open_game = None
        if held >> A & 1 or self.store.problem or not self.settings.language:
            self._call("pocket.shell.start.greet", bool(held >> A & 1))
        else:
            self.resume()

    def _use_quiet_moment(self) -> bool:
        """Nothing is pressed, sounding or thinking. True if that was put to use."""
        screen, power = self.screens[-1], self.power
        if screen.is_game and self._saves.is_due():
            self._care_for_saves()
        elif screen.is_main_menu and self._has_opened_game and power.can_restart:
            # The next game gets a fresh heap, so that what was played before it can't matter.
            self.settings.save()
            power.restart()
            self._start()
        elif self._wants_sleep or self.dimmer.long_idle and power.can_switch_off:
            self.pop_to(None)
            power.switch_off()
            self._start()
        elif power.should_warn_of_battery(self._loop.presses):
            self.say(self.text("low battery"), 0)
        else:
            return False
        return True

    def _care_for_saves(self) -> None:
        """A compaction needs the game's room, and takes it as a page does."""
        way = self._way_back()
        if self.game or way:
            self._put_game_away(way)
            self._loop.jobs.insert(0, (self._care_for_saves, ()))
        elif warning := self._saves.care(self.game_slot if self.game_name else None):
            self._call("pocket.shell.save_problems.warn_of_losses", *warning)

    def _crash(self, error: Exception) -> None:
        self._stack.abandon()
        self._loop.jobs.clear()
        self.board.crashed(error)
        # A second restart must be earned by some progress, or it could go on for ever.
        progressed = self._loop.presses and self.store.writes != self._writes_at_start
        power = self.power
        if isinstance(error, MemoryError) and power.can_restart:
            if progressed or not power.was_restarted:
                power.restart()
                self._start()
                return
        cause = f"{type(error).__name__}: {error}"
        self.defer(self._call, "pocket.shell.crash.show_crash", self.game_name, cause)
        self.game_name, self._way = "", ()


def _check_plain(data: Any) -> Any:
    """Anything else would keep the code that made it in the heap."""
    if __debug__:  # A build leaves this out, as it would take a board up to 20 ms.
        parts = [data]
        while parts:
            part = parts.pop()
            if isinstance(part, (tuple, list)):
                parts += part
            elif isinstance(part, dict):
                parts += part.values()
            elif not (part is None or isinstance(part, (int, bool, str, bytes))):
                raise TypeError("not plain data: " + repr(part))
    return data
