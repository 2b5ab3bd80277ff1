"""The prompts that a match of two sides rests on. The top of play.py lists their buttons."""

from __future__ import annotations

from engines.billiards.entries import MISS, MISS_THEN_POT, PASS, counted_pot, entry
from pocket import canvas
from pocket.keys import DOWN, LEFT, RIGHT, UP, A, B

from .asking import Foul, ask_another, ask_ball
from .prompt import Prompt, row
from .table import BALL_EDGES, MIDDLE, ROWS_TOP, SPAN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .play import Play
    from .table import Row


class Scoring(Prompt):
    """Between frames it sums up the last one, and whatever is entered belongs to the next."""

    on_the_clock = True

    def __init__(self, play: Play) -> None:
        super().__init__(play)
        text = self.text
        self.next = play.game.open_frame()
        if self.frame.over:
            first = self.runs_and_fouls()
            breaks = text("breaks", play.names[self.next.breaker])
            if self.frame.terms.numbered:
                second = self.with_hint(breaks, "see rack", "just up")
            else:
                second = row("◀+1", breaks, "+1▶")
        else:
            first, second = self.state(), self.balls("◀ +1", "+1 ▶")
        self.rows = [first, second, self.with_hint(play.echo, *self.hints())]

    def press(self, key: int) -> None:
        play, frame = self.play, self.next
        if key == B:
            play.enter(entry(MISS))
        elif key == DOWN:
            play.prompt = Foul(play)
        elif key == UP:
            self._up()
        elif key == A:
            ask_ball(play)
        elif not frame.terms.numbered:
            play.enter(counted_pot(1) if key - LEFT == frame.turn else entry(MISS_THEN_POT))
        elif key == LEFT:
            play.show_log()
        elif play.may_add_ball:
            ask_another(play)

    def enters(self, key: int) -> bool:
        is_ball = LEFT <= key <= RIGHT and not self.next.terms.numbered
        return is_ball or key == B or key == UP and self.next.may_pass

    def point(self, x: int, line: int) -> int | None:
        """A tap on a ball in the line pots it."""
        if not self.next.terms.numbered or self.rows[line] != self.balls():
            return super().point(x, line)
        ball = len([edge for edge in BALL_EDGES if edge <= x])
        if ball not in self.frame.balls():
            return None
        ask_ball(self.play, ball)
        return A

    def key_for_side(self, side: int) -> int | None:
        if not self.next.terms.numbered:
            return LEFT + side
        return A if side == self.next.turn else B

    def _up(self) -> None:
        play = self.play
        if play.at_break:
            if self.next.terms.numbered:
                play.shell.open("rack.Rack", play)
        elif play.shot_clock:
            play.shot_clock.stop(play)
        elif self.next.may_pass:
            play.enter(entry(PASS))

    def state(self) -> Row:
        """What each side needs, unless up has something to offer."""
        play, frame, text = self.play, self.frame, self.text
        if play.at_break:
            offer = "see rack" if frame.terms.numbered else ""
        elif frame.may_pass:
            offer = "stop or hand back" if play.shot_clock else "hand back"
        else:
            offer = "stop clock" if play.shot_clock and frame.in_hand else ""
        hand = text("in hand") if frame.in_hand else ""
        if hand:
            self.lit = 0 if offer else MIDDLE - 18, ROWS_TOP, 35, canvas.LINE
        if offer:
            return (18, hand, canvas.CENTRE), (SPAN, text(offer), canvas.RIGHT)
        return self.needs(hand or (text("stop") if play.shot_clock else ""))

    def hints(self) -> tuple[str, ...]:
        """The keys of what may stand beside the last entry, the longest first."""
        by_touch = self.play.shell.has_touch and not self.frame.over  # a ball is tapped itself
        if self.play.may_add_ball and not self.frame.over:  # between frames, say how to go on
            if by_touch:
                return "more or foul", "plus or foul", "both arrows"
            return "pot or more", "more", "more?"
        if self.frame.terms.numbered and not by_touch:
            return "all keys", "pot or foul", "pot"
        return "miss or foul", "foul key", "just down"  # the row above shows how to score


class MatchOver(Prompt):
    """The last frame of a finished match, which can still be put right."""

    def __init__(self, play: Play) -> None:
        super().__init__(play)
        text, winner = self.text, play.game.winner
        if self.frame.terms.kolkhoz:
            self.rows = (), (), row(text("log key"), "", text("result"))
            return
        wins = "win" if self.frame.terms.doubles else "wins"
        verdict = text("match drawn") if winner is None else text(wins, play.names[winner])
        more = ("more", "more?") if play.may_add_ball else ()
        self.lit = 0, ROWS_TOP, SPAN, canvas.LINE
        self.rows = (
            row("", verdict),
            self.with_hint(play.echo, *more),
            row(text("log key"), "", text("result")),
        )

    def press(self, key: int) -> None:
        play = self.play
        if key >= A:
            play.show_result()
        elif key == DOWN:
            play.shell.new_game()
        elif key == LEFT:
            play.show_log()
        elif key == RIGHT and play.may_add_ball:
            ask_another(play)
