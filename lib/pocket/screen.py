"""What the shell asks of a screen."""

from __future__ import annotations

from .keys import B

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Collection, Generator
    from typing import Any, TypeVar

    from .canvas import Canvas
    from .shell import Shell

    Result = TypeVar("Result")


class Screen:
    """Turns keys into moves, and draws. Only the top screen gets keys, time and thinking."""

    text_table: str | None = None  # the shell's own texts are always there too
    is_page = False  # a page takes the game's place, and an overlay lies over it
    repeats = True  # held arrows repeat
    is_guarded = False  # the key that brought it up is ignored if it comes again at once
    stays_on = False  # when idle the panel dims, but stays lit for half an hour
    takes_undo = False  # UNDO and REDO come to press(), and not to the game below
    is_game = is_main_menu = False
    modules: Collection[str] = ()  # the shell keeps this code loaded for it
    thinking: Generator[object, None, Any] | None = None
    thought: Callable[[Any], None] | None = None

    def __init__(self, shell: Shell) -> None:
        self.shell = shell
        self.load_texts()

    def load_texts(self) -> None:
        """Called again when the language changes."""
        self.text = self.shell.texts(self.text_table) if self.text_table else self.shell.text

    def press(self, key: int) -> None:
        if key == B:
            self.shell.pop()

    def point(self, x: int, y: int) -> int | None:
        """A click or a touch. Move the cursor to what is there, and give the key to press."""
        return None

    def tap_state(self) -> object:
        """What taps mean, where that can change within a scene. A change holds taps back."""
        return None

    def way_back(self) -> tuple[Any, ...]:
        """What leave_for() takes to open this page again. With it, it may be closed like a game."""
        return ()

    def pause(self) -> None:
        """B has been held."""
        self.shell.open_pause_menu()

    def draw(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def tick(self, ms: int) -> bool:
        """That much time has passed, about 20 times a second. True asks for a draw."""
        return False

    def shown(self) -> None:
        """The screen has come to the top, for the first time or again."""

    def covered(self) -> None:
        """Another screen is coming on top of this one. A game lets go of its picture here."""

    def closed(self) -> None:
        """The screen has left the stack, and its work has been cancelled."""

    def think(
        self, work: Generator[object, None, Result], done: Callable[[Result], None] | None = None
    ) -> None:
        """Have slow work run between keys. It yields True to ask for a draw."""
        self.thinking, self.thought = work, done

    def stop_thinking(self) -> None:
        self.thinking = self.thought = None
