"""A leaderboard of moves, which tells each further move what it has to beat."""

from bisect import insort
from collections.abc import Iterator
from threading import Lock

import numpy as np

from tilewise.base import progress
from tilewise.engine.exact.resources import OutOfBudgetError, Resources
from tilewise.engine.exact.root import Root
from tilewise.engine.exact.state import STOPPED, Numbers
from tilewise.engine.exact.stems import NO_STEM, Bundle
from tilewise.engine.node import Indexes
from tilewise.engine.threads import StopFlag

_FAVOURITES = 24
_BATCHES = 32


class Leaderboard:
    """Finds the `top` moves with totals under `limit`. Threads may run its batches in any order.

    The outcome does not depend on that order, as a move only ever fails against `top` better ones.
    Without `ties`, the totals are the same, but any of several equal moves may be named.
    """

    def __init__(
        self, root: Root, moves: Indexes, top: int, limit: int | None = None, *, ties: bool = True
    ) -> None:
        self._root, self._top, self._ties = root, top, ties
        self._limit = root.too_many if limit is None else min(limit, root.too_many)
        self._board: list[tuple[int, int, int]] = []  # total, precedence and guess
        self._lock = Lock()
        self._batches = self._schedule(moves)
        self._entered, self._begun = len(moves), 0

    def run(self, resources: Resources, stop: StopFlag, task: str | None = None) -> None:
        """Run batches until none is left."""
        while batch := self._next_batch():
            moves = batch.moves
            with resources.meter(stop) as meter, self._root.workspace(batch.stem, meter) as work:
                while len(moves):
                    index, total = self._root.try_moves(work, moves, self._limits(moves))
                    if total == STOPPED:
                        raise OutOfBudgetError
                    if index < len(moves):
                        self._record(moves[index], total)
                    moves = moves[index + 1 :]
            if task:
                # A budget may end the search at any share, so no time left can be foretold.
                progress.report(task, None if resources.is_limited else self._begun / self._entered)

    def winners(self) -> list[tuple[int, int]]:
        """The guesses on the board and their totals, best first."""
        with self._lock:
            return [(guess, total) for total, _, guess in self._board]

    def _schedule(self, moves: Indexes) -> Iterator[Bundle]:
        """The favourites take long and tighten the limit for the rest, so they go first, singly."""
        favourites = _FAVOURITES + 3 * self._top if self._top < len(moves) else 0
        step = 1 if self._ties else max(1, favourites)
        for start in range(0, min(favourites, len(moves)), step):
            yield Bundle(NO_STEM, moves[start : start + step])
        for stem, rest in self._root.bundles(moves[favourites:], self._to_beat()[0] + self._ties):
            # A stem's pools are made for each batch. Other moves are dealt out to all threads.
            batches = 1 if len(stem) or not self._ties else min(len(rest), _BATCHES)
            for batch in np.array_split(rest, batches) if len(rest) else ():
                yield Bundle(stem, batch)

    def _next_batch(self) -> Bundle | None:
        with self._lock:
            batch = next(self._batches, None)
            self._begun += len(batch.moves) if batch else 0
            return batch

    def _to_beat(self) -> tuple[int, int]:
        return self._board[-1][:2] if len(self._board) == self._top else (self._limit, 0)

    def _limits(self, moves: Indexes) -> Numbers:
        """For each move, the total that it must be under to get on the board."""
        with self._lock:
            total, order = self._to_beat()
        return total + ((self._root.precedence[moves] < order) & self._ties).astype(np.int64)

    def _record(self, move: int, total: int) -> None:
        with self._lock:
            insort(
                self._board,
                (total, int(self._root.precedence[move]), int(self._root.guesses[move])),
            )
            del self._board[self._top :]
