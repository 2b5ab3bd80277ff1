"""The people whom all games share, and the page that picks one. docs/api.md lists the calls."""

from __future__ import annotations

from .people import (
    LONGEST,
    MOST,
    NOBODY,
    UNNAMED,
    listed,
    name_of,
    number_of,
    pack_name,
    stored_names,
    unpack_name,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from ..sheet import Sheet
    from ..shell import Shell
    from ..store import Store

    __all__ = [
        "LONGEST", "MOST", "NOBODY", "UNNAMED", "NamePicker", "forget", "guest", "listed",
        "name_of", "number_of", "pack_name", "remember", "rename", "short_names", "stored_names",
        "unpack_name",
    ]  # fmt: skip


def NamePicker(shell: Shell, *arguments: Any, **options: Any) -> Any:
    """The page of picker.py, which a game in play doesn't carry."""
    return shell.load("pocket.names.picker").Picker(shell, *arguments, **options)


def remember(store: Store, name: str) -> int | None:
    """List a name, and give its number. None, with no change, if the list is full."""
    number: int | None = store.keeper.name_editing().remember(store, name)
    return number


def guest(store: Store, name: str) -> int:
    """The name's number. If it is new, the person is not listed."""
    return int(store.keeper.name_editing().admit(store, [name])[0])


def rename(store: Store, old: str, new: str) -> bool:
    """False, with no change, if `old` is not listed, or `new` is empty, listed or has no room."""
    return bool(store.keeper.name_editing().rename(store, old, new))


def forget(store: Store, name: str) -> None:
    """Take a name off the list, with what is theirs alone. Their matches and runs stay theirs."""
    store.keeper.name_editing().forget(store, name)


def short_names(font: Sheet, names: Sequence[str], width: int) -> list[str]:
    """Each name within `width` pixels, keeping what tells it from the others: Алек…р, Але…ра."""
    shown = [_shortened(font, name, names, width) for name in names]
    for place, name in enumerate(names):
        if name not in names[:place] and shown[place] in shown[:place]:
            seat = str(place + 1)
            shown[place] = font.fit(name, width - font.width(seat) - font.gap) + seat
    return shown


def _shortened(font: Sheet, name: str, names: Sequence[str], width: int) -> str:
    cut = font.fit(name, width)
    if cut == name:
        return name
    head, shared = cut[:-1], 0
    for other in names:
        while other != name and shared < len(name) and other[: shared + 1] == name[: shared + 1]:
            shared += 1
    if shared < len(head) or not shared:
        return cut
    tail = "…" + name[shared - 1 : shared + 1]
    while len(head) > 1 and font.width(head + tail) > width:
        head = head[:-1]
    return head + tail if font.width(head + tail) <= width else cut
