"""Entries in the player's language."""

from __future__ import annotations

from engines.billiards.entries import (
    CONCEDE,
    CORRECTION,
    END,
    FOUL,
    LAG,
    MISS,
    MISS_THEN_POT,
    PASS,
    POT,
    SCRATCH,
    balls_of,
    count_of,
    kind_of,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from engines.billiards.frame import Frame
    from pocket.sheet import Sheet
    from pocket.texts import Texts

_KEYS = {
    MISS: "miss",
    PASS: "passed",
    LAG: "lag",
    CONCEDE: "conceded",
    END: "ended",
    CORRECTION: "corrected",
}


def foul_by(text: Texts, name: str) -> str:
    """The Russian verb has a gender, so a name that may be a woman's gets the noun."""
    may_be_hers = name[-1] in "аяьАЯЬ…" or "/" in name or not "А" <= name[0] <= "я"
    return text("foul of" if may_be_hers else "foul by", name)


def entry_in_words(
    text: Texts, frame: Frame, move: bytes, names: Sequence[str], font: Sheet, width: int
) -> str:
    """An entry that is about to be made, as in "Anna: 15, +15"."""
    kind, numbered, name = kind_of(move), frame.terms.numbered, names[frame.actor(move)]
    if kind == POT and numbered:
        balls, points = " ".join(map(str, balls_of(move))), frame.points_for(move)
        words = f"{name}: {balls}, +{points}"
        while " " in balls and font.width(words) > width:
            balls = "…" + balls.split(" ", 1)[1]  # the latest balls are the ones to check
            words = f"{name}: {balls}, +{points}"
    elif kind in (POT, MISS_THEN_POT):
        words = f"{name}: {text.count('balls', count_of(move))}"
    elif kind == FOUL:
        words = foul_by(text, name)
    elif kind == SCRATCH:
        words = text("scratch" if numbered else "off the table", name)
    else:
        words = text(_KEYS[kind], name)
    return font.fit(words, width)
