"""Changes the journal once a page has closed, and goes on to `then`, or else to the game."""

from __future__ import annotations

from pocket.canvas import LINE

from .saved.evenings import delete_match, keep_match, start_knockout
from .saved.match import matches_in
from .saved.notes import ensure_mark

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from pocket.shell import Shell

    from .saved.match import Side


def result(shell: Shell, number: int, numbers: list[int], said: str, then: Any) -> None:
    """A new match has the number 0, and a deleted one has no numbers. `said` gets the number."""
    store, slot = shell.store, shell.slot
    ensure_mark(store, slot, shell.chance)
    if numbers:
        match = next(matches_in(numbers, number))
        keep_match(store, slot, match)
        number = match.number
    else:
        delete_match(store, slot, number)
    if then:
        shell.go_on_to(*then)
    shell.say(said.format(number), 4 * LINE)


def knockout(shell: Shell, lives: int, seeds: list[Side], then: Any) -> None:
    start_knockout(shell.store, shell.slot, lives, seeds)
    shell.go_on_to(*then)
