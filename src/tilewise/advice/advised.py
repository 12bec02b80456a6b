"""The results of `suggest`."""

from typing import Any

from tilewise.advice.chances import Candidates, Chance
from tilewise.advice.splits import Split, flat_row
from tilewise.advice.traps import Trap
from tilewise.base.results import Result


class Suggestion(Result):
    """A guess, and what comes of it when the best play follows."""

    word: str
    expected_guesses: float
    """From now, this guess included. A game that is lost goes on until it is won."""
    exact: bool
    """Whether `expected_guesses` and `lose_chance` are proved. If not, they are estimates."""
    could_win: bool
    win_chance: float
    """The chance that this guess is the answer."""
    lose_chance: float
    """The chance of running out of guesses."""
    largest_group: int
    """The most of the `remaining` listed answers that it can leave."""
    place: int | None
    """1 for the best guess. Equally good guesses share a place; an illegal one has none."""
    place_exact: bool
    reason: str
    cost: float = 0.0
    """What orders the guesses: `expected_guesses`, plus a finite loss cost times `lose_chance`."""
    split: Split | None = None
    why: str = ""
    """The start of `reason`, for a table."""
    board: int | None = None
    """Of several boards, the one that the guess is for, from 0. None if it is for all."""


class FamiliarCost(Result):
    """What keeping to familiar words costs, beside `instead_of`, the best of all guesses."""

    instead_of: str
    extra_guesses: float
    extra_lose_chance: float


class Advice(Result):
    """The best guesses in a position. Once the game is won there are no suggestions."""

    best: str
    remaining: int
    others: int
    """How many more allowed words fit. No answer is certain while there are any."""
    widened: bool
    weighted: bool
    guesses_left: int
    proven: bool
    """Whether no guess of the vocabulary is better. With no `loss_cost` it must be safe too."""
    suggestions: tuple[Suggestion, ...]
    tried: tuple[Suggestion, ...]
    trap: Trap | None
    familiar_cost: FamiliarCost | None
    """Given if everyday words were asked for, or if there is a `familiar_note`."""
    notes: tuple[str, ...]
    """Sentences on what limits the advice: other words that fit, or a risk of losing."""
    total: int = 0
    """How many words have a chance."""
    likeliest: tuple[Chance, ...] = ()
    familiar: bool = False
    loss_cost: float | None = None
    """None where safety comes before everything."""
    vocabulary: str = ""
    familiar_note: str | None = None
    """The best of all words, where it saves something worth knowing."""
    board: int | None = None
    boards: tuple[Candidates, ...] = ()
    line: tuple[str, ...] = ()
    """Against Absurdle, the guesses that win soonest."""

    @property
    def rows(self) -> list[dict[str, Any]]:
        """The suggestions, then any other tried words."""
        return [flat_row(guess) for guess in dict.fromkeys(self.suggestions + self.tried)]
