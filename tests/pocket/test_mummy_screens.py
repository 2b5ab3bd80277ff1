"""The chase by key presses, in the crypt of tests/support/mummy.py unless it starts from set-up."""

import pytest

from engines.mummy import Mummy, moves
from engines.mummy.mapfile import _REASONS, BadMap
from engines.mummy.terms import CAUGHT, CLAIMED, MUMMY, WALKED
from engines.mummy.tomb import NOWHERE, STRIDES
from pocket import results
from pocket.canvas import WIDTH
from pocket.dialogs import Pages
from pocket.games.mummy.ending import Ending
from pocket.games.mummy.handover import Handover
from pocket.games.mummy.moments import Moments
from pocket.games.mummy.replay import route
from pocket.games.mummy.saved.totals import MATCH_UPS, tally
from pocket.games.mummy.side import ALL_DICE, DAWN, LEFT
from pocket.games.mummy.walking import heard
from pocket.games.mummy.words import announcement
from pocket.keys import A
from pocket.session import Session
from pocket.store import Store
from pocket.texts import LANGUAGES
from sim.handheld import Handheld
from tests.support.mummy import careless_moves, cell, chase, crypt_setup
from tests.support.mummy_keys import SLOT, next_keys, play_of, play_on, seated
from tests.support.pictures import assert_picture, assert_tour_pictures
from tools.records.mummy import MummyNotation
from tools.tours import tours_of

HUNTER, AS_MUMMY, PEOPLE = crypt_setup([0, 3, 3]), crypt_setup([3, 3, 0]), crypt_setup([0, 0, 0])
OTHER_MISSIONS = ["c1 g1 b2 a5 g5", "d1 g2 a2 b5 f5"]
OPENING = "roll 2 1 1 A M; go 2 d2 claim; roll 4 4 3 M; go 3 b3; die 2"
IDLE_NIGHT = (
    "; roll 2 2 2 2 2; go 2 e3; die 1"
    + "; walk; roll 2 2 2 2 2; go 2 c3; roll 2 2 2 2 2; go 2 e3; die 1" * 4
)
SET_UP = "down down A"


def all_moves(handheld):
    session = play_of(handheld).session
    return [session.move(index) for index in range(session.first, session.played)]


@pytest.mark.parametrize(
    "seats, language",
    [
        ([0, 3], "ru"),
        ([0, 2, 3], "en"),
        ([3, 2, 0], "en"),
        ([0, 0], "en"),
        ([0, 0, 0], "ru"),
        ([0, 2, 0, 2], "en"),
        ([0, 2, 0, 0, 0], "ru"),
    ],
    ids=str,
)
def test_a_whole_game_by_key_presses_and_then_its_replay(seats, language):
    handheld = seated(crypt_setup(seats), lang=language)
    play_on(handheld)
    assert isinstance(handheld.shell.screen, Ending)
    last_position = play_of(handheld).game.position()
    replay = handheld.press("A A down down A down down").shell.screen
    assert handheld.frame != handheld.press("wait:2000").frame
    while not replay._game.over:
        handheld.press("right")
    assert replay._game.position() == last_position
    end = handheld.frame
    assert handheld.press("left").frame != end
    assert handheld.press("left right right").frame == end
    assert isinstance(handheld.restart().shell.screen, Ending)
    handheld.press("down A wait:100")
    assert (play_of(handheld).game.seats, play_of(handheld).game.round) == (bytes(seats), 1)


def test_bots_alone_can_be_watched_to_the_end():
    handheld = seated(crypt_setup([2, 2, 3]))
    assert play_of(handheld).game.round == 1
    while not play_of(handheld).game.over:
        handheld.press("wait:50000")
    assert isinstance(handheld.shell.screen, Ending)


def kinds_of_moments(handheld, ms=8000):
    kinds = []
    for _ in range(ms // 100):
        kind = getattr(play_of(handheld).turn, "kind", None)
        kinds += [kind] if kind is not None and kind not in kinds[-1:] else []
        handheld.press("wait:100")
    return kinds


def test_a_catch_and_the_dawn_are_moments_that_leave_no_trace():
    handheld = seated(crypt_setup([3, 3, 0], rounds=5), OPENING.replace("b3", "f3"))
    handheld.press("left up right A")
    assert kinds_of_moments(handheld)[:2] == [CAUGHT, DAWN]
    play_on(handheld, lambda: play_of(handheld).choosing)
    assert handheld.frame == handheld.restart().frame


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("hunters", [1, 2])
def test_every_moment_fits_the_panel_and_has_a_sound(language, hunters):
    handheld = seated(crypt_setup([0] * hunters + [3]), lang=language)
    shell, play = handheld.shell, play_of(handheld)
    events = [(kind, 1, cell) for kind in range(CLAIMED, WALKED) for cell in (0, 6, 52, 58)]
    events += [(DAWN, 0, rounds) for rounds in range(1, 6)]
    cues = []
    shell.beep = cues.append
    play.turn, frames = Moments(shell, play.view, False, list(events)), set()
    for _ in events:
        play.draw(shell.canvas)
        frames.add(bytes(shell.canvas.frame))
        play.turn.next_moment()
    assert len(cues) == len(events) and len(frames) == 2 * 4 + 3 + 5


def test_without_motion_a_moment_stands_still():
    handheld = seated(HUNTER, "roll 1 2 3 4 A")
    handheld.shell.settings.motion = False
    first = handheld.press("A").frame
    assert all(handheld.press("wait:100").frame == first for _ in range(6))


def test_dawn_ends_the_game_for_the_leader():
    handheld = seated(crypt_setup([0, 0, 0], rounds=5), "roll 2 2 2 2 2; go 2 c3" + IDLE_NIGHT)
    handheld.press("down B A")
    assert isinstance(handheld.shell.screen, Ending)
    assert (play_of(handheld).game.ending, play_of(handheld).game.winner) == ("dawn", 0)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    "first_round, picture",
    [
        ("roll 2 2 2 2 2; go 2 c3", "tie"),
        ("roll 2 2 2 2 2; go 2 d2 claim", "ahead"),
    ],
)
def test_the_result_at_dawn_tells_a_lead_from_a_tie(
    first_round: str, picture: str, language: str
) -> None:
    night = IDLE_NIGHT if picture == "tie" else IDLE_NIGHT.replace("c3", "d2")
    handheld = seated(crypt_setup([0, 0, 0], rounds=5), first_round + night, lang=language)
    assert_picture(handheld.press("down B A").frame, f"mummy/{picture}-{language}")


@pytest.mark.parametrize("seats", [[0, 3, 3], [0, 0, 3]], ids=["alone", "table"])
def test_b_on_a_mission_ends_the_move_there_without_a_claim_and_says_so(seats):
    for keys, claims in ("A", True), ("B A", False), ("B B A", True):
        handheld = seated(crypt_setup(seats), "roll 2 2 2 2 2")
        if not play_of(handheld).can_undo:
            handheld.press("right")
        assert handheld.press(keys[:-1]).shell.saying == (not claims)
        assert all_moves(handheld.press("A"))[1] == moves.go(2, cell("d2"), claims)


def test_at_a_table_a_treasure_that_is_no_mission_is_only_walked_onto():
    handheld = seated(crypt_setup([0, 0, 3], OTHER_MISSIONS), "roll 2 2 2 2 2").press("right A")
    assert all_moves(handheld)[1] == moves.go(2, cell("d2"))


def test_a_lone_mummy_reads_the_announcements_on_the_map():
    handheld = seated(AS_MUMMY, OPENING)
    assert handheld.shell.screen is play_of(handheld) and play_of(handheld).choosing
    assert heard(play_of(handheld).view) == ["2✓", "3"]
    lines = OPENING + "; walk e4; roll A A A; go A d1; reset"
    assert heard(play_of(seated(AS_MUMMY, lines)).view) == ["→", "↻"]


def test_a_pass_screen_tells_what_its_viewer_has_missed():
    assert seated(PEOPLE, OPENING).shell.screen.missed() == ["Hunter 1 claims a treasure"]
    caught = seated(PEOPLE, OPENING.replace("b3", "f3") + "; walk e4 e3 f3")
    assert caught.shell.screen.missed() == ["Hunter 2 is caught!"]


def tap_cell(handheld, name):
    x, y = play_of(handheld).chart.corner(cell(name))
    return handheld.tap(x + 2, y + 2)


def test_a_tap_on_a_cell_moves_a_hunter_who_can_undo():
    handheld = tap_cell(seated(HUNTER, "roll 1 2 3 4 A"), "g1")
    assert len(all_moves(handheld)) == 1
    assert all_moves(tap_cell(handheld, "b3"))[1] == moves.go(3, cell("b3"))


def test_between_people_a_tap_chooses_and_the_panel_commits():
    handheld = seated(PEOPLE, "roll 1 2 3 4 A").tap(64, 59).tap(116, 32)
    assert play_of(handheld).turn.face == 4
    assert len(all_moves(tap_cell(tap_cell(handheld, "b3"), "b3"))) == 1
    assert all_moves(handheld.tap(110, 50))[1] == moves.go(3, cell("b3"))


def test_taps_plan_the_mummys_walk_and_take_it_back():
    handheld = seated(AS_MUMMY, OPENING)
    for name, path in ("a1", "f4"), ("d3", "f4 e4 e3 d3"), ("e3", "f4 e4 e3"):
        assert play_of(tap_cell(handheld, name)).turn.path == [cell(at) for at in path.split()]
    assert all_moves(handheld.tap(110, 59))[5] == moves.walk([2, 0])


@pytest.mark.parametrize("language", LANGUAGES)
def test_after_a_roll_at_a_table_the_panel_asks_for_a_choice(language: str) -> None:
    handheld = seated(PEOPLE, "roll 1 2 3 4 A", lang=language)
    assert_picture(handheld.press("down").frame, f"mummy/rolled-{language}")


def test_the_cursor_visits_every_legal_move_and_no_other():
    handheld = seated(HUNTER, "roll 2 3 A 3 M")
    play, visited = play_of(handheld), set()
    for word in ("down " * 8 + "right ").split() * 4:
        handheld.press(word)
        turn = play.turn
        for quiet in False, True:
            turn.quiet = quiet
            visited.add(turn.press(A))
    assert visited - {moves.ROLL} == {
        move for move in play.game.legal_moves() if move[0] < moves.ROLLED
    }


def test_a_mission_in_reach_is_claimed_by_one_press():
    assert all_moves(seated(HUNTER, "roll 1 2 3 4 A").press("A"))[1] == moves.go(
        2, cell("d2"), True
    )


def test_a_lone_hunter_comes_back_from_a_page_to_the_same_choice():
    handheld = seated(HUNTER, "roll 1 2 3 4 A").press("right down")
    before = handheld.frame
    assert handheld.press("B:long").choose("Help").press("B").frame == before


def test_a_doubled_b_rolls_again_only_once():
    once, doubled = (seated(HUNTER, "roll 1 1 1 1 1").press(words) for words in ("B", "B B"))
    assert len(all_moves(once)) == 2 and doubled.frame == once.frame
    assert doubled.press("wait:400 B").frame != once.frame


def test_b_says_no_to_a_new_roll():
    handheld = seated(HUNTER, "roll 1 2 3 4 A")
    before = handheld.frame
    assert play_of(handheld.press("left left")).turn.face == ALL_DICE
    assert handheld.press("B").frame == before and len(all_moves(handheld)) == 1


def test_a_claim_lights_the_hunter_who_made_it():
    canvas = seated(HUNTER, "roll 1 2 3 4 A").press("A").shell.canvas
    assert [canvas.frame[row * WIDTH + LEFT] >> 4 & 1 for row in (0, 1)] == [1, 0]


def test_a_roll_with_no_usable_die_is_thrown_again():
    lines = "roll 1 1 1 1 1; go 1 d3; roll 1 A 1 A 1"
    assert all_moves(seated(PEOPLE, lines))[3][0] >= moves.ROLLED


def test_planning_a_walk_does_not_probe():
    """In one game the plan crosses a hunter, and in the other it does not."""
    near, far = (seated(AS_MUMMY, OPENING.replace("b3", end)) for end in ("f3", "b3"))
    for word in "left up right right B B right B right right".split():
        assert near.press(word).frame == far.press(word).frame
    assert len(all_moves(near)) == 5
    assert play_of(near.press("A")).game.ankhs[1] == 2
    assert all_moves(near)[5] == moves.walk([2, 0, 3])
    assert all_moves(far.press("A"))[5] == moves.walk([2, 0, 3, 3])


@pytest.mark.parametrize(
    "escape", ["", "B", "B+left", "B+right", "B:long left A", "B:long B", "right", "A"]
)
def test_a_restart_between_people_shows_the_pass_screen_and_only_down_gets_past_it(escape):
    handheld = seated(PEOPLE, "roll 1 2 3 4 A").press("down")
    assert play_of(handheld).choosing
    assert isinstance(handheld.restart().press(escape).shell.screen, Handover)
    assert not hasattr(play_of(handheld).view, "cells")


def test_the_key_that_opens_a_view_does_not_hurry_a_bot():
    handheld = seated(crypt_setup([0, 0, 3]), OPENING)
    assert play_of(handheld.press("down")).game.turn == MUMMY


def test_a_press_too_many_after_its_walk_does_not_show_the_mummy_the_hunters():
    handheld = seated(PEOPLE, OPENING).press("down left A A A")
    assert isinstance(handheld.shell.screen, Handover) and handheld.shell.screen.viewer != MUMMY
    assert not hasattr(play_of(handheld).view, "cells")


@pytest.mark.parametrize("undo", ["B+left", "B:long left"])
def test_the_mummy_can_not_probe_by_undoing_a_walk(undo):
    handheld = seated(AS_MUMMY, OPENING).press("left up A B wait:9000")
    before = all_moves(handheld)
    assert before[5] == moves.walk([2, 0])
    assert all_moves(handheld.press(undo)) == before and handheld.shell.saying
    assert all_moves(handheld.restart().press(undo)) == before


def test_between_people_nothing_is_taken_back():
    handheld = seated(PEOPLE, OPENING).press("down left A down")
    before = all_moves(handheld)
    assert all_moves(handheld.press("B+left B:long left")) == before
    assert handheld.shell.saying


def test_a_hunters_undo_goes_from_choice_to_choice_and_the_same_dice_fall_again():
    handheld = seated(HUNTER, seed=4)
    play, choices = play_of(handheld), []

    def note_choice():
        if play.choosing:
            choices.append(play.session.played)
        return len(choices) == 4

    play_on(handheld, note_choice)
    played = all_moves(handheld)
    for choice in choices[-2::-1]:
        assert play_of(handheld.press("B+left")).session.played == choice
    assert play_of(handheld.press("B+left")).session.played == choices[0]
    assert play_of(handheld.press("B+right")).session.played == choices[1]
    assert play_of(handheld.restart().press("B+right")).session.played == choices[2]
    assert play_of(handheld.restart().press("B+left")).session.played == choices[1]
    play = play_of(handheld.press("B+left").restart())
    play_on(handheld, lambda: play.choosing and play.session.played == choices[-1])
    assert all_moves(handheld) == played


@pytest.mark.parametrize("seats", [[0, 0, 0], [0, 0, 3], [3, 3, 0]], ids=str)
def test_without_undo_no_press_too_many_and_no_tap_of_b_makes_a_move(seats):
    handheld = seated(crypt_setup(seats), seed=2)
    play, pressed = play_of(handheld), 0
    while not play.game.over and pressed < 150:
        for word in next_keys(handheld):
            handheld.press(word)
            pressed += 1
        on_pass_screen = isinstance(handheld.shell.screen, Handover)
        if play.choosing and not on_pass_screen or on_pass_screen and word != "down":
            before = play.session.played
            handheld.press(word + " B B:long A A B:long B B")
            assert play.session.played == before
            assert play.holder is None or not on_pass_screen or len(play.people) == 1
    assert pressed > 30


def test_a_result_counts_once_and_can_be_undone_and_reset():
    def counted():
        return sum(map(sum, tally(results.totals(handheld.shell.store, SLOT))))

    handheld = seated(HUNTER)
    play_on(handheld)
    row = tally(results.totals(handheld.shell.store, SLOT))[MATCH_UPS.index(("hunters", "normal"))]
    assert row == ([1, 0] if play_of(handheld).game.winner == 0 else [0, 1])
    exported = {"side": "hunters", "against": "normal", "won": row[0], "lost": row[1]}
    assert MummyNotation().statistics(handheld.shell.store, SLOT) == [exported]
    assert isinstance(handheld.restart().press("A A").shell.screen, Ending) and counted() == 1
    assert handheld.press("B+left") and counted() == 0
    assert handheld.press("B+right wait:3000") and counted() == 1
    handheld.press("down").choose("Wins and losses").press("down")
    handheld.shell.screen._action()
    assert counted() == 0


def test_a_bots_turn_is_shown_move_by_move_and_can_be_sped_up():
    def waits(first, hurry=""):
        handheld = seated(HUNTER, "roll 1 1 1 1 1")
        handheld.press(first + " A " + hurry)
        count = 0
        while not play_of(handheld).choosing:
            count += handheld.press("wait:100") is handheld
        return count, all_moves(handheld)

    calm, fast = waits(""), waits("B:long down down A down down A B")
    hurried = waits("", "right")
    assert calm[0] > 2 * fast[0] and hurried[0] == 0
    assert calm[1] == fast[1] == hurried[1]


def test_a_game_goes_on_when_its_history_has_been_trimmed():
    handheld = seated(PEOPLE, OPENING)
    session = Session.resume(Store(handheld.nvm), SLOT, Mummy)
    session.play(moves.walk([]))
    for _ in range(2500):
        session.play(moves.roll([1, 2, 3]))
    known = session.game.tracker.pack()
    assert play_of(handheld.restart()).session.first > 0
    assert play_of(handheld).view.tracker.pack() == known
    play_on(handheld)
    assert play_of(handheld.press("down down A wait:5000 left left left left A B")).game.over


def test_a_replayed_route_is_a_way_that_the_piece_could_have_gone():
    game = chase(3)
    for move in careless_moves(game, 2):
        cells = route(game, move)
        for here, there in zip(cells, cells[1:], strict=False):
            assert game.tomb.next[here * 4 + STRIDES.index(there - here)] != NOWHERE
        if cells and game.turn != MUMMY:
            assert (cells[0], cells[-1]) == (game.cells[game.piece], move[1])
            assert move[0] & 7 in (moves.ARROW, len(cells) - 1) and game.mummy not in cells


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_announcement_fits_and_every_fault_of_a_map_has_words(language):
    handheld = seated(HUNTER, lang=language)
    play, font = play_of(handheld), handheld.shell.canvas.font
    words = handheld.shell.texts("games/mummy/words")
    for view in play.view, chase(1).view(0):
        values = [[1, 5], play.game.missions[:5], [5], [0], [0], [0], [0, 1, 2, 8]]
        for kind, each in enumerate(values):
            assert max(font.width(announcement(words, view, kind, 1, v)) for v in each) <= 126
    text = handheld.shell.texts("games/mummy/starting")
    for fault in _REASONS:
        assert text("fault " + fault).count("{}") == BadMap(1, fault, "{}", "{}").reason.count("{}")


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_help_has_a_page_for_each_of_its_parts(language):
    shell = Handheld(lang=language).shell
    pages = shell.texts("games/mummy/help")("pages")
    assert [Pages(shell, "", page).count for page in pages.split("§")] == [1] * 10


@pytest.mark.parametrize("language", LANGUAGES)
def test_pictures(language):
    handheld = Handheld(lang=language).press(SET_UP)
    assert_picture(handheld.frame, f"mummy/how-many-{language}")
    assert_picture(handheld.press("down down A").frame, f"mummy/setup-{language}")
    for tour in tours_of("mummy"):
        assert_tour_pictures("mummy", tour, language)


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_tomb_can_be_looked_at_after_the_end(language):
    handheld = seated(HUNTER, lang=language)
    play_on(handheld)
    assert handheld.press("B").shell.screen is play_of(handheld)
    assert isinstance(handheld.press("A").shell.screen, Ending)
    assert play_of(handheld.press("B+left")).choosing
