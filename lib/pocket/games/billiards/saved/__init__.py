"""All that billiards keeps beyond its moves. docs/design/billiards.md gives the reasons.

Its keys in the store, and the module that knows each one:

0          last_setup.py the last terms
2          notes.py      the shot clock and call mode
4          notes.py      the clicker's mark, and the numbers of the last match and of the evening
5, 6       plans.py      who plays next, and the knockout
7          starts.py     the handicaps
16 to 18   starts.py     head starts of pairs
from 32    journal.py    the matches, and the totals of pairs and of Kolkhoz
"""

# The session, the score and every page all name the players, so this stays loaded with the game.
from pocket import names

from .match import result_of
from .notes import LIMIT

__all__ = ["LIMIT", "names", "result_of"]

GAME_LIMITS = (160,)

# These hooks name the module that has them.
count = "pocket.games.billiards.saved.evenings"
people = forget_name = "pocket.games.billiards.saved.members"
upgrade = disown = was_counted = "pocket.games.billiards.saved.upgrading"
