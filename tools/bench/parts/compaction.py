"""The pause for a compaction"""

import itertools
from collections.abc import Iterator

from sim.emulator.fingers import press
from sim.emulator.pico import Wiring
from tools.bench import Bench, Figure, stores
from tools.errors import UserError

NEEDS_FIRMWARE = True

_ROOM = 100  # bytes; with less, the board would compact as soon as it has started
_MOST_PRESSES = 100


def measure(bench: Bench) -> Iterator[Figure]:
    """Undo and redo fill the store, in the first game, as every game but bluff always has them."""
    game = bench.games[0]
    full = stores.full_store(stores.busy_store(bench.games, bench.language), game, _ROOM)
    for name, usb in ("plugged into a computer", "mounted"), ("on a battery", None):
        with bench.booted(full, wiring=Wiring(usb=usb)) as pico:
            pico.run(1000)  # the firmware writes its own files after the first start
            erases = pico.erases
            for word in itertools.islice(itertools.cycle(("B+left", "B+right")), _MOST_PRESSES):
                press(pico, word)
                if pico.erases > erases:
                    break
            else:
                raise UserError(f"undo and redo in {game} never filled the store")
            erased_at = pico.erased[-1][0]
            woke = next(sent.awake_since for sent in pico.transfers if sent.end > erased_at)
            back = max(sent.end for sent in pico.transfers if sent.awake_since == woke)
            done = next(time for time, _ in pico.files_read if time > erased_at)  # loading the game
            yield Figure(name + ", the compaction", done - woke, "ms", at_most=500)
            yield Figure(name + ", back to the game", back - done, "ms", at_most=400)
            yield Figure(name + ", the whole pause", back - woke, "ms")
