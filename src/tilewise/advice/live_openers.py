"""The best openers for the live game's weights. scripts/build_live_openers.py finds them."""

import json
from collections.abc import Mapping
from functools import cache
from pathlib import Path

from tilewise.engine.values import Value
from tilewise.game import Game
from tilewise.lexicon.builtin import builtin
from tilewise.lexicon.weights import LiveWeights

FILE = Path(__file__).parent / "data" / "openers.json"
MAX_GUESSES = 6


def lookup(game: Game, weights: Mapping[str, float]) -> tuple[Value, ...]:
    """The stored openers, best first, if this is the live game. Their values are estimates."""
    if not isinstance(game.lexicon.weights, LiveWeights) or game.max_guesses < MAX_GUESSES:
        return ()
    values = [value for value in _stored()[game.mode] if value.word in game.lexicon]
    usual = builtin("nyt").weights
    if any(weight != usual[word] for word, weight in weights.items()):
        from tilewise.engine.weighted.lookahead import rough_values

        # A history moves every opener's value. One step of looking ahead tells by how much.
        words = tuple(value.word for value in values)
        shifts = zip(values, rough_values(words, weights), _usual_rough(words), strict=True)
        values = [v._replace(guesses=v.guesses + now - before) for v, now, before in shifts]
        values.sort(key=lambda value: value.priced)
    return tuple(values)


@cache
def _stored() -> dict[str, list[Value]]:
    modes = json.loads(FILE.read_text(encoding="utf-8"))["openers"]
    return {
        mode: [Value(word, mean, losing, False) for word, (mean, losing) in openers.items()]
        for mode, openers in modes.items()
    }


@cache
def _usual_rough(words: tuple[str, ...]) -> list[float]:
    from tilewise.engine.weighted.lookahead import rough_values

    return rough_values(words, builtin("nyt").weights)
