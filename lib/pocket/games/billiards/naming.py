"""Names and numbers as they are shown. Two people never read alike."""

from __future__ import annotations

from engines.billiards import terms
from pocket.names import (
    LONGEST,
    NOBODY,
    UNNAMED,
    number_of,
    remember,
    short_names,
    stored_names,
)
from pocket.names.people import People

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from pocket.screen import Screen
    from pocket.store import Store

_SLASH = 6  # pixels between partners


def fitted(
    screen: Screen, teams: Sequence[Sequence[str]], width: int, others: Sequence[str] = ()
) -> list[str]:
    """Each side within the width, told apart from the listed people and from the `others`."""
    font = screen.shell.canvas.font
    everybody: list[str] = []
    shortened: dict[tuple[str, int], str] = {}  # names that begin alike are shortened together

    def short(name: str, room: int) -> str:
        if name in terms.UNNAMED:  # as a bare "1" would look like a score
            whole = screen.text("side", name)
            return whole if font.width(whole) <= room else "#" + name
        if font.width(name) <= room:
            return name or "?"
        if not everybody:
            everybody.extend(stored_names(screen.shell.store) + list(others))
            everybody.extend([one for team in teams for one in team])
        if (name, room) not in shortened:
            start = name[:2]
            alike = sorted({other for other in everybody if other.startswith(start)})
            for place, shown in enumerate(short_names(font, alike, room)):
                shortened[alike[place], room] = shown
        return shortened[name, room]

    shown = []
    for team in teams:
        room = width - (len(team) - 1) * _SLASH
        first = short(team[0], max(room // 2, room - sum(map(font.width, team[1:]))))
        shown.append("/".join([first] + [short(one, room - font.width(first)) for one in team[1:]]))
    return shown


def fitted_people(
    screen: Screen, sides: Sequence[Sequence[int]], width: int, others: Sequence[str] = ()
) -> list[str]:
    """The same, of people's numbers. A side that is not yet known is "…"."""
    name = People(screen.shell.store).name
    teams = [list(map(name, side)) or ["…"] for side in sides]
    return fitted(screen, teams, width, others)


def enrol(store: Store, names: Sequence[str]) -> None:
    """The players of a record join the list, if they fit. The others play as guests."""
    for name in names:
        if len(name) <= LONGEST:
            remember(store, name)


def with_sign(number: int) -> str:
    return f"{number:+}" if number else "0"


def people_of(store: Store, names: Sequence[str]) -> list[int]:
    numbers = [number_of(store, name) for name in names]
    return [NOBODY if number is None else number for number in numbers]


def are_rivals(first: int, second: int) -> bool:
    """Sides without a name are not the same people from one match to the next."""
    return first != second and not (UNNAMED <= first <= NOBODY or UNNAMED <= second <= NOBODY)
