"""A strategy's mean when the list makes some answers likelier than others."""

import math
from collections.abc import Iterable, Mapping

from tilewise.base.doubts import warn
from tilewise.base.messages import Mend
from tilewise.game import Position
from tilewise.game.move import Line


def weights_of(position: Position) -> dict[str, float]:
    """The list's weight for each listed answer that fits. Where none has any, they are equal."""
    lexicon = position.game.lexicon
    if not lexicon.weights:
        warn(
            f"{lexicon.title} gives its answers no chances, so each counts the same.",
            Mend("Name a list with frequencies in {words}.", words=...),
        )
    weights = {word: float(lexicon.weights.get(word, 0)) for word in position.answers}
    return weights if any(weights.values()) else dict.fromkeys(weights, 1.0)


def weighted_mean(lines: Iterable[Line], weights: Mapping[str, float]) -> float:
    """The guesses to expect, given a line for each answer."""
    guesses = math.fsum(len(line) * weights[line[-1]] for line in lines)
    return guesses / math.fsum(weights.values())
