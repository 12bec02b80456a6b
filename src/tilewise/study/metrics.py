"""The scores that rank a guess, each a small function of the answers and the guesses."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from tilewise.base.lazy import cached_property
from tilewise.engine.groups import Numbers, Splits, measure_splits
from tilewise.engine.table import Letters

Scores = NDArray[Any]

BIT = 1 << 36
"""Logarithms are whole numbers of 1/BIT, so that sums are exact and ties are true ties."""


@dataclass(frozen=True)
class Answers:
    """The answers that guesses are scored on, and what a green and a yellow are worth."""

    letters: Letters
    alphabet: int
    green: float = 3
    yellow: float = 1
    threads: int | None = 1

    def __len__(self) -> int:
        return len(self.letters)

    @cached_property
    def by_place(self) -> Numbers:
        """The count of each letter in each place. One more letter stands for all foreign ones."""
        counts = [np.bincount(place, minlength=self.alphabet + 1) for place in self.letters.T]
        # In a browser NumPy counts in 32 bits, which products of these counts would overflow.
        return np.array(counts, np.int64)

    @cached_property
    def overall(self) -> Numbers:
        """The count of each letter, repeats included."""
        return np.asarray(self.by_place.sum(axis=0))

    def splits(self, guesses: Letters, worth: Numbers) -> Splits:
        """How each guess splits these answers, where a group of n is worth `worth[n]`."""
        return measure_splits(self.letters, guesses, worth, threads=self.threads)

    def in_place(self, guesses: Letters) -> Numbers:
        """For each letter of each guess, how many answers have it in that place."""
        return self.by_place[np.arange(guesses.shape[1]), guesses]


def earlier_copies(words: Letters) -> Numbers:
    """For each letter of each word, how many times it has already occurred in that word."""
    places = np.ascontiguousarray(words.T)
    return np.array([(places[:at] == row).sum(axis=0) for at, row in enumerate(places)]).T


def _places_of_letter(words: Letters) -> Numbers:
    """For each letter of each word, a mask of all the places where that word has it."""
    places = np.ascontiguousarray(words.T)
    return np.asarray(
        sum((places == row).astype(np.int64) << at for at, row in enumerate(places))
    ).T


@lru_cache(maxsize=4)
def _logarithms(below: int) -> Numbers:
    # Built from the primes, so that log 6 is exactly log 2 + log 3.
    logs = np.zeros(below, np.int64)
    for number in range(2, below):
        if not logs[number]:
            power = number
            while power < below:
                logs[power::power] += round(math.log2(number) * BIT)
                power *= number
    return logs


def uncertainty(most: int) -> Numbers:
    """n log n for each size of group up to `most`: the bits that its answers still need."""
    return np.arange(most + 1) * _logarithms(max(4096, 1 << most.bit_length()))[: most + 1]


def _mean_points(answers: Answers, greens: Numbers, yellows: Numbers) -> Scores:
    # Rounding makes 3 x 0.1 tie with 1 x 0.3.
    return np.round(float(answers.green) * greens + answers.yellow * yellows, 6) / len(answers)


def _points(answers: Answers, guesses: Letters) -> Scores:
    # The nth copy of a letter in a guess is coloured exactly when the answer has n copies.
    having = np.zeros((answers.alphabet + 1, guesses.shape[1]), np.int64)
    np.add.at(having, (answers.letters, earlier_copies(answers.letters)), 1)
    coloured = having[guesses, earlier_copies(guesses)].sum(axis=1)
    greens = answers.in_place(guesses).sum(axis=1)
    return _mean_points(answers, greens, coloured - greens)


def _points_loose(answers: Answers, guesses: Letters) -> Scores:
    # within[letter, mask] counts the answers that have the letter, and only in those places.
    length = guesses.shape[1]
    within = np.zeros((answers.alphabet + 1, 1 << length), np.int32)
    first = earlier_copies(answers.letters) == 0
    np.add.at(within, (answers.letters[first], _places_of_letter(answers.letters)[first]), 1)
    for place in range(length):
        halves = within.reshape(-1, 2, 1 << place)
        halves[:, 1] += halves[:, 0]
    elsewhere = within[guesses, -1] - within[guesses, _places_of_letter(guesses)]
    yellows = (elsewhere * (earlier_copies(guesses) == 0)).sum(axis=1)
    return _mean_points(answers, answers.in_place(guesses).sum(axis=1), yellows)


def _entropy(answers: Answers, guesses: Letters) -> Scores:
    worth = uncertainty(len(answers))
    left = answers.splits(guesses, worth).worth
    return np.asarray((worth[-1] - left) / (BIT * len(answers)))


def _groups(answers: Answers, guesses: Letters) -> Scores:
    return answers.splits(guesses, np.sign(np.arange(len(answers) + 1))).worth


def _expected_left(answers: Answers, guesses: Letters) -> Scores:
    squares = np.arange(len(answers) + 1, dtype=np.int64) ** 2
    return answers.splits(guesses, squares).worth / len(answers)


def _worst_case(answers: Answers, guesses: Letters) -> Scores:
    return answers.splits(guesses, np.arange(len(answers) + 1)).largest


def _coverage(answers: Answers, guesses: Letters) -> Scores:
    counts = answers.overall[guesses] * (earlier_copies(guesses) == 0)
    return np.asarray(counts.sum(axis=1) / answers.overall.max())


def _product(counts: Numbers) -> Scores:
    # Long words overflow 64 bits, and then need Python's own integers.
    fits = int(counts.max(initial=0)) ** counts.shape[1] < 2**63
    return np.asarray((counts if fits else counts.astype(object)).prod(axis=1))


class Metric(NamedTuple):
    """A way to score guesses."""

    score: Callable[[Answers, Letters], Scores]
    unit: str
    meaning: str
    less_is_better: bool = False
    by_groups: bool = False
    """Whether only the sizes of the groups count, so that no guess beats a perfect split."""

    def badness(self, scores: Scores) -> Scores:
        """The scores, signed so that the best is least."""
        return scores if self.less_is_better else -scores


METRICS = {
    "points": Metric(_points, "Mean points", "Mean points for the tiles that light up."),
    "points-loose": Metric(
        _points_loose,
        "Mean points",
        "Mean points, by a popular shortcut that mistakes repeated letters.",
    ),
    "entropy": Metric(
        _entropy, "Bits of information", "Bits of information in the tiles.", by_groups=True
    ),
    "groups": Metric(
        _groups, "Groups", "How many groups the tiles split the answers into.", by_groups=True
    ),
    "expected-left": Metric(
        _expected_left,
        "Answers left on average",
        "How many answers still fit afterwards, on average.",
        less_is_better=True,
        by_groups=True,
    ),
    "worst-case": Metric(
        _worst_case,
        "Answers left at worst",
        "How many answers still fit afterwards, at worst.",
        less_is_better=True,
        by_groups=True,
    ),
    "coverage": Metric(
        _coverage,
        "Coverage",
        "The counts of the word's distinct letters, with the commonest letter as 1.",
    ),
    "letter-product": Metric(
        lambda answers, guesses: _product(answers.overall[guesses]),
        "Product of letter counts",
        "The product of the counts of the word's letters, repeats included.",
    ),
    "position-product": Metric(
        lambda answers, guesses: _product(answers.in_place(guesses)),
        "Product of counts by position",
        "The product of the counts of each letter in its position.",
    ),
}


def score_text(score: float) -> str:
    """A score as people read it."""
    if score >= 10**6:
        return f"{score:.3e}"
    return f"{score:,}" if isinstance(score, int) else f"{score:,.3f}"
