"""The best guesses for answers with weights: least likely to lose, then soonest done."""

import math
import zlib
from collections.abc import Collection, Mapping

import numpy as np
from numpy.typing import NDArray

from tilewise.base.lazy import cached_property
from tilewise.engine.node import Indexes, Node, Spellings
from tilewise.engine.table import pattern_table, pattern_type
from tilewise.engine.values import LOSS_IN_GUESSES, Place, Shortlist, Value
from tilewise.engine.weighted.glance import glance
from tilewise.engine.weighted.rounds import Rounds, Score
from tilewise.engine.weighted.state import NEVER_LOSE, new_state, whole_weights

ORDINARY_WORK = 180_000_000
"""About a fifth of a second."""
_GUESSES_PER_BIT = 0.17
_LARGEST_TABLE = 1 << 27
_GLANCE_AT_LEAST, _GLANCE_AT_MOST, _GLANCE_SHARE = 64, 2048, 0.995


class Lookahead:
    """The search of one position. The node's own answers give way to those of `weights`.

    `effort` is a multiple of the ordinary budget, and may be infinite. `extras` are words that
    may be asked about although they are not legal.
    """

    def __init__(
        self,
        node: Node,
        weights: Mapping[str, float],
        *,
        effort: float = 1.0,
        extras: Collection[str] = (),
    ) -> None:
        spellings, length = node.spellings, node.spellings.letters.shape[1]
        self._budget = effort * ORDINARY_WORK
        room = _LARGEST_TABLE // (len(node.legal) * pattern_type(length).itemsize)
        answers = _heaviest(weights, len(weights) if effort == math.inf else room)
        indexes = spellings.indexes(answers)
        legal = np.concatenate([indexes, np.setdiff1d(node.legal, indexes, assume_unique=True)])
        extras = [word for word in dict.fromkeys(extras) if not node.allows(word)]
        self._words = [spellings.words[index] for index in legal.tolist()] + extras
        self._weights = whole_weights(np.array([weights[word] for word in answers]))
        self._total, self._out_of_guesses = int(self._weights.sum()), not node.guesses_left
        self._whole = len(answers) == len(weights)
        self._left_out = 0.0
        if not self._whole:
            bits = _entropy(np.array(list(weights.values()))) - _entropy(self._weights)
            self._left_out = _GUESSES_PER_BIT * bits
        self._state = new_state(
            np.vstack([spellings.letters[legal], *map(spellings.spell, extras)]),
            self._weights,
            legal=len(legal),
            mode=node.mode,
            left=node.guesses_left,
            memo_bits=16 + int(math.log2(min(max(effort, 1), 64))),
        )
        self._precedence = np.concatenate([legal, np.zeros(len(extras), np.intp)])
        self._precedence[len(answers) :] += len(spellings.words)
        self._clashes, self._order = self._glance(length, len(legal))
        priced = effort < math.inf and self._weights[-1] < self._weights[0]
        self._rounds = self._new_rounds(LOSS_IN_GUESSES if priced else NEVER_LOSE)

    def shortlist(self, top: int, among: Collection[str] | None = None) -> Shortlist:
        """The `top` best guesses, of all that are useful or of those `among` some words.

        The first does not depend on `top`, since it has a budget to itself.
        """
        order = self._order
        if among is not None:
            order = order[[self._words[guess] in among for guess in order.tolist()]]
        if not len(order):
            return Shortlist((), True, True)
        best, optimal = self._best_of_all if among is None else self._best(order)
        others, complete = order[order != best.guess], True
        rest: list[Score] = []
        if top > 1 and len(others):
            rest, complete = self._rounds.rank(others, top - 1, self._budget / 4)
        # More work may put a runner-up a hair ahead. That is within what the estimates can tell.
        level = best._replace(exact=False)
        rest = [s if s.cost >= best.cost else level._replace(guess=s.guess) for s in rest]
        optimal &= self._whole
        complete &= self._settled(*rest)
        return Shortlist(tuple(map(self._value, [best, *rest])), optimal, optimal and complete)

    def value(self, word: str) -> Value:
        """What any legal word or extra is worth."""
        return self._value(self._score(word))

    def estimate(self, word: str, beam: int) -> Value:
        """The same within a given beam and no budget, so that the words' values compare fairly."""
        return self._value(self._rounds.estimate(self._words.index(word), beam))

    def by_promise(self) -> list[str]:
        """The useful legal guesses, those likeliest to be best first."""
        return [self._words[guess] for guess in self._order.tolist()]

    def place(self, word: str) -> Place:
        """A legal word's place among all legal guesses."""
        score = self._score(word)
        better, seen, exact = self._rounds.better(self._order, score, self._budget / 4)
        # Guesses that the budget did not reach are taken to be as good as they look.
        unseen = self._order[seen:].tolist()
        ahead = len(better) + (unseen.index(score.guess) if score.guess in unseen else 0)
        return Place(ahead + 1, exact and self._settled(score, *better))

    def _settled(self, *scores: Score) -> bool:
        """Whether these scores rank as they would if no saving were worth any loss."""
        safe = self._rounds.penalty == NEVER_LOSE or not any(score.lost for score in scores)
        return safe and self._whole

    def _score(self, word: str) -> Score:
        return self._rounds.score(self._words.index(word), self._budget / 4)

    @cached_property
    def _best_of_all(self) -> tuple[Score, bool]:
        return self._best(self._order)

    def _best(self, order: Indexes) -> tuple[Score, bool]:
        (best,), optimal = self._rounds.rank(order, 1, self._budget)
        # A best guess that never loses is also best under any greater penalty.
        if not optimal or not best.lost or self._rounds.penalty == NEVER_LOSE:
            return best, optimal
        cautious = self._new_rounds(NEVER_LOSE)
        (safest,), optimal = cautious.rank(order, 1, self._budget)
        if not optimal:
            return best, False
        self._rounds = cautious
        return safest, True

    def _new_rounds(self, penalty: int) -> Rounds:
        return Rounds(self._state, penalty, self._precedence, self._clashes)

    def _glance(self, length: int, legal: int) -> tuple[NDArray[np.int64], Indexes]:
        """Each guess's clash, and the useful legal guesses with the most promising first."""
        enough = int(np.searchsorted(np.cumsum(self._weights), _GLANCE_SHARE * self._total)) + 1
        seen = self._weights[: min(max(enough, _GLANCE_AT_LEAST), _GLANCE_AT_MOST)]
        clashes, bits_left = glance(self._state.table[: len(seen)], seen, length)
        own = np.zeros(len(self._words))
        own[: len(self._weights)] = self._weights
        promise = ((clashes - own) / seen.sum() + _GUESSES_PER_BIT * bits_left).round(9)
        order = np.lexsort((self._precedence[:legal], promise[:legal]))
        useless = (clashes == self._total - seen[0]) & (own == 0)
        return clashes, order[~useless[order]]

    def _value(self, score: Score) -> Value:
        rounds = self._rounds
        guesses = (score.cost - rounds.penalty * score.lost) / self._total + self._left_out
        losing = 1.0 if self._out_of_guesses else score.lost / self._total
        exact = score.exact and self._settled(score)
        return Value(self._words[score.guess], guesses, losing, exact)


def rough_values(guesses: tuple[str, ...], weights: Mapping[str, float]) -> list[float]:
    """A figure for each guess that moves with the weights much as its expected guesses do."""
    answers = sorted(weights, key=weights.__getitem__, reverse=True)
    letters = Spellings((*answers, *guesses)).letters
    whole = whole_weights(np.array([weights[word] for word in answers]))
    table = pattern_table(letters[: len(answers)], letters[len(answers) :])
    own = np.array([weights.get(word, 0) for word in guesses]) * whole[0] / weights[answers[0]]
    clashes, bits_left = glance(table, whole, letters.shape[1])
    # Bits tell more of how hard a position is than of which guess is best in it.
    bits = 0.75 * _entropy(whole) + bits_left / 3
    return [float(figure) for figure in (clashes - own) / whole.sum() + _GUESSES_PER_BIT * bits]


def _entropy(weights: NDArray[np.float64] | NDArray[np.int32]) -> float:
    """The bits in a choice with these weights."""
    chances = weights / weights.sum()
    return float(-(chances * np.log2(chances)).sum())


def _heaviest(weights: Mapping[str, float], count: int) -> list[str]:
    """The heaviest words, in order. Equal weights are mixed, so the first are a fair sample."""
    return sorted(weights, key=lambda word: (-weights[word], zlib.crc32(word.encode())))[:count]
