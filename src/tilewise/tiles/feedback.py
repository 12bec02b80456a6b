"""Tiles, rows, and how a guess is coloured."""

from collections.abc import Iterable
from typing import NamedTuple

from tilewise.base.errors import RowError
from tilewise.tiles.folding import Folding
from tilewise.tiles.spelling import capitals, clean_word, is_word, tidy

GREEN, YELLOW, GREY = "g", "y", "."
BETWEEN_BOARDS = "/"


class Row(NamedTuple):
    """One turn of a game."""

    word: str
    """The guess."""
    tiles: str
    """Its colours, each `g`, `y` or `.`."""

    @property
    def won(self) -> bool:
        """Whether every tile is green."""
        return is_win(self.tiles)

    def __str__(self) -> str:
        return f"{self.word}={self.tiles}"


def is_win(tiles: str) -> bool:
    """Whether every tile is green, on every board that has any."""
    return not tiles.strip(GREEN + BETWEEN_BOARDS)


def colour(guess: str, answer: str) -> str:
    """The tiles for two clean words of one length."""
    spare = [have for have, tried in zip(answer, guess, strict=True) if have != tried]
    tiles = ""
    for have, tried in zip(answer, guess, strict=True):
        if have == tried:
            tiles += GREEN
        elif tried in spare:
            spare.remove(tried)
            tiles += YELLOW
        else:
            tiles += GREY
    return tiles


def score(
    guess: str,
    answer: str,
    *,
    ignore_accents: bool = False,
    keep: str = "",
    same: Iterable[str] = (),
) -> str:
    """The tiles that `guess` gets against `answer`. The options are those of a Game.

    >>> score("noted", "money")
    'yg.g.'
    """
    letters = tidy(guess + answer)
    if is_word(tidy(guess)) or is_word(tidy(answer)):
        # Beside a word of letters, a sign is a slip.
        letters = "".join(filter(str.isalpha, letters))
    guess, answer = clean_word(guess, letters), clean_word(answer, letters)
    if len(guess) != len(answer):
        raise RowError(
            f"{capitals(guess, letters)} has {len(guess)} letters, "
            f"but {capitals(answer, letters)} has {len(answer)}."
        )
    folding = Folding.of(ignore_accents, keep, same)
    return colour(folding.word(guess), folding.word(answer))


def agree(rows: Iterable[Row], answer: str) -> bool:
    """Whether these are the tiles that this answer gives."""
    return all(colour(word, answer) == tiles for word, tiles in rows)
