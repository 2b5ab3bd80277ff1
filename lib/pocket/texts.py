"""Every word on the screen comes from a `.txt` table. tables/packing.py describes them."""

from __future__ import annotations

from . import read_packed

LANGUAGES = ("en", "ru")


class Texts:
    """One language of one table. It is kept as a few strings: a dict would be thrice the size."""

    def __init__(self, path: str, language: str, fallback: Texts | None = None) -> None:
        self.language = language
        self._fallback = fallback
        self._pieces = read_packed(path + ".txt", LANGUAGES.index(language))

    def __call__(self, key: str, *values: object) -> str:
        """The text, with the values in place of its `{}`."""
        text = self._find(key)
        return text.format(*values) if values else text

    def count(self, key: str, number: int) -> str:
        """The text in the plural form that the number takes."""
        ones, tens = abs(number) % 10, abs(number) // 10 % 10
        forms = self._find(key).split("; ")
        if len(forms) < 3:  # English, which also stands in for a missing Russian
            form = 0 if abs(number) == 1 else 1
        elif tens == 1 or not 1 <= ones <= 4:
            form = 2
        else:
            form = 0 if ones == 1 else 1
        return forms[form].format(number)

    def _find(self, key: str) -> str:
        head = b"\n" + key.encode() + b"="
        for piece in self._pieces:
            if piece >= head:
                start = piece.find(head)
                if start < 0:
                    break
                start += len(head)
                text = piece[start : piece.find(b"\n", start)]
                return text.decode() if self.language == "en" else _spelled_out(text)
        if self._fallback is None:
            raise KeyError(key)
        return self._fallback._find(key)


def _spelled_out(shortened: bytes) -> str:
    """Gives each Russian letter its first byte back."""
    text, rest_of_sign = bytearray(), 0
    for byte in shortened:
        if rest_of_sign:
            rest_of_sign -= 1
        elif byte >= 0xC0:
            rest_of_sign = 1 + (byte >= 0xE0) + (byte >= 0xF0)
        elif byte >= 0x80:
            text.append(0xD0 if byte >= 0x90 else 0xD1)
        text.append(byte)
    return text.decode()


def clock(seconds: int) -> str:
    """4:07, or 1:04:07 from an hour on."""
    minutes, seconds = divmod(seconds, 60)
    if minutes < 60:
        return f"{minutes}:{seconds:02}"
    return f"{minutes // 60}:{minutes % 60:02}:{seconds:02}"
