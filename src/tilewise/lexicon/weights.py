"""How likely each word is to be today's answer in the live game. docs/advice.md has the model."""

import math
from collections.abc import Callable, Iterator, Mapping, Set
from operator import mul
from typing import NamedTuple

from tilewise.base.lazy import cached_property
from tilewise.lexicon.english import english, word_table
from tilewise.lexicon.model import Lexicon
from tilewise.lexicon.vocabulary import Vocabulary, vocabulary

REPEAT_SHARE = 1 / 12
"""How many of the live game's answers have been answers before."""
_REPEAT_FACTORS = 0.005, 0.05
# The counts beyond which a word is no rarer or commoner. Films tell the common words apart, and
# the web the rare ones: KEFIR, which people write, from EYRIR, which only dictionaries hold.
_IN_FILMS, _ON_THE_WEB = (50, 5000), (3, 100)


class Traits(NamedTuple):
    """What the model knows of a word, each from 0 to 1, or how much each of those counts."""

    classic: float
    added: float
    in_dictionary: float
    common: float
    everyday: float
    spoken: float
    written: float
    offensive: float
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


# As printed by scripts/fit_weights.py, from the answers before 2024.
FITTED = Model(
    effects=Traits(
        classic=4.38,
        added=1.39,
        in_dictionary=0.83,
        common=0.44,
        everyday=2.23,
        spoken=0.86,
        written=1.48,
        offensive=-3.0,
        plural=-4.03,
        past_tense=-2.31,
        doubled=-0.24,
    ),
    days=2026,
    exposure=0.000333,
    repeat=0.014,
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
            # Rounded, so that every platform and version of Python finds the same words equal.
            effect = round(math.fsum(map(mul, self._model.effects, self.traits(word))), 9)
            self._appeals[word] = math.exp(effect)
        return self._appeals[word]

    def traits(self, word: str) -> Traits:
        """The traits of an allowed word."""
        if word not in self._words:
            raise KeyError(word)
        classic, listed, common = self._answer_sets
        # ATLAS, LORIS, ETHOS and BONUS are no plurals, but SOFAS, TAXIS, TACOS and MENUS are.
        plural = word[-1] == "s" != word[-2] and (word[-2] not in "aiou" or word[:-1] in english(4))
        return Traits(
            classic=word in classic,
            added=word in listed and word not in classic,
            in_dictionary=word in english(5),
            common=word in common,
            everyday=word in self._vocabulary.everyday,
            spoken=self._spoken.get(word, 0),
            written=self._written.get(word, 0),
            offensive=word in self._vocabulary.offensive,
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

    @cached_property
    def _vocabulary(self) -> Vocabulary:
        return vocabulary(self._words)

    @cached_property
    def _spoken(self) -> dict[str, float]:
        return _on_a_log_scale(word_table(5).in_films, *_IN_FILMS)

    @cached_property
    def _written(self) -> dict[str, float]:
        return _on_a_log_scale(word_table(5).on_the_web, *_ON_THE_WEB)


def _on_a_log_scale(counts: list[str], least: int, most: int) -> dict[str, float]:
    """Each word's count, as a number from 0 at `least` to 1 at `most`."""
    scale = {n: math.log(min(max(int(n), least), most) / least, most / least) for n in set(counts)}
    return dict(zip(word_table(5).words, map(scale.__getitem__, counts), strict=True))
