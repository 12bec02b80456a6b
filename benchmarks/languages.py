"""How the advice plays in the other languages, against words that had no part in their lists.

    pip install monero==1.1.1
    python benchmarks/languages.py [LANGUAGE...]

For the games' own answers stand the five-letter words of Monero's passphrase lists, which other
people chose. The figures do not depend on the machine.
"""

import datetime
import importlib
import sys

from measure import show

import tilewise as tw
from tilewise.lexicon.builtin import LANGUAGES
from tilewise.lexicon.vocabulary import vocabulary


def chosen_words(language: str) -> list[str]:
    module = importlib.import_module(f"monero.wordlists.{language}")
    words = getattr(module, language.capitalize()).word_list
    return [word.lower() for word in words if len(word) == 5]


def play(language: str) -> None:
    game, words = tw.Game(language), chosen_words(language)
    reached = [word for word in words if word in game.lexicon]
    result = tw.backtest(game, [(datetime.date.today(), word) for word in reached])
    print(f"{language}: {len(words)} words, from {result.played[0].guesses[0]}, {result.lost} lost")
    show("  Reachable, %", 100 * len(reached) / len(words))
    show("  Guesses", result.mean, at_most=3.85)
    everyday = vocabulary(game.lexicon).everyday
    rare = {word for it in result.played for word in it.guesses[:-1] if word not in everyday}
    print(f"  Rare words that were advised, and were not the answer: {' '.join(sorted(rare))}")


if __name__ == "__main__":
    for name in sys.argv[1:] or LANGUAGES:
        play(name)
