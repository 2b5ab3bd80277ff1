"""Drawing, and sending only what changed.

A screen describes all of itself on every draw, as boxes that each show some state. The canvas
remembers each box's state by its top left corner, so an unchanged box costs one comparison.
"""

from __future__ import annotations

from .sheet import Sheet

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from .board import Board

WIDTH = 128
HEIGHT = 64
LINE = 9  # the height of a label: the font's 8 rows, and one above
FOOTER = 55  # where the line that says what the buttons do starts
LEFT, CENTRE, RIGHT = 0, 1, 2

_INVERSE = 1 << 13  # added to a box's key: where its highlight is remembered


class Canvas:
    def __init__(self, board: Board) -> None:
        self.frame = bytearray(WIDTH * HEIGHT // 8)
        self.font = Sheet("art/font")
        self.scenes = 0  # how often it has been cleared
        self._board = board
        self._shown: dict[int, object] = {}
        # For each page of 8 rows, the columns that the panel has yet to get.
        self._left = bytearray(8)
        self._right = bytearray(8)
        self.clear()

    def clear(self) -> None:
        blank = bytes(WIDTH)  # a page at a time, as the heap may have no gap for a whole frame
        for start in range(0, len(self.frame), WIDTH):
            self.frame[start : start + WIDTH] = blank
        self.forget()
        self.scenes += 1
        self.touch(0, 0, WIDTH, HEIGHT)

    def forget(self) -> None:
        """Drop the boxes' states, and leave the pixels."""
        self._shown = {}

    def scene(self, state: object) -> bool:
        """True, on a cleared canvas, if the screen is new or this state has changed."""
        if -1 in self._shown:
            if self._shown[-1] == state:
                return False
            self.clear()
        self._shown[-1] = state
        return True

    def stale(self, x: int, y: int, width: int, height: int, state: object) -> bool:
        """True, with the box cleared, if it does not show this state yet. Boxes never overlap."""
        key = y << 7 | x
        shown = self._shown
        if key in shown:
            if shown[key] == state:
                return False
            self.erase(x, y, width, height)
            shown.pop(key + _INVERSE, None)
        shown[key] = state
        return True

    def highlight(self, x: int, y: int, width: int, height: int, on: bool) -> None:
        """Keep a box in inverse video or not, without drawing it again. Call it after stale()."""
        key = (y << 7 | x) + _INVERSE
        if on != self._shown.get(key, False):
            self._shown[key] = on
            self.invert(x, y, width, height)

    def label(
        self, x: int, y: int, width: int, text: str, align: int = LEFT, inverse: bool = False
    ) -> None:
        """A box of one line of text, LINE pixels tall."""
        if self.stale(x, y, width, LINE, text):
            self.text(x + width * align // 2, y + 1, text, align, None, width)
        if inverse or (y << 7 | x) + _INVERSE in self._shown:
            self.highlight(x, y, width, LINE, inverse)

    def state_at(self, x: int, y: int) -> object:
        """What the box with this top left corner shows, or None."""
        return self._shown.get(y << 7 | x)

    def text(
        self,
        x: int,
        y: int,
        text: str,
        align: int = LEFT,
        font: Sheet | None = None,
        room: int = WIDTH,
    ) -> int:
        """Write with x as the left edge, the centre or the right edge. Returns where it ended."""
        font = font or self.font
        spans = font.glyphs(text)
        if font.missing in spans:
            self.fault("no glyph in: " + text)
        width = font.measure(spans)
        if width > room:
            self.fault("too wide: " + text)
            spans = font.glyphs(font.fit(text, room))
            width = font.measure(spans)
        x -= width * align // 2
        self._stamp(font, spans, x, y, width)
        return x + width + font.gap if spans else x

    def sprite(self, x: int, y: int, sheet: Sheet, name: str) -> None:
        span = sheet.span(name)
        self._stamp(sheet, (span,), x, y, span & 255)

    def fill(self, x: int, y: int, width: int, height: int) -> None:
        self._paint(x, y, width, height, 255, 255)

    def erase(self, x: int, y: int, width: int, height: int) -> None:
        self._paint(x, y, width, height, 255, 0)

    def invert(self, x: int, y: int, width: int, height: int) -> None:
        self._paint(x, y, width, height, 0, 255)

    def outline(self, x: int, y: int, width: int, height: int) -> None:
        """A frame with rounded corners."""
        self.fill(x + 1, y, width - 2, 1)
        self.fill(x + 1, y + height - 1, width - 2, 1)
        self.fill(x, y + 1, 1, height - 2)
        self.fill(x + width - 1, y + 1, 1, height - 2)

    def touch(self, x: int, y: int, width: int, height: int) -> None:
        """Mark a rectangle for sending. Only code that writes to `frame` itself needs this."""
        # Every drawing comes through here, so it spares the calls of min() and max().
        left, right = x if x > 0 else 0, x + width if x + width < WIDTH else WIDTH
        page, end = y >> 3 if y > 0 else 0, y + height + 7 >> 3
        lefts, rights = self._left, self._right
        while page < end and page < 8 and left < right:
            if left < lefts[page]:
                lefts[page] = left
            if right > rights[page]:
                rights[page] = right
            page += 1

    def send(self) -> None:
        for page in range(8):
            if self._right[page]:
                self._board.show(self.frame, page, self._left[page], self._right[page])
                self._left[page], self._right[page] = WIDTH, 0

    def fault(self, what: str) -> None:
        """Something did not fit, or had no glyph. A player gets our best try; a test fails."""

    def _stamp(self, sheet: Sheet, spans: Sequence[int], x: int, y: int, width: int) -> None:
        """Flip the pixels of a row of pictures, so that they show on a dark ground and a lit one.

        Long ints would do it as fast, but their garbage brings a collection into the key press.
        """
        frame, columns = self.frame, sheet.columns
        shift, gap = y & 7, sheet.gap
        left, tallest = (y >> 3) * WIDTH + x, 0
        if x < 0 or y < 0 or x + width > WIDTH:
            self.fault("off the screen")
            return
        for span in spans:
            rows = span >> 8 & 127
            if rows > tallest:
                if y + rows > HEIGHT:
                    self.fault("off the screen")
                    break
                tallest = rows
            column, top = span >> 15, left
            while rows > 0:
                for at in range(top, top + (span & 255)):
                    bits = columns[column] << shift
                    column += 1
                    if bits > 255:
                        frame[at + WIDTH] ^= bits >> 8
                        bits &= 255
                    if bits:
                        frame[at] ^= bits
                rows -= 8
                top += WIDTH
            left += (span & 255) + gap
        self.touch(x, y, width, tallest)

    def _paint(self, x: int, y: int, width: int, height: int, clear: int, flip: int) -> None:
        left, right = x if x > 0 else 0, x + width if x + width < WIDTH else WIDTH
        if left >= right:
            return
        frame, size = self.frame, right - left
        y, bottom = y if y > 0 else 0, y + height if y + height < HEIGHT else HEIGHT
        while y < bottom:
            rows = 8 - (y & 7) if bottom > y | 7 else bottom - y
            mask = (1 << rows) - 1 << (y & 7)
            start, has_changed = (y >> 3) * WIDTH + left, bool(flip)
            if clear and rows == 8:
                frame[start : start + size] = b"\xff" * size if flip else bytes(size)
                has_changed = True
            elif not clear:
                for at in range(start, start + size):
                    frame[at] ^= mask
            elif flip:
                for at in range(start, start + size):
                    frame[at] |= mask
            else:
                for first in range(start, start + size):
                    if frame[first] & mask:
                        has_changed, mask = True, ~mask
                        for at in range(first, start + size):
                            frame[at] &= mask
                        break
            if has_changed:  # the top row of a label lies in another page, and is mostly dark
                self.touch(left, y, size, 1)
            y += rows


def draw_heading(canvas: Canvas, title: str, page: int = 0, pages: int = 1) -> None:
    """The top 9 rows of a cleared screen: a title, the page number if there are more, a rule."""
    number = f"{page + 1}/{pages}" if pages > 1 else ""
    end = canvas.text(0, 0, title)
    if end + canvas.font.width(number) > WIDTH + 1:
        canvas.fault("too wide: " + title)
    canvas.text(WIDTH, 0, number, RIGHT)
    canvas.frame[WIDTH : 2 * WIDTH] = b"\x01\x00" * (WIDTH // 2)
