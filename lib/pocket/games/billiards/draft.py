"""The next game while the players agree on it. It starts as a copy of the last one."""

from __future__ import annotations

from engines.billiards.terms import KOLKHOZ, MOST_IN_KOLKHOZ, Terms
from pocket.names import NOBODY, UNNAMED, listed, name_of
from pocket.results import Values

from .naming import people_of
from .saved import notes, starts
from .saved.last_setup import keep_terms
from .saved.plans import Plan, seats_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from pocket.store import Store

    from .rota import Pairing

_PLAIN_FIELDS = (
    "is_kolkhoz",
    "against_all",
    "shelf",
    "calls",
    "shot_clock",
    "seats",
    "people",
    "company",
)


class Draft:
    """It holds the terms of a match and of a Kolkhoz, so that a look at one loses neither.

    People are numbers. `match` has all but its names, which are in `people`.
    """

    def __init__(self, store: Store, slot: int, state: dict[str, Any]) -> None:
        self._store, self._slot, self._state, self.plan = store, slot, state, Plan(store, slot)
        self.match, self.plan.lag = Terms.unpack(state["setup"]), state["lag"]
        self.is_kolkhoz: bool = state["is_kolkhoz"]
        self.against_all: bool = state["against_all"]
        self.shelf: bool = state["shelf"]
        self.calls: bool = state["calls"]
        self.shot_clock: int = state["shot_clock"]
        self.seats: int = state["seats"]
        self.people: list[int] = state["people"]
        self.company: list[int] = state["company"]  # who plays Kolkhoz, in their order
        self.proposal: Pairing | None = state["proposal"]
        self._last: list[int] = state["last_people"]
        self.follow_the_list()
        if state["has_usual_start"]:
            self.recall_head_start()

    def state(self) -> dict[str, Any]:
        """As plain data, for while another page has the set-up's place."""
        state = self._state
        for field in _PLAIN_FIELDS:
            state[field] = getattr(self, field)
        state["setup"], state["lag"] = self.terms().pack(), self.plan.lag
        state["has_usual_start"] = self.head_start == self._usual_head_start()
        return state

    @property
    def names(self) -> tuple[str, ...]:
        people = self.people
        if self.is_kolkhoz:
            is_same = self._state["was_kolkhoz"] and self._listed(self._last) == self.company
            people = list(self._last if is_same else self.company)  # with its guests
            while len(people) > self.seats and UNNAMED <= people[-1] < NOBODY:
                people.pop()
            people = _filled(people, max(len(people), self.seats))
        return tuple([name_of(self._store, person) for person in people])

    @property
    def sides(self) -> list[list[int]]:
        return [self.people[::2], self.people[1::2]]

    @property
    def doubles(self) -> bool:
        return len(self.people) > 2

    @doubles.setter
    def doubles(self, is_on: bool) -> None:
        self._seat(_filled(self.people, 4 if is_on else 2))

    @property
    def head_start(self) -> int:
        """The first side's, less the second's."""
        return self.match.starts[0] - self.match.starts[1]

    def set_discipline(self, discipline: int) -> None:
        self.is_kolkhoz = discipline == KOLKHOZ
        if self.is_kolkhoz:
            company = self.company or self.plan.roster or self._listed(self.people)
            self.company = company[:MOST_IN_KOLKHOZ]
            return
        old = self.match
        self.match = Terms(
            discipline, old.frames, (0, 0), old.veterans, old.names, old.breaks, old.next_break
        )
        if starts.scale_of(old) == starts.scale_of(self.match):
            self.match.starts = old.starts
            self.set_target(self.match.target if old.numbered else old.target)
        else:
            self.recall_head_start()

    def set_target(self, target: int) -> None:
        is_usual = self.head_start == self._usual_head_start()
        self.match.target = target
        if is_usual or max(self.match.starts) >= target:
            self.recall_head_start()

    def set_head_start(self, points: int) -> None:
        self.match.starts = max(points, 0), max(-points, 0)

    def recall_head_start(self) -> None:
        self.set_head_start(self._usual_head_start())

    def keep_head_start(self) -> bool:
        """For two people of the list, if it is not their usual one. False if there is no room."""
        people = self.people
        if self.doubles or self._listed(people) != people:
            return True
        return self.head_start == self._usual_head_start() or starts.keep_head_start(
            self._store, self._slot, self.match, people, self.head_start
        )

    def set_player(self, seat: int, name: str) -> None:
        """Somebody who has another seat changes places."""
        self.follow_the_list()
        people = list(self.people)
        person = people_of(self._store, [name])[0]
        if person in people:
            people[people.index(person)] = people[seat]
        people[seat] = person
        self._seat(_filled(people, len(people)))

    def seat(self, pairing: Pairing) -> None:
        self._seat(seats_of(*pairing))

    def follow_the_list(self) -> None:
        """Names may have been removed from it, in a picker."""
        known = listed(self._store) + self._last
        known += seats_of(*self.proposal) if self.proposal else []
        people = [person if person in known else NOBODY for person in self.people]
        self.people = _filled(people, len(people))
        self.plan.roster, self.company = self._listed(self.plan.roster), self._listed(self.company)

    def terms(self) -> Terms:
        """Of the match, without its names."""
        match = self.match
        match.names = tuple("1234"[: len(self.people)])
        match.shelf = self.shelf and not match.numbered
        match.veterans = match.veterans and match.numbered
        return match.copy()

    def agreed(self) -> tuple[bytes, bytes]:
        """The set-up and its note. What was chosen is kept for the next time."""
        store, slot = self._store, self._slot
        if self.is_kolkhoz:
            terms = Terms(KOLKHOZ, names=self.names, shelf=self.shelf, against_all=self.against_all)
            return terms.pack(), notes.first_note(False, False)
        terms = self.terms()
        self.plan.follow(self.plan.rota, self.people[::2] + self.people[1::2])
        self.keep_head_start()
        notes.keep_aids(store, slot, self.shot_clock, self.calls)
        keep_terms(store, slot, terms)
        terms.names = self.names
        is_usual = self.head_start == self._usual_head_start()
        return terms.pack(), notes.first_note(self.plan.lag, is_usual)

    def _seat(self, people: list[int]) -> None:
        before, self.people = self.people, people
        if before[::2] == people[1::2] and before[1::2] == people[::2]:
            self.set_head_start(-self.head_start)
        elif before != people:
            self.recall_head_start()

    def _usual_head_start(self) -> int:
        values, match = Values(self._store, self._slot), self.match
        points = starts.head_start(values, match, self.people)
        if points is None or abs(points) >= match.target:
            return starts.by_handicap(values, match, self.people)
        return points

    def _listed(self, people: list[int]) -> list[int]:
        members = listed(self._store)
        return [person for person in people if person in members]


def _filled(people: list[int], seats: int) -> list[int]:
    """So many seats, with the empty ones and the unnamed numbered by their places."""
    people = people + [NOBODY] * seats
    return [
        UNNAMED + seat if UNNAMED <= people[seat] <= NOBODY else people[seat]
        for seat in range(seats)
    ]
