"""Making the engine ready, so that no player waits for the compiler or for a word list."""

import tilewise as tw
from tilewise.web.shelf import Shelf


def warm_up(shelf: Shelf) -> None:
    """Call each kind of work once, on small positions.

    Kernels are compiled for each size of pattern: to five letters, to ten, and beyond.
    """
    for length in (5, 10, 11):
        words = shelf.game("english", length, "normal", 6).lexicon.answers[:40]
        for mode in ("normal", "hard"):
            game = tw.Game(words, mode=mode)
            tw.suggest(game, threads=1)
        tw.review(game, words[:2]).chart()
        tw.rank(game, by="entropy")
        tw.openers(game, best=True, by="entropy", count=2)
    tw.suggest(shelf.game(*shelf.choose(None, None), "normal", 6), threads=1)
