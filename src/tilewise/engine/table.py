"""The pattern table: the tiles of every guess against every answer, each as one number."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from tilewise.engine.jit import entry, kernel
from tilewise.errors import LimitError
from tilewise.feedback import GREEN, GREY, YELLOW

Letters = NDArray[np.uint16]
"""Words as numbers, one row a word."""
Table = NDArray[np.unsignedinteger[Any]]

LARGEST_TABLE = 4 << 30
_DIGITS = GREY + YELLOW + GREEN
_STRIP = 1024  # guesses at a time, so that their letters stay in the fastest cache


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
    table = np.empty((len(answers), len(guesses)), cell)
    by_place = np.ascontiguousarray(guesses.T)
    _fill(table, np.ascontiguousarray(answers), by_place, np.empty(_STRIP, np.int16))
    return table


@entry
def _fill(table: Table, answers: Letters, by_place: Letters, spare: NDArray[np.int16]) -> None:
    for start in range(0, table.shape[1], _STRIP):
        stop = min(start + _STRIP, table.shape[1])
        for row in range(len(answers)):
            patterns = table[row, start:stop]
            patterns[:] = 0
            for place in range(len(by_place)):
                _count_spare(spare, answers[row], by_place, place, start, stop)
                _append_tile(patterns, spare, by_place[place, start:stop], answers[row, place])


@kernel
def _count_spare(
    spare: NDArray[np.int16], answer: Letters, by_place: Letters, place: int, start: int, stop: int
) -> None:
    """For each guess, the copies of its letter at `place` that the answer has left to give.

    No loop branches on a guess, so that each of them vectorises.
    """
    letters = by_place[place, start:stop]
    spare[: len(letters)] = 0
    for other in range(len(by_place)):
        have, tried = answer[other], by_place[other, start:stop]
        if other < place:
            # An earlier copy in the guess is served first, whether green or yellow.
            for i in range(len(letters)):
                spare[i] += np.int16(letters[i] == have) - np.int16(letters[i] == tried[i])
        elif other > place:
            # A later copy in the guess is served first only if it is green.
            for i in range(len(letters)):
                spare[i] += (letters[i] == have) & (tried[i] != have)


@kernel
def _append_tile(patterns: Table, spare: NDArray[np.int16], letters: Letters, have: int) -> None:
    for i in range(len(patterns)):
        patterns[i] = 3 * patterns[i] + (2 if letters[i] == have else spare[i] > 0)
