"""The best fixed pairs of guesses: bound them all by their scores, then cost the lowest first."""

from bisect import insort
from collections.abc import Callable, Iterable
from functools import partial
from threading import Lock
from typing import NamedTuple, TypeVar

import numpy as np

from tilewise.base import progress
from tilewise.engine.exact.resources import OutOfBudgetError, Resources
from tilewise.engine.exact.root import Root
from tilewise.engine.exact.state import STOPPED, Numbers
from tilewise.engine.exact.stems import NO_STEM
from tilewise.engine.node import Indexes
from tilewise.engine.threads import run_all, stop_flag

Value = TypeVar("Value")

# The first word of a good pair is good on its own, so a short list needs few first words.
_FEWEST_FIRSTS, _PAIRS_FOR_EACH_FIRST = 1000, 10
_AT_ONCE = 50


class BestPairs(NamedTuple):
    """Totals and moves, best first, with all that tie for the last place."""

    totals: list[tuple[int, int, int]]
    tried: int
    proven: bool


class PairBoard:
    """Ranks the `shortlist` most promising ordered pairs. Two moves count once, at their best."""

    def __init__(self, root: Root, resources: Resources, top: int, shortlist: int) -> None:
        self._root, self._resources, self._top, self._shortlist = root, resources, top, shortlist
        self._stop, self._lock = stop_flag(), Lock()
        self._found: list[tuple[int, int, int]] = []
        self._limit = root.too_many

    def run(self) -> BestPairs:
        """Search, on all threads. The outcome does not depend on their order."""
        moves = self._root.moves
        firsts = moves[: max(_FEWEST_FIRSTS, self._shortlist // _PAIRS_FOR_EACH_FIRST)]
        pairs = np.empty((0, 3), np.int64)
        for start in range(0, len(firsts), _AT_ONCE):
            progress.report("Choosing pairs", start / len(firsts))
            worst = pairs[-1, 0] if len(pairs) > self._shortlist else self._limit
            parts = np.array_split(firsts[start : start + _AT_ONCE], self._resources.threads)
            pairs = np.vstack([pairs, *self._all(partial(self._bound, p, worst) for p in parts)])
            pairs = pairs[np.argsort(pairs[:, 0], kind="stable")[: self._shortlist + 1]]
        tried, left_out = pairs[: self._shortlist], pairs[self._shortlist :]
        self._all(partial(self._cost, tried, at) for at in range(0, len(tried), _AT_ONCE))
        proven = len(firsts) == len(moves) and bool((left_out[:, 0] >= self._limit).all())
        totals = [entry for entry in self._best_orders() if entry[0] < self._limit]
        return BestPairs(totals, len(moves) * (len(moves) - 1) if proven else len(tried), proven)

    def _all(self, jobs: Iterable[Callable[[], Value]]) -> list[Value]:
        return run_all(jobs, threads=self._resources.threads, stop=self._stop)

    def _bound(self, firsts: Indexes, below: int) -> Numbers:
        """The floor and both moves of each pair whose floor is under `below`."""
        found = [np.empty((0, 3), np.int64)]
        with self._resources.workspace(self._root, NO_STEM, self._stop) as work:
            for first in firsts.tolist():
                floors = self._root.bound_pairs(work, first)
                seconds = np.flatnonzero((floors < below) & (self._root.moves != first))
                found.append(np.column_stack([floors[seconds], [first] * len(seconds), seconds]))
        return np.vstack(found).astype(np.int64)

    def _cost(self, pairs: Numbers, start: int) -> None:
        progress.report("Ranking pairs", start / len(pairs))
        with self._resources.workspace(self._root, NO_STEM, self._stop) as work:
            for floor, first, second in pairs[start : start + _AT_ONCE].tolist():
                limit = self._limit
                total = self._root.cost_pair(work, first, second, limit) if floor < limit else limit
                if total == STOPPED:
                    raise OutOfBudgetError
                if total < limit:
                    self._record(total, first, second)

    def _record(self, total: int, first: int, second: int) -> None:
        with self._lock:
            insort(self._found, (total, first, second))
            if len(best := self._best_orders()) >= self._top:
                self._limit = best[self._top - 1][0] + 1

    def _best_orders(self) -> list[tuple[int, int, int]]:
        best: dict[frozenset[int], tuple[int, int, int]] = {}
        for entry in self._found:
            best.setdefault(frozenset(entry[1:]), entry)
        return list(best.values())
