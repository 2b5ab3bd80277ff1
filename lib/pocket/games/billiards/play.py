"""The score screen. Its prompt, in the rows under the scores, takes the keys.

         numbered balls                        counted balls              Kolkhoz
A        a ball: choose it, then A             several: how many, then A  a ball
B        a miss                                a miss                     a miss
left     the log; in call mode, the call       a ball for the left side   the log
right    one more ball on the last stroke      a ball for the right side
down     a foul: then A, or up for a scratch
up       hand the stroke back after a foul, stop the shot clock, or show the rack

After the match, A and B show the result, and down sets up the next one.
"""

from __future__ import annotations

from engines.billiards.entries import (
    FOUL,
    LAG,
    MISS,
    MISS_THEN_POT,
    POT,
    SCRATCH,
    entry,
    kind_of,
)
from pocket.canvas import LINE
from pocket.game_screen import GameScreen
from pocket.sound import CLICK, GOOD, LOST, WON
from pocket.texts import clock

from .asking import Sides
from .prompt import Prompt
from .saved.notes import Notes, aids, ensure_mark
from .scoring import MatchOver, Scoring
from .table import ROWS_TOP, SPAN, Scoreboard
from .words import entry_in_words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from engines.billiards import Billiards
    from engines.billiards.frame import Frame
    from pocket.canvas import Canvas
    from pocket.menu import Item
    from pocket.session import Session
    from pocket.shell import Shell

    from .shot_clock import ShotClock

_PAUSE_TEXTS = "games/billiards/pause"
_STEP_WIDTH = 110
_LONG_NAME_WIDTH = 84
_LONGEST_WAIT_MS = 600_000  # after this long without a key, the players have left the table


class Play(GameScreen):
    text_table = "games/billiards/play"
    repeats = False
    is_guarded = True
    session: Session[Billiards]
    prompt: Prompt

    def __init__(self, shell: Shell, session: Session[Billiards]) -> None:
        self.session = session
        terms = self.game.terms
        seconds, calling = aids(shell.store, shell.slot)
        self._kolkhoz = shell.load("kolkhoz") if terms.kolkhoz else None
        self._calls = shell.load("calls") if calling and terms.numbered else None
        self.shot_clock: ShotClock | None = None
        if seconds and not terms.kolkhoz:
            self.shot_clock = shell.load("shot_clock").ShotClock(shell, seconds)
        board = self._kolkhoz.Board if self._kolkhoz else Scoreboard
        self.board: Scoreboard = board(shell.canvas, terms.sides)
        self.notes = Notes(session)
        self.call: tuple[int, int] | None = None  # the ball and the pocket
        self.fallen: list[int] | None = None  # None unless the last stroke counted for nothing
        self._waited_ms = 0
        self._was_shown = False
        self._at_result = self.game.over  # the result is on show, or is to be
        if self.notes.is_from_record and not (session.played_here or self.game.over):
            shell.load("naming").enrol(shell.store, terms.names)
            self.notes.enrolled()
        super().__init__(shell, session)

    @property
    def game(self) -> Billiards:
        return self.session.game

    def load_texts(self) -> None:
        super().load_texts()
        session = self.session
        fitted = self.shell.load("naming").fitted
        self.names: list[str] = fitted(self, self.game.terms.teams, self.board.name_width)
        self.long_names: list[str] = fitted(self, self.game.terms.teams, _LONG_NAME_WIDTH)
        self.echo = ""
        if session.played > session.first:
            self.echo = self.describe_step(session.played - 1, SPAN - 1)
        self.rest()

    def bookmark(self) -> Any:
        clock = self.shot_clock
        shot = (clock.length, clock.ms_left) if clock else (0, 0)
        return self._at_result, self.notes.ms, shot, self.call, self.fallen

    def return_to(self, bookmark: Any) -> None:
        self._at_result, self.notes.ms, (length, ms_left), call, self.fallen = bookmark
        self.call = call if self._calls else None
        if self.shot_clock and self.shot_clock.length == length:
            self.shot_clock.ms_left = ms_left
        if self._calls:
            self.rest()

    def shown(self) -> None:
        was_shown, self._was_shown = self._was_shown, True
        if was_shown:
            self._at_result = False
            return
        shell = self.shell
        ensure_mark(shell.store, shell.slot, shell.chance)
        self.notes.take_stamp(shell.store, shell.slot)  # if the power went just before that
        if self._at_result and self.game.over:
            self.show_result()
        elif self.notes.lag_due and not (self.session.last or self._kolkhoz):
            self.ask_who_breaks()

    def covered(self) -> None:
        if self.prompt.asks:
            self.rest()

    def press(self, key: int) -> None:
        self._waited_ms = 0
        before = self.prompt
        before.press(key)
        if before.asks and self.prompt is not before and self.prompt.enters(key):
            self.shell.guard()

    def tap_state(self) -> object:
        return self.prompt

    def point(self, x: int, y: int) -> int | None:
        side = self.board.side_at(x, y)
        if side is not None:
            return self.prompt.key_for_side(side)
        return self.prompt.point(x, min((y - ROWS_TOP) // LINE, 2)) if y >= ROWS_TOP else None

    def tick(self, ms: int) -> bool:
        prompt = self.prompt
        if self._waited_ms < _LONGEST_WAIT_MS:
            self._waited_ms += ms
            if not self.game.frame.over:
                self.notes.run(ms)
        if prompt.lapses_after_ms and self._waited_ms >= prompt.lapses_after_ms:
            prompt.lapse()
        changed = self.board.tick(ms) or prompt is not self.prompt
        if self.shot_clock and self.shot_clock.tick(ms, prompt.on_the_clock and not self.at_break):
            return True
        return changed

    def draw(self, canvas: Canvas) -> None:
        self._draw(self.prompt)

    def review(self, canvas: Canvas) -> None:
        """With no button named, as none of them scores here."""
        prompt = Prompt(self)
        if not self._kolkhoz:
            first = prompt.runs_and_fouls() if prompt.frame.over else prompt.needs()
            prompt.rows = first, prompt.balls(), ()
        self._draw(prompt)

    def describe_step(self, index: int, width: int = _STEP_WIDTH) -> str:
        frame = self.session.game_at(index).open_frame()
        return self.in_words(frame, self.session.move(index), width)

    def leaving_counts_as(self) -> str:
        text = self.shell.texts(_PAUSE_TEXTS)
        return text("racks count" if self._kolkhoz else "end it first")

    def pause(self) -> None:
        self.notes.save()
        super().pause()

    def pause_title(self) -> str:
        return self.text("rack" if self._kolkhoz else "frame", self.game.frame.number + 1)

    def pause_items(self) -> list[Item]:
        shell, game, text = self.shell, self.game, self.shell.texts(_PAUSE_TEXTS)
        item = shell.load("pocket.menu").Item
        other_tables = "other_tables.start", game.setup, () if game.over else game.terms.names
        return [
            item(text("other table"), lambda: shell.leave_for(*other_tables)),
            item(text("standings"), self.show_standings),
            item(text("match…"), lambda: shell.open("match_menu.MatchMenu", self)),
        ]

    def undo(self) -> bool:
        session = self.session
        if not session.undo():
            return False
        wording = self.text("undone")
        room = SPAN - 2 - self.shell.canvas.font.width(wording.format(""))
        undone = self.in_words(self.game.open_frame(), session.move(session.played), room)
        self._changed(wording.format(undone))
        return True

    def redo(self) -> bool:
        session = self.session
        if session.played == session.last:
            return False
        echo = self.in_words(self.game.open_frame(), session.move(session.played))
        if not session.redo():
            return False
        self._changed(echo)
        return True

    # What the prompts and the other screens call

    @property
    def at_break(self) -> bool:
        return self.game.frame.over or not self.session.played

    @property
    def may_add_ball(self) -> bool:
        """The last entry potted a numbered ball, and others are left."""
        session, frame = self.session, self.game.frame
        if session.played == session.first or not frame.terms.numbered:
            return False
        potted = kind_of(session.move(session.played - 1)) == POT
        return potted and frame.table != 0 and not frame.respotted

    def rest(self) -> None:
        """Close whatever is open under the scores."""
        self.stays_on = not self.game.over
        if self.game.over:
            self.prompt = MatchOver(self)
        elif self._kolkhoz:
            self.prompt = self._kolkhoz.Taking(self)
        elif self.game.frame.lag_due:
            self.prompt = Sides(
                self, "respot and lag", "who plays", lambda side: self.enter(entry(LAG, side))
            )
        elif self._calls:
            self.prompt = self._calls.prompt(self)
        else:
            self.prompt = Scoring(self)

    def enter(self, move: bytes) -> None:
        shell, kind = self.shell, kind_of(move)
        echo = self.in_words(self.game.open_frame(), move)
        self.session.play(move)
        self.notes.entered(shell.store, shell.slot)
        foul = kind in (FOUL, SCRATCH)
        self._changed(echo, counted_nothing=foul or kind == MISS)
        scored = kind in (POT, MISS_THEN_POT)
        shell.beep(WON if self.game.frame.over else GOOD if scored else LOST if foul else CLICK)
        if self.game.frame.over:
            shell.guard()
        if self.game.over:
            self.show_result()

    def show_result(self) -> None:
        self._at_result = True
        self.shell.open("ending.Result", self)

    def show_log(self, place: int | None = None) -> None:
        self.shell.open("log.Log", self, place)

    def show_standings(self) -> None:
        self.shell.leave_for("overview.start", "kolkhoz" if self._kolkhoz else "")

    def in_words(self, frame: Frame, move: bytes, width: int = SPAN - 1) -> str:
        """An entry that is about to be made in that frame."""
        return entry_in_words(self.text, frame, move, self.names, self.shell.canvas.font, width)

    def ask_who_breaks(self) -> None:
        def give_break(side: int) -> None:
            terms = self.game.terms.copy()
            terms.breaks = side
            self.session.change_setup(terms.pack())
            self.notes.lag_due = False
            self.notes.save()
            self.rest()

        self.prompt = Sides(self, "lag for the break", "who breaks", give_break)

    def _changed(self, echo: str, counted_nothing: bool = False) -> None:
        self.echo, self.call, self._waited_ms = echo, None, 0
        self.fallen = [] if counted_nothing else None
        if self.shot_clock:
            self.shot_clock.restart()
        self.rest()

    def _draw(self, prompt: Prompt) -> None:
        board, frame, shot_clock = self.board, prompt.frame, self.shot_clock
        board.begin()
        board.sides(self.game, frame, self.names)
        if not self._kolkhoz:
            time, warning = "", False
            if shot_clock and frame.turn is not None and not self.at_break:
                time, warning = str(shot_clock.seconds), shot_clock.warning
            elif frame.over and (seconds := self.notes.frame_seconds(frame.number)) is not None:
                time = clock(seconds)
            board.column(self.game.frames_won, prompt.caption, time, warning)
        board.rows(prompt.rows)
        board.end(prompt.lit, shot_clock is not None and shot_clock.flash_ms > 0)
