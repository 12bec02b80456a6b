"""Lines of one length after another, until one wins."""

import math
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from typing import NamedTuple

import numpy as np

from tilewise.base import progress
from tilewise.engine.absurdle.replies import (
    ANY,
    NONE,
    Flags,
    Numbers,
    Replies,
    Tiles,
    drop_hopeless,
    finisher,
    reply_to,
)
from tilewise.engine.node import Node
from tilewise.engine.table import tiles_of
from tilewise.game.host import warmth
from tilewise.tiles.feedback import Row


class ShortestLine(NamedTuple):
    """The guesses of a won game, or none, and whether it is proved that no fewer will do."""

    words: tuple[str, ...]
    proven: bool


class _OutOfWorkError(Exception):
    """Ends the search for a line of one length."""


def shortest_line(node: Node, target: str | None = None, budget: float = math.inf) -> ShortestLine:
    """A shortest game, which ends on `target` if one is given.

    Of guesses that do as well, the node's first is taken. Each length may take `budget` looks at
    the table. One that needs more is passed over, and the line is then not proven.
    """
    search, proven = _Search(node, target), True
    for guesses in range(1, min(node.guesses_left, len(node.answers)) + 1):
        try:
            if words := search.line(guesses, budget):
                return ShortestLine(words, proven)
        except _OutOfWorkError:
            proven = False
        else:
            if not search.ran_out_of_guesses:
                break
    return ShortestLine((), proven)


@cache
def _patterns_by_warmth(length: int) -> list[int]:
    return sorted(range(3**length), key=lambda pattern: warmth(tiles_of(pattern, length)))


class _Search:
    """Words are the rows of one table, and guesses its columns."""

    def __init__(self, root: Node, target: str | None) -> None:
        self._root = root
        self._answers = [root.spellings.words[index] for index in root.answers]
        self._patterns = _patterns_by_warmth(len(self._answers[0]))
        table = self._root.table()
        warmths = np.argsort(self._patterns).astype(table.dtype)
        for row in table:
            warmths.take(row, out=row)
        target_row = ANY if target is None else self._answers.index(target)
        self._tiles = Tiles(table, np.zeros(len(warmths), np.int32), target_row)
        self._first = self._reply(*(np.arange(size, dtype=np.int32) for size in table.shape))
        self._most_groups = int(self._first.groups.max())
        self._task = ""
        self._failed: set[tuple[bytes, bytes, int]] = set()
        self._work = 0.0
        self.ran_out_of_guesses = False

    def line(self, guesses: int, budget: float) -> tuple[str, ...]:
        """A game of at most this many guesses, or none."""
        self._work, self.ran_out_of_guesses = budget, False
        self._failed.clear()
        self._task = f"Looking for a game of {guesses} guesses"
        return self._line(self._root, np.arange(len(self._answers), dtype=np.int32), guesses)

    def _line(self, node: Node, words: Numbers, guesses: int) -> tuple[str, ...]:
        """The node gives only the legal guesses."""
        if len(words) == 1:
            return (self._answers[words[0]],)
        legal, free = self._root.legal, node.mode == "normal"
        mask = np.ones(len(legal), bool) if free else np.isin(legal, node.legal, kind="table")
        key = words.tobytes(), b"" if free else np.packbits(mask).tobytes(), guesses
        if key in self._failed:
            return ()
        for column, kept in self._tries(words, mask, guesses):
            guess = node.spellings.words[legal[column]]
            tiles = tiles_of(self._patterns[self._tiles.table[kept[0], column]], len(guess))
            later = replace(node, legal=node.legal_after(Row(guess, tiles)))
            if rest := self._line(later, kept, guesses - 1):
                return guess, *rest
        self._failed.add(key)
        return ()

    def _tries(self, words: Numbers, legal: Flags, guesses: int) -> Iterator[tuple[int, Numbers]]:
        """The guesses that may lead to a win in time, each with the words that the host keeps."""
        table = self._tiles.table
        self._charge(len(words) * len(legal) if guesses > 2 else len(legal))
        self.ran_out_of_guesses |= guesses <= 3
        if guesses == 2 and (column := finisher(self._tiles, words, legal)) != NONE:
            yield column, words[[table[words, column].argmin()]]
        if guesses <= 2:
            return
        columns, tiles = self._hopeful(words, legal, guesses)
        for done, (column, kept) in enumerate(zip(columns.tolist(), tiles, strict=True)):
            if len(words) == len(table):
                progress.report(self._task, done / len(columns))
            yield column, words[table[words, column] == kept]

    def _hopeful(self, words: Numbers, legal: Flags, guesses: int) -> tuple[Numbers, Numbers]:
        """Those guesses and the host's tiles for them, the guess that leaves fewest words first."""
        table, target = self._tiles.table, self._tiles.target
        # No guess makes more groups of some words than of all, and the host keeps the largest. So
        # more words than this cannot be cut down to one in time.
        most = min(self._most_groups ** (guesses - 2), len(words) - 1)
        self.ran_out_of_guesses |= most < len(words) - 1
        if target != ANY and guesses == 3:
            legal = legal.copy()
            drop_hopeless(self._tiles, words, most, legal, np.zeros(len(words), np.int32))
        columns = np.flatnonzero(legal).astype(np.int32)
        replies = (
            self._first if len(columns) * len(words) == table.size else self._reply(words, columns)
        )
        useful = replies.kept <= most
        if target != ANY:
            useful &= replies.tiles == table[target, columns]
        order = np.flatnonzero(useful)[np.argsort(replies.kept[useful], kind="stable")]
        return columns[order], replies.tiles[order]

    def _reply(self, words: Numbers, columns: Numbers) -> Replies:
        replies = Replies(*np.zeros((3, len(columns)), np.int32))
        reply_to(self._tiles, words, columns, replies)
        return replies

    def _charge(self, work: int) -> None:
        progress.stop_if_abandoned()
        self._work -= work
        if self._work < 0:
            raise _OutOfWorkError
