"""The terms of the last match of two sides, which the next set-up starts from."""

from __future__ import annotations

from engines.billiards.terms import UNNAMED, Terms

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocket.store import Store

_LAST_SETUP = 0


def last_terms(store: Store, slot: int) -> Terms:
    setup = store.get(slot, _LAST_SETUP)
    return Terms.unpack(setup) if setup else Terms()


def keep_terms(store: Store, slot: int, terms: Terms) -> None:
    """Without what belongs to the players, which the match itself has."""
    terms = terms.copy()
    terms.names, terms.starts = UNNAMED[: len(terms.names)], (0, 0)
    store.put(slot, _LAST_SETUP, terms.pack())
