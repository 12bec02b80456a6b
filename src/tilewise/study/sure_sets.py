"""Fixed words after which plain guessing always wins, whichever word that fits is picked.

Such guessing loses only along a *losing line*: as many words as there are guesses left, each of
which fits all before it, and then one more, the answer. The fixed words always win exactly when
their tiles tell apart some two words of every such line.
"""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from tilewise.base import progress
from tilewise.engine.groups import Numbers
from tilewise.engine.node import Indexes
from tilewise.engine.table import Letters, pattern_table
from tilewise.study.sets import joint_groups

_MOST_PAIRS = 1_000_000
_MOST_TO_MEND = 1000  # a set that leaves more lines is too far from winning for swaps to help
_LINES_AT_ONCE = 256
_USUAL_WORK = 200_000  # lines that are tried against the whole pool
_LEAST_WORK_OF_A_SWAP = 500


class Lines(NamedTuple):
    """Losing lines, each a row of indexes of answers, and whether there are no others."""

    found: Numbers
    complete: bool

    @property
    def distinct(self) -> list[tuple[int, ...]]:
        """The lines as sets of words, since the order is nothing to a word that splits them."""
        return list(dict.fromkeys(map(tuple, np.sort(self.found).tolist())))


def losing_lines(answers: Letters, words: Sequence[Letters], left: int) -> Lines:
    """The lines that the words leave, with so many guesses to go. All games advance together."""
    playing = np.arange(len(answers), dtype=np.int64)
    for word in words:
        playing = playing[(answers[playing] != word).any(axis=1)]
    states = joint_groups(answers[playing], words)
    crowded = np.bincount(states)[states] > left
    playing, states = playing[crowded], states[crowded]
    if not len(playing):
        return Lines(np.zeros((0, left + 1), np.int64), complete=True)
    table = pattern_table(answers[playing], answers[playing])
    # A game is its guesses so far and its answer. Games that have seen the same share a state.
    games, complete = np.arange(len(playing), dtype=np.int64)[:, np.newaxis], True
    for to_go in range(left, 0, -1):
        guessing, answering, every_pair = _pairs(states, to_go)
        complete &= every_pair
        tiles = table[games[answering, -1], games[guessing, -1]]
        states = np.unique(guessing * 3 ** answers.shape[1] + tiles, return_inverse=True)[1]
        games = np.column_stack([games[guessing], games[answering, -1]])
    return Lines(playing[games], complete)


def _pairs(states: Indexes, to_go: int) -> tuple[Numbers, Numbers, bool]:
    """Each two games of a state that is too large to be sure of, the largest states first."""
    sizes = np.bincount(states)[states]
    order = np.lexsort((states, -sizes))[: np.count_nonzero(sizes > to_go)].astype(np.int64)
    sizes = sizes[order]
    firsts = np.flatnonzero(np.diff(states[order], prepend=-1))
    starts = np.repeat(firsts, sizes[firsts])
    ends = np.cumsum(sizes, dtype=np.int64)
    taken = int(np.searchsorted(ends, _MOST_PAIRS, side="right"))
    one = np.repeat(np.arange(taken), sizes[:taken])
    other = np.arange(len(one)) + (starts + sizes - ends)[one]
    return order[one[one != other]], order[other[one != other]], taken == len(order)


def mend(
    answers: Letters,
    given: Sequence[Letters],
    pool: Letters,
    start: list[int],
    left: int,
    effort: float,
) -> list[int]:
    """Swap the words at `start` for others of the pool, until no losing line is left.

    If the budget ends first, it returns the set that left the fewest.
    """

    def lines_after(picks: list[int]) -> list[tuple[int, ...]]:
        return losing_lines(answers, [*given, *pool[picks]], left).distinct

    picks = best = start
    fewest = len(lines := lines_after(start))
    # A line counts for more each time that it is left, which leads out of a set that no one swap
    # improves.
    stubborn: Counter[tuple[int, ...]] = Counter()
    work, budget = 0, effort * _USUAL_WORK if start and fewest <= _MOST_TO_MEND else 0
    while lines and work < budget:
        progress.report("Looking for words that always win", work / budget)
        stubborn.update(lines)
        oldest, *others = picks
        to_split = lines_after(others)
        work += max(len(to_split), _LEAST_WORK_OF_A_SWAP)
        spared = _spared(answers, to_split, [1 + stubborn[line] for line in to_split], pool)
        spared[others] = spared[oldest] + 1
        picks = [*others, int(spared.argmin())]
        if len(lines := lines_after(picks)) < fewest:
            best, fewest = picks, len(lines)
    return best


def _spared(
    answers: Letters, lines: list[tuple[int, ...]], weights: list[int], pool: Letters
) -> Numbers:
    """For each word of the pool, the weight of the lines that get the same tiles throughout."""
    used, places = np.unique(lines, return_inverse=True)
    table, places = pattern_table(answers[used], pool), places.reshape(len(lines), -1)
    spared = np.zeros(len(pool), np.int64)
    for first in range(0, len(lines), _LINES_AT_ONCE):
        some = slice(first, first + _LINES_AT_ONCE)
        tiles = table[places[some].T]
        alike = (tiles[1:] == tiles[0]).all(axis=0)
        spared += np.einsum("l,lw->w", np.array(weights[some], np.int32), alike)
    return spared
