"""The bluff game: four people with every kind of answer, a full table, and games against bots."""

from tools.tours import Tour

_NEXT = "cursor: right  move: A "
_ON = "wait:400 A"  # a verdict or a tip ignores an A that comes at once

_PARTY = """game: bluff
players: Anna, Boris, Vera, Gleb
deal: 617
flip
flip
flip
"""

_CLAIMS = """
cursor: right  move: A  cursor: down down up right right left  screen: A up A
cursor: right up right up up left  screen: A  other: wait:4000  screen: A
cursor: right  move: A  cursor: up up left B down right
screen: A left  other: wait:2000  screen: A B B B+left B+left B+right down
cursor: left left right right up  screen: A  other: wait:4000  screen: A
cursor: right  move: A  cursor: right  move: A  cursor: down down down down right right
screen: A up A down A  other: wait:4000  screen: A  cursor: right  move: A
screen: B:long  cursor: down up  screen: B
"""

_CROWD = """game: bluff
players: Anna, Boris, Vera, Gleb, Dasha, Egor, Zhenya, Zoya, Ilya
order: base-first
deal: 11
flip
"""

_AT_A_FULL_TABLE = f"""
cursor: down down down right right left left up  screen: A left  other: wait:2000
screen: A B down B  {_NEXT * 14}  cursor: right  screen: A right
"""

_BOTS = """game: bluff
players: Anna, Bull, Fox
bots: 2 3
characters: brazen sharp
deal: 617
"""

_AGAINST_BOTS = f"""
screen: up down {_NEXT} {_NEXT} cursor: down screen: A A {_ON} {_ON} {_NEXT} cursor: down
screen: A A {_ON} {_ON} {_NEXT} {_NEXT} cursor: right screen: A A {_ON} {_NEXT} cursor: down
screen: A A down A {_ON} {_NEXT} cursor: down screen: A A cursor: right right right up screen: A
{_ON} {_ON} {_NEXT} {_NEXT} {_NEXT} cursor: down screen: A A {_ON} {_ON} {_NEXT} cursor: down
screen: A {_ON} {_NEXT} cursor: right screen: A left A {_NEXT} cursor: right screen: A A A A {_ON}
{_NEXT} cursor: down screen: A A {_ON} {_ON} {_NEXT} cursor: right screen: A up A A {_ON}
cursor: right screen: A left B
"""

_EIGHT_BOTS = """game: bluff
players: Anna, Bo, Cy, Di, Ed, Flo, Gus, Hal, Ivy
bots: 2 3 4 5 6 7 8 9
characters: sharp sharp sharp sharp sharp sharp sharp sharp
deal: 11
"""

_AGAINST_EIGHT = f"""
screen: up down {_NEXT} cursor: down screen: A {_ON} cursor: right screen: A A {_ON} {_NEXT}
cursor: down screen: A A cursor: right right right up screen: A {_ON} {_ON} cursor: right
screen: A A A {_ON} {_ON} cursor: right screen: A A {_ON} {_NEXT} cursor: right screen: A A {_ON}
cursor: right screen: A A {_ON} {_NEXT} cursor: right screen: A left A cursor: right screen: A A
{_ON} {_NEXT}
"""

# With every tip, and to the wins.
_FIRST_GAME = f"""
other: A up down right A {_ON} A right A {_ON} right A right A {_ON} A left {_ON} {_ON} right A
right A right A A A {_ON} {_ON} right A right A left {_ON} right A right A right A right A A {_ON}
right A right A left {_ON} right A right A right A right A right A left {_ON} right A {_ON} right
A  screen: left B
"""

# Takes a name that is offered, shortens it, and removes it.
_NAMING = """
screen: B:long  cursor: down down  screen: A  cursor: down  screen: A A A
cursor: right left  move: A  cursor: up right left left  screen: A A right A
move: B  cursor: up left  other: A wait:1000  screen: left  cursor: right  other: A wait:1000
"""


def tours() -> list[Tour]:
    return [
        Tour("party", _CLAIMS, _PARTY),
        Tour("crowd", _AT_A_FULL_TABLE, _CROWD),
        Tour("bots", _AGAINST_BOTS, _BOTS),
        Tour("eight bots", _AGAINST_EIGHT, _EIGHT_BOTS),
        Tour("first game", _FIRST_GAME),
        Tour("names", _NAMING),
    ]
