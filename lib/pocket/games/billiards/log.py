"""The entries of the match, a frame at a time, with the score after each. It opens at the latest.

up, down       an entry earlier or later
left, right    a page earlier or later
A              change or delete the entry, if it is of the latest frame
B              back
"""

from __future__ import annotations

from engines.billiards.corrections import Ledger
from engines.billiards.entries import CORRECTION, END, kind_of
from pocket.canvas import CENTRE, FOOTER, LINE, RIGHT, WIDTH, draw_heading
from pocket.keys import DOWN, LEFT, UP, A, B
from pocket.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engines.billiards import Billiards
    from pocket.canvas import Canvas
    from pocket.session import Session
    from pocket.shell import Shell

    from .play import Play

_LINES = 5
_TOP = 10
_LEAP = 48  # moves at a time, in search of a frame's first
_LEFT_OPEN_MS = 60_000


def frame_before(session: Session[Billiards], end: int) -> tuple[int, Ledger]:
    """The frame that the move before `end` is in: the index of its first move, and its entries."""
    game = session.game if end == session.played else session.game_at(end)
    number, start = game.frame.number, end
    while True:
        start = max(start - _LEAP, session.first) if number else session.first
        game = session.game_at(start)
        if start == session.first or game.frame.number != number:
            break
    while game.frame.number != number:
        move = session.move(start)
        if game.open_frame().number == number and kind_of(move) not in (CORRECTION, END):
            break
        game.play(move)
        start += 1
    ledger = Ledger(game, number)
    for index in range(start, end):
        ledger.add(session.move(index))
    return start, ledger


class Log(Screen):
    def __init__(self, shell: Shell, play: Play, cursor: int | None) -> None:
        self._play = play
        super().__init__(shell)
        self._ends = [play.session.played]  # of the frame on show, and of the later ones
        self._idle_ms = 0
        self._read_frame()
        self.cursor = len(self.ledger.entries) - 1 if cursor is None else cursor

    def load_texts(self) -> None:
        self.text = self._play.text

    def press(self, key: int) -> None:
        self._idle_ms = 0
        if key == B or (key == A and not self._may_correct):
            self.shell.pop()
        elif key == A:
            self.shell.pop()
            self.shell.open("correcting.Changes", self._play, self.ledger, self.cursor)
        else:
            steps = 1 if key == UP or key == DOWN else _LINES
            self._move(-steps if key == UP or key == LEFT else steps)

    def point(self, x: int, y: int) -> int | None:
        place = self._top + (y - _TOP) // LINE
        if not _TOP <= y < FOOTER or place >= self._end:
            return None
        self.cursor = place
        return A if self._may_correct else None

    def pause(self) -> None:
        """The pause menu leads here, so it takes the log's place."""
        self.shell.pop()
        self._play.pause()

    def tick(self, ms: int) -> bool:
        self._idle_ms += ms
        if self._idle_ms >= _LEFT_OPEN_MS:  # whoever picks it up next expects the score
            self.shell.pop()
        return False

    def draw(self, canvas: Canvas) -> None:
        top, count = self._top, len(self.ledger.entries)
        if canvas.scene((self._start, top)):
            title = "rack" if self._play.game.terms.kolkhoz else "frame"
            draw_heading(canvas, self.text(title, self.ledger.number + 1))
            self._draw_entries(canvas, top)
        if count and canvas.stale(WIDTH - 40, 0, 40, 8, self.cursor):
            canvas.text(WIDTH, 0, f"{self.cursor + 1}/{count}", RIGHT)
        for place in range(top, self._end):
            canvas.highlight(0, _TOP + (place - top) * LINE, WIDTH, LINE, place == self.cursor)
        keys = self.text("log keys" if self._may_correct else "old log keys")
        canvas.label(0, FOOTER, WIDTH, keys, CENTRE)

    @property
    def _may_correct(self) -> bool:
        return len(self._ends) == 1 and bool(self.ledger.entries)

    @property
    def _end(self) -> int:
        """Pages are counted from the end, so that the one that opens is full."""
        count = len(self.ledger.entries)
        return count - (count - 1 - self.cursor) // _LINES * _LINES

    @property
    def _top(self) -> int:
        return max(0, self._end - _LINES)

    def _read_frame(self) -> None:
        self._start, self.ledger = frame_before(self._play.session, self._ends[-1])

    def _move(self, steps: int) -> None:
        last = len(self.ledger.entries) - 1
        if steps < 0 and self.cursor <= 0 and self._start > self._play.session.first:
            self._ends.append(self._start)
            self._read_frame()
            self.cursor = len(self.ledger.entries) - 1
        elif steps > 0 and self.cursor == last and len(self._ends) > 1:
            self._ends.pop()
            self._read_frame()
            self.cursor = min(0, len(self.ledger.entries) - 1)
        else:
            self.cursor = min(max(self.cursor + steps, 0), last)

    def _draw_entries(self, canvas: Canvas, top: int) -> None:
        game, entries = self.ledger.rewound(), self.ledger.entries
        if not entries:
            canvas.text(WIDTH // 2, 28, self.text("no entries"), CENTRE)
        for move in entries[:top]:
            game.play(move)
        for place in range(top, self._end):
            move, y = entries[place], _TOP + 1 + (place - top) * LINE
            frame = game.frame
            actor, words = frame.actor(move), self._play.in_words(frame, move, WIDTH - 30)
            game.play(move)
            scores = frame.scores
            score = str(scores[actor]) if frame.terms.kolkhoz else "{}:{}".format(*scores)
            if len(score) > 5:  # as with a debt
                words = canvas.font.fit(words, WIDTH - 5 - canvas.font.width(score))
            canvas.text(1, y, words)
            canvas.text(WIDTH - 1, y, score, RIGHT)
