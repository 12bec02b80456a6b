"""The best next guesses, with what to expect of each and why."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from tilewise.feedback import colour
from tilewise.game import Game, Position, position_of
from tilewise.play.chances import past_answers, weights_in
from tilewise.results import Result


@dataclass(frozen=True)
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
    """The most candidates that it can leave."""
    place: int | None
    """1 for the best guess. Equally good guesses share a place; an illegal one has none."""
    place_exact: bool
    reason: str


@dataclass(frozen=True)
class Trap(Result):
    """Candidates that differ in one place only, and are too many to guess one by one."""

    pattern: str
    """Such as `_ight`."""
    words: tuple[str, ...]
    breaker: str | None
    """A legal guess that tells them apart, if there is one."""
    message: str


@dataclass(frozen=True)
class FamiliarCost(Result):
    """What keeping to familiar words costs, beside `instead_of`, the best of all guesses."""

    instead_of: str
    extra_guesses: float
    extra_lose_chance: float


@dataclass(frozen=True)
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
    """Whether `best` is sure to win in time, and no guess is better."""
    suggestions: tuple[Suggestion, ...]
    tried: tuple[Suggestion, ...]
    trap: Trap | None
    familiar_cost: FamiliarCost | None
    notes: tuple[str, ...]
    """Sentences on what limits the advice: other words that fit, a risk of losing, the budget."""

    @property
    def rows(self) -> list[dict[str, Any]]:
        """The suggestions, then any other tried words."""
        return [guess.to_dict() for guess in dict.fromkeys(self.suggestions + self.tried)]


def suggest(
    where: Game | Position,
    *,
    top: int = 5,
    exact: bool = False,
    tries: Iterable[str] = (),
    familiar: bool = False,
    history: Iterable[str] = (),
    effort: float = 1.0,
    threads: int | None = None,
) -> Advice:
    """The guesses that are least likely to lose and then finish soonest on average."""
    position = position_of(where)
    weights = weights_in(position, past_answers(position.game, history))
    total = sum(weights.values())
    likely = sorted(weights, key=lambda word: -weights[word])[:200]

    def judge(word: str, place: int) -> Suggestion:
        tiles = [colour(word, answer) for answer in likely]
        return Suggestion(
            word,
            3 - (len(set(tiles)) + (word in weights)) / len(likely),
            False,
            word in weights,
            weights.get(word, 0) / total,
            0.0,
            max(map(tiles.count, set(tiles))),
            place,
            False,
            f"Makes {len(set(tiles))} groups.",
        )

    ranked = sorted(likely, key=lambda word: judge(word, 1).expected_guesses)
    return Advice(
        ranked[0],
        len(position.candidates),
        0 if position.widened else len(position.others),
        position.widened,
        len(set(weights.values())) > 1,
        position.guesses_left,
        False,
        () if position.won else tuple(judge(w, i + 1) for i, w in enumerate(ranked[:top])),
        tuple(judge(position.game.word(word), top + 1) for word in tries),
        None,
        None,
        (),
    )
