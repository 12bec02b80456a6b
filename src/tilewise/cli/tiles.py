"""Rows and the keyboard as coloured tiles."""

import os
from collections.abc import Container, Mapping
from itertools import zip_longest
from textwrap import wrap

from rich.text import Text

from tilewise.game import Position
from tilewise.game.boards import tiles_by_board
from tilewise.lexicon import Lexicon
from tilewise.lexicon.keys import key_rows
from tilewise.tiles.feedback import GREEN, GREY, YELLOW, Row
from tilewise.tiles.keys import SQUARES
from tilewise.tiles.spelling import capitals

# Brackets are drawn in the tile's own colour, so they show only where colour does not.
_BRACKETS = {GREEN: "[]", YELLOW: "()", GREY: "  "}
_USUAL = {GREEN: "green4", YELLOW: "gold3", GREY: "grey35"}
_HIGH_CONTRAST = {GREEN: "dark_orange3", YELLOW: "sky_blue2", GREY: "grey35"}
_INK = {GREEN: "grey100", YELLOW: "grey0", GREY: "grey100"}

_MOST_BOARDS_KEPT = 4  # of more, those that are won leave the screen
# A script of syllables has too many letters to list, so only those played get a key.
_MOST_KEYS = 100


def tile(letter: str, kind: str, letters: Container[str] = "") -> Text:
    """One tile: `[A]` is green, `(A)` yellow and ` A ` grey. `letters` is the game's alphabet."""
    colour = (_HIGH_CONTRAST if os.environ.get("TILEWISE_HIGH_CONTRAST") else _USUAL)[kind]
    left, right = (Text(bracket, f"{colour} on {colour}") for bracket in _BRACKETS[kind])
    return Text.assemble(left, (capitals(letter, letters), f"bold {_INK[kind]} on {colour}"), right)


def tiles(row: Row, letters: Container[str] = "", gap: str = " ") -> Text:
    """A row of one board as tiles. A word keeps its accents, even where the game ignores them."""
    pairs = zip(str(row.word), row.tiles, strict=True)
    return Text(gap).join(tile(letter, kind, letters or row.word) for letter, kind in pairs)


def changed_tiles(old: Row, new: Row, letters: Container[str]) -> Text:
    """The tiles of the board on which two rows differ."""
    pairs = zip(tiles_by_board(old), tiles_by_board(new), strict=False)
    return tiles(Row(new.word, next(now for before, now in pairs if now != before)), letters)


def board_lines(position: Position, width: int) -> list[Text]:
    """The rows played. Several boards stand side by side, as many as the width has room for."""
    lexicon = position.game.lexicon
    if position.game.boards == 1 or not position.rows:
        return [tiles(row, lexicon.alphabet) for row in position.rows]
    many = position.game.boards > _MOST_BOARDS_KEPT
    columns = [
        [
            Text(f" Board {number}", "dim"),
            *(tiles(row, lexicon.alphabet, gap="") for row in board.rows),
        ]
        for number, board in enumerate(position.boards, 1)
        if not (many and board.won)
    ]
    step = max((line.cell_len for column in columns for line in column), default=0) + 3
    across, lines = max(1, (width + 3) // step), []
    for start in range(0, len(columns), across):
        lines.append(Text())
        for cells in zip_longest(*columns[start : start + across], fillvalue=Text()):
            lines.append(Text().join(cell + " " * (step - cell.cell_len) for cell in cells))
            lines[-1].rstrip()
    return lines[1:]


def empty_row(length: int) -> Text:
    """A row that is yet to be played."""
    return Text(" ".join([" _ "] * length), "dim")


def printable_squares(text: str, encoding: str) -> str:
    """The text, with g, y and . for its squares if this encoding has none."""
    if encoding.startswith("utf"):
        return text
    return text.translate({ord(square): kind for kind, square in SQUARES.items()})


def keyboard(lexicon: Lexicon, known: Mapping[str, str]) -> list[Text]:
    """The lines of a keyboard whose keys show the best tile that each letter has had."""
    letters = lexicon.alphabet
    lines = key_rows(lexicon) if len(letters) <= _MOST_KEYS else wrap("".join(sorted(known)), 13)

    def key(letter: str) -> Text:
        if letter not in known:
            return Text(f" {capitals(letter, letters)} ")
        return Text(" . ", "dim") if known[letter] == GREY else tile(letter, known[letter], letters)

    return [Text(" " * indent) + Text().join(map(key, line)) for indent, line in enumerate(lines)]
