"""Rows and the keyboard as coloured tiles."""

import os
from collections.abc import Iterable

from rich.text import Text

from tilewise.feedback import GREEN, GREY, YELLOW, Row
from tilewise.play.keys import key_tiles

# Brackets are drawn in the tile's own colour, so they show only where colour does not.
_BRACKETS = {GREEN: "[]", YELLOW: "()", GREY: "  "}
_USUAL = {GREEN: "green4", YELLOW: "gold3", GREY: "grey35"}
_HIGH_CONTRAST = {GREEN: "dark_orange3", YELLOW: "sky_blue2", GREY: "grey35"}
_INK = {GREEN: "grey100", YELLOW: "grey0", GREY: "grey100"}

_KEYBOARDS = (
    ("qwertyuiop", "asdfghjkl", "zxcvbnm"),
    ("qwertzuiopü", "asdfghjklöä", "yxcvbnmß"),
    ("ertyuıopğü", "asdfghjklşi", "zcvbnmöç"),
    ("йцукенгшщзхъ", "фывапролджэё", "ячсмитьбю"),
)
_KEYS_IN_A_LINE = 13


def capitals(word: str) -> str:
    """Upper case, but for letters such as ß and ı, which would become others."""
    return "".join(c.upper() if c.upper().lower() == c else c for c in word)


def tile(letter: str, kind: str) -> Text:
    """One tile: `[A]` is green, `(A)` yellow and ` A ` grey."""
    colour = (_HIGH_CONTRAST if os.environ.get("TILEWISE_HIGH_CONTRAST") else _USUAL)[kind]
    left, right = (Text(bracket, f"{colour} on {colour}") for bracket in _BRACKETS[kind])
    return Text.assemble(left, (capitals(letter), f"bold {_INK[kind]} on {colour}"), right)


def tiles(row: Row) -> Text:
    """A row as tiles."""
    return Text(" ").join(tile(letter, kind) for letter, kind in zip(*row, strict=True))


def keyboard(alphabet: Iterable[str], rows: Iterable[Row]) -> list[Text]:
    """The lines of a keyboard whose keys show the best tile that each letter has had."""
    known = key_tiles(rows)

    def key(letter: str) -> Text:
        if letter not in known:
            return Text(f" {capitals(letter)} ")
        return Text(" . ", "dim") if known[letter] == GREY else tile(letter, known[letter])

    return [
        Text(" " * indent) + Text().join(map(key, line))
        for indent, line in enumerate(_layout(set(alphabet)))
    ]


def _layout(alphabet: set[str]) -> list[str]:
    """The first keyboard that has all of these letters or, failing that, the alphabet in order."""
    for lines in _KEYBOARDS:
        if alphabet <= set("".join(lines)):
            return list(lines)
    letters = "".join(sorted(alphabet))
    return [letters[i : i + _KEYS_IN_A_LINE] for i in range(0, len(letters), _KEYS_IN_A_LINE)]
