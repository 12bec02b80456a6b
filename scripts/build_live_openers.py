"""Find the best openers for the weights of `nyt`, in each mode. Run it after fit_weights.py.

It takes a little over a minute on one core.
"""

import json

import tilewise as tw
from tilewise.advice.live_openers import FILE, MAX_GUESSES
from tilewise.base.files import write_whole
from tilewise.engine.node import Node
from tilewise.engine.values import Value
from tilewise.engine.weighted.lookahead import Lookahead
from tilewise.lexicon.weights import FITTED
from tilewise.tiles.rules import MODES

# How many openers go into each heat, and its beam. Those of the last are stored.
HEATS = (150, 2), (40, 8), (24, 32)


def best_openers(game: tw.Game) -> list[Value]:
    lookahead = Lookahead(Node.of(game.start), game.lexicon.weights, effort=16)
    words = lookahead.by_promise()
    for count, beam in HEATS:
        values = [lookahead.estimate(word, beam) for word in words[:count]]
        values.sort(key=lambda value: value.priced)
        words = [value.word for value in values]
    return values


def main() -> None:
    openers = {
        mode: {
            value.word: [round(value.guesses, 4), float(f"{value.losing:.2g}")]
            for value in best_openers(tw.Game("nyt", mode=mode, max_guesses=MAX_GUESSES))
        }
        for mode in MODES
    }
    text = json.dumps({"version": 1, "model": FITTED, "openers": openers})
    write_whole(FILE, text + "\n")


if __name__ == "__main__":
    main()
