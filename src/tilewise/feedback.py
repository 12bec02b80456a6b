"""Tiles, rows, and how a guess is coloured."""

import unicodedata
from typing import NamedTuple

from tilewise.errors import RowError

GREEN, YELLOW, GREY = "g", "y", "."
SHORTEST_WORD, LONGEST_WORD = 3, 11


class Row(NamedTuple):
    """A guess and its tiles, each `g`, `y` or `.`."""

    word: str
    tiles: str

    @property
    def won(self) -> bool:
        """Whether every tile is green."""
        return self.tiles == GREEN * len(self.word)

    def __str__(self) -> str:
        return f"{self.word}={self.tiles}"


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


def clean_word(word: str) -> str:
    """A typed word in lower case, with one character for each tile."""
    cleaned = unicodedata.normalize("NFC", word.strip().lower())
    if not cleaned.isalpha():
        raise RowError(f"{word!r} is not a word: it may hold only letters.")
    if not SHORTEST_WORD <= len(cleaned) <= LONGEST_WORD:
        raise RowError(
            f"{word!r} has {len(cleaned)} letters; words have {SHORTEST_WORD} to {LONGEST_WORD}."
        )
    return cleaned


def score(guess: str, answer: str) -> str:
    """The tiles that `guess` gets against `answer`.

    >>> score("noted", "money")
    'yg.g.'
    """
    guess, answer = clean_word(guess), clean_word(answer)
    if len(guess) != len(answer):
        raise RowError(
            f"{guess.upper()} has {len(guess)} letters, but {answer.upper()} has {len(answer)}."
        )
    return colour(guess, answer)
