"""How likely each word is to be today's answer in the live game. docs/advice.md has the model."""

import math
from collections.abc import Callable, Iterator, Mapping, Set
from operator import mul
from typing import NamedTuple

from tilewise.base.lazy import cached_property
from tilewise.lexicon.english import english
from tilewise.lexicon.model import Lexicon

REPEAT_SHARE = 1 / 12
"""How many of the live game's answers have been answers before."""
_REPEAT_FACTORS = 0.005, 0.05
_RARE, _COMMON = 50, 5000  # subtitle counts, beyond which a word is no rarer or commoner


class Traits(NamedTuple):
    """What the model knows of a word, each from 0 to 1, or how much each of those counts."""

    classic: float
    added: float
    in_dictionary: float
    everyday: float
    frequent: float
    plural: float
    past_tense: float
    doubled: float


class Model(NamedTuple):
    """The fitted numbers. A word's appeal is e to the sum of its traits times their `effects`."""

    effects: Traits
    days: int
    """How many answers the game is taken to have had."""
    exposure: float
    """After those days, a word is still unused with chance 1 / (1 + exposure * appeal)."""
    repeat: float
    """The share of its appeal that a used word keeps."""


# As printed by scripts/fit_weights.py, from the answers to the end of 2025.
FITTED = Model(
    effects=Traits(
        classic=5.73,
        added=3.49,
        in_dictionary=1.28,
        everyday=0.62,
        frequent=0.57,
        plural=-4.02,
        past_tense=-2.67,
        doubled=-0.21,
    ),
    days=2026,
    exposure=0.00181,
    repeat=0.019,
)


def repeat_factor(fresh: float, used: float) -> float:
    """What makes repeats as common as in the live game, given the weight of each kind of word."""
    least, most = _REPEAT_FACTORS
    odds = REPEAT_SHARE / (1 - REPEAT_SHARE)
    return min(most, max(least, odds * fresh / used)) if used else most


def given_history(lexicon: Lexicon, past: Set[str]) -> Callable[[str], float]:
    """Each word's weight, when these words have been answers. Without weights all words have 1."""
    known = lexicon.weights

    def usual(word: str) -> float:
        return known.get(word, 0) if known else 1

    if not past:
        return usual
    weight = known.knowing(len(past)) if isinstance(known, LiveWeights) else usual
    factor = repeat_factor(
        fresh=math.fsum(weight(word) for word in lexicon.answers if word not in past),
        used=math.fsum(weight(word) for word in past if word in lexicon),
    )
    return lambda word: weight(word) * (factor if word in past else 1)


class LiveWeights(Mapping[str, float]):
    """The weights of all the words that the live game allows, each worked out on first use."""

    def __init__(self, lists: Callable[[str], Lexicon], model: Model = FITTED) -> None:
        self._lists, self._model = lists, model
        self._appeals: dict[str, float] = {}

    def __getitem__(self, word: str) -> float:
        return self._weigh(self._appeal(word), self._model.exposure)

    def __iter__(self) -> Iterator[str]:
        return iter(self._words.guesses)

    def __len__(self) -> int:
        return len(self._words.guesses)

    def knowing(self, days: int) -> Callable[[str], float]:
        """Each word's weight before repeats are discounted, when so many answers are known.

        The more days the history covers, the surer it is that a word is unused.
        """
        exposure = self._model.exposure * max(0, 1 - days / self._model.days)
        words = self._words
        return lambda word: self._weigh(self._appeal(word), exposure) if word in words else 0

    def _weigh(self, appeal: float, exposure: float) -> float:
        unused = 1 / (1 + exposure * appeal)
        return appeal * (unused + (1 - unused) * self._model.repeat)

    def _appeal(self, word: str) -> float:
        """In proportion to the word's chance of being picked, as long as it is unused."""
        if word not in self._appeals:
            self._appeals[word] = math.exp(sum(map(mul, self._model.effects, self.traits(word))))
        return self._appeals[word]

    def traits(self, word: str) -> Traits:
        """The traits of an allowed word."""
        if word not in self._words:
            raise KeyError(word)
        classic, listed, everyday = self._answer_sets
        count = min(max(self._words.frequencies.get(word, 0), _RARE), _COMMON)
        # ATLAS, LORIS, ETHOS and BONUS are no plurals, but SOFAS, TAXIS, TACOS and MENUS are.
        plural = word[-1] == "s" != word[-2] and (word[-2] not in "aiou" or word[:-1] in english(4))
        return Traits(
            classic=word in classic,
            added=word in listed and word not in classic,
            in_dictionary=word in english(5),
            everyday=word in everyday,
            frequent=math.log(count / _RARE, _COMMON / _RARE),
            plural=plural and word not in listed,
            past_tense=word.endswith("ed") and not word.endswith("eed"),
            doubled=len(set(word)) < len(word),
        )

    @cached_property
    def _words(self) -> Lexicon:
        return self._lists("nyt")

    @cached_property
    def _answer_sets(self) -> tuple[frozenset[str], ...]:
        lists = self._lists("nyt-2022"), self._words, english(5)
        return tuple(frozenset(lexicon.answers) for lexicon in lists)
