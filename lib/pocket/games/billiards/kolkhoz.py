"""The score screen of Kolkhoz: a cell for each player, and one row under them.

A       a ball for the player at the table
B       a miss
down    a foul: then A
left    the log
"""

from __future__ import annotations

from engines.billiards.entries import MISS, counted_pot, entry
from pocket.canvas import CENTRE, LINE
from pocket.keys import DOWN, LEFT, A, B
from pocket.sheet import Sheet

from .asking import Foul
from .prompt import Prompt, row
from .table import ROWS_TOP, SPAN, Scoreboard

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from engines.billiards import Billiards
    from engines.billiards.frame import Frame
    from pocket.canvas import Canvas

    from .play import Play

_HEIGHT = ROWS_TOP + 2 * LINE


class Board(Scoreboard):
    """The balls of this rack are bold. The total is thin, and has a sign."""

    def __init__(self, canvas: Canvas, players: int) -> None:
        super().__init__(canvas, players)
        self._totals = Sheet("games/billiards/totals")
        self._players = players
        self._columns = 2 if players == 4 else 3
        self._width = SPAN // self._columns
        self._height = _HEIGHT if players == 3 else _HEIGHT // 2
        self.name_width = self._width - 2

    def side_at(self, x: int, y: int) -> int | None:
        player = y // self._height * self._columns + min(x // self._width, self._columns - 1)
        return player if y < _HEIGHT and player < self._players else None

    def sides(self, game: Billiards, frame: Frame, names: Sequence[str]) -> None:
        canvas, width, height = self._canvas, self._width - 1, self._height - 1
        lit = frame.turn if frame.result is None or game.over else frame.result
        for player, name in enumerate(names):
            line, column = divmod(player, self._columns)
            x, y = self._x + column * self._width, self._y + line * self._height
            balls, total = frame.scores[player], game.points[player]
            canvas.label(x, y, width, name, CENTRE, player == lit)
            if canvas.stale(x, y + LINE, width, height - LINE, (balls, total)):
                self._figures(x, y, str(balls), f"{total:+}" if total else "±0")
            canvas.highlight(x, y + LINE, width, height - LINE, player == lit)
            if column < self._columns - 1:  # a line beside the lit cell would merge with it
                canvas.highlight(
                    x + width, y + LINE, 1, height - LINE, lit != player and lit != player + 1
                )

    def _figures(self, x: int, y: int, balls: str, total: str) -> None:
        canvas, width = self._canvas, self._width - 1
        if self._players == 3:
            self._score(x + width // 2, y + 11, balls, width)
            canvas.text(x + width // 2, y + 40, total, CENTRE, self._totals)
            return
        gap = 4 if self._columns == 3 else 8
        fonts = self._counts, self._totals
        if fonts[0].width(balls) + gap + fonts[1].width(total) > width - 2:
            fonts = canvas.font, canvas.font
        left = x + (width - fonts[0].width(balls) - gap - fonts[1].width(total)) // 2
        end = canvas.text(left, y + 12, balls, font=fonts[0])
        canvas.text(end - 1 + gap, y + 14, total, font=fonts[1])


class Taking(Prompt):
    """After a rack's last ball its count stays in view, until an entry opens the next rack."""

    def __init__(self, play: Play) -> None:
        super().__init__(play)
        text, frame = self.text, self.frame
        if frame.result is not None:
            last = row("", text("rack is over"))
        elif play.echo:
            roomy = play.shell.canvas.font.width(play.echo) <= SPAN - 34
            last = row(play.echo, "", text("to take", frame.left) if roomy else "")
        else:
            last = row("", text("all keys"))
        self.rows = (), (), last

    def press(self, key: int) -> None:
        play = self.play
        if key == A:
            play.enter(counted_pot(1))
        elif key == B:
            play.enter(entry(MISS))
        elif key == DOWN:
            play.prompt = Foul(play)
        elif key == LEFT:
            play.show_log()

    def enters(self, key: int) -> bool:
        return key >= A

    def key_for_side(self, side: int) -> int | None:
        """The striker's cell takes a ball, and the next player's takes the turn."""
        frame = self.play.game.open_frame()
        return A if side == frame.turn else B if side == frame.after(frame.turn or 0) else None
