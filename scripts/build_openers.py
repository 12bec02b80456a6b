"""Find the best openers of `nyt` and `english`, in each mode and vocabulary.

Run it after a change to the weights, the everyday words or the usual loss cost. It takes about
two minutes on one core.
"""

import json
from itertools import product
from statistics import fmean

import tilewise as tw
from tilewise.advice import openers
from tilewise.advice.chances import weights_in
from tilewise.advice.preferences import USUAL_LOSS_COST, Preferences
from tilewise.advice.searches import Searches
from tilewise.base.files import write_whole
from tilewise.engine.weighted.search import rough_values
from tilewise.lexicon.weights import FITTED
from tilewise.tiles.rules import MODES

# How many openers go into each heat, and its beam. Those of the last are stored.
HEATS = (150, 1), (40, openers.QUICK_BEAM), (20, 32)


def table(game: tw.Game, familiar: bool) -> dict[str, object]:
    weights, wanted = weights_in(game.start), Preferences.of(game.lexicon, familiar=familiar)
    search = Searches.of(game.start, weights, wanted).weighted
    words, costs = search.by_promise(), []
    for count, beam in HEATS:
        values = [search.estimate(word, beam) for word in words[:count]]
        values.sort(key=lambda value: value.order(USUAL_LOSS_COST))
        words = [value.word for value in values]
        costs.append({value.word: value.cost(USUAL_LOSS_COST) for value in values})
    figures = {
        value.word: [round(it, 6) for it in (value.guesses, value.losing, value.overtime, rough)]
        for value, rough in zip(values, rough_values(words, weights), strict=True)
    }
    return {"gain": round(fmean(costs[-2][w] - costs[-1][w] for w in words), 6), "openers": figures}


def main() -> None:
    tables = {
        openers.key(name, mode, familiar): table(tw.Game(name, mode=mode), familiar)
        for name, mode, familiar in product(openers.LISTS, MODES, (True, False))
    }
    stored = {"version": 2, "model": FITTED, "loss_cost": USUAL_LOSS_COST, "tables": tables}
    write_whole(openers.FILE, json.dumps(stored) + "\n")


if __name__ == "__main__":
    main()
