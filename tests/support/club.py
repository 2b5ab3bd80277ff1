"""The saves of a billiards club with the longest names."""

import random
from itertools import combinations

from pocket import names
from pocket.games.billiards.saved import evenings, plans, starts
from pocket.store import Store
from sim.flash import Flash
from tests.support.billiards import SLOT

LONG_NAMES = [f"Константинов-{letter}" for letter in "АБВГДЕЖЗИКЛМНОПР"]


def club(size):
    store = Store(Flash())
    return store, [names.remember(store, name) for name in LONG_NAMES[:size]]


def busy_club():
    """Sixteen people with 5,000 matches behind them, handicaps and Kolkhoz."""
    rng, (store, people) = random.Random(1), club(16)
    for person in people:
        for kind in plans.BALLS, plans.POINTS:
            starts.keep_handicap(store, SLOT, person, kind, 1 + person)
    plan = plans.Plan(store, SLOT)
    plan.roster = people
    plan.keep()
    journal = evenings.stored_journal(store, SLOT)
    pairs = list(combinations(people, 2))
    journal.put_meetings([(*pair, [21, 21, 1, 52, 52]) for pair in pairs], False)
    journal.add_kolkhoz({person: [300, rng.randint(-300, 300), 0, 0] for person in people})
    evenings.save(journal)
    return rng, store, pairs
