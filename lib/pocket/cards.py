"""Playing cards, for any game that has them. The pictures are in art/cards.art.

A card hides what lies under it, so cards that are drawn in turn overlap as on a table. Drawing
makes no garbage once each size and look has been drawn once.
"""

from __future__ import annotations

from engines.cards import rank, suit

from .canvas import HEIGHT, WIDTH
from .sheet import Sheet

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from .canvas import Canvas

BACK, BLANK = -1, -2  # in place of a card
COVERED, FREE, PICKED, HINTED, EMPTY = range(5)  # the looks; EMPTY is a place with no card
HEIGHT_FOR_SUIT = 18

_LOOKS = ("covered", "free", "picked", "hinted", "empty", "back", "shape")
_BACK, _SHAPE = 5, 6
_SUITS = ("♣", "♦", "♥", "♠")
_CORNER = 4
_ROOMY = 15
_RANK_Y, _SUIT_Y = 2, 10


class Cards:
    """A picture is a list of columns, each a number whose bit 8 is the top pixel.

    The eight spare bits let any page of the frame be reached by a shift to the right.
    """

    def __init__(self, ranks: Sequence[str]) -> None:
        self.ranks = ranks  # their names, from the ace up
        self.art = Sheet("art/cards")
        self._pictures: dict[int | str, list[int]] = {}
        self.clip(0, 0, WIDTH, HEIGHT)

    def name(self, card: int) -> str:
        return self.ranks[rank(card) - 1]

    def clip(self, left: int, top: int, right: int, bottom: int) -> None:
        """Draw only inside this part of the screen, until the next call."""
        self._left, self._right = left if left > 0 else 0, right if right < WIDTH else WIDTH
        self._top, self._bottom = top if top > 0 else 0, bottom if bottom < HEIGHT else HEIGHT
        self._is_touched = False  # True once clear() has marked all of the clip for sending

    def clear(self, canvas: Canvas) -> None:
        """Erase the clip. The canvas's own way is quicker for a large box, but makes garbage."""
        frame, top = canvas.frame, self._top
        canvas.touch(self._left, top, self._right - self._left, self._bottom - top)
        self._is_touched = True
        while top < self._bottom:
            kept, start = ~_rows(top, self._bottom), (top >> 3) * WIDTH
            for at in range(start + self._left, start + self._right):
                frame[at] &= kept
            top = (top | 7) + 1

    def draw(
        self, canvas: Canvas, x: int, y: int, width: int, height: int, card: int, look: int = FREE
    ) -> None:
        """From 12 by 9 pixels up; patterns are even in odd sizes. It may leave the screen.

        A picked card, and a narrow hinted one, is a pixel wider on each side.
        """
        if look == PICKED or look == HINTED and width < _ROOMY:  # or the edge would crowd the rank
            x -= 1
            width += 2
        if x >= self._right or x + width <= self._left:
            return
        if y >= self._bottom or y + height <= self._top:
            return
        face = self._stretched(_BACK if card == BACK else look, width, height)
        self._paint(canvas, x, y, height, face, self._stretched(_SHAPE, width, height))
        if card < 0:
            return
        if y + _SUIT_Y > self._top:  # a repaint of the card below reaches only this one's foot
            self.sign(canvas, x + width // 2, y + _RANK_Y, self.name(card))
        if look != COVERED and height >= HEIGHT_FOR_SUIT and y + _SUIT_Y < self._bottom:
            name = "tick" if look == PICKED else "bulb" if look == HINTED else _SUITS[suit(card)]
            self.sign(canvas, x + width // 2, y + _SUIT_Y, name)

    def sign(self, canvas: Canvas, x: int, y: int, name: str, shape: str = "") -> None:
        """A picture centred on x. It flips its pixels, or else hides all within `shape`."""
        ink = self._picture(name)
        self._paint(canvas, x - len(ink) // 2, y, 8, ink, self._picture(shape) if shape else None)

    def _picture(self, name: str) -> list[int]:
        if name not in self._pictures:
            self._pictures[name] = self._read(name)
        return self._pictures[name]

    def _read(self, name: str) -> list[int]:
        return [column << 8 for column in _columns(self.art, name)]

    def _stretched(self, look: int, width: int, height: int) -> list[int]:
        key = look << 14 | width << 7 | height
        if key not in self._pictures:
            self._pictures[key] = _stretch(_columns(self.art, _LOOKS[look]), width, height)
        return self._pictures[key]

    def _paint(
        self, canvas: Canvas, x: int, y: int, height: int, ink: list[int], shape: list[int] | None
    ) -> None:
        # Most pictures of a small repaint lie outside it, so this part spares every call.
        first = self._left - x if self._left > x else 0
        end = len(ink) if x + len(ink) < self._right else self._right - x
        top = self._top if self._top > y else y
        bottom = self._bottom if self._bottom < y + height else y + height
        if first >= end or top >= bottom:
            return
        if not self._is_touched:
            canvas.touch(x + first, top, end - first, bottom - top)
        frame = canvas.frame
        while top < bottom:
            page_top = top & ~7
            rows = _rows(top, bottom)
            shift, start = page_top + 8 - y, page_top * (WIDTH // 8) + x
            if shape is None:
                for column in range(first, end):
                    frame[start + column] ^= ink[column] >> shift & rows
            else:
                for column in range(first, end):
                    old = frame[at := start + column]
                    frame[at] = old ^ (old ^ ink[column] >> shift) & shape[column] >> shift & rows
            top = page_top + 8


def _rows(top: int, bottom: int) -> int:
    """The bits, in the page that holds `top`, of the rows from there to `bottom`."""
    return (256 if bottom > top | 7 else 1 << (bottom & 7)) - (1 << (top & 7))


def _columns(art: Sheet, name: str) -> list[int]:
    """Of a picture up to 16 pixels tall."""
    span = art.span(name)
    start, width, height = span >> 15, span & 255, span >> 8 & 127
    bands = art.columns[start : start + (2 if height > 8 else 1) * width] + bytes(width)
    return [bands[column] | bands[width + column] << 8 for column in range(width)]


def _stretch(columns: list[int], width: int, height: int) -> list[int]:
    """A look, which is drawn 9 by 9, at this size."""
    middle = height - 2 * _CORNER
    even_rows = ((1 << middle + (middle & 1)) - 1) // 3
    odd_rows = (1 << middle) - 1 ^ even_rows
    tall = []
    for column in columns:
        rows = (column >> _CORNER & 1) * even_rows | (column >> _CORNER - 1 & 1) * odd_rows
        foot = column >> _CORNER + 1
        tall.append((column & 15 | (rows | foot << middle) << _CORNER) << 8)
    between = [tall[_CORNER - (step & 1)] for step in range(width + 1 - 2 * _CORNER)]
    return tall[:_CORNER] + between + tall[1 - _CORNER :]
