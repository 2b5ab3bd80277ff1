"""A referee who enters billiards moves by pressing the handheld's buttons."""

import csv
import io

from engines.billiards import entries
from engines.billiards.entries import (
    CONCEDE,
    END,
    FOUL,
    LAG,
    MISS,
    MISS_THEN_POT,
    PASS,
    POT,
    SCRATCH,
)
from pocket import names as name_list
from pocket.games import NAMES
from pocket.games.billiards.saved import notes
from pocket.games.billiards.saved.evenings import read_journal
from pocket.store import Store
from sim.flash import Flash
from sim.handheld import Handheld
from sim.script import KEYS
from tools.records.files import parse_record
from tools.records.notation import notation_for
from tools.saves.start import Start

SLOT = NAMES.index("billiards")
SIDES = ("left", "right")
LEVEL_AT_70 = "pot 15 14 13 12 11 5/miss/pot 1 10 9 8 7 6 4 3/pot 2"


def record_of(lines):
    """A record from its lines after `game:`, with slashes between them."""
    return parse_record("game: billiards\n" + lines.replace("/", "\n"))


def saves_of(lines, lang="en", shot_clock=0, calls=False, names=()):
    nvm = Flash()
    Start("billiards", lang, record_of(lines)).write_to(nvm)
    store = Store(nvm)
    notes.keep_aids(store, SLOT, shot_clock, calls)
    for name in names:
        name_list.remember(store, name)
    return nvm


def exported(store, name="billiards-matches.csv"):
    text = notation_for("billiards").extra_files(store, SLOT, "en").get(name, "")
    return list(csv.DictReader(io.StringIO(text.lstrip("\ufeff"))))


def way_to(grid, cell):
    """The fewest arrows that bring a grid's cursor to that cell. The grid is left as it was."""
    start = grid.cell
    ways, reached = {start: []}, [start]
    for here in reached:
        for key, word in enumerate(KEYS[:4]):
            grid.go(here)
            grid.press(key)
            if grid.cell not in ways:
                ways[grid.cell] = [*ways[here], word]
                reached.append(grid.cell)
    grid.go(start)
    return ways[cell]


class Referee(Handheld):
    """Switched on in the position of a record, with the score on show. `keys` lists the presses."""

    def __init__(self, lines="", lang="en", has_touch=False, **aids):
        self.keys = []
        super().__init__(lang=lang, nvm=saves_of(lines, lang, **aids), has_touch=has_touch)

    @property
    def play(self):
        return self.shell.game

    @property
    def game(self):
        return self.play.game

    @property
    def words(self):
        """The texts of the three rows under the scores."""
        return [shown for row in self.play.prompt.rows for _, shown, _ in row if shown]

    def press(self, words):
        self.keys += words.split()
        return super().press(words)

    @property
    def journal(self):
        return read_journal(self.shell.store, SLOT)

    def pick(self, cell):
        return self.press(" ".join([*way_to(self.play.prompt, cell), "A"]))

    def pause_for(self, key):
        """Choose one of billiards' own lines of the pause menu."""
        text = self.press("B:long").shell.texts("games/billiards/pause")
        if text(key) not in [item.label for item in self.shell.screen.items]:
            self.choose(text("match…"))
        return self.choose(text(key))

    def open(self, lines):
        """As `pocket play --open`."""
        Start("billiards", record=record_of(lines)).write_to(self.nvm)
        return self.restart()

    def exported(self, name="billiards-matches.csv"):
        return exported(Store(Flash(self.nvm.image)), name)

    def drawn(self):
        """Every text on the screen."""
        return [text.strip() for text, _ in self._written()]

    def places(self):
        """Where each text on the screen starts."""
        return dict(self._written())

    def tap_on(self, *labels, times=1):
        """Tap where each of these words is written, after a look at the screen."""
        for words in labels:
            self.press("wait:2600" if self.shell.saying else "wait:400")
            ((text, (x, y)),) = (shown for shown in self.places().items() if words in shown[0])
            x += self.shell.canvas.font.width(text.split(words)[0]) + 4
            self.press("wait:400 " + f"tap:{x}:{y + 3} " * times)
        return self

    def _written(self):
        canvas, texts = self.shell.canvas, []
        write = canvas.text

        def note(x, y, text, align=0, font=None, room=128):
            texts.append((text, (x - canvas.font.width(text) * align // 2, y)))
            return write(x, y, text, align, font, room)

        canvas.text = note
        self.shell.redraw()
        super().press("wait:1")
        del canvas.text
        return texts

    def set(self, label, value):
        """Step a line of the open menu to that value."""
        menu = self.shell.screen
        place = [item.label for item in menu.items].index(label)
        self.press("down " * ((place - menu.cursor) % len(menu.items)))
        for _ in range(200):
            if menu.items[place].value == value:
                return self
            self.press("right")
        raise LookupError(value)

    def enter(self, move):
        """Returns how many presses the entry took."""
        self.press("wait:350")
        before, kind, side = len(self.keys), entries.kind_of(move), entries.side_of(move)
        terms, striker = self.game.terms, self.game.open_frame().turn
        if kind == POT and terms.kolkhoz:
            self.press("A " * entries.count_of(move))
        elif move == entries.counted_pot(1) and not terms.numbered:
            self.press(SIDES[striker])
        elif kind == POT:
            for index, ball in enumerate(entries.balls_of(move)):
                if self.game.over:
                    self.press("B")
                self.press("right" if index else "A").pick(ball)
        elif kind == END:
            self.pause_for("end kolkhoz" if terms.kolkhoz else "end").press("right A")
        elif kind == CONCEDE:
            self.pause_for("concede").press(SIDES[side])
        elif kind == LAG:
            self.press(SIDES[side])
        elif kind == FOUL:
            self.press("down A" if side == striker or terms.kolkhoz else "down " + SIDES[side])
        elif kind == MISS_THEN_POT:
            self.press(SIDES[1 - striker])
        else:
            hand_back = "up right" if self.play.shot_clock else "up"
            self.press({MISS: "B", PASS: hand_back, SCRATCH: "down up"}[kind])
        return len(self.keys) - before
