import math
import random
from pathlib import Path

import pytest

from engines.bluff.party import BRAZEN, CAUTIOUS, SHARP, Party
from engines.bluff.rules import CLAIM, END, FLIP
from engines.cards import pack_deal
from pocket.canvas import FOOTER, LINE
from pocket.dialogs import Pages
from pocket.games.bluff.answer import Answer
from pocket.games.bluff.ending import Standings
from pocket.games.bluff.look import Look
from pocket.games.bluff.play import Play
from pocket.games.bluff.slots import Slots
from pocket.games.bluff.speech import Speech
from pocket.games.bluff.verdict import VerdictScreen
from pocket.texts import LANGUAGES
from sim.handheld import Handheld
from tests.support.bluff import a_liars_keys, after_the_looks, enter, record, seated
from tests.support.pictures import assert_picture
from tools.records.files import parse_record
from tools.tours import tours_of

PARTY = parse_record(
    (Path(__file__).parents[1] / "playthroughs/bluff-party.txt").read_text("utf-8")
)
KNOWN = parse_record(record()).game.setup
NEXT = "right A "


def game_of(handheld):
    return handheld.shell.game.session.game


def test_a_whole_game_by_keys_at_six_presses_a_claim_or_fewer():
    handheld, presses = after_the_looks(PARTY.game.setup), 0
    for move in PARTY.moves:
        words = enter(handheld, move)
        if move[0] in (FLIP, END):
            assert words == ["right", "A"]
        else:
            presses += len(words)
    assert game_of(handheld).position() == PARTY.game.position()
    assert presses / sum(move[0] >= CLAIM for move in PARTY.moves) <= 6
    assert_picture(handheld.frame, "bluff/end")


def test_cards_that_a_power_cut_hid_are_turned_again():
    handheld = after_the_looks(KNOWN).press(NEXT * 4 + "down right A up A up right up A")
    assert isinstance(handheld.restart().shell.screen, VerdictScreen)
    assert isinstance(handheld.press("A wait:400 A").shell.screen, Play)
    assert isinstance(handheld.press(NEXT).restart().shell.screen, Play)


@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_screens(lang):
    handheld = seated(KNOWN, lang=lang)
    for name, words in [
        ("hand-over", ""),
        ("look", "up"),
        ("table", "down up down up down " + NEXT * 4 + "down right"),
        ("answer", "A"),
        ("call", "up"),
        ("slots", "A up right up"),
        ("turning", "A wait:800"),
        ("verdict", "wait:3000"),
        ("standings", "A B"),
    ]:
        assert_picture(handheld.press(words).frame, f"bluff/{name}-{lang}")


@pytest.mark.parametrize("bots", ["", "\nbots: 2 3\ncharacters: brazen sharp"])
def test_no_screen_depends_on_a_card_that_its_viewer_has_not_seen(bots):
    """Two games differ in every hidden card, and give the same pixels as long as none is turned.

    No hand has a rank of the first eight cards, or a bot would show it.
    """
    headers, pyramid = "players: Anna, Boris, Vera" + bots, "Ac Ad 2c 3c 4c 5c 5d 6c"
    hands = ["7c 7d 8c 8d  9c 9d 9h 9s  Tc Td Th Ts", "7c 7d 8c 8d  Jc Jd Qh Qs  Kc Kd Kh Js"]
    if not bots:
        hands[1] = hands[1].replace("7c 7d 8c 8d", "7h 8h Jh Qc")
    rest = ["6d 6h", "2h 3h"]
    setups = [
        parse_record(record(hands=hand, pyramid=f"{pyramid} {more}", headers=headers)).game.setup
        for hand, more in zip(hands, rest, strict=True)
    ]
    seen = set()
    for seed in range(3):
        seen |= walk_in_step([after_the_looks(setup, seed=seed) for setup in setups], seed)
    assert {Play, Answer, Slots, Speech, VerdictScreen, Standings} <= seen


def walk_in_step(pair, seed):
    """Gives the kinds of screen that came up."""
    rng, seen = random.Random(seed), set()
    anywhere = ["B+left", "B+right", "B:long B", "B", "B:long left left right A", "wait:900", None]
    own = {Play: [NEXT, "down A"], Answer: ["left", "up", "down"], Slots: ["B down A", "right up"]}
    while game_of(pair[0]).turned < 8:
        screen = type(pair[0].shell.screen)
        seen.add(screen)
        words = rng.choice(anywhere if rng.random() < 0.3 else own.get(screen, ["A"]))
        for word in words.split() if words else [None]:
            frames = {(each.press(word) if word else each.restart()).frame for each in pair}
            assert len(frames) == 1
    return seen


@pytest.mark.parametrize("escape", ["B:long B", "B:long left A", "B+left wait:2000", None])
def test_a_look_that_is_interrupted_is_hidden_and_offered_again(escape):
    handheld = seated(KNOWN)
    hand_over, cards = handheld.frame, handheld.press("up").frame
    handheld.press(escape) if escape else handheld.restart()
    assert handheld.frame == hand_over != cards == handheld.press("up").frame


def test_cards_that_were_put_down_are_not_shown_again():
    handheld = seated(KNOWN).press("up down").restart()
    assert handheld.press("up").frame == seated(KNOWN).press("up down up").frame


@pytest.mark.parametrize("bots", [0, 0b110])
def test_doubling_any_press_makes_no_move_and_lifts_no_hand(bots):
    rng = random.Random(bots)
    handheld = seated(Party(["", "", ""], bots).pack(pack_deal(617)))

    def state():
        session = handheld.shell.game.session
        return session.played, session.note[:1], getattr(handheld.shell.screen, "lifted", False)

    while not game_of(handheld).over:
        key = rng.choice(["A", "A", "B", "up", "down", "left", "right", "right", "pause"])
        if key == "pause":
            handheld.press("B:long")
            key = rng.choice("AB")
        handheld.press(key)
        once = state()
        handheld.press(key)
        # B takes a claim back, which redo restores.
        assert state() == once or (key == "B" and handheld.shell.game.session.last == once[0])


def test_the_keys_for_the_next_card_answer_no_claim():
    for answer in "", "up A", "down":
        handheld = after_the_looks(KNOWN).press(NEXT + "down A " + answer)
        played = handheld.shell.game.session.played
        assert handheld.press(NEXT * 3).shell.game.session.played == played


def test_a_finished_game_shows_its_result_and_waits():
    handheld = after_the_looks(KNOWN).press(NEXT * 16)
    result = handheld.frame
    assert handheld.press("A A " + NEXT).frame == result == handheld.restart().press("A").frame
    assert not game_of(handheld.press("down A")).over


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("keys", ["B", NEXT * 16], ids=["in play", "at the end"])
def test_the_standings_of_nine_say_how_to_turn_their_page(lang, keys):
    handheld = after_the_looks(Party([""] * 9).pack(pack_deal(617)), lang=lang).press(keys)
    canvas = handheld.shell.canvas
    assert "▶" in canvas.state_at(0, FOOTER)
    assert handheld.press("right").shell.screen.page == 1 and "▶" not in canvas.state_at(0, FOOTER)


@pytest.mark.parametrize(
    "answer, lines, factors",
    [
        ("left", ["Boris: I believe you"], [3]),
        ("down right up A", ["Boris: so do I", "Proved: 2♥"], [3]),
        ("down up A", ["Boris: so do I", "Wrong: 3♣"], [3, 2]),
        ("up A up A", ["Boris: that's a bluff!", "Proved: 2♣"], [3, 2]),
        ("up A up right up A", ["Boris: that's a bluff!", "Proved: 2♣ 2♦"], [3, 2, 2]),
        ("up A left up A", ["Boris: that's a bluff!", "Wrong: K♣"], [3, 2, 2]),
        ("up A down A", ["Boris: that's a bluff!", "Anna: I lied"], [3, 2]),
    ],
)
def test_the_verdict_tells_who_said_what_and_its_sum_is_right(answer, lines, factors):
    handheld = after_the_looks(KNOWN).press(NEXT * 4 + "down A " + answer)
    verdict = handheld.shell.screen
    assert verdict.story() == ["Anna: I have a two", *lines]
    assert [number for number, _ in verdict.factors()] == factors
    assert math.prod(factors) == sum(game_of(handheld).penalties)


@pytest.mark.parametrize(
    "marks, given", [("", 6), ("up", 6), ("up right up", 12), ("up right up up", 6)]
)
def test_the_slots_promise_what_the_marked_cards_would_give(marks: str, given: int) -> None:
    handheld = after_the_looks(KNOWN).press(NEXT * 4 + "down A up A " + marks)
    costs = handheld.shell.canvas.state_at(0, FOOTER - 2 * LINE)
    assert costs == f"Match: give {given}. Miss: take 12"
    if marks:
        assert game_of(handheld.press("A")).penalties[1] == given


@pytest.mark.parametrize("lang", LANGUAGES)
def test_a_claim_between_bots_is_spoken_and_then_judged_without_a_press(lang):
    party = Party(["", ""])
    party.set_character(0, SHARP)
    party.set_character(1, BRAZEN)
    handheld = after_the_looks(party.pack(pack_deal(617)), lang=lang)
    while not isinstance(handheld.shell.screen, Speech):
        assert not game_of(handheld.press(NEXT)).over
    assert_picture(handheld.frame, f"bluff/exchange-{lang}")
    assert handheld.press("wait:9000").shell.screen.told


@pytest.mark.parametrize(
    "card, lang, word",
    [
        ("As", "en", "an ace"),
        ("3s", "en", "a three"),
        ("8s", "en", "an eight"),
        ("Ks", "en", "a king"),
        ("As", "ru", "туз"),
        ("8s", "ru", "восьмёрка"),
        ("Qs", "ru", "дама"),
        ("Ks", "ru", "король"),
    ],
)
def test_a_claimed_rank_is_said_as_a_word(card: str, lang: str, word: str) -> None:
    handheld = after_the_looks(parse_record(record(pyramid=card)).game.setup, lang=lang)
    story = handheld.press(NEXT + "down A up A up A wait:3000").shell.screen.story()
    assert story[0] == {"en": "Anna: I have ", "ru": "Anna: у меня "}[lang] + word


@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_reasons_under_a_short_sum_stand_apart(lang: str) -> None:
    handheld = after_the_looks(KNOWN, lang=lang).press(NEXT * 4 + "down A up A down A")
    assert_picture(handheld.frame, f"bluff/admitted-{lang}")


def test_taps_claim_answer_and_prove():
    handheld = after_the_looks(KNOWN).press(NEXT * 4)
    anna, vera, claim_sign, call, anywhere = (80, 14), (80, 36), (110, 60), (20, 32), (60, 30)
    for x, y in anna, vera, claim_sign, call, anywhere, (20, 20), (20, 50):
        handheld.tap(x, y)
    assert game_of(handheld).penalties == [0, 0, 6]


def test_undo_mends_a_claim_but_takes_back_no_card():
    handheld = after_the_looks(KNOWN).press(NEXT + "down A left wait:3000 A")
    session = handheld.shell.game.session
    handheld.press("B+left")
    assert isinstance(handheld.shell.screen, Answer) and game_of(handheld).penalties == [0, 0, 0]
    assert handheld.press("B B+left").shell.saying and session.played == 1
    handheld.press("down A down up A wait:4000 A B+left")
    assert session.played == 3


@pytest.mark.parametrize(
    "moves, undone",
    [
        (["claim 1 2", "call"], 0),
        (["claim 1 2", "call", "admit"], 0),
        (["claim 1 2", "accept"], 0),
        (["claim 2 1", "call", "admit"], 0),
        (["claim 2 1", "accept"], 1),
        (["claim 1 3", "call", "admit"], 3),
    ],
)
def test_undo_takes_back_nothing_that_a_bot_has_answered(moves, undone):
    told = parse_record(record("flip", *moves, headers="players: Anna, Bot, Vera\nbots: 2"))
    handheld = after_the_looks(told.game.setup)
    for move in told.moves:
        handheld.shell.game.session.play(move)
    handheld.restart().press("B+left " * 5)
    assert handheld.shell.game.session.played == len(told.moves) - undone


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize(
    "players, levels, bots", [(9, 5, 0b111110000), (5, 6, 0b100), (4, 8, 0), (2, 8, 0b11)]
)
def test_wide_names_and_high_stakes_fit(lang, players, levels, bots):
    party = Party(["Щ" * 13 + str(seat) for seat in range(players)], bots, levels)
    party.sips = True
    handheld, rng = after_the_looks(party.pack(pack_deal(3)), lang=lang), random.Random(2)
    while not game_of(handheld).over:
        handheld.press(rng.choice(["A", NEXT, "down A", "up", "right", "left", "wait:900", "B"]))
    assert isinstance(handheld.press("right").shell.screen, Standings)


def set_up(**options):
    return Handheld(**options).press("down down down A")


def test_set_up_offers_only_what_fits_the_deck():
    handheld = set_up()
    assert_picture(handheld.frame, "bluff/setup")
    handheld.choose("Levels").choose("Players").press("up" + " A" * 6 + " B")
    assert handheld.shell.screen.items[3].options == ["5"]
    handheld.choose("Players").press("down left left B").choose("Levels").choose("Start")
    assert (game_of(handheld).seats, game_of(handheld).party.levels) == (7, 6)


@pytest.mark.parametrize("lang", LANGUAGES)
def test_right_steps_a_seat_through_the_characters(lang):
    handheld = set_up(lang=lang).press("down A down right right right right right right right")
    assert_picture(handheld.frame, f"bluff/seats-{lang}")
    party = game_of(handheld.press("B up A")).party
    assert [party.character(seat) for seat in range(3)] == [None, BRAZEN, CAUTIOUS]


@pytest.mark.parametrize("lang", LANGUAGES)
def test_a_first_game_gives_each_tip_once_and_the_second_none(lang):
    handheld, tips = set_up(lang=lang, seed=1).press("A"), []
    while not game_of(handheld).over:
        screen = handheld.shell.screen
        if isinstance(screen, Pages) and not screen.page:
            tips.append(screen.title)
            assert handheld.press("A").shell.screen is screen and not screen.page  # one too many
            handheld.press("wait:400")
        handheld.press(a_liars_keys(handheld))
    assert len(tips) == len(set(tips)) == 7
    assert isinstance(handheld.press("down A").shell.screen, Look)


def test_the_tour_against_bots_plays_its_game_to_the_end():
    (tour,) = (tour for tour in tours_of("bluff") if tour.name == "bots")
    handheld = Handheld(tour.seed, None, nvm=tour.saves("bluff"))
    assert game_of(handheld.press(" ".join(stop.word for stop in tour.presses()))).over


@pytest.mark.parametrize("players, levels", [(3, 5), (3, 6), (3, 8), (9, 5)])
@pytest.mark.parametrize("base_first", [False, True])
def test_turning_a_card_leaves_the_pixels_of_a_table_drawn_afresh(players, levels, base_first):
    party = Party([""] * players, levels=levels)
    party.base_first = base_first
    handheld = after_the_looks(party.pack(pack_deal(11)))
    for _ in game_of(handheld).stakes:
        frame = handheld.press(NEXT).frame
        handheld.shell.redraw()
        assert handheld.press("").frame == frame
