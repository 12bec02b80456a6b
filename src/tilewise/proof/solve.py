"""`solve`: the best strategy from a position, with proof."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

from tilewise.base.lazy import cached_property
from tilewise.base.results import Result
from tilewise.engine.exact.search import Search
from tilewise.engine.node import Node
from tilewise.game import Game, Position, position_of
from tilewise.game.openers import Openers
from tilewise.proof.tree import Tree


@dataclass(frozen=True)
class Solution(Result):
    """The least total of guesses that finds each listed answer in time, and how to reach it."""

    solvable: bool | None
    """Whether every answer can be found in time. None if the search ended before it could tell."""
    guess: str | None
    total: int | None
    mean: float | None
    answers: int
    proven: bool
    """Whether nothing does better, given any openers."""
    _plan: Callable[[], Tree] | None = field(default=None, repr=False, compare=False)

    @cached_property
    def tree(self) -> Tree | None:
        """The whole strategy, if there is one. It is worked out when first asked for."""
        return self._plan() if self._plan else None


class Interrupted(KeyboardInterrupt):
    """Ctrl-C ended a search. `solution` is the best found so far, and is not proven."""

    def __init__(self, solution: Solution) -> None:
        super().__init__()
        self.solution = solution


def solve(
    where: Game | Position,
    *,
    openers: Iterable[str] = (),
    threads: int | None = None,
    memory: float | None = None,
) -> Solution:
    """Search for the strategy with the least total over the listed answers. Weights play no part.

    The `openers` are played first, in order, for as long as the mode allows them.
    `memory` is a ceiling for the memo in megabytes; a full memo only costs time.
    """
    position = position_of(where)
    given = Openers.of(position, openers)
    answers = len(position.answers)
    search = Search(Node.of(position), threads=threads, memory=memory)
    if position.won:
        return Solution(True, None, 0, 0.0, answers, proven=True)

    def solution(first: Openers, total: int | None, *, proven: bool) -> Solution:
        if total is None:
            return Solution(False if proven else None, None, None, None, answers, proven)

        def plan() -> Tree:
            return Tree(position, search.strategy(first))

        return Solution(True, first.words[0], total, total / answers, answers, proven, plan)

    def best_found(*, proven: bool) -> Solution:
        word, total = next(iter(search.best_so_far()), ("", None))
        return solution(Openers((word,)), total, proven=proven)

    try:
        if given.words and answers:
            return solution(given, search.total_after(given), proven=True)
        if answers:
            search.best()
    except KeyboardInterrupt:
        raise Interrupted(best_found(proven=False)) from None
    return best_found(proven=True)
