"""A game in play. Undo, redo, saving and resuming are written here once, for all."""

from __future__ import annotations

from engines.game import BadSetup, IllegalMove

from .store.format import (
    COUNTED,
    CURSOR,
    DROP_OTHER,
    ENDING,
    LONGEST_MOVE,
    LONGEST_POSITION,
    LONGEST_RESULT,
    LONGEST_SETUP,
    LONGEST_SHORT,
    MOVE,
    NOTE,
    ONLY_TICKS,
    PEOPLE,
    PLAYED_HERE,
    POSITION,
    SETUP,
    SHORT_CURSOR,
    SHORT_MOVE,
    SHORT_NOTE,
    SHORT_NOTED_MOVE,
    SHORT_TICK,
    TICK_STEP,
    fact,
    fact_at_move,
    fitting,
    flags_fact,
    value_slot,
)
from .store.history import read_history

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Generic, TypeVar

    from engines.game import Game

    from .store import Store
    from .store.index import StoredGame

    G = TypeVar("G", bound=Game)
else:
    G = None
    Generic = {G: object}  # The board has no `typing`; this makes the base class `object`.

STRIDE = 12  # Moves from one position in RAM to the next: undo replays fewer than this.
STORED_STRIDE = 6 * STRIDE  # And from one stored position to the next, for a resume.
_MARKED = 8 * STRIDE  # A replay keeps only the positions of its last moves, as it may be very long.


class Session(Generic[G]):
    """Made by `begin` or `resume`. Every change is stored before its method returns.

    A change that raises, such as an illegal move, leaves everything as it was.
    """

    def __init__(self, store: Store, slot: int, engine: type[G]) -> None:
        self._store = store
        self._slot = slot
        self._engine = engine
        self._turnovers = store.turnovers(slot)
        self._marks: dict[int, bytes] = {}  # Positions in RAM, after so many moves.
        self._read()
        self.game: G = engine(self._setup)
        self._opening = self.game.position()
        self._catch_up()

    @classmethod
    def begin(
        cls,
        store: Store,
        slot: int,
        engine: type[G],
        setup: bytes,
        first: int = 0,
        base: bytes = b"",
        note: bytes = b"",
        moves: Sequence[bytes] = (),
    ) -> Session[G]:
        """A new game. The stored one is kept as the replaced game.

        A partial game starts at move `first`, from `base`. `moves` are those of a record: they
        were not made here, and a game that they finish is never counted.
        """
        store.keeper.replacing().begin(store, slot, engine, setup, first, base, note, moves)
        session = cls(store, slot, engine)
        for move in moves:
            session.play(move, automatic=True)
        return session

    @classmethod
    def resume(cls, store: Store, slot: int, engine: type[G]) -> Session[G] | None:
        if not store.has_game(slot):
            return None
        try:
            return cls(store, slot, engine)
        except BadSetup:
            store.report_damage()
            store.drop_game(slot)
            return None

    @property
    def first(self) -> int:
        """The oldest move still held: 0 unless history was trimmed."""
        return self._history.first

    @property
    def played(self) -> int:
        """Moves made, counted from the start of the game."""
        return self._history.played

    @property
    def last(self) -> int:
        """`played` plus the moves that can be redone."""
        return self._history.last

    @property
    def note(self) -> bytes:
        """The screen's few stored facts about this game. Undo leaves them alone."""
        return self._history.note

    @property
    def slot(self) -> int:
        return self._slot

    @property
    def played_here(self) -> bool:
        """Whether a person has made a move of this game on this handheld."""
        return bool(self._stored.flags & PLAYED_HERE)

    @property
    def counts(self) -> bool:
        """False for a game that can't add to the statistics, such as a finished record."""
        return not self._stored.flags & COUNTED

    @property
    def has_previous(self) -> bool:
        """Whether the game that this one replaced can be brought back."""
        games = self._store.games_in(self._slot)
        return games.other is not None and not games.other_is_next

    @property
    def has_next(self) -> bool:
        """Whether this game was brought back, and the newer one is still kept."""
        games = self._store.games_in(self._slot)
        return games.other is not None and games.other_is_next

    def move(self, index: int) -> bytes:
        return self._history.move(index)

    def game_at(self, index: int) -> G:
        """A separate game, as it stood before that move."""
        if not self.first <= index <= self.last:
            raise IndexError(index)
        game = self._engine(self._setup)
        if self._wind(game, index) < index:
            raise IndexError(index)
        return game

    def play(self, move: bytes, note: bytes | None = None, automatic: bool = False) -> None:
        """Make a move. The note, if given, and the result of a finished game go in the same write.

        `automatic` is for a move that no person chose, such as a bot's or an opening roll.
        """
        self._check_current()
        if note is not None:
            fitting(note, LONGEST_SHORT)
        self.game.play(move)
        try:
            self._store_move(move, note, automatic)
        except Exception:
            self._read()
            self._catch_up()
            raise
        self._follow_trimming()

    def undo(self, steps: int = 1) -> bool:
        return self.redo(-steps)

    def redo(self, steps: int = 1) -> bool:
        """False, and no change, if there are not that many moves."""
        self._follow_trimming()
        index = self.played + steps
        if not steps or not self.first <= index <= self.last:
            return not steps
        self._check_current()
        try:
            return self._step_to(index)
        except Exception:
            self._read()
            self._catch_up()
            raise

    def set_note(self, note: bytes, key: int | None = None, value: bytes = b"") -> None:
        """Store at most 31 bytes. With a key, also put that value: both happen, or neither.

        Once another game has taken this one's place, it does nothing.
        """
        store, slot, old = self._store, self._slot, self.note
        fitting(note, LONGEST_SHORT)
        if not self._is_current() or key is None and note == old:
            return
        if key is not None:
            values = store.changes(value_slot(slot), {key: value})
            store.add_facts(slot, values + fact(NOTE, note))
        elif note and note[1:] == old[1:]:
            is_step = old and note[0] == old[0] + TICK_STEP
            store.add_short(slot, SHORT_TICK, b"" if is_step else note[:1])
        else:
            store.add_short(slot, SHORT_NOTE, note)
        self._history.note = note
        self._follow_trimming()

    def change_setup(self, setup: bytes) -> None:
        """Go on with the same moves from another set-up. `game` becomes a new object.

        It raises BadSetup or IllegalMove if the moves made don't fit it.
        """
        self._check_current()
        before = self.game, self._opening
        try:
            self.game = self._engine(setup)
            self._opening, self._marks = self.game.position(), {}
            self._history.change_setup(setup)
            if self._wind(self.game, self.played) < self.played:
                raise IllegalMove("the moves made don't fit that set-up")
            head, self.people = split_setup(self._store, self._engine, setup)
            facts = fact(SETUP, head) + fact(PEOPLE, self.people)
            facts += fact_at_move(CURSOR, self.played)
            self._store.add_facts(self._slot, facts + self._position() + self._ending(None))
        except Exception:
            self.game, self._opening = before
            raise
        finally:
            self._read()

    def end_here(self) -> None:
        """Mark the game as finished at this move, though its rules go on. It counts nothing."""
        if self._stored.ending is None:
            self._store.add_facts(self._slot, fact_at_move(ENDING, self.played, b""))
            self._follow_trimming()

    def result(self) -> bytes:
        """What the game counts as, as it stands; empty for nothing."""
        ask = self.counts and self._store.keeper.hook(self._stored.number, "result_of")
        return fitting(ask(self._store, self) or b"", LONGEST_RESULT) if ask else b""

    @property
    def _stored(self) -> StoredGame:
        if self._is_current():
            game = self._store.games_in(self._slot).current
            assert game
            self._last_stored = game
        return self._last_stored

    def _is_current(self) -> bool:
        return self._turnovers == self._store.turnovers(self._slot)

    def _check_current(self) -> None:
        if not self._is_current():
            raise RuntimeError("another game has taken this one's place")
        self._follow_trimming()

    def _read(self) -> None:
        store, stored = self._store, self._stored
        self._compactions = store.compactions
        self._history = read_history(store.image, stored)
        self.people = stored.people  # the number of the person in each seat
        self._setup: bytes = whole_setup(store, self._history.setup, stored.people)
        self._marks = {}

    def _follow_trimming(self) -> None:
        if self._compactions != self._store.compactions and self._is_current():
            self._read()

    def _catch_up(self) -> None:
        """Bring the game to the cursor, or as near to it as the stored moves are legal."""
        reached = self._wind(self.game, self.played)
        if reached < self.played:
            self._store.report_damage()
            self._store.add_facts(self._slot, fact_at_move(CURSOR, reached))
            self._history.cut(reached)

    def _wind(self, game: G, index: int, now: int = -1) -> int:
        """Bring a game to that move. Gives the move reached: an earlier one, if it is illegal.

        `now` is the move at which it stands, if that is known.
        """
        history, marks = self._history, self._marks
        start, mark = history.known_before(index), index - index % STRIDE
        while mark > start and mark not in marks:
            mark -= STRIDE
        if max(start, mark) <= now <= index:
            start = now
        elif mark > start:
            start = mark
            game.restore(marks[mark])
        else:
            game.restore(history.position(start) if start else self._opening)
        for step in range(start, index):
            try:
                game.play(history.move(step))
            except IllegalMove:
                return step
            if not (step + 1) % STRIDE and index - step < _MARKED:
                marks[step + 1] = game.position()
        return index

    def _store_move(self, move: bytes, note: bytes | None, automatic: bool) -> None:
        history, games = self._history, self._store.games_in(self._slot)
        stored, played = self._stored, history.played
        if not fitting(move, LONGEST_MOVE):
            raise ValueError("can't store a move of no bytes")
        repeats = played > history.first and move == history.move(played - 1)
        if played < history.last:
            self._marks = {count: self._marks[count] for count in self._marks if count <= played}
        history.add(move)
        if not history.played % STRIDE:
            self._marks[history.played] = self.game.position()
        facts = b""
        if note is None or note == history.note:
            kind, payload, noted = SHORT_MOVE, b"" if repeats else move, b""
        else:
            only_ticks = bool(note) and note[1:] == history.note[1:] and len(move) < LONGEST_SHORT
            payload = bytes((len(move) | ONLY_TICKS * only_ticks,)) + move
            kind, payload = SHORT_NOTED_MOVE, payload + (note[:1] if only_ticks else note)
            history.note, noted = note, fact(NOTE, note)
        if not automatic:
            if not stored.flags & PLAYED_HERE:
                facts += flags_fact(stored.flags | PLAYED_HERE)
            if games.other and games.other_is_next and not games.other.flags:
                facts += fact(DROP_OTHER)  # Like a step to redo, it holds nothing to go back to.
        facts += self._position() + self._ending(None)
        # Without a byte of note, a noted move could be taken for a cursor.
        is_short = len(payload) <= LONGEST_SHORT and (note or not noted)
        if facts or stored.ending is not None or not is_short:
            self._store.add_facts(self._slot, fact(MOVE, move) + noted + facts)
        else:
            self._store.add_short(self._slot, kind, payload)

    def _step_to(self, index: int) -> bool:
        history, store = self._history, self._store
        if self._wind(self.game, index, history.played) < index:
            store.report_damage()
            self._catch_up()
            return False
        history.played = index
        facts = self._position() + self._ending(history.endings.get(index))
        if facts or self._stored.ending is not None:
            store.add_facts(self._slot, fact_at_move(CURSOR, index) + facts)
        else:
            store.add_short(self._slot, SHORT_CURSOR, (index & 0xFFFF).to_bytes(2, "little"))
        self._follow_trimming()
        return True

    def _position(self) -> bytes:
        """The fact that keeps a resume from replaying many moves, if one is due."""
        history = self._history
        mark = history.played - history.played % STORED_STRIDE
        position = self._marks.get(mark)
        if position is None or len(position) > LONGEST_POSITION:
            return b""
        if history.known_before(history.played) >= mark:
            return b""
        history.positions[mark] = position
        return fact_at_move(POSITION, mark, position)

    def _ending(self, result: bytes | None) -> bytes:
        """The fact that the game stands finished, if it does. A result not given is asked for."""
        if not self.game.over:
            self._history.endings.pop(self.played, None)
            return b""
        if result is None:
            result = self.result()
        self._history.endings[self.played] = result
        return fact_at_move(ENDING, self.played, result)


def split_setup(store: Store, engine: type[Game], setup: bytes) -> tuple[bytes, bytes]:
    """A set-up without its names, and the numbers of those people. Strangers become guests."""
    start = engine.names_start(setup)
    head = fitting(setup[:start], LONGEST_SETUP)
    if start is None:
        return head, b""
    return head, store.keeper.name_editing().admit(store, setup[start:].decode().split("\n"))


def whole_setup(store: Store, head: bytes, people: bytes) -> bytes:
    """With the names that those people have now."""
    if not people:
        return head
    return head + "\n".join(map(store.keeper.names().People(store).name, people)).encode()
