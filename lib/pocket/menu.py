"""A list to choose from.

up, down       move, and wrap round
A              do the line, or step its value
left, right    step the line's value
B              back
"""

from __future__ import annotations

from .canvas import CENTRE, FOOTER, LINE, RIGHT, WIDTH, draw_heading
from .keys import DOWN, LEFT, UP, A, B
from .screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any

    from .canvas import Canvas
    from .shell import Shell

_ROWS = 5
_TOP = 10
_PAGE_NUMBER = 96  # where it starts, with room for a finger


class Item:
    """A line that does something. A value, if it has one, stands on the right."""

    def __init__(self, label: str, action: Callable[[], object], value: str = "") -> None:
        self.label, self.action, self.value = label, action, value

    def press(self, key: int) -> None:
        if key == A:
            self.action()


class Choice(Item):
    """A line that steps through options, and reports the index of the new one."""

    def __init__(
        self, label: str, options: Sequence[str], index: int, changed: Callable[[int], object]
    ) -> None:
        self.label, self.options, self.index, self.changed = label, options, index, changed
        self.value = options[index]

    def press(self, key: int) -> None:
        self.index = (self.index + (-1 if key == LEFT else 1)) % len(self.options)
        self.value = self.options[self.index]
        self.changed(self.index)


class Menu(Screen):
    """Give it a title and items, or subclass it and set them in shown()."""

    width = WIDTH

    def __init__(self, shell: Shell, title: str = "", items: Sequence[Item] = ()) -> None:
        super().__init__(shell)
        self.title, self.items = title, items
        self.cursor = 0

    def load_texts(self) -> None:
        super().load_texts()
        self._hints: dict[str, str] = {}

    def footer(self) -> str:
        """What the buttons do on the cursor's line."""
        key = "change or back" if isinstance(self.items[self.cursor], Choice) else "choose or back"
        if key not in self._hints:
            self._hints[key] = self.text(key)
        return self._hints[key]

    def press(self, key: int) -> None:
        if key == UP or key == DOWN:
            self.cursor = (self.cursor + (1 if key == DOWN else -1)) % len(self.items)
        elif key == B:
            self.shell.pop()
        else:
            self.items[self.cursor].press(key)

    def point(self, x: int, y: int) -> int | None:
        first, end = self._page
        if y < _TOP and x >= _PAGE_NUMBER and len(self.items) > _ROWS:
            self.cursor = end % len(self.items)
        elif _TOP <= y < FOOTER and x < self.width:
            index = first + (y - _TOP) // self._pitch
            if index < end:
                self.cursor = index
                return A
        return None

    @property
    def _pitch(self) -> int:
        return LINE if len(self.items) >= _ROWS else LINE + 2

    @property
    def _page(self) -> tuple[int, int]:
        """The cursor's page, as its first line and the one after its last.

        A long list turns by pages, as scrolling would redraw every line at every step. A last
        line that would stand alone takes the one before it along.
        """
        count, first = len(self.items), self.cursor // _ROWS * _ROWS
        last_page = min((count - 1) // _ROWS * _ROWS, max(count - 2, 0))
        if self.cursor >= last_page:
            return last_page, count
        return first, min(first + _ROWS, last_page)

    def draw(self, canvas: Canvas) -> None:
        count = len(self.items)
        self.cursor = min(self.cursor, count - 1)
        first, end = self._page
        if canvas.scene((self.title, first, count)):
            page, pages = (first + _ROWS - 1) // _ROWS, (count + _ROWS - 1) // _ROWS
            draw_heading(canvas, self.title, page, pages)
        pitch = self._pitch
        for index in range(first, end):
            item, y = self.items[index], _TOP + (index - first) * pitch + (pitch - LINE) // 2
            self._draw_line(canvas, y, item)
            canvas.highlight(0, y, self.width, LINE, index == self.cursor)
        canvas.label(0, FOOTER, WIDTH, self.footer(), CENTRE)

    def _draw_line(self, canvas: Canvas, y: int, item: Item) -> None:
        """Text flips pixels, so writing the old value again takes it off, and leaves the rest."""
        old: Any = canvas.state_at(1, y)
        if canvas.stale(0, y, self.width, LINE, item.label):
            old = None
            canvas.text(2, y + 1, item.label)
        if item.value != old:
            canvas.stale(1, y, 0, 0, item.value)
            for value in old, item.value:
                if value:
                    canvas.text(self.width - 2, y + 1, value, RIGHT)
            if item.value and canvas.font.width(item.label + item.value) > self.width - 6:
                canvas.fault("too wide: " + item.label + " " + item.value)
