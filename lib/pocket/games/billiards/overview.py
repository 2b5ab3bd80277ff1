"""Works out the evening's tables, and hands them to the pages that show them."""

from __future__ import annotations

from .saved.evenings import read_journal
from .saved.plans import KNOCKOUT, Plan
from .standings import Standings, kolkhoz_standings

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from pocket.shell import Shell

    from .saved.match import Side

_UNPLACED = 99


def start(shell: Shell, subject: str, back: Any = (), cursor: int = 0) -> None:
    """With no `subject` it opens on the evening's main table.

    `back` is what leave_for() takes to return, if not to the game.
    """
    store, slot = shell.store, shell.slot
    journal = read_journal(store, slot, shell.session_of(0))
    standings = Standings(journal)
    tables = {
        "places": [],
        "bracket": [],
        "standings": [
            [standings.places[one], one, standings.margins.get(one, 0)] + standings.totals[one]
            for one in standings.order
        ],
        "cross-table": [standings.frames_against(person) for person in standings.order],
        "kolkhoz": kolkhoz_standings(journal),
        "journal": journal.pages(),
        "cut": journal.is_cut and journal.evening_start,
    }
    if not subject or subject == "kolkhoz" and not tables[subject]:
        subject = "" if Plan(store, slot).rota == KNOCKOUT else "standings"
    if journal.knockout_start:
        bracket = shell.load("bracket").Bracket(*journal.knockout())
        tables["bracket"] = bracket.rounds()
        tables["places"] = [] if bracket.knockout.champion is None else bracket.places()
    shown = tables, subject, cursor, back, "overview.start"
    shell.open_page("standings_pages.StandingsPages", *shown)


def seed(shell: Shell, sides: list[Side], back: Any, then: Any) -> None:
    """By the standings, and then by their order.

    `back` and `then` are what leave_for() takes after B, and once the knockout has started.
    """
    journal = read_journal(shell.store, shell.slot)
    places = Standings(journal).places
    seeds = sorted(
        sides,
        key=lambda side: (sum([places.get(one, _UNPLACED) for one in side]), sides.index(side)),
    )
    shell.open_page("new_knockout.NewKnockout", seeds, journal.knockout_start > 0, back, then)
