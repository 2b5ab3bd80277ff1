"""The journal against a plain list of matches, and the room that it takes."""

import random
from collections import Counter
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engines.billiards import Billiards
from engines.billiards.terms import KOLKHOZ, Terms
from engines.chance import Chance
from pocket import names, results
from pocket.games.billiards import saved
from pocket.games.billiards.saved import evenings, plans, starts, tallies
from pocket.games.billiards.saved.journal import Journal
from pocket.games.billiards.saved.last_setup import keep_terms
from pocket.games.billiards.saved.match import Match, kolkhoz_result, match_result
from pocket.games.billiards.saved.notes import Notes, ensure_mark, keep_aids
from pocket.games.billiards.standings import Standings
from pocket.session import Session
from pocket.store import Store
from sim.flash import Flash
from tests.support.billiards import SLOT, record_of
from tests.support.club import LONG_NAMES, busy_club, club


def recomputed(matches):
    """Each person's place and totals, straight from the rules."""
    totals, margin, beaten = {}, Counter(), Counter()
    for match in matches:
        for seat, person in enumerate(match.people):
            own, other = match.frames[seat % 2], match.frames[1 - seat % 2]
            row = own > other, own < other, own == other, own, other
            totals[person] = [a + b for a, b in zip(totals.get(person, [0] * 5), row, strict=True)]
            if match.scores:
                margin[person] += match.scores[seat % 2] - match.scores[1 - seat % 2]
            for opponent in match.people[1 - seat % 2 :: 2]:
                beaten[person, opponent] += own > other

    def merit(person):
        won, _, drawn, frames_won, frames_lost = totals[person]
        level = [other for other in totals if totals[other][0:3:2] == [won, drawn]]
        among_them = sum(beaten[person, other] for other in level)
        return won, drawn, among_them, frames_won - frames_lost, margin[person]

    merits = {person: merit(person) for person in totals}
    return {
        person: (1 + sum(other > merits[person] for other in merits.values()), row, margin[person])
        for person, row in totals.items()
    }


def found(journal):
    standings = Standings(journal)
    return {
        person: (
            standings.places[person],
            standings.totals[person],
            standings.margins.get(person, 0),
        )
        for person in standings.order
    }


def any_match(rng, people, number=0):
    seated = rng.sample(people, 4 if len(people) > 3 and rng.random() < 0.2 else 2)
    scores = rng.choice([None, [rng.randint(-5, 150), rng.randint(0, 8)]])
    return Match(number, rng.randrange(6), seated, [rng.randrange(3), rng.randrange(3)], scores)


def play_here(store, rng, people):
    """Gives the session, and its match as the journal should have it."""
    pair = rng.sample(people, 2)
    lines = [f"pot 3/concede {rng.randint(1, 2)}/" for _ in range(rng.randrange(4))]
    players = ", ".join(names.name_of(store, person) for person in pair)
    record = record_of(f"players: {players}/frames: open/{''.join(lines)}end")
    session = Session.begin(store, SLOT, Billiards, record.game.setup)
    for move in record.moves:
        session.play(move)
    notes = Notes(session)
    notes.take_stamp(store, SLOT)
    return session, Match(notes.stamp, 0, pair, record.game.frames_won, record.game.points)


@given(st.lists(st.integers(0, 2**29), max_size=20), st.integers(-9999, 9999))
def test_numbers_come_back_as_they_were_packed(numbers, points):
    assert tallies.unpack(tallies.pack(numbers)) == numbers
    assert tallies.signed(tallies.unsigned(points)) == points


@settings(max_examples=10)
@given(st.integers(0, 2**32), st.sampled_from([2, 5, 16]), st.sampled_from([0, 0.01, 0.1]))
def test_the_standings_equal_those_recomputed_after_any_corrections(seed, size, new_evenings):
    rng, (store, people) = random.Random(seed), club(size)
    matches, used, start = {}, [], 0
    for step in range(rng.choice((40, 260))):
        chance, held = (
            rng.random(),
            [one.number for one in evenings.read_journal(store, SLOT).matches()],
        )
        number = held and rng.choice([held[-1], rng.choice(held)])
        if rng.random() < new_evenings:
            evenings.begin_evening(store, SLOT)
            start = max(used, default=0)
        elif chance < 0.1 and number:
            evenings.delete_match(store, SLOT, number)
            del matches[number]
        elif chance < 0.25 and number:
            matches[number] = any_match(rng, people, number)
            evenings.keep_match(store, SLOT, matches[number])
        else:
            session, match = None, any_match(rng, people)
            if chance < 0.45:
                session, match = play_here(store, rng, people)
            else:
                evenings.keep_match(store, SLOT, match)
            used.append(match.number)
            if not (session and rng.random() < 0.2 and session.undo()):
                matches[match.number] = match
        if step % 13 == 0:
            tonight = [match for match in matches.values() if match.number > start]
            assert found(evenings.read_journal(store, SLOT)) == recomputed(tonight)
    journal = evenings.read_journal(Store(Flash(store.image)), SLOT)
    assert used == list(range(1, len(used) + 1)) and journal.values.size() <= saved.LIMIT
    assert found(journal) == recomputed(one for one in matches.values() if one.number > start)
    held = {match.number: match.numbers() for match in journal.matches()}
    assert held == {key: match.numbers() for key, match in matches.items() if key >= journal.first}
    singles = [match for match in matches.values() if len(match.people) == 2]
    for pair in combinations(people[:5], 2):
        theirs = recomputed(match for match in singles if set(match.people) == set(pair))
        assert journal.between(*pair) == (theirs[pair[0]][1] if theirs else [0] * 5)


@pytest.mark.parametrize(
    ("played", "order"),
    [
        ([(0, 1, 8, 7), (1, 2, 8, 0), (0, 3, 7, 8), (2, 3, 0, 8)], [3, 0, 1, 2]),
        ([(0, 1, 8, 7), (1, 2, 8, 2), (2, 0, 8, 6)], [1, 0, 2]),
    ],
    ids=["against each other", "by the score"],
)
def test_ties_are_broken(played, order):
    store, _ = club(4)
    for *pair, first, second in played:
        frames = [int(first > second), int(second > first)]
        evenings.keep_match(store, SLOT, Match(0, 2, pair, frames, [first, second]))
    standings = Standings(evenings.read_journal(store, SLOT))
    assert standings.order == order and standings.places[order[-1]] == len(order)


def test_a_round_robin_of_sixteen_is_exact_after_a_long_season():
    rng, store, pairs = busy_club()
    matches = [Match(0, 0, list(pair), [2, rng.randrange(2)], [190, 140]) for pair in pairs]
    for match in matches:
        evenings.keep_match(store, SLOT, match)
    journal = evenings.read_journal(store, SLOT)
    assert found(journal) == recomputed(matches) and journal.values.size() <= saved.LIMIT
    assert all(sum(journal.between(*pair)[:3]) == 44 for pair in pairs)


def test_an_evening_that_outgrows_the_saves_says_so_and_keeps_the_totals():
    rng, store, pairs = busy_club()
    values, singles = results.Values(store, SLOT), 0
    for number in range(1, 700):
        match = any_match(rng, list(range(16)), number)
        singles += len(match.people) == 2
        evenings.count(values, match_result(match))
        assert values.size() <= saved.LIMIT
    journal = Journal(values)
    assert journal.is_cut
    assert (
        sum(sum(totals[:3]) for *_, totals in journal.head_to_head()) == 43 * len(pairs) + singles
    )


def test_the_largest_game_keeps_to_its_limit():
    store, people = club(6)
    terms = Terms(KOLKHOZ, names=tuple(LONG_NAMES[:6]), shelf=True, against_all=True)
    game = Billiards(terms.pack())
    game.play(record_of("end").moves[0])
    result = kolkhoz_result(4000, 9999, [127] * 6, [-9999] * 6)
    setup = Billiards.names_start(game.setup) + len(people)
    assert setup + len(game.position()) + 15 + len(result) <= saved.GAME_LIMITS[0]


def test_the_plans_at_their_largest_keep_to_their_room():
    store, people = Store(Flash()), list(range(7, 128, 8))
    values, terms = (
        results.Values(store, SLOT),
        Terms(5, 99, names=tuple("1234"), target=99, shelf=True),
    )
    room = plans.room(values)
    for person in people:
        for kind in plans.BALLS, plans.POINTS:
            starts.keep_handicap(store, SLOT, person, kind, 99)
    plan = plans.Plan(store, SLOT)
    plan.roster = people
    plan.keep()
    keep_terms(store, SLOT, terms)
    keep_aids(store, SLOT, 45, True)
    ensure_mark(store, SLOT, Chance(1))
    plans.put_knockout(values, 2, plans.sides_of(people, 1))
    pairs = list(combinations(range(16), 2))[::3]
    kept = [starts.keep_head_start(store, SLOT, Terms(), list(pair), 20) for pair in pairs]
    assert sum(kept) >= 20 and not all(kept) and values.size() <= room
