"""Rows and the keyboard as coloured tiles."""

import os
from collections.abc import Container, Iterable

from rich.text import Text

from tilewise.tiles.feedback import GREEN, GREY, YELLOW, Row
from tilewise.tiles.keys import SQUARES, key_tiles
from tilewise.tiles.spelling import capitals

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
# A script of syllables has too many letters to list, so only those played get a key.
_MOST_KEYS = 100


def tile(letter: str, kind: str, letters: Container[str] = "") -> Text:
    """One tile: `[A]` is green, `(A)` yellow and ` A ` grey. `letters` is the game's alphabet."""
    colour = (_HIGH_CONTRAST if os.environ.get("TILEWISE_HIGH_CONTRAST") else _USUAL)[kind]
    left, right = (Text(bracket, f"{colour} on {colour}") for bracket in _BRACKETS[kind])
    return Text.assemble(left, (capitals(letter, letters), f"bold {_INK[kind]} on {colour}"), right)


def tiles(row: Row, letters: Container[str] = "") -> Text:
    """A row as tiles."""
    return Text(" ").join(tile(c, kind, letters or row.word) for c, kind in zip(*row, strict=True))


def empty_row(length: int) -> Text:
    """A row that is yet to be played."""
    return Text(" ".join([" _ "] * length), "dim")


def printable_squares(text: str, encoding: str) -> str:
    """The text, with g, y and . for its squares if this encoding has none."""
    if encoding.startswith("utf"):
        return text
    return text.translate({ord(square): kind for kind, square in SQUARES.items()})


def keyboard(alphabet: Iterable[str], rows: Iterable[Row]) -> list[Text]:
    """The lines of a keyboard whose keys show the best tile that each letter has had."""
    known, letters = key_tiles(rows), set(alphabet)
    if len(letters) > _MOST_KEYS:
        letters = set(known)

    def key(letter: str) -> Text:
        if letter not in known:
            return Text(f" {capitals(letter, letters)} ")
        return Text(" . ", "dim") if known[letter] == GREY else tile(letter, known[letter], letters)

    return [
        Text(" " * indent) + Text().join(map(key, line))
        for indent, line in enumerate(_layout(letters))
    ]


def _layout(alphabet: set[str]) -> list[str]:
    """The first keyboard that has all of these letters or, failing that, the alphabet in order."""
    for lines in _KEYBOARDS:
        if alphabet and alphabet <= set("".join(lines)):
            return list(lines)
    letters = "".join(sorted(alphabet))
    return [letters[i : i + _KEYS_IN_A_LINE] for i in range(0, len(letters), _KEYS_IN_A_LINE)]
