"""The stored openers of the lists that keep to everyday words. scripts/build_openers.py finds them.

Their values are estimates, for the usual loss cost and no history.
"""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from tilewise.advice.chances import weights_in
from tilewise.advice.preferences import Preferences
from tilewise.engine.values import Value
from tilewise.game import Game
from tilewise.lexicon.builtin import builtin
from tilewise.lexicon.vocabulary import vocabulary
from tilewise.lexicon.weights import as_shipped

FILE = Path(__file__).parent / "data" / "openers.json"
LENGTH, MAX_GUESSES = 5, 6
QUICK_BEAM = 8
_MOST_EXCLUDED = 0.05  # of the answers, for the openers still to hold

Weights = Mapping[str, float]


@dataclass(frozen=True, eq=False)
class StoredOpeners:
    """The best openers for one list, mode and vocabulary."""

    game: Game
    familiar: bool
    loss_cost: float
    values: tuple[Value, ...]
    rough: tuple[float, ...]
    """What one step of looking ahead makes of each."""
    gain: float
    """How many guesses the search that found them saves beside one with the quick beam."""

    @property
    def words(self) -> list[str]:
        """The openers."""
        return [value.word for value in self.values]

    def ranked(self, weights: Weights | None) -> tuple[Value, ...]:
        """The openers, best first, for the usual weights or for others."""
        values = _shifted(self.values, self.rough, weights)
        obscurity = vocabulary(self.game.lexicon).obscurity
        return tuple(sorted(values, key=lambda it: (it.order(self.loss_cost), obscurity(it.word))))

    def value(self, word: str, weights: Weights | None) -> Value:
        """What an opener that is not among the stored ones is worth."""
        quick, rough = quick_value(self.game, self.familiar, word)
        value = quick._replace(guesses=quick.guesses - self.gain)
        return _shifted([value], [rough], weights)[0]


def lookup(game: Game, familiar: bool) -> StoredOpeners | None:
    """The openers for a game, if its list has any, perhaps less a few words."""
    lexicon = game.lexicon
    stored = _stored()["tables"].get(key(str(lexicon._origin), game.mode, familiar))
    if not stored or lexicon.length != LENGTH or game.max_guesses < MAX_GUESSES:
        return None
    usual = Game(as_shipped(builtin(str(lexicon._origin))), mode=game.mode)
    excluded = 1 - len(lexicon.answers) / len(usual.lexicon.answers)
    if not 0 <= excluded <= _MOST_EXCLUDED or bool(lexicon.weights) != bool(usual.lexicon.weights):
        return None
    openers = {lexicon.spelled(w): it for w, it in stored["openers"].items() if w in lexicon}
    values = (
        Value(word, mean, losing, exact=False, overtime=overtime)
        for word, (mean, losing, overtime, _) in openers.items()
    )
    rough = tuple(figures[-1] for figures in openers.values())
    table = StoredOpeners(
        usual, familiar, _stored()["loss_cost"], tuple(values), rough, stored["gain"]
    )
    return table if openers else None


def key(name: str, mode: str, familiar: bool) -> str:
    """The name of a table in the file."""
    return f"{name} {mode} {'familiar' if familiar else 'any-word'}"


@lru_cache(maxsize=1024)
def quick_value(game: Game, familiar: bool, word: str) -> tuple[Value, float]:
    """An opener's value within the quick beam, and after one step of looking ahead."""
    from tilewise.advice.searches import Searches
    from tilewise.engine.weighted.search import rough_values

    weights = weights_in(game.start)
    wanted = Preferences.of(game.lexicon, familiar=familiar)
    search = Searches.of(game.start, weights, wanted, tries=[word]).weighted
    return search.estimate(word, QUICK_BEAM), rough_values([word], weights)[0]


def _shifted(
    values: Sequence[Value], rough: Sequence[float], weights: Weights | None
) -> Sequence[Value]:
    """Other weights move every opener's value. One step of looking ahead tells by how much."""
    if weights is None:
        return values
    from tilewise.engine.weighted.search import rough_values

    moves = zip(values, rough, rough_values([v.word for v in values], weights), strict=True)
    return [value._replace(guesses=value.guesses + now - usual) for value, usual, now in moves]


@cache
def _stored() -> Any:
    return json.loads(FILE.read_text(encoding="utf-8"))
