"""Totals and strategies that start with given words. The groups that they leave are independent."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import TypeVar

import numpy as np

from tilewise.base import progress
from tilewise.engine.exact.leaderboard import Leaderboard
from tilewise.engine.exact.resources import OutOfBudgetError, Resources
from tilewise.engine.exact.root import Root
from tilewise.engine.exact.stems import NO_STEM
from tilewise.engine.node import Node
from tilewise.engine.table import pattern_table
from tilewise.engine.threads import StopFlag, run_all, stop_flag
from tilewise.game.move import Line
from tilewise.game.openers import Openers
from tilewise.tiles.feedback import Row
from tilewise.tiles.spelling import capitals

Value = TypeVar("Value")

_MOST_FOR_OWN_WORDS = 24  # more answers are hardly ever told apart by one of their own


class _UnsolvableError(Exception):
    """Ends the search of all groups once one of them cannot be won in time."""


class Opening:
    """The groups that given words leave, each with the words played to get there."""

    def __init__(self, node: Node, openers: Openers, resources: Resources) -> None:
        self._resources = resources
        self._task = f"Solving what {capitals(openers.words[-1], node.spellings.alphabet)} leaves"
        self._won: list[Line] = []
        self._groups = dict(self._play(node, openers, ()))

    def total(self) -> int | None:
        """The least total, or None if some answer is lost."""
        totals = self._for_each_group(self._least)
        if totals is None:
            return None
        played = sum(len(line) * len(group.answers) for group, line in self._groups.items())
        return sum(map(len, self._won)) + played + sum(totals.values())

    def strategy(self, *, any_win: bool) -> list[Line] | None:
        """The best strategy or, with `any_win`, the first found. None if some answer is lost."""
        plans = self._for_each_group(partial(self._plan, any_win=any_win))
        if plans is None:
            return None
        return self._won + [self._groups[g] + line for g, lines in plans.items() for line in lines]

    def _play(
        self, node: Node, openers: Openers, rows: tuple[Row, ...]
    ) -> Iterator[tuple[Node, Line]]:
        line, word = tuple(row.word for row in rows), openers.after(rows)
        if word is None or node.guesses_left < 1:
            yield node, line
            return
        if node.spellings.index.get(word, -1) in node.answers:
            self._won.append((*line, word))
        for tiles, child in node.split(word).items():
            yield from self._play(child, openers, (*rows, Row(word, tiles)))

    def _for_each_group(self, solve: Callable[[Node, StopFlag], Value]) -> dict[Node, Value] | None:
        # A group's time grows about as the square of its size. Largest first keeps threads busy.
        weights = {group: len(group.answers) ** 2 for group in self._groups}
        groups = sorted(weights, key=weights.__getitem__, reverse=True)
        stop, whole = stop_flag(), sum(weights.values())
        done: list[int] = []

        def job(group: Node) -> Value:
            if group.guesses_left < 1:
                raise _UnsolvableError
            value = solve(group, stop)
            done.append(weights[group])
            progress.report(self._task, sum(done) / whole)
            return value

        progress.report(self._task)
        jobs = (partial(job, group) for group in groups)
        try:
            values = run_all(jobs, threads=self._resources.threads, stop=stop)
        except _UnsolvableError:
            return None
        return dict(zip(groups, values, strict=True))

    def _least(self, node: Node, stop: StopFlag) -> int:
        if lines := _plan_of_own_words(node):
            return sum(map(len, lines))
        return self._best(self._open(node, any_win=False), stop, ties=False)[1]

    def _plan(self, node: Node, stop: StopFlag, *, any_win: bool) -> list[Line]:
        if lines := _plan_of_own_words(node):
            return lines
        root = self._open(node, any_win=any_win)
        move, _ = self._best(root, stop, ties=not any_win)
        return lines_after(node, root, move, self._resources, stop)

    def _open(self, node: Node, *, any_win: bool) -> Root:
        return self._resources.open(node, share=1 / self._resources.threads, any_win=any_win)

    def _best(self, root: Root, stop: StopFlag, *, ties: bool) -> tuple[int, int]:
        """The best move and its total."""
        board = Leaderboard(root, root.moves, top=1, ties=ties)
        board.run(self._resources, stop)
        if not (winners := board.winners()):
            raise _UnsolvableError
        return winners[0]


def lines_after(
    node: Node, root: Root, move: int, resources: Resources, stop: StopFlag
) -> list[Line]:
    """The strategy that follows a winning move of the node's root."""
    with resources.workspace(root, NO_STEM, stop) as work:
        lines = root.lines(work, move)
    if lines is None:
        raise OutOfBudgetError
    words = node.spellings.words
    return [tuple(words[guess] for guess in line if guess >= 0) for line in lines.tolist()]


def _plan_of_own_words(node: Node) -> list[Line] | None:
    """An answer that leaves at most one pair costs at most 2n, which no other guess can beat."""
    if len(node.answers) > _MOST_FOR_OWN_WORDS:
        return None
    answers = node.answers[node.in_tie_order(node.answers)]
    letters = node.spellings.letters[answers]
    table = pattern_table(letters, letters)
    repeats = (np.diff(np.sort(table, axis=0), axis=0) == 0).sum(axis=0)
    best = int(repeats.argmin())
    if repeats[best] > 1:
        return None
    words = [node.spellings.words[answer] for answer in answers.tolist()]
    lines = []
    tried: dict[int, Line] = {int(table[best, best]): ()}
    for word, pattern in zip(words, table[:, best].tolist(), strict=True):
        tried[pattern] = (*tried.get(pattern, (words[best],)), word)
        lines.append(tried[pattern])
    return lines if max(map(len, lines)) <= node.guesses_left else None
