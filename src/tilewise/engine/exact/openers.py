"""Totals and strategies that start with given words. The groups that they leave are independent."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import NamedTuple, TypeVar

import numpy as np

from tilewise.base import progress
from tilewise.engine.exact.leaderboard import Leaderboard
from tilewise.engine.exact.resources import Resources
from tilewise.engine.node import Node
from tilewise.engine.table import pattern_table
from tilewise.engine.threads import StopFlag, run_all, stop_flag
from tilewise.game.move import Move
from tilewise.game.openers import Openers
from tilewise.tiles.feedback import Row
from tilewise.tiles.spelling import capitals

Value = TypeVar("Value")

_MOST_FOR_OWN_WORDS = 24  # more answers are hardly ever told apart by one of their own


class _UnsolvableError(Exception):
    """Ends the search of all groups once one of them cannot be won in time."""


class _Opening(NamedTuple):
    """A given word, and what follows each row of tiles: another given word, or a free choice."""

    word: str
    answers: int
    branches: Mapping[str, "_Opening | Node"]

    @classmethod
    def of(
        cls, node: Node, openers: Openers, word: str, played: tuple[Row, ...] = ()
    ) -> "_Opening":
        if node.guesses_left < 1:
            raise _UnsolvableError
        branches: dict[str, _Opening | Node] = {}
        for tiles, child in node.split(word).items():
            rows = (*played, Row(word, tiles))
            due = openers.after(rows)
            branches[tiles] = cls.of(child, openers, due, rows) if due else child
        return cls(word, len(node.answers), branches)

    def guesses(self) -> int:
        later = (branch for branch in self.branches.values() if isinstance(branch, _Opening))
        return self.answers + sum(branch.guesses() for branch in later)

    def groups(self) -> Iterator[Node]:
        for branch in self.branches.values():
            yield from branch.groups() if isinstance(branch, _Opening) else [branch]

    def move(self, after: Mapping[Node, Move]) -> Move:
        branches = {
            tiles: branch.move(after) if isinstance(branch, _Opening) else after[branch]
            for tiles, branch in self.branches.items()
        }
        return Move(self.word, branches)


def total_after(node: Node, openers: Openers, resources: Resources) -> int | None:
    """The least total when these words are played first, or None if some answer is then lost."""
    try:
        opening = _Opening.of(node, openers, openers.words[0])
        task = f"Solving what {capitals(openers.words[-1], node.spellings.alphabet)} leaves"
        return opening.guesses() + sum(_for_each_group(opening, _least, resources, task).values())
    except _UnsolvableError:
        return None


def strategy_after(node: Node, openers: Openers, resources: Resources) -> Move:
    """The best strategy that starts with these words, which must not lose any answer."""
    opening = _Opening.of(node, openers, openers.words[0])
    return opening.move(_for_each_group(opening, _strategy, resources, "Building the tree"))


def _for_each_group(
    opening: _Opening,
    solve: Callable[[Node, Resources, StopFlag], Value],
    resources: Resources,
    task: str,
) -> dict[Node, Value]:
    # A group's time grows about as the square of its size. Largest first keeps all threads busy.
    weights = {group: len(group.answers) ** 2 for group in opening.groups()}
    groups = sorted(weights, key=weights.__getitem__, reverse=True)
    stop, whole = stop_flag(), sum(weights.values())
    done: list[int] = []

    def job(group: Node) -> Value:
        value = solve(group, resources, stop)
        done.append(weights[group])
        progress.report(task, sum(done) / whole)
        return value

    values = run_all(
        (partial(job, group) for group in groups), threads=resources.threads, stop=stop
    )
    return dict(zip(groups, values, strict=True))


def _least(node: Node, resources: Resources, stop: StopFlag) -> int:
    return _best(node, resources, stop, ties=False)[1]


def _strategy(node: Node, resources: Resources, stop: StopFlag) -> Move:
    word = node.spellings.words[_best(node, resources, stop, ties=True)[0]]
    children = node.split(word).items() if len(node.answers) > 1 else ()
    return Move(word, {tiles: _strategy(child, resources, stop) for tiles, child in children})


def _best(node: Node, resources: Resources, stop: StopFlag, *, ties: bool) -> tuple[int, int]:
    """The best guess and its total."""
    if found := _best_of_own(node):
        return found
    root = resources.open(node, share=1 / resources.threads)
    board = Leaderboard(root, root.moves, top=1, ties=ties)
    board.run(resources, stop)
    if not (winners := board.winners()):
        raise _UnsolvableError
    return winners[0]


def _best_of_own(node: Node) -> tuple[int, int] | None:
    """An answer that leaves at most one pair costs at most 2n, which no other guess can beat."""
    size = len(node.answers)
    if size <= min(2, node.guesses_left):
        return int(node.answers[node.in_tie_order(node.answers)[0]]), 2 * size - 1
    if size > _MOST_FOR_OWN_WORDS:
        return None
    answers = node.answers[node.in_tie_order(node.answers)]
    letters = node.spellings.letters[answers]
    repeats = (np.diff(np.sort(pattern_table(letters, letters), axis=0), axis=0) == 0).sum(axis=0)
    best = int(repeats.argmin())
    if repeats[best] > min(1, node.guesses_left - 2):
        return None
    return int(answers[best]), 2 * size - 1 + int(repeats[best])
