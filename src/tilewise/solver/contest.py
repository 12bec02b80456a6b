"""A leaderboard of moves, which tells each further move what it has to beat."""

from bisect import insort
from threading import Lock

import numpy as np

from tilewise import progress
from tilewise.engine.exact.root import Root
from tilewise.engine.exact.state import STOPPED, Numbers
from tilewise.engine.node import Indexes
from tilewise.engine.threads import StopFlag
from tilewise.solver.effort import Effort, OutOfBudgetError

_CANNOT_WIN = 1 << 32  # added to a guess's index, this gives the order that breaks ties
_LARGEST_HEAT = 256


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
        self._waiting, self._entered = moves, len(moves)
        self._board: list[tuple[int, int]] = []
        self._lock = Lock()

    def run(self, effort: Effort, stop: StopFlag, task: str | None = None) -> None:
        """Run heats until none is left."""
        while len(moves := self._next_heat()):
            while len(moves):
                budget = effort.budget - effort.work
                index, total, spent = self._root.try_moves(moves, self._limits(moves), budget, stop)
                effort.charge(spent)
                if total == STOPPED:
                    raise OutOfBudgetError
                if index < len(moves):
                    self._record(moves[index], total)
                moves = moves[index + 1 :]
            if task:
                # Promising moves come first and take longest.
                progress.report(task, (1 - len(self._waiting) / self._entered) ** 0.4)

    def winners(self) -> list[tuple[int, int]]:
        """The guesses on the board and their totals, best first."""
        with self._lock:
            return [(order % _CANNOT_WIN, total) for total, order in self._board]

    def _next_heat(self) -> Indexes:
        """The first moves take long and tighten the limit, so threads take them one at a time."""
        with self._lock:
            size = self._entered
            if self._ties:
                size = min(1 + (self._entered - len(self._waiting)) // 4, _LARGEST_HEAT)
            heat, self._waiting = self._waiting[:size], self._waiting[size:]
            return heat

    def _limits(self, moves: Indexes) -> Numbers:
        """For each move, the total that it must be under to get on the board."""
        with self._lock:
            total, order = self._board[-1] if len(self._board) == self._top else (self._limit, 0)
        return total + ((self._order[moves] < order) & self._ties).astype(np.int64)

    def _record(self, move: int, total: int) -> None:
        with self._lock:
            insort(self._board, (total, int(self._order[move])))
            del self._board[self._top :]
