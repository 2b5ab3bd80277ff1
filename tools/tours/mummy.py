"""Walks through the chase: as a hunter, as the mummy, at a table of five, and to its end."""

from tools.tours import Tour

_GIZA = """\
game: mummy
map: giza
hunters: 2
missions 1: e1 e8 m1 k6 g2
missions 2: b2 a7 l2 i8 i5
seats: {}
rounds: {}
roll 2 A 3 1 4
go 3 e8 claim
roll 1 2 A 4 3
go 3 i8 claim
die 2
walk h5 h6
roll 4 3 A 2 3
go 4 h7
roll 1 1 A 3 1
go 3 g7
die 1
walk g6
"""
_TO_THE_MUMMY = "roll 4 1 M 2 2\ngo 4 k6 claim\nroll 3 M 3 2\ngo 3 d7\ndie 3\n"

_DAHSHUR = """\
game: mummy
map: dahshur
hunters: 4
rounds: 30
missions 1: j1 a5 k3 a7 i6
missions 2: e2 a3 m3 b8 g9
missions 3: h3 c5 l5 c7 m7
missions 4: g2 c2 k4 c9 j7
roll 2 A 3 1 4
go A j1 claim
roll 1 1 1 4 1
go 4 a3 claim
roll 1 2 A 4 3
go 4 c3
roll 4 3 A 2 3
go 3 b3
die 2
walk h5 h4
roll 1 4 A 3 M
"""

# The second hunter stays by the stairs and the mummy at home, while the first takes four of five.
_IDLE = "roll 2 2 2 2 2\ngo 2 g7\ndie 1\nwalk\n"
_LAST_TREASURE = (
    "game: mummy\nmap: giza\nhunters: 2\nmissions 1: c4 c6 k4 k6 e5\nmissions 2: b2 a7 l2 i8 i5\n"
    + "seats: person easy easy\n"
    + "".join(
        f"roll 1 2 3 4 A\ngo {go}\n{_IDLE}"
        for go in (
            "4 i7",
            "3 k6 claim",
            "2 k4 claim",
            "3 k7",
            "3 h7",
            "4 d7",
            "2 c6 claim",
            "2 c4 claim",
        )
    )
    + "roll 1 2 3 4 A\n"
)


def tours() -> list[Tour]:
    hunter = """
        cursor: right right right right right down  picture:hunter  cursor: down down up left left
        cursor: left left left down up right right right
        move: B wait:400 B wait:400 B B+left B+right B+left B+left B wait:400 B
        screen: B:long  cursor: down  screen: A  picture:key  screen: B B:long
        cursor: down down  screen: A  picture:more  screen: A B  cursor: down  screen: A B B
        screen: B:long  cursor: down down down down  screen: A B
        thinking: A
    """
    mummy = """
        picture:news  screen: B:long  cursor: down down  screen: A  cursor: down down A  screen: B
        cursor: down right right right  picture:mummy  cursor: B B B left left B B right right left
        thinking: A wait:12000
    """
    table = """
        picture:pass  screen: down  cursor: right right down B left  move: A  cursor: right
        picture:table  move: A  cursor: left  move: A  picture:reset  other: wait:1200
        picture:show  screen: down  cursor: up  screen: A down
    """
    ending = """
        move: A  picture:claim  other: wait:1600  picture:result
        screen: down  cursor: down  screen: A
        move: right right right right right right right right right right right right
        move: down down up up  picture:paths  move: left left  screen: B down
        cursor: down down  screen: A  picture:tally  screen: down B B
    """
    dawn = """
        screen: down  cursor: B  move: A  other: wait:300  picture:dawn  other: wait:1500
    """
    first_game = """
        screen: A  move: wait:400 A A A A  cursor: right
        screen: B:long  cursor: down down down  screen: A A
        cursor: down down  screen: left  cursor: down  screen: A  cursor: up  screen: B
    """
    return [
        Tour("hunter", hunter, _GIZA.format("person hard hard", 30) + "roll 4 1 3 2 A\n"),
        Tour("mummy", mummy, _GIZA.format("hard hard person", 30) + _TO_THE_MUMMY, motion=True),
        Tour("table", table, _DAHSHUR),
        Tour("ending", ending, _LAST_TREASURE),
        Tour("dawn", dawn, _GIZA.format("person person person", 5) + _TO_THE_MUMMY),
        Tour("first game", first_game),
    ]
