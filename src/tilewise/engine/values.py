"""What a guess is worth, in terms that every source of advice shares."""

import math
from typing import NamedTuple


class Value(NamedTuple):
    """The guesses to expect from now, and the chance of losing, when the best play follows.

    A game that is lost goes on until it is won.
    """

    word: str
    guesses: float
    losing: float
    exact: bool
    overtime: float = 0.0
    """The part of `guesses` that comes after the first one too many."""
    unsafe: bool = False
    """Whether it is proved that no play after this guess is sure to win."""

    def cost(self, loss_cost: float) -> float:
        """The guesses, plus the price of the risk where it has one."""
        return self.guesses + (loss_cost * self.losing if loss_cost < math.inf else 0)

    def order(self, loss_cost: float) -> tuple[float, float]:
        """A key that sorts the best guess first. This is the one rule for a loss."""
        return self.losing if loss_cost == math.inf else 0, self.cost(loss_cost)

    def level_with(self, other: "Value") -> "Value":
        """This word with another's figures, as an estimate."""
        return other._replace(word=self.word, exact=False)


class Shortlist(NamedTuple):
    """The best guesses that were found, best first."""

    values: tuple[Value, ...] = ()
    optimal: bool = False
    """Whether no guess is better than the first."""
    complete: bool = False
    """Whether no guess that is missing is better than the last."""


class Standing(NamedTuple):
    """Where a guess stands among the others."""

    place: int
    """One more than the number of better guesses."""
    exact: bool
