"""What a guess is worth, in terms that every source of advice shares."""

from typing import NamedTuple

MOST_TO_PROVE = 1000
"""With more answers, no ordinary budget sees the exact search through."""
LOSS_IN_GUESSES = 100
"""What a lost game costs until a position is known to be small enough to search to the end.

A beam overlooks some ways of saving a rare word. If any loss outweighed any number of guesses,
those oversights would choose the guess.
"""


class Value(NamedTuple):
    """The guesses to expect from now, and the chance of losing, when the best play follows."""

    word: str
    guesses: float
    losing: float
    exact: bool

    @property
    def priced(self) -> float:
        """The one number by which estimates are compared."""
        return self.guesses + LOSS_IN_GUESSES * self.losing


class Shortlist(NamedTuple):
    """The best guesses that were found, best first."""

    values: tuple[Value, ...]
    optimal: bool
    """Whether no guess is better than the first."""
    complete: bool
    """Whether no guess that is missing is better than the last."""


class Place(NamedTuple):
    """One more than the number of better guesses."""

    number: int
    exact: bool
