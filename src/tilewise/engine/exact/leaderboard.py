"""A leaderboard of moves, which tells each further move what it has to beat."""

from bisect import insort
from collections import deque
from threading import RLock

import numpy as np

from tilewise.base import progress
from tilewise.engine.exact.resources import OutOfBudgetError, Resources
from tilewise.engine.exact.root import Root
from tilewise.engine.exact.state import STOPPED, Numbers
from tilewise.engine.exact.stems import NO_STEM, Bundle
from tilewise.engine.exact.subsets import Subsets, worth_testing
from tilewise.engine.node import Indexes
from tilewise.engine.threads import StopFlag

_FAVOURITES = 24
_BATCHES = 32
_ANSWERS_BETWEEN_REPORTS = 200_000


class Leaderboard:
    """Finds the `top` moves with totals under `limit`. Threads may run its batches in any order.

    The outcome does not depend on that order, as a move only ever fails against `top` better ones.
    Without `ties`, the totals are the same, but any of several equal moves may be named.
    If it is `shared` by several threads, its batches are smaller.
    """

    def __init__(
        self,
        root: Root,
        moves: Indexes,
        top: int,
        limit: int | None = None,
        *,
        ties: bool = True,
        shared: bool = False,
    ) -> None:
        self._root, self._top, self._ties = root, top, ties
        self._shared = shared
        self._limit = root.too_many if limit is None else min(limit, root.too_many)
        self._board: list[tuple[int, int, int]] = []  # total, precedence and move
        self._lock = RLock()
        # The favourites take long and tighten the limit for the rest, so they go first.
        favourites = moves[: _FAVOURITES + 3 * top if top < len(moves) else 0]
        firsts = favourites[:, np.newaxis] if shared else [favourites]
        self._batches = deque(Bundle(NO_STEM, first) for first in firsts)
        self._unbundled = moves[len(favourites) :]
        self._subsets = Subsets(root) if worth_testing(root) else None
        self._moves, self._settled = moves, np.zeros(len(root.moves), bool)

    def run(self, resources: Resources, stop: StopFlag, task: str | None = None) -> None:
        """Run batches until none is left."""
        at_once = max(1, _ANSWERS_BETWEEN_REPORTS // self._root.size)
        while batch := self._next_batch():
            moves = batch.moves
            with resources.workspace(self._root, batch.stem, stop) as work:
                while len(some := moves[:at_once]):
                    if self._subsets:
                        self._subsets.rule_out(work, self._root.hopeful(some, self._limits(some)))
                    index, total = self._root.try_moves(work, some, self._limits(some))
                    if total == STOPPED:
                        raise OutOfBudgetError
                    if index < len(some):
                        self.record(int(some[index]), total)
                    moves = moves[len(tried := some[: index + 1]) :]
                    self._settled[tried] = True
                    if task:
                        # A budget may end the search at any share, so no time can be foretold.
                        progress.report(task, None if resources.is_limited else self._share_done)

    def winners(self) -> list[tuple[int, int]]:
        """The moves on the board and their totals, best first."""
        with self._lock:
            return [(move, total) for total, _, move in self._board]

    def record(self, move: int, total: int) -> None:
        """Put a move's total on the board."""
        with self._lock:
            insort(self._board, (total, int(self._root.precedence[move]), move))
            del self._board[self._top :]

    @property
    def _share_done(self) -> float:
        # The time that a move takes falls steeply with its place.
        times = (self._moves + 1.0) ** -0.7
        return float(times[self._settled[self._moves]].sum() / times.sum())

    def _next_batch(self) -> Bundle | None:
        with self._lock:
            if not self._batches and len(self._unbundled):
                self._bundle_the_rest()
            return self._batches.popleft() if self._batches else None

    def _bundle_the_rest(self) -> None:
        moves = self._root.hopeful(self._unbundled, self._limits(self._unbundled))
        self._settled[self._unbundled], self._settled[moves] = True, False
        self._unbundled = moves[:0]
        for stem, rest in self._root.bundles(moves):
            # A stem's pools are made for each batch. Other moves are dealt out to all threads.
            parts = 1 if len(stem) or not self._shared else min(len(rest), _BATCHES)
            if len(rest):
                self._batches.extend(Bundle(stem, part) for part in np.array_split(rest, parts))

    def _to_beat(self) -> tuple[int, int]:
        return self._board[-1][:2] if len(self._board) == self._top else (self._limit, 0)

    def _limits(self, moves: Indexes) -> Numbers:
        """For each move, the total that it must be under to get on the board."""
        with self._lock:
            total, order = self._to_beat()
        return total + ((self._root.precedence[moves] < order) & self._ties).astype(np.int64)
