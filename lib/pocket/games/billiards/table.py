"""The picture of the score: a block for each side, a column between them, three rows below.

It leaves the last column and row of pixels free, so that all of it can shift against burn-in.
"""

from __future__ import annotations

from pocket.canvas import CENTRE, HEIGHT, LINE, WIDTH
from pocket.sheet import Sheet

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from engines.billiards import Billiards
    from engines.billiards.frame import Frame
    from pocket.canvas import Canvas

    Box = tuple[int, int, int, int]
    Row = tuple[tuple[int, str | int, int], ...]  # x, a text or a frame's table, and its alignment

SPAN = WIDTH - 1
MIDDLE = SPAN // 2 + 1
ROWS_TOP = 36
_BLOCK_WIDTH = 48
_BLOCK_HEIGHT = 35
_COLUMN_WIDTH = SPAN - 2 * _BLOCK_WIDTH
_SHIFT_MS = 60_000
# Each ball keeps its place in the line, so a gap is seen at a glance.
BALL_EDGES = 0, 7, 15, 23, 31, 39, 47, 55, 63, 71, 81, 89, 99, 109, 119, SPAN
_BLANK = (), (), ()


class Scoreboard:
    name_width = _BLOCK_WIDTH - 1

    def __init__(self, canvas: Canvas, sides: int) -> None:
        self._canvas = canvas
        self.scores = Sheet("games/billiards/scores", gap=2)
        self._counts = Sheet("games/billiards/counts")
        self._age = 0
        self._x = self._y = 0
        self._lit: Box | None = None
        self._flashed = False
        self._rows: Sequence[Row] = _BLANK

    def tick(self, ms: int) -> bool:
        """True when it is time to shift: the picture walks round a square of four places."""
        self._age += ms
        if self._age < _SHIFT_MS:
            return False
        self._age = 0
        self._x, self._y = 1 - self._y, self._x
        return True

    def begin(self) -> None:
        """Take off what end() laid over the boxes."""
        if self._canvas.scene(self._x + 2 * self._y):
            self._rows = _BLANK
        else:
            self._invert()

    def end(self, lit: Box | None, flash: bool) -> None:
        self._lit, self._flashed = lit, flash
        self._invert()

    def side_at(self, x: int, y: int) -> int | None:
        on_a_block = y < _BLOCK_HEIGHT and not _BLOCK_WIDTH <= x < SPAN - _BLOCK_WIDTH
        return int(x > MIDDLE) if on_a_block else None

    def sides(self, game: Billiards, frame: Frame, names: Sequence[str]) -> None:
        """The lit side is at the table, or has won the frame."""
        lit = frame.turn if frame.result is None else frame.result
        for side in 0, 1:
            self._side(side, names[side], frame.scores[side], side == lit)

    def _side(self, side: int, name: str, score: int, lit: bool) -> None:
        canvas, x, y = self._canvas, self._x + side * (SPAN - _BLOCK_WIDTH), self._y
        middle = x + _BLOCK_WIDTH // 2
        if canvas.stale(x, y, _BLOCK_WIDTH, LINE, name):
            canvas.text(middle, y + 1, name, CENTRE)
        canvas.highlight(x, y, _BLOCK_WIDTH, LINE, lit)
        y += LINE
        if canvas.stale(x, y, _BLOCK_WIDTH, _BLOCK_HEIGHT - LINE, score):
            self._score(middle, y + 1, str(score), _BLOCK_WIDTH)
        canvas.highlight(x, y, _BLOCK_WIDTH, _BLOCK_HEIGHT - LINE, lit)

    def column(self, won: Sequence[int], caption: str, time: str, warning: bool) -> None:
        canvas, x, y = self._canvas, self._x + _BLOCK_WIDTH, self._y
        frames = f"{won[0]}:{won[1]}"
        if canvas.stale(x, y, _COLUMN_WIDTH, 12, frames):
            self._count(y, frames)
        canvas.label(x, y + 12, _COLUMN_WIDTH, caption, CENTRE)
        x, width = x + 1, _COLUMN_WIDTH - 2  # or a warning would merge with the lit side
        if canvas.stale(x, y + 21, width, 14, time):
            self._count(y + 22, time)
        canvas.highlight(x, y + 21, width, 14, warning)

    def rows(self, rows: Sequence[Row]) -> None:
        canvas, x, top = self._canvas, self._x, self._y + ROWS_TOP
        changed = [index for index in range(3) if rows[index] != self._rows[index]]
        self._rows = rows
        if len(changed) == 3:  # whole pages of the panel are much quicker to clear than rows
            canvas.erase(0, top, WIDTH, HEIGHT - top)
        for index in changed:
            y = top + index * LINE
            if len(changed) < 3:
                canvas.erase(0, y, WIDTH, LINE)
            for left, shown, align in rows[index]:
                if isinstance(shown, int):
                    self._balls(x, y + 1, shown)
                elif shown:
                    canvas.text(x + left, y + 1, shown, align)

    def _balls(self, x: int, y: int, table: int) -> None:
        """All of them as one picture, less those that are gone: far quicker than one by one."""
        self._canvas.sprite(x, y, self._counts, "balls")
        gap = 0  # the first of the balls in a row that are gone
        for ball in range(1, len(BALL_EDGES) + 1):
            if ball < len(BALL_EDGES) and not table >> ball & 1:
                gap = gap or ball
            elif gap:
                left, gap = BALL_EDGES[gap - 1] + 2, 0
                self._canvas.erase(x + left, y, BALL_EDGES[ball - 2] + 7 - left, 7)

    def _score(self, middle: int, y: int, figures: str, width: int) -> None:
        """In the largest figures, unless a long debt is too wide for them."""
        if len(figures) < 3 or self.scores.width(figures) <= width:
            self._canvas.text(middle, y, figures, CENTRE, self.scores)
        else:
            self._canvas.text(middle, y + 6, figures, CENTRE, self._counts)

    def _count(self, y: int, figures: str) -> None:
        """In the larger figures, if they fit the column."""
        if len(figures) <= 3:
            self._canvas.text(self._x + MIDDLE, y, figures, CENTRE, self._counts)
        else:
            self._canvas.text(self._x + MIDDLE, y + 3, figures, CENTRE)

    def _invert(self) -> None:
        if self._lit:
            x, y, width, height = self._lit
            self._canvas.invert(self._x + x, self._y + y, width, height)
        if self._flashed:
            self._canvas.invert(0, 0, WIDTH, HEIGHT)
