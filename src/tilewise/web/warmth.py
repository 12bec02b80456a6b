"""Making the engine ready, so that no player waits for the compiler or for a word list.

The static site has no compiler, and holds just the kernels that are called from here.
"""

import tilewise as tw
from tilewise.api.catalogue import Catalogue

# Kernels are compiled for each size of pattern: to five letters, to ten, and beyond.
_LENGTHS = (5, 10, 11)
_ANSWERS = 400  # long words then fall into over 255 groups, for which the exact search has its own


def warm_up(catalogue: Catalogue) -> None:
    """Do each kind of work once, on small lists."""
    for length in _LENGTHS:
        answers = catalogue.game("english", length).lexicon.answers
        words = answers[:: len(answers) // _ANSWERS]
        game = tw.Game(words)
        # With a price on a loss, the weighted search takes the place of the exact one.
        for loss_cost in (None, 1):
            tw.suggest(game, loss_cost=loss_cost, effort=0.1, threads=1)
        for relative in (tw.Game(words, boards=2), tw.Game(words, absurdle=True)):
            tw.suggest(relative, effort=0.1, threads=1)
        ranking = tw.rank(game, by="entropy")
    ranking.chart()
    tw.openers(game, best=True, count=2, effort=0.01)
    tw.suggest(catalogue.game(*catalogue.choose(None, None)), threads=1)
