"""The door to the exact search: the best guesses from a node, their totals and strategies."""

from collections.abc import Iterable
from functools import partial
from threading import Lock
from typing import NamedTuple

import numpy as np

from tilewise.base.lazy import cached_property
from tilewise.engine.exact.leaderboard import Leaderboard
from tilewise.engine.exact.openers import strategy_after, total_after
from tilewise.engine.exact.resources import DEFAULT_MEMORY, OutOfBudgetError, Resources
from tilewise.engine.exact.root import Root
from tilewise.engine.meter import (
    Spent,
)
from tilewise.engine.node import Node
from tilewise.engine.threads import run_all, stop_flag
from tilewise.game.move import Move
from tilewise.game.openers import Openers

__all__ = ["DEFAULT_MEMORY", "ORDINARY_BUDGET", "Best", "OutOfBudgetError", "Search"]

ORDINARY_BUDGET = 2_000_000_000
"""Work, in about processor cycles, that proves the positions which a sensible opener leaves."""

_FEW_ANSWERS = 40  # with so few, a second thread costs more than it saves


class Best(NamedTuple):
    """Guesses with their exact totals, best first. If `proven`, no other guess does better."""

    totals: tuple[tuple[str, int], ...]
    proven: bool


class Search:
    """Exact totals from a node with at least one answer. All calls share one memo and budget."""

    def __init__(
        self,
        node: Node,
        *,
        threads: int | None = None,
        memory: float | None = None,
        budget: int | None = None,
    ) -> None:
        self._resources = Resources.of(threads, memory, budget)
        self._node = node
        self._opening = Lock()
        self._opened: Root | None = None
        self._for_best: Leaderboard | None = None

    def best(self, top: int = 1) -> Best:
        """The best guesses. Equals come in the node's order of ties."""
        try:
            self._for_best = Leaderboard(self._root, self._root.moves, top)
            self._run(self._for_best, "Searching for the best guess")
        except OutOfBudgetError:
            return Best(self.best_so_far(), proven=False)
        return Best(self.best_so_far(), proven=True)

    def best_so_far(self) -> tuple[tuple[str, int], ...]:
        """What `best` has found, whether or not it came to its end."""
        return self._named(self._for_best) if self._for_best else ()

    def by_promise(self) -> list[str]:
        """The legal guesses that tell anything, those likeliest to be best first."""
        return list(self._move_of)

    def in_working_order(self, promising: int) -> list[str]:
        """So many promising words, then the rest such that `totals` is quick on runs of them."""
        root, words = self._root, self._node.spellings.words
        bundles = root.bundles(root.moves[promising:], root.too_many)
        moves = np.concatenate([root.moves[:promising], *(bundle.moves for bundle in bundles)])
        return [words[guess] for guess in root.guesses[moves].tolist()]

    def totals(self, words: Iterable[str], below: int | None = None) -> dict[str, int]:
        """The total with each word played first, where it is solvable and under `below`."""
        words = list(dict.fromkeys(words))
        moves = np.array([self._move_of[word] for word in words if word in self._move_of], np.intp)
        board = Leaderboard(self._root, moves, max(1, len(moves)), below)
        self._run(board)
        found = dict(self._named(board))
        # A legal word that is no move tells nothing: it wastes a guess on every answer.
        waste_fails = below is not None and len(self._node.answers) + self._root.floor >= below
        for word in words:
            if word in self._move_of or (waste_fails and self._node.allows(word)):
                continue
            total = self.total(word)
            if total is not None and (below is None or total < below):
                found[word] = total
        return found

    def total(self, word: str, below: int | None = None) -> int | None:
        """The total with `word` first, legal or not; None if unsolvable or not under `below`."""
        if below is None:
            return self.total_after(Openers((word,)))
        return self.totals([word], below).get(word)

    def total_after(self, openers: Openers) -> int | None:
        """The total when these words are played first; None if some answer is then lost."""
        return total_after(self._node, openers, self._resources)

    def strategy(self, openers: Openers) -> Move:
        """The best strategy that starts with these words, which must not lose any answer."""
        return strategy_after(self._node, openers, self._resources)

    @property
    def threads(self) -> int:
        """How many threads it runs on."""
        return self._resources.threads

    @property
    def spent(self) -> Spent:
        """The counts of all calls so far. On one thread they are the same in every run."""
        return Spent(self._resources.work, self._resources.nodes)

    @property
    def _root(self) -> Root:
        with self._opening:
            if self._opened is None:
                [self._opened] = run_all([partial(self._resources.open, self._node)])
            return self._opened

    @cached_property
    def _move_of(self) -> dict[str, int]:
        moves, words = self._root.moves.tolist(), self._node.spellings.words
        return {words[self._root.guesses[move]]: move for move in moves}

    def _run(self, board: Leaderboard, task: str | None = None) -> None:
        threads = self._resources.threads if len(self._node.answers) > _FEW_ANSWERS else 1
        stop = stop_flag()
        run_all(
            [partial(board.run, self._resources, stop, task)] * threads, threads=threads, stop=stop
        )

    def _named(self, board: Leaderboard) -> tuple[tuple[str, int], ...]:
        words = self._node.spellings.words
        return tuple((words[guess], total) for guess, total in board.winners())
