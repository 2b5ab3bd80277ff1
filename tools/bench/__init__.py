"""The measurements behind `pocket bench`.

Each module in tools/bench/parts is one part, and is found by being there. It has a one-line
docstring, which is its title, and `measure(bench: Bench) -> Iterable[Figure]`. With
`NEEDS_FIRMWARE = True` it is left out of a run without firmware; any other part may look at
`bench.firmware` itself.
"""

import importlib
import pkgutil
from collections.abc import Callable, Iterable, Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from threading import Lock
from types import ModuleType
from typing import TypeVar

import engines
import pocket
from pocket.games import NAMES
from sim.emulator.pico import Pico, Wiring
from tools.build.emulated import seeded_build

SEEDS = (1, 2, 3, 4, 5)
_BUILDING = Lock()
_Case = TypeVar("_Case")


@dataclass(frozen=True)
class Figure:
    name: str
    value: float
    unit: str
    game: str | None = None
    at_most: float | None = None
    at_least: float | None = None
    detail: str = ""  # what lies behind the value: the sample, or where the worst case came

    @property
    def holds(self) -> bool | None:
        """None if the figure has no budget."""
        if self.at_most is not None:
            return self.value <= self.at_most
        return None if self.at_least is None else self.value >= self.at_least


@dataclass(frozen=True)
class Bench:
    firmware: Path | None
    games: tuple[str, ...] = NAMES
    language: str = "en"
    jobs: int = 1
    debug: bool = False
    mpy_cross: str | None = None
    seeds: tuple[int, ...] = SEEDS  # of the soak

    def drive(self, seed: int | None = 1) -> dict[str, bytes]:
        with _BUILDING:  # or each thread would make the same build
            return seeded_build(
                seed, debug=self.debug, firmware=self.firmware, mpy_cross=self.mpy_cross
            )

    def pico(
        self,
        *,
        nvm: bytes | None = None,
        seed: int = 1,
        files: Mapping[str, bytes] | None = None,
        wiring: Wiring | None = None,
    ) -> Pico:
        """A board with the build on it, just switched on. `files` add to it or replace code.py."""
        assert self.firmware
        return Pico(self.firmware, self.drive(seed) | dict(files or {}), nvm=nvm, wiring=wiring)

    @contextmanager
    def booted(
        self,
        nvm: bytes,
        seed: int = 1,
        files: Mapping[str, bytes] | None = None,
        wiring: Wiring | None = None,
    ) -> Iterator[Pico]:
        """The same, at rest on its first screen. A crash on the board spoils the measurement."""
        with self.pico(nvm=nvm, seed=seed, files=files, wiring=wiring) as pico:
            pico.run_to_picture()
            pico.check()
            yield pico
            pico.check()

    def for_each(
        self, cases: Iterable[_Case], measure: Callable[[_Case], Iterable[Figure]]
    ) -> Iterator[Figure]:
        """Threads are enough, as each emulated board is a process of its own."""
        # The handheld's loader would take a module that another thread is importing for whole.
        for package in engines, pocket:
            for module in pkgutil.walk_packages(package.__path__, package.__name__ + "."):
                importlib.import_module(module.name)
        with ThreadPoolExecutor(self.jobs) as pool:
            for figures in pool.map(lambda case: list(measure(case)), cases):
                yield from figures


def part_names() -> list[str]:
    folder = Path(__file__).parent / "parts"
    return sorted(module.name for module in pkgutil.iter_modules([str(folder)]))


def load_part(name: str) -> ModuleType:
    return importlib.import_module(f"{__name__}.parts.{name}")
