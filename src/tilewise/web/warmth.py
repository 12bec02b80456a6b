"""Making the engine ready, so that no player waits for the compiler or for a word list."""

import tilewise as tw
from tilewise.api.catalogue import Catalogue

# Kernels are compiled for each size of pattern: to five letters, to ten, and beyond.
_LENGTHS = (5, 10, 11)
_ANSWERS = 150  # some kernels serve only positions of more than 128


def warm_up(catalogue: Catalogue) -> None:
    """Do each kind of work once, on small lists."""
    for length in _LENGTHS:
        words = catalogue.game("english", length, "normal", 6).lexicon.answers[:_ANSWERS]
        game = tw.Game(words)
        # A history gives the words weights, which the exact search leaves to the look-ahead.
        for history in ((), words[:1]):
            tw.suggest(game, history=history, effort=0.2, threads=1)
        tw.rank(game, by="entropy").chart()
        tw.openers(game, best=True, by="entropy", count=2)
    tw.suggest(catalogue.game(*catalogue.choose(None, None), "normal", 6), threads=1)
