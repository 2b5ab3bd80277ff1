"""Every text of every table, in both languages."""

import re
from pathlib import Path

import pytest

import pocket
from pocket.canvas import WIDTH, Canvas
from pocket.dialogs import wrap
from pocket.tables.packing import parts
from pocket.texts import LANGUAGES, Texts, clock

HOME = Path(pocket.__file__).parent
TABLES = sorted(path.relative_to(HOME).with_suffix("").as_posix() for path in HOME.rglob("*.txt"))
SLOT = re.compile(r"\{[^}]*\}")


def entries(table):
    source = (HOME / f"{table}.txt").read_text("utf-8").replace("\n ", " ")
    return [line.split("=", 1) for line in source.splitlines() if line and line[:2] != "//"]


@pytest.mark.parametrize("table", TABLES)
def test_each_key_stands_once_with_both_languages_and_the_same_values(table):
    keys = [key.strip() for key, _ in entries(table)]
    assert len(set(keys)) == len(keys)
    for key, texts in entries(table):
        english, russian = (text.split("; ")[0] for text in texts.split("|"))
        assert len(SLOT.findall(english)) == len(SLOT.findall(russian)), key


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("table", TABLES)
def test_each_text_is_drawn_whole(table, language):
    """Here against the whole width. The screens' own tests hold each text to its box."""
    canvas, texts = Canvas(None), Texts(table, language)
    for key, _ in entries(table):
        text = SLOT.sub("8", texts(key.strip()))
        for paragraph in re.split("[¶§]|; ", text):
            lines = wrap(canvas.font, paragraph)
            assert " ".join(lines) == paragraph.strip()
            for line in lines:
                canvas.label(0, 0, WIDTH, line)


@pytest.mark.parametrize(
    "language, numbers, form",
    [
        ("en", [1, -1], 0),
        ("en", [0, 2, 11, 21], 1),
        ("ru", [1, 21, 101], 0),
        ("ru", [2, 3, 4, 22, 104, -3], 1),
        ("ru", [0, 5, 11, 12, 14, 20, 111], 2),
    ],
)
def test_plurals(monkeypatch, language, numbers, form):
    source = b"n = 0; 1 | 0; 1; 2\r\n\r\n"
    monkeypatch.setattr("pocket.texts.read_packed", lambda path, part: parts(path, source)[part])
    assert {Texts("any", language).count("n", number) for number in numbers} == {str(form)}


def test_russian_cards_are_lettered_in_cyrillic():
    ranks = Texts("tables/shell", "ru")("ranks").split()
    assert [ord(rank) for rank in ranks[10:] + ranks[:1]] == [0x412, 0x414, 0x41A, 0x422]


def test_clock():
    assert [clock(seconds) for seconds in (0, 247, 3847)] == ["0:00", "4:07", "1:04:07"]


def test_a_russian_table_takes_a_byte_a_letter_and_reads_as_written(monkeypatch):
    letters = "".join(map(chr, range(ord("А"), ord("я") + 1)))
    text = f"Ёё«{letters}»Ⓐя·р🂡п{{}}"
    [table] = parts("any.txt", f"all = a | {text}".encode())[1]
    assert len(table) == len(f"\nall={text}\n".encode()) - len(letters) - 3
    monkeypatch.setattr("pocket.texts.read_packed", lambda path, part: [table])
    assert Texts("any", "ru")("all") == text


def test_a_long_table_comes_in_small_pieces_and_loses_no_text(monkeypatch):
    texts = {f"key {number}": "word " * (number % 9) + "end" for number in range(200)}
    pieces = parts("any.txt", "".join(f"{key} = {texts[key]}\n" for key in texts).encode())[0]
    assert max(map(len, pieces)) <= 400
    monkeypatch.setattr("pocket.texts.read_packed", lambda path, part: pieces)
    assert {key: Texts("any", "en")(key) for key in texts} == texts


@pytest.mark.parametrize("end", (b"", b" |"))
def test_a_text_with_no_russian_is_english(monkeypatch, end):
    source = b"title = Nim%s\nn = {} heap; {} heaps%s" % (end, end)
    monkeypatch.setattr("pocket.texts.read_packed", lambda path, part: parts(path, source)[part])
    text = Texts("any", "ru")
    assert [text("title"), text.count("n", 1), text.count("n", 21)] == ["Nim", "1 heap", "21 heaps"]


def test_shared_texts_never_call_a_billiards_match_a_frame():
    for table in Path(pocket.__file__).with_name("tables").glob("*.txt"):
        assert "парти" not in table.read_text("utf-8").lower(), table.name


def test_every_key_of_a_long_table_is_found_whatever_its_order(monkeypatch):
    keys = [start + end for start in ("z", "a", "m") for end in ("", " 1", "1", "-", "b", " 10")]
    source = "".join(f"{key} = {key} {'.' * 90} | -\n" for key in keys).encode()
    monkeypatch.setattr("pocket.texts.read_packed", lambda path, part: parts(path, source)[part])
    assert len(parts("any.txt", source)[0]) > 2
    assert [Texts("any", "en")(key).rstrip(". ") for key in keys] == keys


def test_the_games_keep_the_order_of_their_list_as_the_saves_go_by_it():
    source = b"zed = Z | Z\nabout zed = z | z\nabe = A | A\nabout abe = a | a\n"
    assert parts("games/list.txt", source)[2] == [b"zed", b"abe"]
