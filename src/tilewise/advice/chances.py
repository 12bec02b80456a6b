"""What can still be the answer, and how likely each word is. Nothing here needs the engine."""

import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from tilewise.base.results import Result
from tilewise.game import Game, Position, position_of
from tilewise.lexicon.weights import given_history
from tilewise.tiles.spelling import as_words


@dataclass(frozen=True)
class Candidates(Result):
    """The words that fit the rows, likeliest first.

    `words` are the listed answers and `others` the other allowed words. When no listed answer
    fits, the others take their place and `widened` is true.
    """

    count: int
    words: tuple[str, ...]
    others: tuple[str, ...]
    widened: bool
    weighted: bool
    """Whether some words are likelier than others."""
    chances: Mapping[str, float] = field(hash=False)
    """For each of `words` and `others`. A list without weights gives the others no chance."""

    @property
    def rows(self) -> list[dict[str, Any]]:
        """One row for each word that fits."""
        listed = set() if self.widened else set(self.words)
        return [
            {"word": word, "chance": self.chances[word], "listed": word in listed}
            for word in self.words + self.others
        ]


def candidates(where: Game | Position, *, history: Iterable[str] = ()) -> Candidates:
    """What can still be the answer. The words of `history` become unlikely, never impossible."""
    position = position_of(where)
    weights = weights_in(position, history)
    total = math.fsum(weights.values())

    def likeliest_first(words: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(sorted(words, key=lambda word: -weights.get(word, 0)))

    words = likeliest_first(position.candidates)
    others = () if position.widened else likeliest_first(position.others)
    return Candidates(
        count=len(words),
        words=words,
        others=others,
        widened=position.widened,
        weighted=len(set(weights.values())) > 1,
        chances={word: weights.get(word, 0) / total for word in words + others},
    )


def weights_in(position: Position, history: Iterable[str] = ()) -> dict[str, float]:
    """Each word that has a chance of being the answer, with a weight in proportion to it."""
    game = position.game
    past = {word if word in game.lexicon else game.word(word) for word in as_words(history)}
    if game.lexicon.weights:
        weight_of = given_history(game.lexicon, past)
        fitting = position.answers + position.others
        if weights := {word: weight for word in fitting if (weight := weight_of(word)) > 0}:
            return weights
    weight_of = given_history(replace(game.lexicon, weights={}), past)
    return {word: weight_of(word) for word in position.candidates}
