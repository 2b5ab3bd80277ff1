"""A position as bytes, little-endian: 38 for a match without house rules.

6 bytes   the frame's turn, result (255 for none), in hand, may pass, respotted ball, and run
2 words   its number and its table
7 rows    of signed words, by side: the frame's scores, best runs and fouls; then the match's
          frames won, points, best runs and fouls
3 bytes   only if the rest doesn't imply them: who broke, the balls down, and 1 if it was ended
"""

from __future__ import annotations

import struct

from ..game import BadSetup
from .frame import BALLS, DRAWN, FULL_TABLE, LAST_BALL, MOST
from .terms import BIG, CLASSIC

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    from .frame import Frame
    from .terms import Terms

    class Match(Protocol):
        terms: Terms
        frame: Frame
        ended: bool
        frames_won: list[int]
        points: list[int]
        best_runs: list[int]
        fouls: list[int]


_NONE = 255
_UNREACHABLE = "no billiards match reaches this position"


def pack(match: Match) -> bytes:
    frame = match.frame
    fields = [
        _NONE if frame.turn is None else frame.turn,
        _NONE if frame.result is None else frame.result,
        frame.in_hand,
        frame.may_pass,
        frame.respotted,
        frame.run,
        frame.number,
        frame.table,
    ]
    fields += frame.scores + frame.best_runs + frame.fouls
    fields += match.frames_won + match.points + match.best_runs + match.fouls
    rest = frame.breaker, frame.down, int(match.ended)
    return struct.pack(_layout(match), *fields) + (b"" if rest == _implied(frame) else bytes(rest))


def unpack(match: Match, position: bytes) -> None:
    """Put the match in that position, or raise BadSetup and change nothing."""
    layout = _layout(match)
    size, sides = struct.calcsize(layout), match.terms.sides
    if len(position) not in (size, size + 3):
        raise BadSetup("not a billiards position")
    turn, result, in_hand, may_pass, respotted, run, number, table, *words = struct.unpack_from(
        layout, position
    )
    frame = type(match.frame)(match.terms, number)
    frame.turn = None if turn == _NONE else turn
    frame.result = None if result == _NONE else result
    frame.in_hand, frame.may_pass = bool(in_hand), bool(may_pass)
    frame.respotted, frame.run, frame.table = respotted, run, table
    rows = [words[at : at + sides] for at in range(0, len(words), sides)]
    frame.scores, frame.best_runs, frame.fouls, won, points, best_runs, fouls = rows
    frame.breaker, frame.down, ended = position[size:] or _implied(frame)
    frame.void = bool(ended) and frame.result is None
    most_won = (match.terms.frames_to_win or MOST + 1) - 1
    for side in range(sides):
        if won[side] > most_won + (side == result and not ended):
            raise BadSetup(_UNREACHABLE)
    if not (
        in_hand | may_pass | ended <= 1
        and min(map(min, (frame.best_runs, frame.fouls, won, best_runs, fouls))) >= 0
        and frame.breaker < sides
        and min(words) >= -MOST
        and max(number, max(words)) <= MOST
        and not (frame.over and frame.turn is not None)
        and (_rack_is_reachable(frame) if match.terms.kolkhoz else _frame_is_reachable(frame))
    ):
        raise BadSetup(_UNREACHABLE)
    match.frame, match.ended = frame, bool(ended)
    match.frames_won, match.points, match.best_runs, match.fouls = won, points, best_runs, fouls


def _layout(match: Match) -> str:
    return f"<6B2H{7 * match.terms.sides}h"


def _implied(frame: Frame) -> tuple[int, int, int]:
    terms = frame.terms
    counted = not terms.numbered and not terms.kolkhoz
    down = sum(frame.scores) - sum(terms.starts) if counted else 0
    return (terms.breaks + frame.number) % 2, down, 0


def _rack_is_reachable(rack: Frame) -> bool:
    held = sum([max(0, balls) for balls in rack.scores])
    player = rack.turn if rack.result is None else rack.result
    return (
        (held < rack.terms.target if rack.result is None else held == rack.terms.target + 1)
        and (rack.void or player in range(len(rack.scores)))
        and rack.table == FULL_TABLE
        and not (rack.may_pass or rack.respotted)
    )


def _frame_is_reachable(frame: Frame) -> bool:
    terms, scores, table = frame.terms, frame.scores, frame.table
    if frame.result is None:
        sound = table and max(scores) < terms.target and frame.turn in (0, 1, None)
        if frame.lag_due and not frame.respotted:
            return False
    else:
        sound = frame.result <= DRAWN - (terms.discipline != BIG)
    if not sound or table & 1 or frame.run > frame.best_runs[frame.turn or 0]:
        return False
    if frame.respotted:
        only_ball = frame.respotted in BALLS and table in (0, 1 << frame.respotted)
        return terms.discipline == CLASSIC and only_ball and (frame.over or scores == [70, 70])
    if not terms.numbered:
        return (terms.shelf or min(scores) >= 0) and table == FULL_TABLE and 0 <= frame.down < 256
    potted = sum([terms.worth(ball) for ball in BALLS if not table >> ball & 1])
    return sum(scores) - sum(terms.starts) == potted + (0 if table else LAST_BALL)
