"""Which words fit a row, and which guesses a mode allows after it."""

from collections import Counter
from collections.abc import Container, Iterable
from typing import Literal, get_args

from tilewise.tiles.feedback import GREEN, GREY, Row, colour
from tilewise.tiles.spelling import capitals

Mode = Literal["normal", "hard", "strict"]
MODES: tuple[Mode, ...] = get_args(Mode)
MOST_BOARDS = 32
_SPARE_GUESSES = 5


def usual_cap(boards: int = 1) -> int:
    """How many guesses a game allows: one for each board, and some to spare."""
    return boards + _SPARE_GUESSES


def fitting(words: Iterable[str], row: Row) -> tuple[str, ...]:
    """The words that would have given this row, had they been the answer."""
    shown = letters_shown(row)
    absent = set(row.word) - set(shown)
    # These tests turn most words away ten times faster than colouring them would.
    for letter in shown:
        words = [word for word in words if letter in word]
    return tuple(
        word for word in words if absent.isdisjoint(word) and colour(row.word, word) == row.tiles
    )


def letters_shown(row: Row) -> Counter[str]:
    """How many times the row shows each letter in green or yellow."""
    return Counter(letter for letter, tile in zip(*row, strict=True) if tile != GREY)


def legal(words: Iterable[str], row: Row, mode: Mode) -> tuple[str, ...]:
    """The words that the mode lets a player guess after this row."""
    if mode == "strict":
        return fitting(words, row)
    if mode == "hard":
        for place, (letter, tile) in enumerate(zip(*row, strict=True)):
            if tile == GREEN:
                words = [word for word in words if word[place] == letter]
        for letter, times in letters_shown(row).items():
            words = [word for word in words if word.count(letter) >= times]
    return tuple(words)


def violation(
    guess: str, rows: Iterable[Row], mode: Mode, letters: Container[str] = ""
) -> str | None:
    """Why the mode forbids this guess after these rows, or None if it does not."""
    for row in rows:
        if not legal([guess], row, mode):
            need = _unmet_need(guess, row, letters)
            return f"{capitals(guess, letters)} breaks {mode} mode: after {row} it {need}"
    return None


def _unmet_need(guess: str, row: Row, letters: Container[str]) -> str:
    for place, (letter, tile) in enumerate(zip(*row, strict=True)):
        if tile == GREEN and guess[place] != letter:
            return f"needs {capitals(letter, letters)} in place {place + 1}"
    for letter, times in letters_shown(row).items():
        if guess.count(letter) < times:
            capital = capitals(letter, letters)
            return f"needs {capital}" if times == 1 else f"needs {times} {capital}s"
    return "cannot be the answer"


def mode_of(*, hard: bool, strict: bool) -> Mode:
    """Strict mode includes the hard rule, so it wins when both are asked for."""
    return "strict" if strict else "hard" if hard else "normal"
