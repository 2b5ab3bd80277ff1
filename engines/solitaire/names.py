"""What the variants are called, and how they combine."""

from __future__ import annotations

from ..game import BadSetup
from .variant import (
    ALL,
    CLOSED,
    DRAW3,
    GIZA,
    GOES_WITH_GIZA,
    GOES_WITH_TRIPEAKS,
    HARD,
    MICROSOFT,
    ONCE,
    OPEN,
    OPEN_STOCK,
    OVERLAP,
    PAR,
    TIMED,
    TIMED120,
    TRADITIONAL,
    TRIPEAKS,
    TRIPLE,
    TWICE,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

ALL_VARIANTS = (
    ("classic", 0),
    ("closed", CLOSED),
    ("hard", HARD),
    ("draw3", DRAW3),
    ("hard3", HARD | DRAW3),
    ("timed", TIMED),
    ("timed120", TIMED120),
    ("triple", TRIPLE),
    ("overlap", OVERLAP),
    ("microsoft", MICROSOFT),
    ("open", OPEN),
    ("once", ONCE),
    ("twice", TWICE),
    ("all", ALL),
    ("traditional", TRADITIONAL),
    ("par", PAR),
    ("giza", GIZA),
    ("tripeaks", TRIPEAKS),
)

# On the handheld, as TriPeaks is usually played with its covered cards face down.
OFFERED = [flags | CLOSED if flags == TRIPEAKS else flags for _, flags in ALL_VARIANTS]


def _is_switch(flags: int) -> bool:
    return flags != 0 and not flags & flags - 1


# The single rules, of which every mix is made.
SWITCHES = [variant for variant in ALL_VARIANTS if _is_switch(variant[1])]


def combine(flags: int, more: int) -> int:
    """Both variants at once, or BadSetup. Of several limits, of time or passes, the least counts.

    Each mix comes out as one number, by whichever names it was reached.
    """
    refused = clash(flags, more)
    if refused:
        raise BadSetup(f"{refused[0]} does not combine with {refused[1]}")
    flags = _switches(flags | more)
    if flags & TIMED120:
        flags &= ~TIMED
    if flags & ONCE:
        flags &= ~TWICE
    if flags & (ONCE | TWICE):
        flags &= ~HARD
    return flags & ~OPEN | OPEN_STOCK if flags & HARD and flags & OPEN else flags


def has(flags: int, switch: int) -> bool:
    """Whether the mix includes that variant."""
    return _switches(flags) & _switches(switch) == _switches(switch)


def without(flags: int, switch: int) -> int:
    return combine(_switches(flags) & ~_switches(switch), 0)


def clash(flags: int, more: int) -> tuple[str, str] | None:
    """The names of a game and of a rule that it can't take, if the two together hold such."""
    flags = _switches(flags | more)
    for game, own, allowed in (
        ("tripeaks", TRIPEAKS, GOES_WITH_TRIPEAKS),
        ("giza", GIZA, GOES_WITH_GIZA),
    ):
        if flags & own:
            for name, switch in SWITCHES:
                if flags & switch & ~allowed:
                    return game, name
    return None


def names_of(flags: int) -> list[str]:
    """The fewest names that combine to these flags."""
    names: list[str] = []
    left = _switches(flags)
    for name, wanted in reversed(ALL_VARIANTS):  # the names for three rules, then for two
        if wanted and not _is_switch(wanted) and has(left, wanted):
            names.append(name)
            left ^= _switches(wanted)
    names += [name for name, switch in SWITCHES if left & switch]
    return [name for name, _ in ALL_VARIANTS if name in names] or ["classic"]


def key_of(flags: int) -> str | None:
    """The name of a variant on offer; None for any other mix."""
    return ALL_VARIANTS[OFFERED.index(flags)][0] if flags in OFFERED else None


def title_of(flags: int, translate: Callable[[str], str]) -> str:
    """In the player's words. A mix gets its parts' names, which may need cutting short."""
    key = "open tripeaks" if flags == TRIPEAKS else key_of(flags)
    return "+".join([translate(name) for name in ([key] if key else names_of(flags))])


def _switches(flags: int) -> int:
    """With one bit for each rule: OPEN_STOCK stands for two."""
    return flags & ~OPEN_STOCK | HARD | OPEN if flags & OPEN_STOCK else flags
