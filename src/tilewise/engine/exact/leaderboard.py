"""A leaderboard of moves, which tells each further move what it has to beat."""

from bisect import insort
from collections.abc import Iterator
from threading import Lock

import numpy as np

from tilewise.base import progress
from tilewise.engine.exact.allowance import Effort, OutOfBudgetError
from tilewise.engine.exact.root import Root
from tilewise.engine.exact.state import STOPPED, Numbers
from tilewise.engine.exact.stems import NO_STEM, Bundle
from tilewise.engine.node import Indexes
from tilewise.engine.threads import StopFlag

_CANNOT_WIN = 1 << 32  # added to a guess's index, this gives the order that breaks ties
_FAVOURITES = 24
_HEATS = 32


class Contest:
    """Finds the `top` moves with totals under `limit`. Threads may run its heats in any order.

    The outcome does not depend on that order, as a move only ever fails against `top` better ones.
    Without `ties`, the totals are the same, but any of several equal moves may be named.
    """

    def __init__(
        self, root: Root, moves: Indexes, top: int, limit: int | None = None, *, ties: bool = True
    ) -> None:
        self._root, self._top, self._ties = root, top, ties
        self._limit = root.too_many if limit is None else min(limit, root.too_many)
        self._order = root.guesses + _CANNOT_WIN * ~root.can_win
        self._board: list[tuple[int, int]] = []
        self._lock = Lock()
        self._heats = self._schedule(moves)
        self._entered, self._begun = len(moves), 0

    def run(self, effort: Effort, stop: StopFlag, task: str | None = None) -> None:
        """Run heats until none is left."""
        while heat := self._next_heat():
            moves = heat.moves
            with self._root.workspace(heat.stem, stop) as work:
                while len(moves):
                    limits, budget = self._limits(moves), effort.budget - effort.work
                    index, total, spent = self._root.try_moves(work, moves, limits, budget)
                    effort.charge(spent)
                    if total == STOPPED:
                        raise OutOfBudgetError
                    if index < len(moves):
                        self._record(moves[index], total)
                    moves = moves[index + 1 :]
            if task:
                # A budget may end the search at any share, so no time left can be foretold.
                progress.report(task, None if effort.is_limited else self._begun / self._entered)

    def winners(self) -> list[tuple[int, int]]:
        """The guesses on the board and their totals, best first."""
        with self._lock:
            return [(order % _CANNOT_WIN, total) for total, order in self._board]

    def _schedule(self, moves: Indexes) -> Iterator[Bundle]:
        """The favourites take long and tighten the limit for the rest, so they go first, singly."""
        favourites = _FAVOURITES + 3 * self._top if self._top < len(moves) else 0
        step = 1 if self._ties else max(1, favourites)
        for start in range(0, min(favourites, len(moves)), step):
            yield Bundle(NO_STEM, moves[start : start + step])
        for stem, rest in self._root.bundles(moves[favourites:], self._to_beat()[0] + self._ties):
            # A stem's pools are made for each heat. Other moves are dealt out to all threads.
            heats = 1 if len(stem) or not self._ties else min(len(rest), _HEATS)
            for heat in np.array_split(rest, heats) if len(rest) else ():
                yield Bundle(stem, heat)

    def _next_heat(self) -> Bundle | None:
        with self._lock:
            heat = next(self._heats, None)
            self._begun += len(heat.moves) if heat else 0
            return heat

    def _to_beat(self) -> tuple[int, int]:
        return self._board[-1] if len(self._board) == self._top else (self._limit, 0)

    def _limits(self, moves: Indexes) -> Numbers:
        """For each move, the total that it must be under to get on the board."""
        with self._lock:
            total, order = self._to_beat()
        return total + ((self._order[moves] < order) & self._ties).astype(np.int64)

    def _record(self, move: int, total: int) -> None:
        with self._lock:
            insort(self._board, (total, int(self._order[move])))
            del self._board[self._top :]
