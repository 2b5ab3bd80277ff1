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
        self._spans = dict(zip(keys, numbers[glyphs:]))  # noqa: B905
        self.missing: int = self._spans.get("missing", 0)
        self.gap = gap

    def span(self, name: str) -> int:
        return self._spans.get(name) or self.glyphs(name)[0]

    def glyphs(self, text: str) -> list[int]:
        """Each letter's span. By bytes, as the board would intern each letter, which is slow."""
        find, missing = self._spans.get, self.missing
        encoded, code, left = text.encode(), 0, 0
        if len(encoded) == len(text):
            return [find(byte * _APART, missing) for byte in encoded]
        spans: list[int] = []
        for byte in encoded:
            if byte < 0x80:
                spans.append(find(byte * _APART, missing))
            elif byte >= 0xC0:
                code, left = byte, 1 if byte < 0xE0 else 2 if byte < 0xF0 else 3
            else:
                code, left = code << 8 | byte, left - 1
                if not left:
                    span = find(code * _APART, missing)
                    if span == missing and code >> 8 == 0xC3:
                        span = find(_UNACCENTED[byte & 63] * _APART, missing)
                    spans.append(span)
        return spans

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
