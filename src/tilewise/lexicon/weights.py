"""How likely each word is to be the answer, given past answers. docs/lists.md has the model."""

import datetime
import gzip
import math
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence, Set
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from tilewise.base.lazy import cached_property
from tilewise.lexicon.known import Dated, embedded_answers, known_answers
from tilewise.lexicon.model import Lexicon

RATINGS = Path(__file__).parent / "data" / "ratings.txt.gz"
KINDS = CLASSIC, ADDED, UNLISTED = "cau"
HALF_LIFE = 14
"""An answer counts half as much towards the game's habits, once it is so many answers old."""
_USUAL_REPEAT_SHARE = 1 / 12
_USUAL_REPEAT_FACTORS = 0.005, 0.05
_NEWTON_STEPS = 12


class Rating(NamedTuple):
    """What the model knows of a word. Words with the same rating are alike to it."""

    kind: str
    appeal: float
    """In proportion to the chance of being picked, as long as the word is unused."""


class Habits(NamedTuple):
    """What the game has been doing lately."""

    boosts: Mapping[str, float]
    """For each kind of word, how many times as often it was picked as its appeal foretold."""
    repeats: float
    """The share of answers that had been answers before."""


def given_history(lexicon: Lexicon, past: Set[str]) -> Callable[[str], float]:
    """Each word's weight, when these words have been answers. Without weights all words have 1."""
    weights = lexicon.weights

    def usual(word: str) -> float:
        return weights.get(word, 0) if weights else 1

    if not past:
        return usual
    if isinstance(weights, LiveWeights):
        return weights.knowing(past)
    fresh = math.fsum(usual(word) for word in lexicon.answers if word not in past)
    used = math.fsum(usual(word) for word in past if word in lexicon)
    least, most = _USUAL_REPEAT_FACTORS
    factor = min(most, max(least, _repeat_factor(_USUAL_REPEAT_SHARE, fresh, used)))
    return lambda word: usual(word) * (factor if word in past else 1)


def as_of(lexicon: Lexicon, day: datetime.date, answers: Dated | None = None) -> Lexicon:
    """These lists, with weights that know only the days before this one.

    `answers` stand in for the known ones. Only the live game's weights change with time.
    """
    if not isinstance(weights := lexicon.weights, LiveWeights):
        return lexicon
    earlier = [word for date, word in answers or known_answers() if date < day]
    if earlier == weights.answers:
        return lexicon
    return replace(lexicon, weights=LiveWeights(weights.words, earlier, weights.ratings))


def as_shipped(lexicon: Lexicon) -> Lexicon:
    """These lists, with weights that know no fetched answer."""
    return as_of(lexicon, datetime.date.max, embedded_answers())


class LiveWeights(Mapping[str, float]):
    """The weights of all the words that the live game allows, after some of its answers.

    By default those are the known answers, and the ratings are the embedded ones. Neither is read
    until a weight is asked for.
    """

    def __init__(
        self,
        words: tuple[str, ...],
        answers: Sequence[str] | None = None,
        ratings: Mapping[str, Rating] | None = None,
    ) -> None:
        self.words, self._answers, self._ratings = words, answers, ratings

    def __getitem__(self, word: str) -> float:
        return self._usual[self.ratings[word]]

    def __iter__(self) -> Iterator[str]:
        return iter(self.words)

    def __len__(self) -> int:
        return len(self.words)

    @cached_property
    def answers(self) -> Sequence[str]:
        """The game's answers so far, oldest first."""
        return [word for _, word in known_answers()] if self._answers is None else self._answers

    @cached_property
    def ratings(self) -> Mapping[str, Rating]:
        """The rating of each word."""
        return self._ratings or parse_ratings(self.words, gzip.decompress(RATINGS.read_bytes()))

    @cached_property
    def habits(self) -> Habits:
        """The habits of the latest answers."""
        used: set[str] = set()
        picked, repeats = dict.fromkeys(KINDS, 0.0), 0.0
        for number, word in enumerate(self.answers, 1):
            importance = 0.5 ** ((len(self.answers) - number) / HALF_LIFE)
            if word in used:
                repeats += importance
            elif word in self.ratings:
                picked[self.ratings[word].kind] += importance
            used.add(word)
        # One more answer, of the kind that the ratings expect, keeps a short history from ruling.
        count = math.fsum(picked.values()) + 1
        unused = _appeal_by_kind(self._everything - self._tally(used))
        foretold = {kind: appeal / math.fsum(unused.values()) for kind, appeal in unused.items()}
        # The classic words are running out, so a lull in the others is taken for chance.
        shares = {kind: max(foretold[kind], picked[kind] / count) for kind in (ADDED, UNLISTED)}
        shares[CLASSIC] = max(1 - math.fsum(shares.values()), foretold[CLASSIC] / count)
        boosts = {kind: shares[kind] / foretold[kind] if foretold[kind] else 1 for kind in KINDS}
        return Habits(boosts, repeats=(repeats + 1 / 2) / (repeats + count))

    def knowing(self, past: Set[str]) -> Callable[[str], float]:
        """Each word's weight for a player who knows that these words have been answers."""
        others, repeated = self._weighed(past)

        def weight(word: str) -> float:
            rating = self.ratings.get(word)
            return (repeated if word in past else others)[rating] if rating else 0

        return weight

    @cached_property
    def _usual(self) -> dict[Rating, float]:
        return self._weighed(frozenset())[0]

    def _weighed(self, past: Set[str]) -> tuple[dict[Rating, float], dict[Rating, float]]:
        """The weight of each rating: for a word that is not in `past`, and for one that is."""
        boosts, repeats = self.habits
        appeal = {rating: rating.appeal * boosts[rating.kind] for rating in self._everything}
        left = self._everything - self._tally(past)
        # Of the other answers, only how much they have used up of each kind counts.
        untold = _appeal_by_kind(self._tally(set(self.answers) - past))
        exposures = {kind: _exposure(left, kind, untold[kind]) for kind in KINDS}
        unused = {rating: 1 / (1 + exposures[rating.kind] * rating.appeal) for rating in appeal}
        fresh = math.fsum(count * appeal[it] * unused[it] for it, count in left.items())
        whole = math.fsum(count * appeal[it] for it, count in self._everything.items())
        factor = _repeat_factor(repeats, fresh, whole - fresh) if fresh else 1
        others = {it: appeal[it] * (unused[it] + (1 - unused[it]) * factor) for it in appeal}
        return others, {rating: appeal[rating] * factor for rating in appeal}

    @cached_property
    def _everything(self) -> Counter[Rating]:
        return Counter(self.ratings.values())

    def _tally(self, words: Set[str]) -> Counter[Rating]:
        return Counter(self.ratings[word] for word in words if word in self.ratings)


def parse_ratings(words: Sequence[str], text: bytes) -> dict[str, Rating]:
    """A line for each word, in order, has its kind and the logarithm of its appeal: `c8.25`."""
    lines = text.decode().split()
    ratings = {line: Rating(line[0], math.exp(float(line[1:]))) for line in set(lines)}
    return dict(zip(words, map(ratings.__getitem__, lines), strict=True))


def _repeat_factor(share: float, fresh: float, used: float) -> float:
    """What a used word keeps of its weight, for repeats to have this share."""
    return min(1, share / (1 - share) * fresh / used) if used > 0 else 1


def _appeal_by_kind(words: Counter[Rating]) -> dict[str, float]:
    return {
        kind: math.fsum(count * it.appeal for it, count in words.items() if it.kind == kind)
        for kind in KINDS
    }


def _exposure(words: Counter[Rating], kind: str, used: float) -> float:
    """A word is unused with chance 1 / (1 + exposure * appeal), if so much appeal has been used."""
    appeals = [(rating.appeal, count) for rating, count in words.items() if rating.kind == kind]
    target, exposure = _appeal_by_kind(words)[kind] - used, 0.0
    for _ in range(_NEWTON_STEPS if used else 0):
        kept = [(appeal / (1 + exposure * appeal), count) for appeal, count in appeals]
        excess = math.fsum(count * appeal for appeal, count in kept) - target
        exposure += excess / math.fsum(count * appeal**2 for appeal, count in kept)
    return exposure
