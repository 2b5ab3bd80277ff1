"""Bringing the saves of formats 1 and 2 up to date. It all happens in RAM, and so only once."""

from __future__ import annotations

from ..games import NAMES
from ..names.editing import Editor, admit
from ..names.people import MOST, NOBODY, People, unpack_name
from ..results import Values, settle
from ..session import Session
from ..store.format import (
    COUNTED,
    ENDING,
    INHERITED,
    IS_FORMAT_3,
    OWN,
    PLAYED_HERE,
    SHELL,
    UPGRADE_DUE,
    fact_at_move,
    flags_fact,
    value_slot,
)
from ..store.history import read_history
from ..store.migration import cut_setup

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..store import Store

    # The games that had yet to follow it, a bit each; the number that it freed; or the two names.
    Change = tuple[int, int, str, str]

_LIST, _CHANGES = 2, 4  # the shell's keys in those formats
_RENAMED = 255


def upgrade(store: Store) -> None:
    changes = _pending_changes(store.get(SHELL, _CHANGES) or b"")
    _upgrade_list(store)
    for slot in filter(store.has_stored, range(len(NAMES))):
        try:
            _upgrade_game(store, slot, [change for change in changes if change[0] >> slot & 1])
        except Exception:
            if not store.problem:
                raise
            # Damage has left only a part of its values, and the other games must still open.
            store.put_all(slot, dict.fromkeys(store.keys(slot)))
        store.keeper.release()
    store.put_all(OWN, {UPGRADE_DUE: None, IS_FORMAT_3: b""})
    store.old_format = 0


def _upgrade_game(store: Store, slot: int, changes: list[Change]) -> None:
    for mode in store.slots():
        if value_slot(mode) == slot:
            _number_people(store, mode, changes)
    if upgrade_values := store.keeper.hook(slot, "upgrade"):
        upgrade_values(store, slot)
    _review(store, slot)
    for _, number, _, _ in changes:
        if number != _RENAMED:
            _follow_removal(store, slot, number)


def _follow_removal(store: Store, slot: int, number: int) -> None:
    """Format 2 gave a number to a newcomer at once, who must get nothing that lies under it."""
    is_taken = number in People(store).listed()
    if is_taken:
        settle(store, slot)
    values = Values(store, slot)
    for name in ("forget_name", "disown") if is_taken else ("forget_name",):
        if hook := store.keeper.hook(slot, name):
            hook(values, number)
    values.save()


def _upgrade_list(store: Store) -> None:
    """Format 1 had UTF-8 with newlines; format 2 had FF, and then numbers and packed names."""
    stored = store.get(SHELL, _LIST) or b"\xff"
    if stored[0] != 0xFF:
        entries = list(enumerate(stored.decode().split("\n")))
    else:
        starts = [at for at in range(len(stored)) if stored[at] < 32] + [len(stored)]
        entries = [
            (stored[at], unpack_name(stored[at + 1 : starts[place + 1]]))
            for place, at in enumerate(starts[:-1])
        ]
    people = Editor(store)
    for place, (number, name) in enumerate(entries):
        # Format 1 could hold more than MOST, and format 2 left those without a number.
        people.add(number if number < MOST else NOBODY + 1 + place, name, True)
    if not store.is_empty:
        people.note_nameless()
    people.save(store.changes(SHELL, {_LIST: None, _CHANGES: None}))


def _pending_changes(stored: bytes) -> list[Change]:
    changes = []
    while stored:
        old_end = 4 + stored[3]
        new_end = old_end + 1 + stored[old_end]
        old, new = unpack_name(stored[4:old_end]), unpack_name(stored[old_end + 1 : new_end])
        changes.append((int.from_bytes(stored[:2], "big"), stored[2], old, new))
        stored = stored[new_end:]
    return changes


def _number_people(store: Store, slot: int, changes: list[Change]) -> None:
    """Set-ups held their names as text."""
    for game in store.games_in(slot).oldest_first():
        history = read_history(store.image, game)
        engine = store.keeper.engine(game.number) if game.number < len(NAMES) else None
        start = engine and engine.names_start(history.setup)
        if not engine or start is None:
            continue
        people, names = People(store), history.setup[start:].decode().split("\n")
        for _, number, old, new in changes:
            if number == _RENAMED:
                names = [new if name == old else name for name in names]
        # A game may have noted who sat where, and let its set-up keep their earlier names.
        seated = store.keeper.hook(game.number, "seated")
        for seat, number in seated(store, history.note) if seated else ():
            if number in people.listed() and number not in [change[1] for change in changes]:
                names[seat] = people.name(number)
        game.people = admit(store, names)
        cut_setup(game, start)


def _review(store: Store, slot: int) -> None:
    """Format 1 didn't store whether a game is over, or counted. The game's own note may say."""
    game = store.games_in(slot).current
    if not (game and game.flags & INHERITED):
        return
    session = Session.resume(store, slot, store.keeper.engine(slot))
    if session:
        was_counted, is_over = store.keeper.hook(slot, "was_counted"), session.game.over
        is_counted = was_counted(session) if was_counted else is_over
        facts = flags_fact((PLAYED_HERE if session.last else 0) | (COUNTED if is_counted else 0))
        if is_over:
            facts += fact_at_move(ENDING, session.played, b"" if is_counted else session.result())
        store.add_facts(slot, facts)
