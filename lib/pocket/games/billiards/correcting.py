"""What an entry of the log can be changed to. The later entries are replayed after it."""

from __future__ import annotations

from engines.billiards import FRAME_IS_OVER, entries
from engines.billiards.entries import FOUL, LAG, MISS, PASS, POT, SCRATCH, entry, kind_of
from engines.game import IllegalMove
from pocket.canvas import WIDTH
from pocket.keys import B
from pocket.menu import Item, Menu

from .asking import CENTRE_BALL, Grid, ask_how_many

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engines.billiards.corrections import Ledger
    from pocket.shell import Shell

    from .play import Play

_LEFT_OPEN_MS = 30_000
_REASONS = {POT: "ball is gone", PASS: "no foul before"}


class Changes(Menu):
    text_table = "games/billiards/correcting"

    def __init__(self, shell: Shell, play: Play, ledger: Ledger, place: int) -> None:
        super().__init__(shell)
        self._play, self._ledger, self._place = play, ledger, place
        self._idle_ms = 0
        game = ledger.rewound()
        for move in ledger.entries[:place]:
            game.play(move)
        self._frame, self._old = game.frame, ledger.entries[place]
        text = self.text
        self.title = play.in_words(self._frame, self._old, WIDTH - 18)
        items = [
            Item(text("keep"), self._back_to_the_log),
            Item(text("delete"), lambda: self._correct(b"")),
        ]
        if self._frame.turn is not None:
            items += self._balls()
        same = [self._old]
        if kind_of(self._old) == FOUL and not self._frame.terms.kolkhoz:
            same.append(entries.named_foul(entries.side_of(self._old), self._frame.turn))
        items += [self._instead(move) for move in self._plain_entries() if move not in same]
        if self._frame.turn is not None:
            items.append(Item(text("miss before"), lambda: self._correct(entry(MISS), True)))
        self.items = items

    def press(self, key: int) -> None:
        self._idle_ms = 0
        if key == B:
            self._back_to_the_log()
        else:
            super().press(key)

    def pause(self) -> None:
        self.shell.pop_to(self._play)
        self._play.pause()

    def tick(self, ms: int) -> bool:
        self._idle_ms += ms
        if self._idle_ms >= _LEFT_OPEN_MS:
            self.shell.pop_to(self._play)
        return False

    def _back_to_the_log(self) -> None:
        self.shell.pop()
        self._play.show_log(self._place)

    def _balls(self) -> list[Item]:
        text, terms = self.text, self._frame.terms
        if terms.kolkhoz:
            return []
        if not terms.numbered:
            return [Item(text("several balls"), self._ask_how_many)]
        balls = entries.balls_of(self._old) if kind_of(self._old) == POT else []
        items = [self._ball(text("other ball", ball), balls, ball) for ball in balls]
        if len(balls) > 1:
            items += [self._without(balls, ball) for ball in balls]
        if len(balls) < len(self._frame.balls()):
            items.append(self._ball(text("add a ball" if balls else "a ball"), balls, 0))
        return items

    def _plain_entries(self) -> list[bytes]:
        frame = self._frame
        if frame.turn is None:
            return [entry(LAG, 0), entry(LAG, 1)] if frame.lag_due else []
        if frame.terms.kolkhoz:
            pots = [entries.counted_pot(count) for count in (1, 2, 3) if count <= frame.left]
            return pots + [entry(MISS), entry(FOUL)]
        pots = (
            [] if frame.terms.numbered else [entries.counted_pot(1), entry(entries.MISS_THEN_POT)]
        )
        fouls = [entries.named_foul(side, frame.turn) for side in (frame.turn, 1 - frame.turn)]
        fouls.append(entry(SCRATCH))
        return pots + [entry(MISS)] + fouls + ([entry(PASS)] if frame.may_pass else [])

    def _instead(self, move: bytes) -> Item:
        words = self._play.in_words(self._frame, move, WIDTH - 14)
        return Item("→ " + words, lambda: self._correct(move))

    def _without(self, balls: list[int], ball: int) -> Item:
        others = entries.pot([other for other in balls if other != ball])
        return Item(self.text("without", ball), lambda: self._correct(others))

    def _ball(self, label: str, balls: list[int], replaced: int) -> Item:
        """A line that asks for a ball: in place of one of the stroke's or, for 0, after them."""

        def chosen(ball: int) -> None:
            stroke = [ball if one == replaced else one for one in balls]
            self._correct(entries.pot(stroke if replaced else stroke + [ball]))

        def ask() -> None:
            play, frame = self._play, self._frame
            offered = [ball for ball in frame.balls() if ball == replaced or ball not in balls]
            self.shell.pop_to(self._play)
            play.prompt = Grid(play, frame, "ball?", offered, replaced or CENTRE_BALL, chosen)

        return Item(label, ask)

    def _ask_how_many(self) -> None:
        self.shell.pop_to(self._play)
        ask_how_many(self._play, self._frame, self._correct)

    def _correct(self, new: bytes, inserted: bool = False) -> None:
        play = self._play
        self.shell.pop_to(self._play)
        if new == self._old and not inserted:
            play.rest()
            return
        try:
            correction = self._ledger.correction(self._place, new, inserted)
        except IllegalMove as conflict:  # not Conflict: the ledger's copy of that may be another
            self._explain(*conflict.args)
        else:
            play.enter(correction)

    def _explain(self, reason: str, place: int) -> None:
        """Name the entry that stands in the way, and leave the log on it."""
        play, text, ledger = self._play, self.text, self._ledger
        game, move = ledger.rewound(), ledger.entries[place]
        for earlier in ledger.entries[:place]:
            game.play(earlier)
        why = "frame is over" if reason == FRAME_IS_OVER else _REASONS.get(kind_of(move), "no fit")
        body = text("conflict", place + 1, text(why))
        play.show_log(place)
        title = play.in_words(game.frame, move, WIDTH - 18)
        self.shell.open("pocket.dialogs.Pages", title, body)
