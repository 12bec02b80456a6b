"""Find the best openers of the lists that keep to everyday words, in each mode and vocabulary.

It rebuilds the lists whose words, weights or everyday words have changed, or those that are named.
Each takes up to a minute on one core.
"""

import json
import sys
from itertools import product
from statistics import fmean

import tilewise as tw
from tilewise.advice import openers
from tilewise.advice.chances import weights_in
from tilewise.advice.preferences import USUAL_LOSS_COST, Preferences
from tilewise.advice.searches import Searches
from tilewise.base.files import write_whole
from tilewise.engine.weighted.search import rough_values
from tilewise.lexicon.builtin import LANGUAGES, builtin
from tilewise.lexicon.model import fingerprint
from tilewise.lexicon.vocabulary import vocabulary
from tilewise.lexicon.weights import as_shipped
from tilewise.tiles.rules import MODES

LISTS = "nyt", "english", *LANGUAGES
# How many openers go into each heat, and its beam. Those of the last are stored.
HEATS = (150, 1), (40, openers.QUICK_BEAM), (20, 32)
# The other languages spread their weight over more words, so each opener takes ten times as long.
ONE_HEAT = ((20, openers.QUICK_BEAM),)


def digest(name: str) -> str:
    """It changes with anything in a list that the openers depend on."""
    lexicon = as_shipped(builtin(name))
    known, weights = vocabulary(lexicon), weights_in(tw.Game(lexicon).start)
    return fingerprint(
        f"{word} {weights.get(word, 0):.4g} {word in known.everyday} {word in known.offensive}"
        for word in lexicon.guesses
    )[:16]


def table(game: tw.Game, familiar: bool) -> dict[str, object]:
    weights, wanted = weights_in(game.start), Preferences.of(game.lexicon, familiar=familiar)
    search = Searches.of(game.start, weights, wanted).weighted
    words, costs = search.by_promise(), {}
    for count, beam in ONE_HEAT if game.lexicon.name in LANGUAGES else HEATS:
        values = [search.estimate(word, beam) for word in words[:count]]
        values.sort(key=lambda value: value.order(USUAL_LOSS_COST))
        words = [value.word for value in values]
        costs[beam] = {value.word: value.cost(USUAL_LOSS_COST) for value in values}
    figures = {
        value.word: [round(it, 6) for it in (value.guesses, value.losing, value.overtime, rough)]
        for value, rough in zip(values, rough_values(words, weights), strict=True)
    }
    gain = fmean(costs[openers.QUICK_BEAM][word] - costs[beam][word] for word in words)
    return {"gain": round(gain, 6), "openers": figures}


def main(names: list[str]) -> None:
    stored = json.loads(openers.FILE.read_text(encoding="utf-8"))
    for name in names or [name for name in LISTS if stored["lists"].get(name) != digest(name)]:
        for mode, familiar in product(MODES, (True, False)):
            game = tw.Game(as_shipped(builtin(name)), mode=mode)
            stored["tables"][openers.key(name, mode, familiar)] = table(game, familiar)
        stored["lists"][name], stored["loss_cost"] = digest(name), USUAL_LOSS_COST
        write_whole(openers.FILE, json.dumps(stored) + "\n")


if __name__ == "__main__":
    main(sys.argv[1:])
