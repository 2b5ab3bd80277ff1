"""The rules of the next match. Only the lines that its discipline has are shown."""

from __future__ import annotations

from engines.billiards.terms import (
    FEWEST_IN_KOLKHOZ,
    HIGHEST_TARGETS,
    KOLKHOZ,
    MOST_FRAMES,
    MOST_IN_KOLKHOZ,
    OPEN,
    UNNAMED,
)
from pocket.menu import Choice, Menu

from .lines import Number, shot_clock_line
from .naming import fitted_people
from .saved.plans import LONGEST_HEAD_START

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from pocket.shell import Shell

    from .draft import Draft

_BY_LAG = 2  # after the two sides
_HEAD_START = 2  # its line


class Rules(Menu):
    text_table = "games/billiards/rules"

    def __init__(self, shell: Shell, draft: Draft) -> None:
        super().__init__(shell)
        self._draft = draft
        self._start_changed = False
        self._name_players()
        self._list()

    def press(self, key: int) -> None:
        draft = self._draft
        seated, game = draft.people, self._game()
        super().press(key)
        if self._game() != game:
            self._list()
        elif draft.people != seated:
            self._name_players()
            self._lines[_HEAD_START] = self._head_start_line()
            self._break.options = self._names + [self.text("by lag")]
            self._break.value = self._break.options[self._break.index]

    def pause(self) -> None:
        """The pause menu takes its place over the set-up, as all three would hardly fit."""
        self.shell.pop()
        super().pause()

    def closed(self) -> None:
        if self._start_changed and not self._draft.keep_head_start():
            self.shell.say(self.text("not remembered"))

    def _game(self) -> tuple[bool, int, int]:
        """What the other lines depend on."""
        draft = self._draft
        return draft.is_kolkhoz, draft.match.discipline, draft.match.target

    def _name_players(self) -> None:
        self._names = fitted_people(self, self._draft.sides, 48)

    def _list(self) -> None:
        draft, text = self._draft, self.text
        discipline = KOLKHOZ if draft.is_kolkhoz else draft.match.discipline
        self.title = text("rules")
        items = [self._choice("discipline", discipline, draft.set_discipline)]
        items += self._of_kolkhoz() if draft.is_kolkhoz else self._of_match()
        self.items = self._lines = items

    def _of_match(self) -> list[Choice]:
        draft, text, match = self._draft, self.text, self._draft.match
        wins = range(MOST_FRAMES // 2 + 2)
        items: list[Choice] = [
            Number(text("match"), wins, match.frames_to_win or 0, self._length, self._set_length),
            self._head_start_line(),
        ]
        if not match.numbered:
            targets = range(1, HIGHEST_TARGETS[match.discipline] + 1)
            items.append(
                Number(text("frame"), targets, match.target, self._target, draft.set_target)
            )
            items.append(self._switch("penalty", draft, "shelf"))
        breaks = _BY_LAG if draft.plan.lag else match.breaks
        self._break = Choice(text("break"), self._names + [text("by lag")], breaks, self._set_break)
        items += [
            self._break,
            self._choice("next break", match.next_break, self._set_next_break),
            shot_clock_line(text, draft.shot_clock, self._set_clock),
        ]
        if match.numbered:
            items += [
                self._switch("calls", draft, "calls"),
                self._switch("veterans", match, "veterans"),
            ]
        return items + [self._switch("doubles", draft, "doubles")]

    def _head_start_line(self) -> Number:
        points, target = self._draft.head_start, self._draft.match.target
        longest = max(min(target - 1, LONGEST_HEAD_START), abs(points))
        starts = range(-longest, longest + 1)
        return Number(self.text("head start"), starts, -points, self._start, self._set_start)

    def _of_kolkhoz(self) -> list[Choice]:
        draft = self._draft
        named = max(
            [seat + 1 for seat, name in enumerate(draft.names) if name not in UNNAMED] + [0]
        )
        seats = range(max(named, FEWEST_IN_KOLKHOZ), MOST_IN_KOLKHOZ + 1)
        return [
            Number(self.text("players"), seats, len(draft.names), str, self._set_seats),
            self._switch("count", draft, "against_all"),
            self._switch("penalty", draft, "shelf"),
        ]

    def _choice(self, key: str, index: int, changed: Callable[[int], object]) -> Choice:
        """The text of that key is the line's label, and then its options."""
        label, *options = self.text(key).split("; ")
        return Choice(label, options, index, changed)

    def _switch(self, key: str, holder: object, field: str) -> Choice:
        return self._choice(
            key, getattr(holder, field), lambda on: setattr(holder, field, bool(on))
        )

    def _length(self, wins: int) -> str:
        return self.text.count("first to", wins) if wins else self.text("open match")

    def _target(self, balls: int) -> str:
        return self.text.count("to balls", balls)

    def _start(self, points: int) -> str:
        """Left gives it to the first player, and right to the second."""
        return f"{self._names[points > 0]} +{abs(points)}" if points else self.text("off")

    def _set_length(self, wins: int) -> None:
        self._draft.match.frames = 2 * wins - 1 if wins else OPEN

    def _set_start(self, points: int) -> None:
        self._draft.set_head_start(-points)
        self._start_changed = True

    def _set_break(self, index: int) -> None:
        self._draft.plan.lag = index == _BY_LAG
        self._draft.match.breaks = index % _BY_LAG

    def _set_next_break(self, index: int) -> None:
        self._draft.match.next_break = index

    def _set_clock(self, seconds: int) -> None:
        self._draft.shot_clock = seconds

    def _set_seats(self, seats: int) -> None:
        self._draft.seats = seats
