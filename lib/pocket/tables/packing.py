"""Turns the files that people edit into what the handheld reads.

`pocket build` does this ahead, as it would add a fifth of a second to the board's power-on.
"""

# Not for a board

from __future__ import annotations

import struct

_PIECE = 400  # bytes; in play, a board's heap may have no gap for a whole table


def bundle(sources: dict[str, bytes]) -> bytes:
    """The files of one folder: an index of `name=offset` lines, then the parts of each file.

    A part is a count of pieces, and those. The index and every piece come after their lengths.
    """
    index, body = "\n", b""
    for name, source in sources.items():
        index += f"{name}={len(body)}\n"
        for pieces in parts(name, source):
            body += bytes((len(pieces),)) + b"".join(map(_with_length, pieces))
    return _with_length(index.encode()) + body


def _with_length(piece: bytes) -> bytes:
    return struct.pack("<H", len(piece)) + piece


def parts(path: str, source: bytes) -> list[list[bytes]]:
    """Art is one part. A table of texts has a part for each language.

    The list of games has a third, their names in their order, which is their place in the saves.
    """
    source = source.replace(b"\r", b"")
    if path.endswith(".art"):
        return [_pack_art(source)]
    english, russian = _pack_texts(source)
    languages = [_in_pieces(english), _in_pieces(_shortened(russian))]
    if path.rpartition("/")[2] != "list.txt":
        return languages
    keys = [line.partition(b"=")[0] for line in english.split(b"\n")]
    return languages + [[key for key in keys if key and not key.startswith(b"about ")]]


def _in_pieces(table: bytes) -> list[bytes]:
    """Each starts with the greatest of its keys, so that a search goes through one piece only."""
    pieces = [b"\n"]
    for line in sorted(table.split(b"\n")[1:-1], reverse=True):
        if len(pieces[-1]) > 1 and len(pieces[-1] + line) >= _PIECE:
            pieces.append(b"\n")
        pieces[-1] += line + b"\n"
    return pieces[::-1]


def _shortened(table: bytes) -> bytes:
    """Each letter from А to я keeps only its second byte, which halves a Russian table."""
    for code in range(ord("А"), ord("я") + 1):
        letter = chr(code).encode()
        table = table.replace(letter, letter[1:])
    return table


def _pack_texts(source: bytes) -> list[bytes]:
    """A table has a line for each text:

        key = English | Russian
        cards = {} card; {} cards | {} карта; {} карты; {} карт

    A text with no Russian is English in both. An indented line continues the one above, and `//`
    starts a comment. Packed, each language is `key=text` between newlines.
    """
    tables = [b"\n", b"\n"]
    for line in source.replace(b"\n ", b" ").split(b"\n"):
        if line.strip() and not line.startswith(b"//"):
            key, texts = line.split(b"=", 1)
            english, _, russian = texts.partition(b"|")
            for language, text in enumerate((english, russian.strip() or english)):
                tables[language] += key.strip() + b"=" + b" ".join(text.split()) + b"\n"
    return tables


def _pack_art(source: bytes) -> list[bytes]:
    """Art is strips with a blank line between them. A strip is a line of names, then the rows of
    its pictures side by side, `#` lit and `.` dark; one that starts with `//` is a comment. A
    picture named by one character is that character's glyph, and `space` is the space.

    Packed, it has three pieces: the longer names; each glyph's UTF-8 as a number, and the spans of
    the glyphs and then of the rest; and the columns.
    """
    glyphs: dict[int, int] = {}
    sprites: dict[str, int] = {}
    columns = bytearray()
    for strip in source.strip().split(b"\n\n"):
        if strip.startswith(b"//"):
            continue
        names, *rows = strip.split(b"\n")
        bands = [_band(rows[top : top + 8]) for top in range(0, len(rows), 8)]
        left = 0
        for index, name in enumerate(names.decode().split()):
            name, width = " " if name == "space" else name, len(rows[0].split()[index])
            span = len(columns) << 15 | len(rows) << 8 | width
            if len(name) == 1:
                glyphs[int.from_bytes(name.encode(), "big")] = span
            else:
                sprites[name] = span
            for band in bands:
                columns.extend(band[left : left + width])
            left += width
    numbers = list(glyphs) + list(glyphs.values()) + list(sprites.values())
    return [" ".join(sprites).encode(), struct.pack(f"<{len(numbers)}i", *numbers), bytes(columns)]


def _band(rows: list[bytes]) -> bytes:
    """Up to 8 rows as columns. `#` is odd and `.` is even, so one long int turns a whole row."""
    rows = [b"".join(row.split()) for row in rows]
    width = len(rows[0])
    lowest_bits = int.from_bytes(b"\x01" * width, "big")
    band = 0
    for bit, row in enumerate(rows):
        band |= (int.from_bytes(row, "big") & lowest_bits) << bit
    return band.to_bytes(width, "big")
