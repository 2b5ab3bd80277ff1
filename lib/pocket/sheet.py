"""Fonts and sprites, as the panel wants them: a byte is 8 pixels of a column, band after band."""

from __future__ import annotations

import struct

from . import read_packed

# From À to ÿ. A line has no room for accents, and a name reads better without than as boxes.
_UNACCENTED = b"AAAAAAACEEEEIIIIDNOOOOOxOUUUUYPsaaaaaaaceeeeiiiidnooooo/ouuuuypy"
# A letter's key is its code times this. Two alphabets of neighbouring keys would pile up in the
# board's dict, which then tries dozens of places for each.
_APART = 7


class Sheet:
    """A picture is known by its span, one small int: start << 15 | height << 8 | width."""

    def __init__(self, path: str, gap: int = 1) -> None:
        heading, packed, self.columns = read_packed(path + ".art")
        names = heading.decode().split()
        numbers = struct.unpack(f"<{len(packed) // 4}i", packed)
        glyphs = (len(numbers) - len(names)) // 2
        keys = [code * _APART for code in numbers[:glyphs]] + names
        self._spans: dict[int | str, int] = dict(zip(keys, numbers[glyphs:]))  # noqa: B905
        self.missing: int = self._spans.get("missing", 0)
        self.gap = gap

    def span(self, name: str) -> int:
        return self._spans.get(name) or self.glyphs(name)[0]

    def glyphs(self, text: str) -> list[int]:
        """Each letter's span. By bytes, as the board would intern each letter, which is slow."""
        known, encoded = self._spans, text.encode()
        codes = encoded if len(encoded) == len(text) else _letters(encoded)
        try:
            return [known[code * _APART] for code in codes]
        except KeyError:
            return [self._stand_in(code) for code in codes]

    def _stand_in(self, code: int) -> int:
        known = self._spans
        if code >> 8 == 0xC3 and code * _APART not in known:
            code = _UNACCENTED[code & 63]
        return known.get(code * _APART, self.missing)

    def measure(self, spans: list[int]) -> int:
        width = self.gap * (len(spans) - 1) if spans else 0
        for span in spans:
            width += span & 255
        return width

    def width(self, text: str) -> int:
        return self.measure(self.glyphs(text))

    def fit(self, text: str, width: int) -> str:
        """The text, cut short with an ellipsis if it must be. Meant for users' own words."""
        if self.width(text) <= width:
            return text
        room, kept = width - self.width("…"), 0
        for span in self.glyphs(text):
            room -= (span & 255) + self.gap
            kept += room >= 0
        return text[:kept] + "…"


def _letters(encoded: bytes) -> list[int]:
    """The bytes of each, as one number."""
    codes: list[int] = []
    for byte in encoded:
        if byte & 0xC0 == 0x80:
            codes[-1] = codes[-1] << 8 | byte
        else:
            codes.append(byte)
    return codes
