"""A club night by keys: other tables, corrections of the journal, and a knockout."""

import random
from itertools import combinations

import pytest

from pocket import names
from pocket.games.billiards.result_form import ResultForm
from pocket.games.billiards.standings import Standings
from pocket.games.billiards.tables import Tables
from pocket.games.billiards.who_played import People
from pocket.store import Store
from pocket.texts import LANGUAGES
from sim.flash import Flash
from tests.support.billiards import Referee
from tests.support.night import TWELVE, Night
from tools.records.billiards.wall import wall

TO_EIGHT = "players: Anna, Boris/discipline: free"
FOUR = ["Anna", "Boris", "Vera", "Gleb"]


def results(referee):
    keys = "match", "player_1", "player_2", "frames_1", "frames_2", "score_1", "score_2"
    return [" ".join(row[key] for key in keys).strip() for row in referee.exported()]


def test_a_night_of_twelve_on_three_tables_ends_with_a_winner():
    night = Night(random.Random(12))
    night.play_out()
    assert {frozenset(match[:2]) for match in night.played} == set(
        map(frozenset, combinations(TWELVE, 2))
    )
    assert len(night.played) == 66 and night.drawn()[0] == "All have met. Again?"
    order = [names.name_of(night.shell.store, one) for one in Standings(night.journal).order]
    night.press("up").choose("Start a knockout…").set("Who plays", "the top 8").set("Lives", "2")
    night.choose("Start it")
    assert night.shell.screen.draft.names == (order[1], order[6]), "the third of the bracket"
    night.play_out()
    champion = night.played[-1][0]
    assert len(night.played) == 66 + 14 and night.drawn()[0] == "Champion: " + champion
    assert night.press("up").choose("Standings").drawn()[:4] == [
        "The knockout's places",
        "",
        "1",
        champion,
    ]
    exported = [
        (
            row["winner"],
            {row["player_1"], row["player_2"]},
            sorted([row["score_1"], row["score_2"]]),
        )
        for row in night.exported()
    ]
    assert exported == [
        (one, {one, other}, [str(balls), "8"]) for one, other, balls in night.played
    ]
    assert max(night.presses) == 10 and len(night.presses) > 45
    final = wall(Store(Flash(night.nvm.image)), "en")["bracket"][-1]["matches"][0]
    assert final["names"][final["winner"]] == champion


def test_any_two_peoples_result_is_entered_and_the_match_in_play_goes_on():
    referee = Referee(TO_EIGHT + "/pot 3", names=FOUR).pause_for("other table")
    assert isinstance(referee.shell.screen, People)
    referee.press("down A right A up up up A")
    assert len(referee.keys) == 11 and referee.game.frame.scores == [3, 0]
    assert results(referee.restart().press("left " * 5)) == [
        "1 Vera Gleb 1 0 8 2",
        "2 Anna Boris 1 0 8 0",
    ]


def test_doubled_presses_enter_one_result_and_nothing_else():
    referee = Referee(TO_EIGHT, names=FOUR).press("B:long down A A down A A right A A")
    assert isinstance(referee.shell.screen, ResultForm) and not results(referee)
    assert referee.press("wait:400 A A").play.prompt.on_the_clock
    assert results(referee) == ["1 Vera Gleb 1 0"]


@pytest.fixture
def journal():
    """Open at the latest of two matches, which is still the game on show."""
    referee = Referee(TO_EIGHT + "/target: 1", names=FOUR)
    return referee.press("left down A left A A left")


@pytest.mark.parametrize(
    ("keys", "wanted"),
    [
        ("A down right right right up", ["1 Anna Boris 1 0 1 0", "2 Anna Boris 0 1 1 0"]),
        ("down A left down", ["1 Boris Anna 1 0 1 0", "2 Anna Boris 1 0 1 0"]),
        ("down A left down down", ["1 Vera Boris 1 0 1 0", "2 Anna Boris 1 0 1 0"]),
        ("A left left", ["1 Anna Boris 1 0 1 0"]),
        ("down A left left", ["2 Anna Boris 1 0 1 0"]),
    ],
)
def test_any_match_is_corrected_or_deleted_after_a_question(journal, keys, wanted):
    before = results(journal)
    assert results(journal.press(keys + " A wait:400 A")) == before, "the answer is no at first"
    assert results(journal.press("wait:400 A right A")) == wanted
    journal.restart().press("down A left down A left down A")
    assert results(journal) == [*wanted, "3 Anna Boris 1 0 1 0", "4 Anna Boris 1 0 1 0"]


def test_the_pair_for_this_table_is_not_marked_for_another():
    night = Night(random.Random(1), FOUR).press("up").choose("Other tables' results")
    assert [sign for sign in night.drawn() if sign in ("•", "-")] == ["•", "-"]


def test_a_knockout_follows_undo_a_draw_and_a_deleted_match():
    referee = Referee(TO_EIGHT + "/target: 1/end", names=FOUR).press("down up").choose("Players")
    referee.press("A down A down A B").choose("Start a knockout…").choose("Start it")
    assert referee.press("wait:400 A").game.terms.names == ("Boris", "Vera")
    referee.pause_for("end").press("right A down")
    assert referee.press("A").game.terms.names == ("Boris", "Vera"), "a draw is played again"
    assert referee.press("left B+left right down").shell.screen.draft.names == ("Anna", "Vera")
    referee.press("up").choose("Standings").press("left A left left A right A B B")
    assert referee.shell.screen.draft.names == ("Boris", "Vera")


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("doubles", [False, True])
def test_every_screen_of_a_night_fits_sixteen_long_names(language, doubles):
    people = [f"Щщщщщщщщщщщщ{number:02}" for number in range(16)]
    lines = (
        f"players: {people[0]}, {people[1]}/frames: 99/"
        + doubles * f"partners: {people[2]}, {people[3]}/"
    )
    referee = Referee(lines + "end", language, names=people).press(
        "down up down A" + " A down" * 16
    )
    referee.press("B down down down A down A down A wait:400")
    referee.press("up down down down A")
    for _ in range(14 if doubles else 30):
        referee.press("left right down down right down A")
    referee.press("up A")
    for _ in range(5):
        for _ in range(9):
            shown = [text for text in referee.press("down").drawn() if text.startswith("Щ")]
            if referee.shell.screen.subject in ("places", "standings", "cross-table"):
                assert len(set(shown)) == len(shown)
        referee.press("right")
    assert referee.shell.screen.subject == "places"
    referee.press("left A left left A B B B down A wait:400 down A right A")
    referee.press("wait:400 B B B B down down down A down left B B")


def test_a_result_is_entered_and_deleted_by_doubled_taps():
    referee = Referee(TO_EIGHT + "/pot 3", has_touch=True, names=FOUR).pause_for("other table")
    referee.tap_on("Vera", "Gleb", "▲", "▲", "Ⓐ", times=2)
    assert results(referee) == ["1 Vera Gleb 1 0 8 1"] and referee.game.frame.scores == [3, 0]
    referee.pause_for("standings").tap_on("Ⓐ", "Ⓐ", "Gleb", "Delete", "▶", "delete it", times=2)
    assert not results(referee)


@pytest.mark.parametrize(
    "keys", ["A A A", "A A A A left", "down", "down up down", "A", "down up A"]
)
def test_a_page_comes_back_as_it_was_after_the_help(keys):
    referee = Referee(TO_EIGHT + "/target: 1", names=FOUR).press("left wait:400 " + keys)
    if isinstance(referee.shell.screen, ResultForm):
        referee.press("B")
    before = referee.frame
    assert referee.press("B:long").choose("Help").press("B").frame == before


def test_the_saves_are_tidied_with_no_page_open(monkeypatch):
    """A board has no room for both."""
    night, open_then = Night(random.Random(1)), []
    monkeypatch.setattr(
        night.shell, "show_busy", lambda _: open_then.append(night.shell.screens[:])
    )
    night.press("up").choose("Other tables' results")
    for _ in range(60):
        night.press("left up A wait:400")
    assert open_then and not any(open_then)
    assert isinstance(night.shell.screen, Tables) and len(results(night)) == 60


@pytest.mark.parametrize(("line", "key"), [("Players", "A"), ("Handicaps", "right")])
def test_tidying_the_saves_leaves_the_cursor_in_its_list(line, key):
    referee = (
        Referee(TO_EIGHT + "/end", names=FOUR).press("down up").choose(line).press("down down")
    )
    kind, erases = type(referee.shell.screen), referee.nvm.erases
    while referee.nvm.erases == erases:
        referee.press(key)
    assert isinstance(referee.shell.screen, kind) and referee.shell.screen.cursor == 2
