"""The result of a match or of an evening of Kolkhoz. No button here starts anything by itself.

A       the match in figures; after a Kolkhoz, the evening's standings
down    the next match
B       back to the last frame
"""

from __future__ import annotations

from pocket.canvas import CENTRE, FOOTER, LINE, RIGHT, WIDTH
from pocket.keys import DOWN, A, B
from pocket.screen import Screen
from pocket.sheet import Sheet

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocket.canvas import Canvas
    from pocket.shell import Shell

    from .play import Play

_MIDDLE = WIDTH // 2


class Result(Screen):
    text_table = "games/billiards/ending"
    repeats = False
    is_guarded = True

    def __init__(self, shell: Shell, play: Play) -> None:
        super().__init__(shell)
        self._play = play

    def press(self, key: int) -> None:
        if key == DOWN:
            self.shell.new_game()
        elif key == B:
            self.shell.pop()
        elif key == A and self._play.game.terms.kolkhoz:
            self._play.show_standings()
        elif key == A:
            self._show_figures()

    def draw(self, canvas: Canvas) -> None:
        if canvas.scene(None):
            kolkhoz = self._play.game.terms.kolkhoz
            (self._draw_totals if kolkhoz else self._draw_verdict)(canvas)
            keys = self.text("to standings" if kolkhoz else "to figures")
            canvas.label(0, FOOTER, WIDTH, keys, CENTRE)

    def _draw_verdict(self, canvas: Canvas) -> None:
        game, text, font = self._play.game, self.text, canvas.font
        teams = game.terms.teams
        first = game.winner or 0
        canvas.fill(0, 0, WIDTH, 20)
        if game.winner is None:
            lines = text("drawn match"), " · ".join(self._play.names)
        else:
            lines = (
                self._play.long_names[first],
                text("wins the match").split("; ")[len(teams[0]) - 1],
            )
            canvas.text(_MIDDLE, 47, text("against", self._play.long_names[1 - first]), CENTRE)
        canvas.text(_MIDDLE, 2, lines[0], CENTRE)
        canvas.text(_MIDDLE, 11, lines[1], CENTRE)
        figures = self._play.board.scores
        counts = game.frames_won
        if sum(counts) == 1 and game.points[first] > game.points[1 - first] >= 0:
            counts = game.points  # as in the journal: 8:2 says more than 1:0
        won, lost = str(counts[first]), str(counts[1 - first])
        if len(won) > 3:
            figures = font
        canvas.text(_MIDDLE - 6, 22, won, RIGHT, figures)
        canvas.text(_MIDDLE + 6, 22, lost, font=figures)
        for y in 27, 37:
            canvas.fill(_MIDDLE - 2, y, 4, 4)
        if game.winner is not None and len(won) < 3:
            art = Sheet("games/billiards/sprites")
            for x in 3, WIDTH - 24:
                canvas.sprite(x, 25, art, "cup")

    def _show_figures(self) -> None:
        play, shell, game = self._play, self.shell, self._play.game
        heading = play.names, game.winner, play.notes.seconds
        lines = [
            ("frames", game.frames_won),
            ("points" if game.terms.numbered else "balls in all", game.points),
            ("best run", game.best_runs),
            ("fouls in all", game.fouls),
        ]
        shell.leave_for("figures.start", game.terms.names, heading, lines)

    def _draw_totals(self, canvas: Canvas) -> None:
        game = self._play.game
        order = sorted(range(len(game.points)), key=lambda seat: (-game.points[seat], seat))
        top, names = 0, self._play.long_names
        if len(order) < 6:
            canvas.label(0, 0, WIDTH, self.text.count("kolkhoz racks", game.racks), CENTRE)
            top = LINE + 1
        for place, seat in enumerate(order):
            y, points = top + place * LINE, game.points[seat]
            canvas.text(2, y + 1, names[seat])
            canvas.text(WIDTH - 2, y + 1, f"{points:+}" if points else "0", RIGHT)
            if 0 < points == game.points[order[0]]:
                canvas.invert(0, y, WIDTH, LINE)
