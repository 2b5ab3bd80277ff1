"""Whom billiards refers to, and what goes with somebody who leaves the list of names.

Other games ask this over their own pages, where there is no room to import the rules of billiards.
"""

from __future__ import annotations

from . import plans, starts
from .evenings import read_journal, stored_journal
from .journal import Journal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocket.results import Values
    from pocket.store import Store


def people(store: Store, slot: int) -> set[int]:
    """With those whom only an undo would bring back."""
    journal, stored = read_journal(store, slot), stored_journal(store, slot)
    found = journal.people() | plans.planned_people(stored.values) | starts.people(stored.values)
    return found | stored.people() if stored.first != journal.first else found


def forget_name(values: Values, person: int) -> None:
    Journal(values).forget(person)
    plans.leave_plan(values, person)
    starts.forget(values, person)
