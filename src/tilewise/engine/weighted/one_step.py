"""One step of looking ahead, for every guess: cheap, and good enough to order them."""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tilewise.engine.compile.jit import entry
from tilewise.engine.table import Table

Floats = NDArray[np.float64]


class OneStep(NamedTuple):
    """What each guess leaves, over the answers that were looked at."""

    clashes: NDArray[np.int64]
    """The weight of the answers that share their tiles with a heavier one."""
    bits_left: Floats
    """The entropy of the answer once the tiles are known."""


class _Scratch(NamedTuple):
    by_pattern: NDArray[np.int64]
    """The weight of each group."""
    patterns: NDArray[np.int64]
    """The patterns that have a group."""


def one_step(table: Table, weights: NDArray[np.int32], length: int) -> OneStep:
    """Look at each column of a table whose rows are heaviest first."""
    clashes, sums = np.empty(table.shape[1], np.int64), np.empty(table.shape[1])
    scratch = _Scratch(np.zeros(3**length, np.int64), np.empty(len(weights) + 1, np.int64))
    _tally(table, weights, clashes, sums, scratch)
    return OneStep(clashes, (sums - (weights * np.log2(weights)).sum()) / weights.sum())


@entry
def _tally(
    table: Table,
    weights: NDArray[np.int32],
    clashes: NDArray[np.int64],
    sums: Floats,
    scratch: _Scratch,
) -> None:
    by_pattern, patterns = scratch
    for guess in range(table.shape[1]):
        count = clash = 0
        for answer in range(len(weights)):
            pattern = table[answer, guess]
            taken = by_pattern[pattern] != 0
            patterns[count] = pattern
            count += not taken
            clash += weights[answer] * taken
            by_pattern[pattern] += weights[answer]
        total = 0.0
        for pattern in patterns[:count]:
            total += by_pattern[pattern] * math.log2(by_pattern[pattern])
            by_pattern[pattern] = 0
        clashes[guess], sums[guess] = clash, total
