"""The pattern table: the tiles of every guess against every answer, each as one number."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from tilewise.base.errors import LimitError
from tilewise.base.messages import Mend
from tilewise.engine.compile.jit import entry, inlined
from tilewise.engine.compile.lanes import WIDTH, Lanes, equal, like, load, store
from tilewise.tiles.feedback import GREEN, GREY, YELLOW

Letters = NDArray[np.uint16]
"""Words as numbers, one row a word."""
Table = NDArray[np.unsignedinteger[Any]]

LARGEST_TABLE = 4 << 30
FEWER_ANSWERS = Mend("Use fewer answers, as with {commonest}.", commonest=...)
_DIGITS = GREY + YELLOW + GREEN
_STRIP = 16 * WIDTH  # guesses whose parts are kept together, few enough for the processor's cache
_PARTS = 1021  # a prime, with room for 26 letters in any of 5 places


class _Letter(NamedTuple):
    """One of an answer's letters, with a bit for each place that holds it."""

    number: int
    places: int


class _Parts(NamedTuple):
    """A letter's tiles depend only on where the answer has that letter. So a pattern is a sum
    with a part for each of the answer's letters, and a few hundred parts serve all answers.
    """

    keys: NDArray[np.int64]  # [slot]: a _Letter as one number
    cells: Table  # [slot, guess in the strip]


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
            f"{size / 2**30:.1f} GB, and the limit is {LARGEST_TABLE >> 30} GB.",
            FEWER_ANSWERS,
        )
    # The last block of each row runs on into the next, so both arrays end in some slack.
    cells = np.empty(len(answers) * len(guesses) + WIDTH, cell)
    by_place = np.zeros((length, len(guesses) + WIDTH), np.uint16)
    by_place[:, : len(guesses)] = guesses.T
    parts = _Parts(np.empty(_PARTS, np.int64), np.empty((_PARTS, _STRIP), cell))
    _fill(cells, np.ascontiguousarray(answers), by_place, parts)
    return cells[:-WIDTH].reshape(len(answers), len(guesses))


@entry
def _fill(cells: Table, answers: Letters, by_place: Letters, parts: _Parts) -> None:
    guesses = by_place.shape[1] - WIDTH
    # The last strip comes first, so that what it writes into the next row is written over.
    for first in range((guesses - 1) // _STRIP * _STRIP, -1, -_STRIP):
        width = min(_STRIP, guesses - first)
        parts.keys[:] = -1
        for row in range(len(answers)):
            answer, patterns = answers[row], cells[row * guesses + first :]
            done = 0
            for place in range(len(answer)):
                if done >> place & 1:
                    continue
                letter = _letter_at(answer, place)
                part = parts.cells[_slot_of(parts, by_place, letter, first, width)]
                for at in range(0, width, WIDTH):
                    earlier = load(patterns, at) if done else like(cells, 0)
                    store(patterns, at, earlier + load(part, at))
                done |= letter.places


@inlined
def _letter_at(answer: Letters, place: int) -> _Letter:
    places = 0
    for other in range(len(answer)):
        places |= (answer[other] == answer[place]) << other
    return _Letter(answer[place], places)


@inlined
def _slot_of(parts: _Parts, by_place: Letters, letter: _Letter, first: int, width: int) -> int:
    """Where a letter's part is for a strip of guesses. It is worked out unless it is there."""
    key = letter.number << len(by_place) | letter.places
    slot = key % _PARTS
    if parts.keys[slot] != key:
        parts.keys[slot] = key
        for at in range(0, width, WIDTH):
            store(parts.cells[slot], at, _part(parts.cells, by_place, letter, first + at))
    return slot


@inlined
def _part(model: Table, by_place: Letters, letter: _Letter, start: int) -> Lanes:
    """The patterns of a block of guesses, with all tiles grey but those of one letter."""
    spare = like(by_place, 0)  # copies in the answer that no tile has taken
    for place in range(len(by_place)):
        if letter.places >> place & 1:
            spare += equal(load(by_place[place], start), letter.number) + 1
    patterns = like(model, 0)
    for place in range(len(by_place)):
        here = equal(load(by_place[place], start), letter.number)
        if letter.places >> place & 1:
            digit = here & 2
        else:
            digit = here & (equal(spare, 0) + 1)
            spare -= digit
        patterns = patterns * 3 + digit
    return patterns
