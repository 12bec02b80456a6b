"""Totals and strategies that start with given words. The groups that they leave are independent."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from typing import NamedTuple, TypeVar

import numpy as np

from tilewise.base import progress
from tilewise.engine.exact.allowance import Effort
from tilewise.engine.exact.leaderboard import Contest
from tilewise.engine.node import Node
from tilewise.engine.table import pattern_table
from tilewise.engine.threads import StopFlag, run_all, stop_flag
from tilewise.game.move import Move
from tilewise.tiles.spelling import capitals

Value = TypeVar("Value")

_MOST_TO_GLANCE_AT = 24  # more answers are hardly ever told apart by one of their own


class _UnsolvableError(Exception):
    """Ends the search of all groups once one of them cannot be won in time."""


class _Opening(NamedTuple):
    """A given word, and what follows each row of tiles: another given word, or a free choice."""

    word: str
    answers: int
    branches: Mapping[str, "_Opening | Node"]

    @classmethod
    def of(cls, node: Node, words: Sequence[str]) -> "_Opening":
        """Where the mode forbids the next word, the rest of the words are dropped."""
        if node.guesses_left < 1:
            raise _UnsolvableError
        branches = {
            tiles: cls.of(child, words[1:]) if words[1:] and _may_play(child, words[1]) else child
            for tiles, child in node.split(words[0]).items()
        }
        return cls(words[0], len(node.answers), branches)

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


def _may_play(node: Node, word: str) -> bool:
    return node.mode == "normal" or node.allows(word)


def total_after(node: Node, words: Sequence[str], effort: Effort) -> int | None:
    """The least total when these words are played first, or None if some answer is then lost."""
    try:
        opening = _Opening.of(node, words)
        task = f"Solving what {capitals(words[-1], node.spellings.alphabet)} leaves"
        return opening.guesses() + sum(_for_each_group(opening, _least, effort, task).values())
    except _UnsolvableError:
        return None


def strategy_after(node: Node, words: Sequence[str], effort: Effort) -> Move:
    """The best strategy that starts with these words, which must not lose any answer."""
    opening = _Opening.of(node, words)
    return opening.move(_for_each_group(opening, _strategy, effort, "Building the tree"))


def _for_each_group(
    opening: _Opening, solve: Callable[[Node, Effort, StopFlag], Value], effort: Effort, task: str
) -> dict[Node, Value]:
    # A group's time grows about as the square of its size. Largest first keeps all threads busy.
    weights = {group: len(group.answers) ** 2 for group in opening.groups()}
    groups = sorted(weights, key=weights.__getitem__, reverse=True)
    stop, whole = stop_flag(), sum(weights.values())
    done: list[int] = []

    def job(group: Node) -> Value:
        value = solve(group, effort, stop)
        done.append(weights[group])
        progress.report(task, sum(done) / whole)
        return value

    values = run_all((partial(job, group) for group in groups), threads=effort.threads, stop=stop)
    return dict(zip(groups, values, strict=True))


def _least(node: Node, effort: Effort, stop: StopFlag) -> int:
    return _best(node, effort, stop, ties=False)[1]


def _strategy(node: Node, effort: Effort, stop: StopFlag) -> Move:
    word = node.spellings.words[_best(node, effort, stop, ties=True)[0]]
    children = node.split(word).items() if len(node.answers) > 1 else ()
    return Move(word, {tiles: _strategy(child, effort, stop) for tiles, child in children})


def _best(node: Node, effort: Effort, stop: StopFlag, *, ties: bool) -> tuple[int, int]:
    """The best guess and its total."""
    if found := _best_at_a_glance(node):
        return found
    root = effort.open(node, share=1 / effort.threads)
    contest = Contest(root, root.moves, top=1, ties=ties)
    contest.run(effort, stop)
    if not (winners := contest.winners()):
        raise _UnsolvableError
    return winners[0]


def _best_at_a_glance(node: Node) -> tuple[int, int] | None:
    """An answer that leaves at most one pair costs at most 2n, which no other guess can beat."""
    size = len(node.answers)
    if size <= min(2, node.guesses_left):
        return int(node.answers[0]), 2 * size - 1
    if size > _MOST_TO_GLANCE_AT:
        return None
    letters = node.spellings.letters[node.answers]
    repeats = (np.diff(np.sort(pattern_table(letters, letters), axis=0), axis=0) == 0).sum(axis=0)
    best = int(repeats.argmin())
    if repeats[best] > min(1, node.guesses_left - 2):
        return None
    return int(node.answers[best]), 2 * size - 1 + int(repeats[best])
