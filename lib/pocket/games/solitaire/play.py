"""Playing the solitaire.

left, right    the next playable card
up             to the waste and an open stock, or to Giza's piles
down           back to the tableau; from there, light a pair that can be taken
A              take a king, pick a card, or pair it with the picked one
B              draw or recycle; with a card picked, put it back

With quick play, A takes an only partner at once, and quick.py makes the moves that follow.
"""

from __future__ import annotations

from engines.cards import KING, rank
from engines.game import IllegalMove
from engines.solitaire.moves import DRAW, RECYCLE, TIMEOUT, removal, spots_of
from engines.solitaire.variant import PLACES, STOCK, WASTE
from pocket.game_screen import GameScreen
from pocket.keys import DOWN, LEFT, PAUSE, UP, A, B
from pocket.sound import CLICK, GOOD, LOST, REFUSED, WON

from .challenge import Challenge
from .cursor import Cursor
from .layout import LAST_SECONDS, Layout
from .saved.note import DAILY, EXPEDITION, RUNS
from .saved.preferences import QUICK_ON, Preferences

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from engines.solitaire import Solitaire
    from pocket.canvas import Canvas
    from pocket.menu import Item
    from pocket.session import Session
    from pocket.shell import Shell

    from .lesson import Lesson
    from .quick import Quick
    from .table import Scene
    from .table.cards import Table

_CLOCK_LAG = 4  # seconds that the stored clock may be behind
_BONUS = (1319, 40, 1568, 40, 1976, 40, 2637, 90)
_COUNTDOWN = (2637, 60)
_RESULTS = (  # by mode
    "ending.Ending",
    "level_ending.LevelEnding",
    "run_ending.RunEnding",
    "daily.ending.DailyEnding",
    "ending.VisitEnding",
)


class Play(GameScreen):
    text_table = "games/solitaire/play"
    session: Session[Solitaire]
    _scene: Scene | None = None
    _lesson: Lesson | None = None
    is_fresh_deal = False  # dealt just now, and not resumed
    _owes_kings = False  # quick play has yet to look for those that lie free from the start

    def __init__(self, shell: Shell, session: Session[Solitaire]) -> None:
        self.game = session.game
        self.view = self.game.view(0)
        super().__init__(shell, session)
        self.challenge = self._kind_of_challenge()(shell, session)
        self.note = self.challenge.note
        self._seconds_stored, self._ms = self.note.seconds, 0
        variant = self.view.variant
        self.cursor = Cursor(Layout(variant), PLACES - variant.row_sizes[-1] // 2 - 1)
        self._picked: int | None = None  # kept here while there is no picture
        self.partners: list[int] = []  # of the picked card
        self.advice: list[bytes] = []  # a hint's moves that are still to be made
        self.line = b""  # the solver's line, for as long as the player has kept to it
        self.remark = ""  # stands in the corner until the next key
        self.over = self.game.over or self.challenge.is_done()
        self.quick: Quick | None = None
        self._recall_help()
        self._is_new = True  # its result, or the card that comes before it, has yet to be shown
        self._has_just_won = False
        self._followed = session.played

    def _kind_of_challenge(self) -> type[Challenge]:
        mode = self.shell.mode
        kind: type[Challenge] = Challenge
        if mode == EXPEDITION:
            kind = self.shell.load("expedition").LevelChallenge
        elif mode == RUNS:
            kind = self.shell.load("runs").RunChallenge
        elif mode == DAILY and self.shell.today():  # saves can be taken from a PC to a board
            kind = self.shell.load("daily.challenge").DailyChallenge
        elif mode:
            kind = self.shell.load("visit").Visit
        return kind

    def show_result(self) -> None:
        self.shell.open_page(_RESULTS[self.challenge.mode])

    def _recall_help(self) -> None:
        """Help that this deal had in another game counts, except against a game that is over."""
        if not (self.note.assisted or self.game.over or self.challenge.is_done()):
            self.note.assisted = self.challenge.had_help()

    @property
    def scene(self) -> Scene:
        if self._scene:
            return self._scene
        scene: Scene = self.shell.load("table").Scene(self)
        self._scene = scene
        self._follow_game()
        self.point_at_advice()
        return scene

    @property
    def lesson(self) -> Lesson | None:
        if not self.note.teaches:
            self._lesson = None
        elif not self._lesson:
            self._lesson = self.shell.load("lesson").Lesson(self)
        return self._lesson

    @property
    def table(self) -> Table:
        return self.scene.table

    def shown(self) -> None:
        if Preferences(self.shell.store, self.shell.slot).quick != QUICK_ON:
            self.quick = None
        elif not self.quick:
            self.quick = self.shell.load("quick").Quick(self)
        is_new, self._is_new = self._is_new, False
        if is_new and self.over:
            if self._has_just_won and self.shell.settings.motion:
                self.shell.open("celebration.Celebration", self)
            else:
                self.show_result()
            self._has_just_won = False
            return
        if is_new and not (self.session.last or self.note.seconds) and self.challenge.brief():
            return
        picked, self._picked = self._picked if self._followed == self.session.played else None, None
        self.stepped()
        self.point_at_advice()
        if picked is not None:
            self._pick(picked)
        if self.is_fresh_deal and self.shell.settings.motion:
            self.scene.motion.show_deal()
        self.is_fresh_deal = False
        self._owes_kings = self.session.played == self.session.last

    def covered(self) -> None:
        self._drop_picture()
        self.store_note()

    def pause(self) -> None:
        self._drop_picture()  # It may have been drawn for a screen that has just closed.
        super().pause()

    def _drop_picture(self) -> None:
        self._finish_press()
        self._scene = self._lesson = None

    def bookmark(self) -> object:
        self._finish_press()
        picked = self._scene.table.picked if self._scene else None
        table = self.session.played, self.cursor.spot, picked, self.advice, self.line
        return table, self._ms, self._is_new, self._has_just_won

    def return_to(self, bookmark: Any) -> None:
        table, self._ms, self._is_new, self._has_just_won = bookmark
        self._followed, self.cursor.spot, self._picked, self.advice, self.line = table

    def answered(self, answer: Any) -> None:
        """A key that the result hands on, words on a rewind, or the solver's advice."""
        self.follow_history()
        if answer == PAUSE:
            self.pause()
        elif isinstance(answer, int):
            self.shell.defer(self.shell.step_history, answer)
        elif isinstance(answer, str):
            self.say(answer)
        else:
            self.line, self.advice, to_the_end = answer
            if to_the_end:
                self.shell.open("show.Show", self)

    def closed(self) -> None:
        self.store_note()

    # Keys

    def press(self, key: int) -> None:
        if self._finish_press() and key == B:  # It would pass a card that nobody has seen.
            return
        self.scene.motion.stop()
        self.table.blink(None)
        if self.remark or self.lesson:
            self.say("")
        if self.over:
            if key == A:
                self.show_result()
        elif key == A:
            self._choose()
        elif key == B and self.table.picked is not None:
            self._pick(None)
        elif key == B:
            move = DRAW if self.view.stock_size else RECYCLE
            self.play(move)
            if self.quick and move == DRAW:
                self.think(self.quick.draw_on())
        elif key == UP:
            self.cursor.up()
        elif key != DOWN:
            self.cursor.step(-1 if key == LEFT else 1)
        elif not self.cursor.down() and not self.shell.keys.repeating:
            self._light_a_pair()

    def point(self, x: int, y: int) -> int | None:
        self._finish_press()
        self.scene.motion.stop()
        table = self.table
        spot = table.spot_at(x, y)
        if self.over:
            return A if self.scene.is_on_last_word(y) else None
        if spot in self.cursor.stops and (spot != STOCK or self._is_stock_to_take()):
            if spot != table.picked and spot not in self.partners:
                self._pick(None)  # A finger has changed its mind, and has no B to say so.
            self.cursor.spot = spot
            return A
        if table.layout.is_at_stock(x, y):
            self._pick(None)
            return B
        if spot is None and table.picked is None and table.layout.is_at_score(x, y):
            self._light_a_pair()
        return None

    def tap_state(self) -> object:
        """With quick play one tap takes a pair, so the next must not meet a card that it freed."""
        return self.quick and self.session.played

    def _is_stock_to_take(self) -> bool:
        """An open stock is a card while it can go, and otherwise a stock to draw from."""
        can_go = self._rank(STOCK) == KING or bool(self.view.partners(STOCK))
        return can_go and self.table.picked != STOCK

    def _finish_press(self) -> bool:
        """Make at once the draws that quick play was still making. True if there were any."""
        draws, self.thinking = self.thinking, None
        return bool(draws and list(draws))

    def _choose(self) -> None:
        spot, picked = self.cursor.spot, self.table.picked
        if not self.cursor.stops:
            self._refuse(self.text("draw first"))
        elif spot == picked:
            self._pick(None)
        elif self.view.variant.tripeaks or self._rank(spot) == KING:
            self.play(removal(spot))
        elif picked is None:
            self._pick(spot)
            if self.quick and len(self.partners) == 1:
                self.shell.guard()  # The habit of a second A must not take another pair.
                self.play(removal(spot, self.partners[0]))
        elif self._rank(picked) + self._rank(spot) == KING:
            self.play(removal(picked, spot))
        else:
            first, second = self._rank(picked), self._rank(spot)
            self._refuse(self.text("not 13", first, second, first + second))

    def _pick(self, spot: int | None) -> None:
        """The cursor goes on to a partner, which is nearly always what is wanted next."""
        self.table.picked = spot
        self.partners = [] if spot is None else self.view.partners(spot)
        for partner in self.partners:
            if partner in self.table.hinted or partner == self.partners[0]:
                self.cursor.spot = partner
        self.scene.corners_drawn = False

    def _light_a_pair(self) -> None:
        if not self.advice:
            move = self.view.simple_hint()
            self.advice = [move] if move else []
            self.line = b""
        self.point_at_advice()

    def point_at_advice(self) -> None:
        if self.advice:
            self.table.hinted = spots = spots_of(self.advice[0])
            self._pick(None)
            if spots:
                self.cursor.spot = spots[0]

    def _refuse(self, reason: str) -> None:
        self.say(reason)
        self.shell.beep(REFUSED)

    def say(self, remark: str) -> None:
        self.remark = remark
        if self._scene:
            self._scene.corners_drawn = False

    def _rank(self, spot: int) -> int:
        return rank(self.view.card_at(spot) or 0)

    # Moves

    def play(self, move: bytes, automatic: bool = False) -> None:
        """With quick play, the kings that a removal frees go with it."""
        taken: dict[int, int] = {}
        paid = self.game.bonus
        try:
            self._make(move, taken, automatic)
        except IllegalMove as refusal:
            self._refuse(self._explain(refusal.args[0]))
            return
        while taken and self.quick and (king := self.quick.king()):
            self._make(king, taken, True)
        bonus = self.game.bonus - paid
        self._followed = self.session.played
        motion, moves = self.scene.motion, self.shell.settings.motion and move != TIMEOUT
        motion.stop()
        self._follow_game(motion.show_move(move, taken, bonus) if moves else None)
        self.scene.bonus = bonus
        if move == DRAW and WASTE in self.cursor.stops:
            self.cursor.spot = WASTE
        if self.quick:
            self.quick.point_at_a_removal(move == DRAW)
        self.point_at_advice()
        if not self.over:
            self.shell.beep(_BONUS if bonus else GOOD if taken else CLICK)
            return
        self.store_note()
        self._is_new = self._has_just_won = self.challenge.is_done()
        self.shell.beep(WON if self._has_just_won else LOST)
        if self._has_just_won:
            self.shell.pop_to(self)
            self.shell.redraw()

    def _make(self, move: bytes, taken: dict[int, int], automatic: bool) -> None:
        """Adds the cards that go to `taken`, by their spots."""
        view, spots = self.view, spots_of(move)
        for spot in spots:
            taken[spot] = view.card_at(spot) or 0
        # A removal may be the win, whose time is counted with it.
        self.session.play(move, self.note.pack() if spots else None, automatic)
        if self.advice and self.advice[0] == move:
            self.advice.pop(0)
        elif not automatic:
            self.forget_advice()
        self.challenge.moved(move)
        if self.lesson:
            self.lesson.moved()

    def _explain(self, reason: str) -> str:
        name_at = self.table.name_at
        if reason == "the card is not one above or below":
            return self.text("not next", name_at(self.cursor.spot), name_at(WASTE))
        return self.text(reason)

    def _follow_game(self, except_pile: int | None = None) -> None:
        playable = self.view.playable()
        self.over = self.game.over or self.challenge.is_done()
        scene = self.scene
        scene.table.follow_game(playable, except_pile)
        scene.table.hinted, scene.bonus, scene.clock_drawn = (), 0, False
        self.cursor.follow_game(playable)
        self._pick(None)

    def forget_advice(self) -> None:
        self.advice, self.line = [], b""

    def store_note(self) -> None:
        self.challenge.store_note()
        self._seconds_stored = self.note.seconds

    def tick(self, ms: int) -> bool:
        scene = self.scene
        moved = scene.motion.advance()
        if self._owes_kings and not moved:
            self._owes_kings = False
            if self.quick and (king := self.quick.king()):
                self.play(king, automatic=True)
                moved = True
        moved = scene.table.blink(ms) or moved
        self._ms += ms
        if self.over or self._ms < 1000:
            self._ms %= 1000
            return moved
        self.note.seconds += self._ms // 1000
        self._ms %= 1000
        scene.clock_drawn = False
        if self.lesson:
            scene.corners_drawn = False
        limit = self.view.variant.seconds
        if limit and self.note.seconds >= limit:
            self.note.seconds = limit
            self.play(TIMEOUT, automatic=True)
        elif self.note.seconds - self._seconds_stored >= _CLOCK_LAG:
            self.store_note()
        if limit and 0 < limit - self.note.seconds <= LAST_SECONDS:
            self.shell.wake()
            self.shell.beep(_COUNTDOWN)
        return True

    # History and the pause menu

    def undo(self) -> bool:
        if self.game.timed_out:
            self.shell.say(self.text("time is up"))
            return False
        self._finish_press()
        if self.at_start():
            return False
        session = self.session
        index = self.quick.last_press() if self.quick else session.played - 1
        if not self.challenge.take_undo(session.move(index), self.text):
            return False
        session.undo(session.played - index)
        self._recall_help()
        return True

    def redo(self) -> bool:
        self._finish_press()
        if not super().redo():
            return False
        if self.quick:
            self.quick.redo_the_rest()
        return True

    def at_start(self) -> bool:
        return self.quick.is_at_start() if self.quick else super().at_start()

    def follow_history(self) -> None:
        if self._followed != self.session.played:
            self._followed = self.session.played
            self.forget_advice()
            self.remark = ""

    def stepped(self) -> None:
        self.follow_history()
        self.scene.motion.stop()
        self._follow_game()
        self.step_line_y = self.scene.quiet_line()

    def review(self, canvas: Canvas) -> None:
        self.scene.review(canvas)

    def describe_step(self, index: int) -> str:
        return str(self.shell.load("steps").describe_step(self, index))

    def leaving_counts_as(self) -> str:
        return str(self.shell.load("menus").leaving_counts_as(self))

    def pause_title(self) -> str | None:
        return str(self.shell.load("menus").pause_title(self))

    def pause_items(self) -> list[Item]:
        return list(self.shell.load("menus").pause_items(self))

    def offer_new_game(self) -> None:
        self.shell.load("more").offer_new_game(self)

    def draw(self, canvas: Canvas) -> None:
        self.scene.draw(canvas)
