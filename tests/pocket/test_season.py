"""A club's long season in one store, against plain lists of who played whom."""

import random
from collections import Counter
from dataclasses import dataclass
from itertools import combinations, count

from engines.billiards import Billiards
from engines.billiards.entries import CONCEDE, END, counted_pot, entry
from engines.billiards.terms import CLASSIC, KOLKHOZ, Terms
from engines.solitaire import Solitaire, pack_setup
from engines.solitaire.names import ALL_VARIANTS
from pocket import names, results
from pocket.games import slot_of
from pocket.games.billiards import saved
from pocket.games.billiards.saved import evenings
from pocket.games.billiards.saved.match import Match
from pocket.games.billiards.saved.notes import Notes
from pocket.games.solitaire.saved.tallies import tallies
from pocket.session import Session
from pocket.store import Store
from pocket.store.format import LEAST_FREE, SIZE, packed_end
from sim.flash import Flash
from tests.support.evenings import long_games, store_game

SLOT, MATCHES = slot_of("billiards"), 5000


@dataclass(eq=False)
class Person:
    name: str
    is_listed: bool = True


class Club:
    def __init__(self, seed):
        self.chance, self.flash, self._serial = random.Random(seed), Flash(), count(10_000)
        self.store = Store(self.flash)
        self.members, self.matches, self.wins = [], [], Counter()
        self.evening_start, self.solitaires = 1, 0
        for name, game in long_games(4).items():
            store_game(self.store, name, *game) if name in ("mummy", "bluff") else None
        for _ in range(names.MOST):
            self.join()

    def new_name(self):
        return f"Щербакова{next(self._serial)}"

    def join(self):
        self.members.append(Person(self.new_name()))
        assert names.remember(self.store, self.members[-1].name) is not None

    def replace_a_member(self):
        leaving = self.members.pop(self.chance.randrange(names.MOST))
        leaving.is_listed = False
        names.forget(self.store, leaving.name)
        self.join()

    def rename(self):
        person, new = self.chance.choice(self.members), self.new_name()
        assert names.rename(self.store, person.name, new)
        person.name = new

    def new_evening(self):
        evenings.begin_evening(self.store, SLOT)
        self.evening_start = len(self.matches) + 1

    def begin(self, discipline, size, **terms):
        people = self.chance.sample(self.members, size)
        terms = Terms(discipline, names=tuple(person.name for person in people), **terms)
        return people, Session.begin(self.store, SLOT, Billiards, terms.pack())

    def match(self):
        """One in ten is ended wrongly at first, and put right after a change to the list."""
        chance, won = self.chance, [0, 0]
        people, session = self.begin(chance.randrange(KOLKHOZ), chance.choice((2, 2, 4)), frames=3)
        while max(won) < 2:
            loser = chance.randrange(2)
            if won[loser] == 1 and won[1 - loser] == 1 and chance.random() < 0.2:
                self.enter(session, entry(CONCEDE, 1 - loser))
                chance.choice((self.rename, self.rename, self.rename, self.replace_a_member))()
                session = Session.resume(self.store, SLOT, Billiards)
                session.undo()
            self.enter(session, entry(CONCEDE, loser))
            won[1 - loser] += 1
        self.matches.append((people, won))
        if len(people) == 2:
            self.wins[people[won[1] > won[0]], people[won[0] > won[1]]] += 1

    def kolkhoz(self):
        _, session = self.begin(KOLKHOZ, 6)
        for move in counted_pot(8), counted_pot(7), entry(END):
            self.enter(session, move)

    def enter(self, session, move):
        session.play(move)
        Notes(session).take_stamp(self.store, SLOT)

    def solitaire(self):
        flags = ALL_VARIANTS[self.solitaires % len(ALL_VARIANTS)][1]
        session = Session.begin(self.store, 0, Solitaire, pack_setup(flags, 1 + self.solitaires))
        session.play(next(session.game.legal_moves()))
        self.solitaires += 1

    def check(self):
        store = Store(Flash(self.flash.image))
        journal = evenings.read_journal(store, SLOT)
        assert store.problem is None and results.totals(store, SLOT).size() <= saved.LIMIT
        assert names.stored_names(store) == [person.name for person in self.members]
        assert (journal.last, journal.evening_start) == (len(self.matches), self.evening_start)
        assert sum(row[2].played for row in tallies(store, 0)) == max(0, self.solitaires - 1)
        numbers = {person: names.number_of(store, person.name) for person in self.members}
        held = list(journal.matches())
        assert [match.number for match in held] == list(range(journal.first, journal.last + 1))
        for match in held:
            people, won = self.matches[match.number - 1]
            assert list(match.frames) == won
            assert list(match.people) == [
                numbers.setdefault(person, number)
                for person, number in zip(people, match.people, strict=True)
            ]
        assert len(set(numbers.values())) == len(numbers)
        for person, number in numbers.items():
            assert names.name_of(store, number) in (person.name, f"?{number}")
        found = Counter()
        for first, second, (won, lost, *_) in journal.head_to_head():
            found.update({(first, second): won, (second, first): lost})
        for first in self.members:
            for second in self.members:
                assert found[numbers[first], numbers[second]] == self.wins[first, second]
        return len(held)


def test_a_season_never_fills_the_store_and_agrees_with_plain_lists():
    club, held = Club(seed=1), []
    for number in range(1, MATCHES + 1):
        club.match()
        for every, happening in (
            (31, club.solitaire),
            (40, club.new_evening),
            (53, club.kolkhoz),
            (67, club.rename),
            (199, club.replace_a_member),
        ):
            if not number % every:
                happening()
        assert SIZE - packed_end(club.store.image) >= LEAST_FREE
        if not number % 13:
            held.append(club.check())
    print(f"\n{club.flash.erases} erases; the journal held at least {min(held[20:])} matches")


def test_a_round_robin_of_twelve_and_its_play_off_stay_whole_through_a_season():
    chance, store = random.Random(1), Store(Flash())
    members = [names.remember(store, "Player " + letter) for letter in "ABCDEFGHIJKLMNOP"]
    for _ in range(25):
        evenings.begin_evening(store, SLOT)
        pairs = list(combinations(chance.sample(members, 12), 2))
        for pair in pairs + pairs[:14]:
            scores = [71 + chance.randrange(9), chance.randrange(70)]
            evenings.keep_match(store, SLOT, Match(0, CLASSIC, list(pair), [1, 0], scores))
        journal = evenings.read_journal(store, SLOT)
        assert len(list(journal.matches(journal.evening_start))) == 80
