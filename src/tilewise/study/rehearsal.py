"""How many guesses `person` takes after a first row, found for all its answers at once.

Drawing a word that fits, turn after turn, gives the same chances as shuffling all words once, by
their weights, and always playing the first that fits. One such order plays every answer together,
and words that are compared meet the same orders, so that luck mostly cancels.
"""

import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from tilewise.engine.groups import Numbers
from tilewise.engine.node import Indexes, Node, Spellings
from tilewise.engine.table import Letters, Table, pattern_table, tiles_of
from tilewise.game import Position
from tilewise.study.person import in_mind, recall

_GAMES_AT_ONCE = 100_000  # about 10 MB


@dataclass(frozen=True, eq=False)
class FirstRow:
    """The words that a person may think of after the opener got these `tiles`."""

    tiles: str
    words: Indexes
    letters: Letters
    ease: NDArray[np.float64]
    listed: NDArray[np.bool_]
    """Which of the words can be the answer."""

    @property
    def games(self) -> int:
        """How many answers give this row."""
        return int(self.listed.sum())

    def shuffled(self, dice: random.Random, times: int) -> Indexes:
        """Orders in which the words may come to mind, one to a row."""
        draws = np.frombuffer(dice.randbytes(4 * times * len(self.words)), "<u4")
        waits = -np.log((draws.reshape(times, -1) + 0.5) / 2**32) / self.ease
        return np.argsort(waits, kind="stable")

    def unaided(self, orders: Indexes) -> float:
        """The further guesses of all its games together, on average over the orders."""
        alike = np.zeros((1, len(self.words)), np.int64)
        return float(self._played_on(alike, orders)[0])

    def after_each(self, seconds: Letters, orders: Indexes) -> NDArray[np.float64]:
        """The same when the second guess is fixed, for each of these words."""
        return self.games + self._played_on(pattern_table(self.letters, seconds).T, orders)

    def _played_on(self, starts: NDArray[np.integer], orders: Indexes) -> NDArray[np.float64]:
        """For each row of patterns that the words have had, the guesses that are still to come."""
        table = pattern_table(self.letters, self.letters)
        step = max(1, _GAMES_AT_ONCE // starts.size)
        batches = (orders[first : first + step] for first in range(0, len(orders), step))
        guesses = sum(self._guesses(table, starts, batch) for batch in batches)
        return np.asarray(guesses / len(orders))

    def _guesses(self, table: Table, starts: NDArray[np.integer], orders: Indexes) -> Numbers:
        patterns = 3 ** self.letters.shape[1]
        # There is a game for each start, order and word. Those that have seen the same are a group.
        start, order, place = np.indices((len(starts), *orders.shape)).reshape(3, -1)
        words = orders[order, place]
        groups: Numbers = start.astype(np.int64) * len(orders) + order
        seen, guesses = starts[start, words], np.zeros(len(starts), np.int64)
        while (going := seen != patterns - 1).any():
            start, words, keys = start[going], words[going], groups[going] * patterns + seen[going]
            guesses += np.bincount(start[self.listed[words]], minlength=len(starts))
            _, firsts, group = np.unique(keys, return_index=True, return_inverse=True)
            groups, seen = group.astype(np.int64), table[words, words[firsts][group]]
        return guesses


class Rehearsal:
    """The words that a person has in mind at the start of a game."""

    def __init__(self, start: Position) -> None:
        node = Node.of(in_mind(start))
        self.spellings: Spellings = node.spellings
        self.words = node.answers
        self._letters = node.spellings.letters[node.answers]
        self._ease = np.array([*recall(start, node.spellings.as_array[node.answers]).values()])
        self._listed = np.isin(node.answers, node.spellings.indexes(start.answers))

    def first_rows(self, opener: str) -> list[FirstRow]:
        """The rows that an answer can give the opener, commonest first, and without the win."""
        return sorted(self._first_rows(opener), key=lambda row: -row.games)

    def _first_rows(self, opener: str) -> Iterator[FirstRow]:
        patterns = pattern_table(self._letters, self.spellings.spell(opener)[np.newaxis])[:, 0]
        for pattern in sorted(set(patterns[self._listed].tolist()) - {3 ** len(opener) - 1}):
            fit = patterns == pattern
            yield FirstRow(
                tiles_of(pattern, len(opener)),
                self.words[fit],
                self._letters[fit],
                self._ease[fit],
                self._listed[fit],
            )


def unaided_total(rows: Sequence[FirstRow], dice: random.Random, times: int) -> float:
    """The guesses after the opener, of all games together."""
    return sum(row.unaided(row.shuffled(dice, times)) for row in rows)
