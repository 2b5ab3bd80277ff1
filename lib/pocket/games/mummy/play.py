"""The chase: who holds the device, whose turn it is, and the moves that make themselves.

a person's turn    see hunting.py and walking.py; at a shared map, holding up or a finger
                   on "goals" shows the missions
any other time     B hurries a bot or a moment along; for a hunter who can undo, right does
game over          A shows the result again

Only `view` is ever drawn. It is the view of whoever holds the device, and while that is not
known, the mummy's, which holds nothing that is secret from anyone.
"""

from __future__ import annotations

from engines.mummy import moves
from engines.mummy.terms import AFTER_ROLL, DIE, LEVELS, MUMMY, PERSON, WALKED, WENT
from engines.mummy.views import HunterView
from pocket.game_screen import GameScreen
from pocket.keys import UP, A, B
from pocket.sound import CLICK

from . import side
from .chart import Chart
from .saved import AID, FAST, LESSONS, OWN_MAPS, Options
from .side import TABLE
from .turns import Showing, Turn

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator
    from typing import Any

    from engines.mummy import Mummy
    from engines.mummy.views import View
    from pocket.canvas import Canvas
    from pocket.menu import Item
    from pocket.session import Session
    from pocket.shell import Shell

    from .guide import Guide

    Event = tuple[int, int, int]  # an announcement, or the nearing dawn

_MOVE_MS = 500
_STEP_MS = 150
_LONGEST_TICK_MS = 100  # a longer one went on loading code, while there was nothing to watch
_HURRIED_MOVES = 40  # enough for a round, so that a game of bots alone can still be watched


class Play(GameScreen):
    text_table = "games/mummy/play"

    def __init__(self, shell: Shell, session: Session[Mummy]) -> None:
        super().__init__(shell, session)
        self.game = game = session.game
        # The note is the seed of dice and bots. A new one is stored with the first move.
        self._note = session.note or shell.chance.below(1 << 29).to_bytes(4, "big")
        self._seed = int.from_bytes(self._note, "big")
        seats = list(range(game.hunters)) + [MUMMY]
        self.people = [seat for seat in seats if game.level_of(seat) == PERSON]
        self.can_share = len([seat for seat in self.people if seat != MUMMY]) > 1
        # A mummy that took a walk back would keep what it found, and could probe the whole tomb.
        self.can_undo = len(self.people) == 1 and self.people != [MUMMY]
        self.chart = Chart(game.tomb)
        self.holder: int | None = None
        self.turned_to_mummy = False  # the hunters keep the device, and only show its screen
        self._choices: set[int] = set()  # where in the moves a person chose, as far as seen here
        self.options = Options(shell.store, shell.slot)
        self.guide: Guide | None = None
        self._lines: tuple[str, ...] = ()  # the side panel's last ones, as they are drawn
        self._result_is_told = False
        self._part_name = ""
        self._part: Any = None
        self._bookmarked: tuple[int, ...] = ()  # what was chosen when the game was last closed
        self._is_in_view = self.choosing = False
        self._wait = self._hurried = 0
        self._start_afresh()

    def viewer_of(self, seat: int) -> int:
        """Who holds the device for that seat's turn."""
        shares = self.can_share and not self.options.has(OWN_MAPS)
        return TABLE if shares and seat != MUMMY else seat

    def admit(self, viewer: int) -> None:
        """They have the device, or its screen is turned to them."""
        self.holder = viewer

    def controls_for(self, viewer: int) -> Any:
        return self._load("walking" if viewer == MUMMY else "hunting")

    def shown(self) -> None:
        self._is_in_view = True
        if not (self.session.last or self.options.learnt & LESSONS["story"]):
            self._tell_story()
        elif not (self.choosing and self.can_undo):
            # Nothing stays chosen, as the key that closed another screen may come twice.
            self._start_afresh()
            self._start_what_is_due()

    def covered(self) -> None:
        self._is_in_view = False
        if not (self.choosing and self.can_undo):  # shown() starts the turn again
            self.stop_thinking()
            self.turn, self.choosing, self.guide = Turn(self.view, self.can_undo), False, None
            self._part_name, self._part = "", None

    def bookmark(self) -> Any:
        """Behind a page the device may change hands, so then the pass screen asks again."""
        holder = self.holder if self._is_in_view else None
        return holder, self.turned_to_mummy, self.turn.chosen()

    def return_to(self, bookmark: Any) -> None:
        self.holder, self.turned_to_mummy, self._bookmarked = bookmark

    def press(self, key: int) -> None:
        if not self.choosing:
            if key == self.turn.onward_key:
                self._hurry()
        elif key == UP and self.holder == TABLE:
            if not self.shell.keys.repeating:
                self._peek(True)
        elif self.guide and self.guide.sights:
            self.guide.press(key)
        else:
            wish = self.turn.press(key)
            if wish is not None:
                self.shell.beep(CLICK)
                if key == B:  # or a press too many would throw away a roll that nobody has seen
                    self.shell.guard()
                self._end_guide()
                self._make(self.game.settle(wish, self._seed), automatic=False)

    def point(self, x: int, y: int) -> int | None:
        turn, guide = self.turn, self.guide
        is_told = guide and guide.sights
        if x >= side.LEFT:
            if not is_told:
                turn.point_at_die(side.face_at(self.view, x, y))
            return side.key_at(self.shell.canvas.font, self._lines, x, y)
        if not (guide and guide.covers(y)):
            return None if is_told else turn.point(self.chart.cell_at(x, y))
        if is_told:
            return A
        self._end_guide()
        return None

    def tap_state(self) -> object:
        signs = [line[:1] for line in self._lines]
        return self.choosing and (self.session.played, signs, self.guide is None)

    def tick(self, ms: int) -> bool:
        if self.peeking and not (self.shell.keys.held >> UP & 1 or self.shell.finger):
            self._peek(False)
            return True
        ms = min(ms, _LONGEST_TICK_MS)
        self._wait = max(0, self._wait - ms * (4 if self.options.has(FAST) else 1))
        if self._wait or not self.turn.is_timed:
            return False
        if self.turn.advance():
            self._wait = _STEP_MS
        else:
            self._end_timed_turn()
        return True

    def draw(self, canvas: Canvas) -> None:
        marks, turn, guide = bytearray(self._marks), self.turn, self.guide
        turn.mark(marks)
        self.chart.draw(canvas, marks, (guide or turn).cursor)
        side.draw_standing(canvas, self.chart, self.view, turn.subject)
        turn.draw(canvas, self.chart)
        self._lines = turn.lines(self.text)
        if guide and guide.sights:
            self._lines = guide.lines()[-len(self._lines) :]
        side.draw_lines(canvas, self._lines)
        if guide and not self.peeking:
            guide.draw(canvas)

    def undo(self) -> bool:
        return self._step(back=True)

    def redo(self) -> bool:
        return self._step(back=False)

    def at_start(self) -> bool:
        """Dice and bots may have moved, but no person has."""
        return self.game.round == 1 and self._nearest_choice(back=True) == self.session.played

    def stepped(self) -> None:
        self.holder = None
        self._start_afresh()

    def describe_step(self, index: int) -> str:
        is_last = index + 1 == self.session.played
        game = self.game if is_last else self.session.game_at(index + 1)
        step: str = self.shell.load("words").last_step(self.shell, game.view(MUMMY))
        return step

    def pause_title(self) -> str:
        game = self.game
        return self.text("round of" if game.rounds else "round", game.round, game.rounds)

    def pause_items(self) -> list[Item]:
        shell, text = self.shell, self.text
        item = shell.load("pocket.menu").Item
        return [
            item(text("map key"), lambda: shell.open("legends.MapKey", self)),
            item(text("more"), lambda: shell.open("legends.More", self)),
        ]

    def _tell_story(self) -> None:
        def close() -> None:
            self.options.learn(LESSONS["story"])
            self.shell.pop()

        text = self.shell.texts("games/mummy/guide")
        self.shell.open("pocket.dialogs.Pages", text("title"), text("story"), close)

    def _end_guide(self) -> None:
        if self.guide:
            self.options.learn(self.guide.lessons)
            self.guide = None

    def _step(self, back: bool) -> bool:
        """From one of a hunter's choices to the next, over all that the bots did between."""
        if not self.can_undo:
            self.shell.say(self.text("no probing" if self.people == [MUMMY] else "no taking back"))
            return False
        steps = self._nearest_choice(back) - self.session.played
        if not steps or not self.session.redo(steps):
            return False
        self._result_is_told = self.choosing = False  # shown() or stepped() comes next
        return True

    def _nearest_choice(self, back: bool) -> int:
        played = self.session.played
        known = [index for index in self._choices if (index < played if back else index > played)]
        if known:
            return max(known) if back else min(known)
        index: int = self.shell.load("history").nearest_choice(self.session, back)
        return index

    def _start_afresh(self) -> None:
        """Drop whatever was under way, and see who can be holding the device."""
        self.stop_thinking()
        viewers = {self.viewer_of(seat) for seat in self.people}
        if self.holder not in viewers:
            self.holder = viewers.pop() if len(viewers) == 1 else None
        self._look()

    def _look(self) -> None:
        """Take in the game as it now stands."""
        self.view = self._holders_view()
        self.turn = Turn(self.view, self.can_undo)
        self.choosing = self.peeking = False
        self.guide = None
        self._marks = self.chart.marks(self.view, self.options.has(AID) and self.holder == MUMMY)

    def _holders_view(self) -> View:
        game, holder = self.game, self.holder
        in_turn = game.piece % game.hunters
        if not self.people or game.over and not self.can_undo:
            return game.view(in_turn)
        if holder is None or holder == MUMMY:
            return game.view(MUMMY)
        view = HunterView(game, in_turn if holder == TABLE else holder)
        if not self.can_undo and game.turn != holder:
            view.missions = []  # others are looking, or are about to
        return view

    def _peek(self, on: bool) -> None:
        self.peeking = on
        view = self.game.view(self.game.piece % self.game.hunters) if on else self.view
        self._marks = self.chart.marks(view, missions_only=on)

    def _load(self, module: str) -> Any:
        """The part that runs the turn: a bot, a person's controls, or the moments."""
        if module != self._part_name:
            self._part_name, self._part = "", None
            self._part_name, self._part = module, self.shell.load(module)
        return self._part

    def _start_what_is_due(self) -> None:
        """Start whatever is due: the result, a move that makes itself, or a person's choice."""
        seat = self.game.turn
        if seat is None:
            if not self._result_is_told:
                self._result_is_told = True
                self.shell.open("ending.Ending", self)
            return
        wish = self.game.forced_wish()
        if wish is not None or seat not in self.people:
            self.think(self._decide(seat, wish), self._show)
            return
        if self.can_undo:
            self._choices.add(self.session.played)
        self._hurried = self._wait = 0
        if self.viewer_of(seat) == self.holder:
            self.turn, self.choosing = self.controls_for(seat).begin(self), True
            if self._bookmarked and self.can_undo:
                self.turn.choose(*self._bookmarked)
            self._bookmarked = ()
            if lessons := self._lessons_due():
                self.guide = self.shell.load("guide").Guide(self, lessons)
        else:
            giver, self.holder = self.holder, None
            self._look()
            self.shell.open("handover.Handover", self, giver, self.viewer_of(seat))

    def _lessons_due(self) -> int:
        """None without the story, as a game that came as a record is no newcomer's."""
        learnt, phase = self.options.learnt, self.view.phase
        due = LESSONS["hunter" if phase == AFTER_ROLL else "mummy" if phase > DIE else "reset"]
        if phase == AFTER_ROLL and self.holder == TABLE:
            due |= LESSONS["table"]
        return due & ~learnt if learnt & LESSONS["story"] else 0

    def _decide(self, seat: int, wish: bytes | None) -> Generator[object, None, bytes]:
        game = self.game
        if wish is None:
            view, level = game.view(seat), game.level_of(seat)
            if LEVELS[level] == "random":
                bot = self._load("engines.mummy.random_bot")
            elif seat == MUMMY:
                bot = self._load("engines.mummy.mummy_bot")
            else:
                bot = self._load("engines.mummy.hunter_bot")
            yield None
            wish = yield from bot.decide(view, level, self._seed + game.round)
        return game.settle(wish, self._seed)

    def _show(self, move: bytes) -> None:
        """Hold the move back for as long as there is something to watch.

        The mummy gets no pause for a roll that it can't see: it could count them.
        """
        view = self.view
        sees_pieces = isinstance(view, HunterView)
        if self._hurried or not (view.phase > DIE or sees_pieces and view.phase == AFTER_ROLL):
            self._make(move)
        else:
            self._wait = _STEP_MS if view.phase > DIE else _MOVE_MS
            self.turn = Showing(view, self.can_undo, move)

    def _hurry(self) -> None:
        if self.turn.is_timed:
            self._hurried = _HURRIED_MOVES if self.turn.move else 0
            self._end_timed_turn()
        elif self.game.over:
            self._result_is_told = False
            self._start_what_is_due()
        else:
            self._hurried = _HURRIED_MOVES

    def _end_timed_turn(self) -> None:
        if self.turn.move:
            self._make(self.turn.move)
        elif not self.turn.next_moment():
            self.turn = Turn(self.view, self.can_undo)
            self._start_what_is_due()

    def _make(self, move: bytes, automatic: bool = True) -> None:
        game, played = self.game, self.session.played
        news, round_before = game.news, game.round
        if moves.is_go(move) and moves.cell_of(move) not in game.missions_of(game.turn or 0):
            move = moves.go(moves.face_of(move), moves.cell_of(move))  # a shared map can't tell
        if played < self.session.last:
            self._choices = {index for index in self._choices if index <= played}
        self.session.play(move, None if self.session.note else self._note, automatic)
        self.shell.wake()  # bots may be playing on their own
        self._hurried = max(0, self._hurried - 1)
        self._look()
        events = [] if game.news is news else self.view.news[-1:]
        events = [event for event in events if event[0] != WENT and event[0] != WALKED]
        if game.round != round_before and side.dawn_is_near(self.view):
            events.append((side.DAWN, 0, self.view.rounds_left or 0))
        if events and not automatic:
            self.shell.defer(self._follow, events)
        elif not (automatic or game.over) and (wish := game.forced_wish()) is not None:
            self.shell.defer(self._show, game.settle(wish, self._seed))
        elif not events and (moves.is_roll(move) or not automatic and self._holder_goes_on()):
            self._start_what_is_due()
        else:  # what follows may have to be loaded: first draw the move, and let go of its bot
            self.think(_after_a_frame(events), self._follow)

    def _holder_goes_on(self) -> bool:
        seat = self.game.turn
        return seat is not None and seat in self.people and self.viewer_of(seat) == self.holder

    def _follow(self, events: list[Event]) -> None:
        if events:
            self.turn = self._load("moments").Moments(self.shell, self.view, self.can_undo, events)
            self._wait = _STEP_MS
        else:
            self._start_what_is_due()


def _after_a_frame(events: list[Event]) -> Generator[bool, None, list[Event]]:
    yield True
    return events
