"""How each guess splits the answers into groups, summed up without keeping the whole table."""

from functools import partial
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tilewise.base import progress
from tilewise.base.errors import LimitError
from tilewise.engine.compile.jit import entry, kernel
from tilewise.engine.table import FEWER_ANSWERS, Letters, Table, pattern_table
from tilewise.engine.threads import run_all

Numbers = NDArray[np.int64]
Counts = NDArray[np.uint32]

MOST_PAIRS = 20 * 10**9
_STRIP_CELLS = 1 << 22
_LEAST_STRIP = 256
_BLOCK = 16  # guesses counted together; more would push their counts out of the fastest cache


class Splits(NamedTuple):
    """For each guess: the sum of the worth of its groups, and the size of the largest."""

    worth: Numbers
    largest: Numbers


def measure_splits(
    answers: Letters,
    guesses: Letters,
    worth: Numbers,
    *,
    ends: Numbers | None = None,
    threads: int | None = 1,
) -> Splits:
    """Split the answers by each guess. A group of n answers is worth `worth[n]`; `worth[0]` is 0.

    Answers that earlier guesses have told apart come in runs, each of which stops at one of `ends`.
    """
    if len(answers) * len(guesses) > MOST_PAIRS:
        raise LimitError(
            f"Scoring {len(guesses):,} guesses on {len(answers):,} answers is past the limit of "
            f"{MOST_PAIRS:,} pairs.",
            FEWER_ANSWERS,
        )
    # What NumPy counts comes in 32 bits in a browser, whose kernels take 64 like any other.
    runs = np.asarray([len(answers)] if ends is None else ends, np.int64)
    worth = np.asarray(worth, np.int64)
    sums, largest = np.zeros((2, len(guesses)), np.int64)
    width = max(_LEAST_STRIP, _STRIP_CELLS // max(len(answers), 1) // _LEAST_STRIP * _LEAST_STRIP)

    def measure(start: int) -> None:
        strip = slice(start, start + width)
        table = pattern_table(answers, guesses[strip])
        counts = np.zeros((_BLOCK, 3 ** answers.shape[1]), np.uint32)
        _measure(table, runs, worth, counts, sums[strip], largest[strip])
        if start:
            progress.report("Scoring guesses", start / len(guesses))

    if len(guesses) <= width:
        measure(0)
    else:
        run_all((partial(measure, at) for at in range(0, len(guesses), width)), threads=threads)
    return Splits(sums, largest)


@entry
def _measure(
    table: Table, ends: Numbers, worth: Numbers, counts: Counts, sums: Numbers, largest: Numbers
) -> None:
    for first in range(0, table.shape[1], _BLOCK):
        width = min(_BLOCK, table.shape[1] - first)
        start = 0
        for end in ends:
            run = table[start:end]
            _count(run, first, width, counts)
            for lane in range(width):
                total, most = _collect(run, first + lane, counts[lane], worth)
                sums[first + lane] += total
                largest[first + lane] = max(largest[first + lane], most)
            start = end


@kernel
def _count(run: Table, first: int, width: int, counts: Counts) -> None:
    """Count the patterns of a block of guesses. Each has its own counts, so no step waits."""
    for row in range(len(run)):
        patterns = run[row, first:]
        if width == _BLOCK:  # a loop of fixed length unrolls
            for lane in range(_BLOCK):
                counts[lane, patterns[lane]] += 1
        else:
            for lane in range(width):
                counts[lane, patterns[lane]] += 1


@kernel
def _collect(run: Table, column: int, counts: Counts, worth: Numbers) -> tuple[int, int]:
    """Sum up and clear one guess's counts, by patterns or by answers, whichever are fewer."""
    total = most = 0
    by_answers = len(run) < len(counts)
    for step in range(min(len(run), len(counts))):
        pattern = np.int64(run[step, column]) if by_answers else step
        size = counts[pattern]
        counts[pattern] = 0
        total += worth[size]
        most = max(most, size)
    return total, most
