"""The ways into a new game. The set-up opens as a copy of the last one, with whoever is due."""

from __future__ import annotations

from engines.billiards.terms import FEWEST_IN_KOLKHOZ
from pocket.names import NOBODY

from .saved.last_setup import last_terms
from .saved.notes import Notes, aids, first_note
from .saved.plans import SAME_TWO, Plan

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from pocket.shell import Shell


def start(shell: Shell, state: dict[str, Any] | None = None, pairing: Any = None) -> None:
    """Back from the evening's pages it gets its `state`, and perhaps the `pairing` to play here.

    An empty pairing is whichever is due.
    """
    state, plan = state or _first_state(shell), Plan(shell.store, shell.slot)
    before, proposal, progress, champion = state["proposal"], None, None, None
    if plan.rota != SAME_TWO:
        rota = shell.load("rota").Rota(shell.store, shell.slot, len(state["people"]) > 2)
        proposal, progress, champion = rota.proposal, rota.progress, rota.champion
    state["proposal"], state["is_kolkhoz"] = proposal, state["is_kolkhoz"] and pairing is None
    pairing = pairing or proposal != before and proposal
    shell.open_page("next_match.Setup", state, pairing, progress, champion, "setup.start")


def quick_start(shell: Shell) -> None:
    shell.begin(last_terms(shell.store, shell.slot).pack(), first_note(False, False))


def _first_state(shell: Shell) -> dict[str, Any]:
    """What a Draft starts from."""
    store, slot, last = shell.store, shell.slot, shell.session_of(0)
    terms = last.game.terms if last else last_terms(store, slot)
    match = last_terms(store, slot) if terms.kolkhoz else terms
    people = list(last.people) if last else [NOBODY] * len(terms.names)
    company = people if terms.kolkhoz else []
    seconds, calls = aids(store, slot)
    return {
        "setup": match.pack(),
        "has_usual_start": not any(match.starts) or last and Notes(last).is_by_handicap,
        "is_kolkhoz": terms.kolkhoz,
        "against_all": terms.against_all,
        "shelf": terms.shelf,
        "seats": max(len(company), FEWEST_IN_KOLKHOZ),
        "people": (people + [NOBODY])[: len(match.names)],
        "company": company,
        "last_people": people,
        "was_kolkhoz": terms.kolkhoz,
        "shot_clock": seconds,
        "calls": calls,
        "lag": Plan(store, slot).lag,
        "proposal": None,
    }
