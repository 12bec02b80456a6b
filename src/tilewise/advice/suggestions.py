"""The best next guesses, with what to expect of each and why."""

import heapq
import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from tilewise.advice.chances import weights_in
from tilewise.advice.judge import Counsel
from tilewise.advice.reasons import largest_group, notes_on, reason_for
from tilewise.advice.traps import Trap, find_trap
from tilewise.base.errors import LimitError
from tilewise.base.results import Result
from tilewise.engine.values import Place, Value
from tilewise.game import Game, Position, position_of
from tilewise.game.arguments import check_effort, typed_words

MOST_SUGGESTIONS, MOST_TRIES = 1000, 100
_COMMONEST = 2000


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
    """The guesses that are least likely to lose and then finish soonest on average.

    The search has a budget of work, which `effort` multiplies and `exact` lifts. Only an exact
    search of equally likely answers uses `threads`. `tries` are words to judge as well, and the
    words of `history` become unlikely.
    """
    position = position_of(where)
    tries = list(dict.fromkeys(typed_words(position, tries)))
    _check(top, tries)
    check_effort(effort)
    weights = weights_in(position, history)
    counsel = Counsel(position, weights, math.inf if exact else effort, threads, tries)
    values, optimal, complete = counsel.shortlist(1 if familiar else top)
    familiar_cost = None
    if familiar:
        best = values[0]
        words = _familiar_words(position)
        values, _, complete = counsel.shortlist(top, words, best if best.word in words else None)
        values = values or (best,)
        familiar_cost = FamiliarCost(
            instead_of=best.word,
            extra_guesses=max(0.0, values[0].guesses - best.guesses),
            extra_lose_chance=max(0.0, values[0].losing - best.losing),
        )
    suggestions = {
        value.word: _describe(
            position,
            weights,
            value,
            Place(_place_among(values, value), complete or (optimal and not index)),
        )
        for index, value in enumerate(() if position.won else values)
    }

    def tried(word: str) -> Suggestion:
        value = counsel.value(word)
        place = counsel.place(value) if position.allows(word) else None
        if place and not place.exact:
            place = Place(max(place.number, _place_among(values, value)), exact=False)
        return _describe(position, weights, value, place)

    objections = [f"{why}." for why in map(position.objection, tries) if why and not position.won]
    gives_way = familiar_cost and (familiar_cost.extra_guesses or familiar_cost.extra_lose_chance)
    return Advice(
        best=values[0].word,
        remaining=len(position.candidates),
        others=0 if position.widened else len(position.others),
        widened=position.widened,
        weighted=len(set(weights.values())) > 1,
        guesses_left=position.guesses_left,
        proven=optimal and not values[0].losing and not gives_way,
        suggestions=tuple(suggestions.values()),
        tried=tuple(suggestions.get(word) or tried(word) for word in tries if not position.won),
        trap=find_trap(position, weights, values[0].word),
        familiar_cost=familiar_cost,
        notes=(*objections, *notes_on(position, weights, values[0], optimal)),
    )


def best_guess(position: Position, history: Iterable[str] = ()) -> str:
    """The `best` of `suggest`, without the work of explaining it."""
    return Counsel(position, weights_in(position, history)).shortlist(1).values[0].word


def _check(top: int, tries: Sequence[str]) -> None:
    if not 1 <= top <= MOST_SUGGESTIONS:
        raise LimitError(f"Advice lists 1 to {MOST_SUGGESTIONS:,} guesses, not {top:,}.")
    if len(tries) > MOST_TRIES:
        raise LimitError(f"Up to {MOST_TRIES} words can be tried at once, not {len(tries):,}.")


def _familiar_words(position: Position) -> set[str]:
    """The commonest words, and the listed answers if they are a choice from a larger list."""
    lexicon = position.game.lexicon
    counts = lexicon.frequencies
    words = set(heapq.nlargest(min(_COMMONEST, len(counts) // 2), counts, key=counts.__getitem__))
    if not words or len(lexicon.answers) < len(lexicon.guesses):
        words.update(lexicon.answers)
    # Some word that can win must stay in reach.
    return words.union(position.candidates) if words.isdisjoint(position.candidates) else words


def _place_among(values: Sequence[Value], value: Value) -> int:
    """Equally good guesses share a place. One that is not among the values is ranked by them."""
    for index, other in enumerate(values):
        if (other.losing, other.guesses) == (value.losing, value.guesses):
            return index + 1
    return 1 + sum((v.losing, v.guesses) < (value.losing, value.guesses) for v in values)


def _describe(
    position: Position, weights: Mapping[str, float], value: Value, place: Place | None
) -> Suggestion:
    win_chance = weights.get(value.word, 0) / math.fsum(weights.values())
    largest = largest_group(value.word, position.candidates)
    return Suggestion(
        word=value.word,
        expected_guesses=value.guesses,
        exact=value.exact,
        could_win=value.word in weights,
        win_chance=win_chance,
        lose_chance=value.losing,
        largest_group=largest,
        place=place.number if place else None,
        place_exact=bool(place and place.exact),
        reason=reason_for(position, value.word, win_chance, largest),
    )
