"""Find the best openers for the weights of `nyt`, in each mode. Run it after fit_weights.py.

It takes about six minutes on one core.
"""

import json
import sys

import tilewise as tw
from tilewise.engine.node import Node
from tilewise.files import write_whole
from tilewise.lexicon.weights import FITTED
from tilewise.rules import MODES
from tilewise.solver.live_openers import FILE, MAX_GUESSES
from tilewise.solver.lookahead import Lookahead
from tilewise.solver.values import Value

OPENERS = 40
EFFORT_TO_CHOOSE, EFFORT_TO_JUDGE = 160, 24


def best_openers(game: tw.Game, scale: float) -> list[Value]:
    """A wide search chooses the openers. Then each gets the same work, so that they compare."""
    node, weights = Node.of(game.start), game.lexicon.weights
    chosen = Lookahead(node, weights, effort=scale * EFFORT_TO_CHOOSE).shortlist(OPENERS).values
    judge = Lookahead(node, weights, effort=scale * EFFORT_TO_JUDGE)
    return sorted((judge.value(value.word) for value in chosen), key=lambda value: value.priced)


def main(scale: float) -> None:
    openers = {
        mode: {
            value.word: [round(value.guesses, 4), float(f"{value.losing:.2g}")]
            for value in best_openers(tw.Game("nyt", mode=mode, max_guesses=MAX_GUESSES), scale)
        }
        for mode in MODES
    }
    text = json.dumps({"version": 1, "model": FITTED, "openers": openers})
    write_whole(FILE, text + "\n")


if __name__ == "__main__":
    main(float(sys.argv[1]) if sys.argv[1:] else 1.0)
