"""The evening's knockout, as the journal has it."""

from __future__ import annotations

from engines.billiards.knockout import Knockout

from .saved.match import matches_in
from .saved.tallies import unpack

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from engines.billiards.knockout import Bout

    from .saved.match import Shown, Side

_TITLES = "round", "losers", "final"  # by stage


class Bracket:
    """It is made from Journal.knockout(). Its entrants are places in `seeds`."""

    def __init__(
        self, pages: Sequence[tuple[int, bytes]], start: int, lives: int, seeds: list[Side]
    ) -> None:
        self.seeds = seeds
        teams = [sorted(side) for side in self.seeds]
        self._results: dict[int, list[int]] = {}
        results = []
        for top, page in pages:
            for match in matches_in(unpack(page), top):
                sides, winner = [sorted(match.side(side)) for side in (0, 1)], match.winner
                is_of_entrants = sides[0] in teams and sides[1] in teams
                if match.number >= start and winner is not None and is_of_entrants:
                    self._results[match.number] = match.figures
                    seats = teams.index(sides[winner]), teams.index(sides[1 - winner])
                    results.append((match.number,) + seats)
        self.knockout = Knockout(len(teams), lives, results)

    def rounds(self) -> list[tuple[tuple[str, int], list[Shown]]]:
        """Each with its title, as a text of standings.txt and its number."""
        rounds: list[tuple[tuple[str, int], list[Shown]]] = []
        for bout in self.knockout.bouts:
            title = _TITLES[bout.stage], bout.round
            if not rounds or rounds[-1][0] != title:
                rounds.append((title, []))
            sides = [() if seed is None else self.seeds[seed] for seed in bout.sides]
            rounds[-1][1].append((sides, self._figures(bout)))
        return rounds

    def _figures(self, bout: Bout) -> list[int] | None:
        """Its result, in the order of its sides."""
        if not bout.match:
            return None
        first, second = sorted(self._results[bout.match])
        return [second, first] if bout.winner == bout.sides[0] else [first, second]

    def places(self) -> list[tuple[int, Side]]:
        """Of those who have one."""
        places = self.knockout.places
        return sorted([(place, self.seeds[seed]) for seed, place in enumerate(places) if place])
