"""Works out who can play at the other tables, and opens the page on which a result is entered."""

from __future__ import annotations

from engines.billiards.terms import Terms

from .naming import people_of
from .saved.last_setup import last_terms
from .saved.plans import ROUND_ROBIN, Plan

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from pocket.shell import Shell


def start(
    shell: Shell,
    setup: bytes,
    busy: Sequence[str],
    back: Any = (),
    here: Any = (),
    is_first_look: bool = True,
) -> None:
    """For matches by these terms, while `busy` are at this table.

    `back` is what leave_for() takes to return, and `here` to seat a pairing in the set-up.
    """
    store, slot, terms = shell.store, shell.slot, Terms.unpack(setup)
    terms, plan = last_terms(store, slot) if terms.kolkhoz else terms, Plan(store, slot)
    due = (
        shell.load("rota").Rota(store, slot, terms.doubles).due if plan.rota >= ROUND_ROBIN else []
    )
    seated, setup = set(people_of(store, busy)), terms.pack()
    if free := [pairing for pairing in due if not seated.intersection(pairing[0] + pairing[1])]:
        elsewhere = min(plan.other_tables, len(free) - (not busy))  # an idle table gets one too
        again = "other_tables.start", setup, busy, back, here, False
        shell.open_page("tables.Tables", free, elsewhere, again)
    elif is_first_look:
        shell.open_page("who_played.People", setup, back)
    else:
        shell.leave_for(*back)
