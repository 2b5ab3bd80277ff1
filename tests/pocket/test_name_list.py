from binascii import crc32

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engines.billiards import Billiards
from engines.billiards.terms import Terms
from pocket.names import (
    LONGEST,
    MOST,
    forget,
    guest,
    name_of,
    number_of,
    pack_name,
    remember,
    rename,
    short_names,
    stored_names,
    unpack_name,
)
from pocket.names.editing import LIMIT
from pocket.session import Session
from pocket.sheet import Sheet
from pocket.store import SHELL, Store
from sim.flash import Flash
from sim.handheld import Handheld

LONG_NAMES = ["Щ" * (LONGEST - 1) + letter for letter in "абвгдеёжзийклмно"]


@pytest.fixture
def store():
    return Handheld().shell.store


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.text())
def test_any_name_comes_back_from_its_packed_form(name):
    assert unpack_name(pack_name(name)) == name


def test_the_list_holds_sixteen_long_names_and_drops_none_for_a_seventeenth(store):
    assert [remember(store, name) for name in LONG_NAMES] == list(range(MOST))
    assert remember(store, "Anna") is None and remember(store, LONG_NAMES[3]) == 3
    assert stored_names(store) == LONG_NAMES


def seated(store, *players):
    return Session.begin(store, 1, Billiards, Terms(names=players).pack())


def test_a_number_is_given_again_only_when_nothing_refers_to_it(store):
    for name in "Anna", "Борис", "Zoë":
        remember(store, name)
    seated(store, "Anna", "Борис")
    forget(store, "Anna")
    forget(store, "Zoë")
    assert rename(store, "Борис", "Боря") and not rename(store, "Anna", "Ann")
    assert [remember(store, name) for name in ("Tom", "Max")] == [2, 3]
    assert not rename(store, "Боря", "Tom") and not rename(store, "Боря", "2")
    assert Session.resume(store, 1, Billiards).game.terms.names == ("Anna", "Боря")
    assert remember(store, "Anna") == 0 and stored_names(store) == ["Боря", "Tom", "Max", "Anna"]


def test_taking_the_name_of_somebody_unlisted_leaves_them_two_people(store):
    remember(store, "Ann")
    seated(store, "Ann", "Anna")
    assert rename(store, "Ann", "Anna")
    assert Session.resume(store, 1, Billiards).game.terms.names == ("Anna", "Anna ?1")


def test_guests_keep_their_numbers_when_their_names_find_no_room(store):
    for name in LONG_NAMES:
        remember(store, name)
    short, long = seated(store, "Guest", "G" * 100).game.terms.names
    assert (short, long, number_of(store, long), guest(store, "Other")) == ("Guest", "?24", 24, 25)
    assert stored_names(store) == LONG_NAMES and name_of(store, 16) == "1"
    assert sum(2 + len(store.get(SHELL, key)) for key in store.keys(SHELL) if key > 1) <= LIMIT


def test_a_format_1_list_is_read_whole_even_with_more_than_sixteen_names():
    names = [f"Al{letter}" for letter in "abcdefghijklmnopqrstuvwxyz"] + ["Пётр"]
    value = b"\2\1" + "\n".join(names).encode()
    entry = bytes((0xC0 + SHELL, len(value))) + value
    image = b"PYRP\1\xf0\x08\0" + entry + crc32(entry).to_bytes(4, "little")
    store = Store(Flash(image.ljust(4096, b"\xff")))
    assert stored_names(store) == names and remember(store, "Tom") is None
    assert len({remember(store, name) for name in names} - {None}) == len(names)


@pytest.mark.parametrize("width", [24, 30, 40, 50])
@pytest.mark.parametrize(
    "names",
    [
        ["Александр", "Александра", "Алексей"],
        ["Alexander Smit", "Alexander Snow", "Al"],
        LONG_NAMES,
    ],
)
def test_shortened_names_fit_and_still_differ(names, width):
    font = Sheet("art/font")
    shown = short_names(font, names, width)
    assert len(set(shown)) == len(names) and max(map(font.width, shown)) <= width
