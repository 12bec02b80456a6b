"""The door to the exact search: the best guesses from a node, their totals and strategies."""

from collections.abc import Iterable
from functools import partial
from threading import Lock
from typing import NamedTuple

import numpy as np

from tilewise.base import progress
from tilewise.base.lazy import cached_property
from tilewise.engine.exact.leaderboard import Leaderboard
from tilewise.engine.exact.openers import Opening, lines_after
from tilewise.engine.exact.pair_board import PairBoard
from tilewise.engine.exact.resources import DEFAULT_MEMORY, OutOfBudgetError, Resources
from tilewise.engine.exact.root import Root
from tilewise.engine.meter import Spent
from tilewise.engine.node import Node
from tilewise.engine.threads import run_all, stop_flag
from tilewise.game.move import Line
from tilewise.game.openers import Openers

__all__ = ["DEFAULT_MEMORY", "ORDINARY_BUDGET", "Best", "OutOfBudgetError", "Search"]

ORDINARY_BUDGET = 2_000_000_000
"""Work, in about processor cycles, that proves the positions which a sensible opener leaves."""

_TASK = "Searching for the best guess"
_FEW_ANSWERS = 40  # with so few, a second thread costs more than it saves
_MOST_IN_ONE_MEMO = 1000
_MANY_ANSWERS = 4000  # with so many, the first total takes long without a limit


class Best(NamedTuple):
    """Guesses with their exact totals, best first. If `proven`, no other guess does better."""

    totals: tuple[tuple[str, int], ...]
    proven: bool


class Search:
    """Exact totals from a node with at least one answer. All calls share one memo and budget.

    With `any_win` it seeks only to win in time. Every total is then the most that the cap allows.
    """

    def __init__(
        self,
        node: Node,
        *,
        threads: int | None = None,
        memory: float | None = None,
        budget: int | None = None,
        any_win: bool = False,
    ) -> None:
        self._resources = Resources.of(threads, memory, budget)
        self.node, self.any_win = node, any_win
        self._opening = Lock()
        self._opened: Root | None = None
        self._for_best: Leaderboard | None = None

    def best(self, top: int = 1) -> Best:
        """The best guesses. Equals come in the node's order of ties."""
        try:
            progress.report(_TASK)
            root = self._root
            # Split into its groups, the favourite keeps all threads busy and shows its progress.
            early = int(root.size >= _MANY_ANSWERS and not self.any_win)
            self._for_best = Leaderboard(root, root.moves[early:], top, shared=self._is_shared)
            if early and (total := self.total(self.by_promise()[0])):
                self._for_best.record(0, total)
            self._run(self._for_best, _TASK)
        except OutOfBudgetError:
            return Best(self.best_so_far(), proven=False)
        return Best(self.best_so_far(), proven=True)

    def best_so_far(self) -> tuple[tuple[str, int], ...]:
        """What `best` has found, whether or not it came to its end."""
        return self._named(self._for_best) if self._for_best else ()

    def best_pairs(self, top: int, shortlist: int) -> tuple[list[tuple[Line, int]], int, bool]:
        """The best of so many promising pairs of first guesses, with all that tie for last place.

        Also how many pairs that covers, and whether it is all whose words each tell something.
        """
        totals, tried, proven = PairBoard(self._root, self._resources, top, shortlist).run()
        return [((self._word(a), self._word(b)), total) for total, a, b in totals], tried, proven

    def by_promise(self) -> list[str]:
        """The legal guesses that tell anything, those likeliest to be best first."""
        return list(self._move_of)

    def in_working_order(self, promising: int) -> list[str]:
        """So many promising words, then the rest such that `totals` is quick on runs of them."""
        root, words = self._root, self.node.spellings.words
        bundles = root.bundles(root.moves[promising:])
        moves = np.concatenate([root.moves[:promising], *(bundle.moves for bundle in bundles)])
        return [words[guess] for guess in root.guesses[moves].tolist()]

    def totals(self, words: Iterable[str], below: int | None = None) -> dict[str, int]:
        """The total with each word played first, where it is solvable and under `below`."""
        words = list(dict.fromkeys(words))
        moves = np.array([self._move_of[word] for word in words if word in self._move_of], np.intp)
        board = Leaderboard(self._root, moves, max(1, len(moves)), below, shared=self._is_shared)
        self._run(board)
        found = dict(self._named(board))
        # A legal word that is no move tells nothing: it wastes a guess on every answer.
        waste_fails = below is not None and len(self.node.answers) + self._root.floor >= below
        for word in words:
            if word in self._move_of or (waste_fails and self.node.allows(word)):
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
        return Opening(self.node, openers, self._resources).total()

    def strategy(self, openers: Openers) -> list[Line] | None:
        """The best strategy that starts with these words; None if some answer is then lost."""
        # After `best`, the memo knows the way. Large groups are still quicker on their own.
        if self._for_best and len(openers.words) == 1 and self._root.size <= _MOST_IN_ONE_MEMO:
            for move, _ in self._for_best.winners():
                if self._word(move) == openers.words[0]:
                    stop = stop_flag()
                    write = partial(lines_after, self.node, self._root, move, self._resources, stop)
                    return run_all([write], stop=stop)[0]
        return Opening(self.node, openers, self._resources).strategy(any_win=self.any_win)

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
                opening = partial(self._resources.open, self.node, any_win=self.any_win)
                [self._opened] = run_all([opening])
            return self._opened

    @cached_property
    def _move_of(self) -> dict[str, int]:
        return {self._word(move): move for move in self._root.moves.tolist()}

    @property
    def _is_shared(self) -> bool:
        return self.threads > 1 and len(self.node.answers) > _FEW_ANSWERS

    def _run(self, board: Leaderboard, task: str | None = None) -> None:
        threads = self.threads if self._is_shared else 1
        stop = stop_flag()
        run_all(
            [partial(board.run, self._resources, stop, task)] * threads, threads=threads, stop=stop
        )

    def _named(self, board: Leaderboard) -> tuple[tuple[str, int], ...]:
        return tuple((self._word(move), total) for move, total in board.winners())

    def _word(self, move: int) -> str:
        return self.node.spellings.words[int(self._root.guesses[move])]
