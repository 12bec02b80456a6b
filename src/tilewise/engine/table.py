"""The pattern table: the tiles of every guess against every answer, each as one number."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from tilewise.base.errors import LimitError
from tilewise.engine.compile.jit import entry, inlined
from tilewise.engine.compile.lanes import WIDTH, Lanes, equal, like, load, store
from tilewise.tiles.feedback import GREEN, GREY, YELLOW

Letters = NDArray[np.uint16]
"""Words as numbers, one row a word."""
Table = NDArray[np.unsignedinteger[Any]]

LARGEST_TABLE = 4 << 30
_DIGITS = GREY + YELLOW + GREEN


def pattern_type(length: int) -> np.dtype[Any]:
    """The smallest type that holds every pattern of this many tiles."""
    return np.min_scalar_type(3**length - 1)


def tiles_of(pattern: int, length: int) -> str:
    """A pattern is a number in base 3 whose first digit is the first tile; all green is largest."""
    return "".join(_DIGITS[pattern // 3**power % 3] for power in reversed(range(length)))


def pattern_table(answers: Letters, guesses: Letters) -> Table:
    """The patterns, with a row for each answer and a column for each guess."""
    length = answers.shape[1]
    cell = pattern_type(length)
    size = len(answers) * len(guesses) * cell.itemsize
    if size > LARGEST_TABLE:
        raise LimitError(
            f"{len(answers):,} answers by {len(guesses):,} guesses need a table of "
            f"{size / 2**30:.1f} GB, and the limit is {LARGEST_TABLE >> 30} GB. "
            "Use fewer answers, as with --commonest."
        )
    # The last block of each row runs on into the next, so both arrays end in some slack.
    cells = np.empty(len(answers) * len(guesses) + WIDTH, cell)
    by_place = np.zeros((length, len(guesses) + WIDTH), np.uint16)
    by_place[:, : len(guesses)] = guesses.T
    _fill(cells, np.ascontiguousarray(answers), by_place)
    return cells[:-WIDTH].reshape(len(answers), len(guesses))


@entry
def _fill(cells: Table, answers: Letters, by_place: Letters) -> None:
    length, guesses = len(by_place), by_place.shape[1] - WIDTH
    for row in range(len(answers)):
        for start in range(0, guesses, WIDTH):
            patterns = like(cells, 0)
            for place in range(length):
                patterns = patterns * 3 + _tile(answers[row], by_place, place, start)
            store(cells, row * guesses + start, patterns)


@inlined
def _tile(answer: Letters, by_place: Letters, place: int, start: int) -> Lanes:
    """The digit of one tile, for a block of guesses."""
    letter = load(by_place[place], start)
    spare = like(letter, 0)  # copies in the answer, less those that other tiles take first
    for earlier in range(place):
        spare += equal(letter, load(by_place[earlier], start)) - equal(letter, answer[earlier])
    for later in range(place + 1, len(answer)):
        not_green = equal(equal(load(by_place[later], start), answer[later]), 0)
        spare -= equal(letter, answer[later]) & not_green
    yellow = (like(letter, 0) - spare) >> 15  # the sign bit: 1 where spare > 0
    green = equal(letter, answer[place])
    return (green & 2) | (equal(green, 0) & yellow)
