"""What `solve` finds."""

from collections.abc import Sequence
from dataclasses import field
from typing import Literal, get_args

from tilewise.base.lazy import cached_property
from tilewise.base.results import Result
from tilewise.game import Position
from tilewise.game.move import Line, move_of
from tilewise.game.openers import Openers
from tilewise.proof.claim import Claim
from tilewise.proof.tree import Tree

Objective = Literal["total", "win", "worst"]
OBJECTIVES: tuple[Objective, ...] = get_args(Objective)


class Solution(Result):
    """A strategy that finds each listed answer in time, and what it costs."""

    solvable: bool | None
    """Whether every answer can be found in time. None if the search ended before it could tell."""
    guess: str | None
    """The word to play now."""
    total: int | None
    """The guesses used from now, summed over the listed answers."""
    mean: float | None
    """The guesses to expect from now. It is weighted if that was asked for."""
    answers: int
    """How many listed answers fit."""
    proven: bool
    """Whether nothing meets the objective better, within the terms of the claim."""
    claim: Claim
    """The exact question that was answered: its lists, rules, objective and forced openers."""
    _plan: tuple[Position, Sequence[Line]] | None = field(default=None, repr=False, compare=False)
    worst: int | None = None
    """The most guesses that the strategy takes."""
    objective: Objective
    """What was sought: the least `total`, any `win`, or the best `worst` case."""
    not_allowed: tuple[str, ...] = ()
    """The openers that the strategy plays although the game would refuse them. Then it is not
    `proven`, and its tree cannot be saved."""
    line: tuple[str, ...] | None = None
    """On Absurdle, the guesses of a shortest game. The total, mean and worst are their number."""

    @cached_property
    def tree(self) -> Tree | None:
        """The whole strategy, if there is one."""
        if not self._plan:
            return None
        position, lines = self._plan
        flaws = (position.objection(word) for word in self.not_allowed)
        return Tree(position, move_of(lines), ". ".join(filter(None, flaws)))


class Interrupted(KeyboardInterrupt):
    """Ctrl-C ended a search. `solution` is the best found so far, and is not proven."""

    def __init__(self, solution: Solution) -> None:
        super().__init__()
        self.solution = solution


def unsolvable(position: Position, objective: Objective, claim: Claim) -> Solution:
    """The proof that no strategy wins in time, from which the other solutions are made."""
    return Solution(
        solvable=False,
        guess=None,
        total=None,
        mean=None,
        answers=len(position.answers),
        proven=True,
        claim=claim,
        objective=objective,
    )


def not_allowed(position: Position, given: Openers, lines: Sequence[Line]) -> tuple[str, ...]:
    """The first opener may break the mode. Any may be missing from the list, if it is reached."""
    played = {word for line in lines for word in line}
    refused = [word for word in given.words[:1] if not position.allows(word)]
    unlisted = [
        word for word in given.words if word in played and word not in position.game.lexicon
    ]
    return tuple(dict.fromkeys(refused + unlisted))
