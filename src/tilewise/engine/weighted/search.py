"""The door to the weighted search: the best guesses when answers have weights."""

import math
import zlib
from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tilewise.base.lazy import cached_property
from tilewise.engine.node import Indexes, Node, Spellings
from tilewise.engine.table import pattern_table, pattern_type
from tilewise.engine.values import Shortlist, Standing, Value
from tilewise.engine.weighted.first_guesses import ORDINARY_BUDGET, Costing, FirstGuesses
from tilewise.engine.weighted.one_step import one_step
from tilewise.engine.weighted.state import Roster, new_state, whole_weights

_GUESSES_PER_BIT = 0.17
_LARGEST_TABLE = 1 << 27
_MANY_ANSWERS = 3200  # of more than these, the lightest are left out
_ENOUGH_WEIGHT = 0.995
_FEWEST_ORDERING, _MOST_ORDERING = 64, 2048  # answers by which the first guesses are put in order
_WORK_PER_CELL, _WORK_PER_ORDERING_CELL = 1, 4


class Terms(NamedTuple):
    """What a search aims at, and which words it may play."""

    loss_cost: float = math.inf
    rough_loss_cost: float = math.inf
    """The price of a loss until the position proves small enough to search to the end.

    A beam overlooks some ways of saving a rare word. If any loss outweighs any number of
    guesses, those oversights choose the guess.
    """
    least_chances: NDArray[np.float64] | None = None
    """For each word, the chance of winning that it needs in order to be played.

    The likeliest answer needs none, unless its figure is infinite and other answers fit.
    """


class WeightedSearch:
    """The search of one position. The node's own answers give way to those of `weights`.

    `effort` is a multiple of the ordinary budget, and may be infinite. `extras` are words that
    may be asked about although the search would not play them. They change no other result.
    """

    def __init__(
        self,
        node: Node,
        weights: Mapping[str, float],
        terms: Terms = Terms(),  # noqa: B008 (it cannot change)
        *,
        effort: float = 1.0,
        extras: Collection[str] = (),
    ) -> None:
        spellings, self._loss_cost = node.spellings, terms.loss_cost
        needs = terms.least_chances
        needs = np.zeros(len(spellings.words)) if needs is None else needs
        free = node.legal[needs[node.legal] == 0]
        answers = _answers(node, weights, needs, math.inf if effort == math.inf else len(free))
        legal = np.concatenate([answers, np.setdiff1d(free, answers, assume_unique=True)])
        self._words = [spellings.words[index] for index in legal.tolist()]
        extras = sorted(set(extras).difference(self._words))
        whole = whole_weights(np.array([weights[word] for word in self._words[: len(answers)]]))
        self._words += extras
        letters = np.vstack([spellings.letters[legal], *map(spellings.spell, extras)])
        self._roster = Roster(letters, whole, needs[legal])
        memo_bits = 16 + int(math.log2(min(max(effort, 1), 64)))
        self._state = new_state(self._roster, node.mode, node.guesses_left, memo_bits)
        self._total, self._out_of_guesses = int(whole.sum()), not node.guesses_left
        self._whole = len(answers) == len(weights)
        self._bits_left_out = (
            0 if self._whole else _entropy(np.array(list(weights.values()))) - _entropy(whole)
        )
        self._precedence = np.full(len(self._words), len(legal))
        self._precedence[node.in_tie_order(legal)] = np.arange(len(legal))
        ordering = min(max(_enough(whole), _FEWEST_ORDERING), _MOST_ORDERING, len(whole))
        self._clashes, self._order = self._by_one_step(whole[:ordering])
        self._set_up = len(legal) * (
            _WORK_PER_CELL * len(whole) + _WORK_PER_ORDERING_CELL * ordering
        )
        self._budget = effort * ORDINARY_BUDGET
        rough = effort < math.inf and whole.min() < whole.max()
        self._first = self._at_price(terms.rough_loss_cost if rough else terms.loss_cost)

    def shortlist(self, top: int, among: Collection[str] | None = None) -> Shortlist:
        """The `top` best guesses, of all that are useful or of those `among` some words.

        The first does not depend on `top`, since it has a budget to itself.
        """
        order = self._order
        if among is not None:
            order = order[[self._words[guess] in among for guess in order.tolist()]]
        best, optimal = self._best_of_all if among is None else (self._best(order)[0], False)
        others, complete = order[order != best.guess], True
        rest: list[Costing] = []
        if top > 1 and len(others):
            rest, complete = self._first.rank(others, top - 1, self._budget / 4)
        # More work may put a runner-up a hair ahead. That is within what the estimates can tell.
        level = best._replace(exact=False)
        rest = [s if s.cost >= best.cost else level._replace(guess=s.guess) for s in rest]
        optimal &= self._whole
        complete &= self._settled(*rest)
        return Shortlist(tuple(map(self._value, [best, *rest])), optimal, optimal and complete)

    def value(self, word: str) -> Value:
        """What a word that the search would play, or an extra, is worth."""
        return self._value(self._score(word))

    def estimate(self, word: str, beam: int) -> Value:
        """The same within a given beam and no budget, so that the words' values compare fairly."""
        return self._value(self._first.estimate(self._words.index(word), beam))

    def by_promise(self) -> list[str]:
        """The useful guesses, those likeliest to be best first."""
        return [self._words[guess] for guess in self._order.tolist()]

    def standing(self, word: str) -> Standing:
        """A word's place among the guesses that the search would play."""
        score = self._score(word)
        better, seen, exact = self._first.better(self._order, score, self._budget / 4)
        # Guesses that the budget did not reach are taken to be as good as they look.
        unseen = self._order[seen:].tolist()
        ahead = len(better) + (unseen.index(score.guess) if score.guess in unseen else 0)
        return Standing(ahead + 1, exact and self._settled(score, *better))

    def _settled(self, *scores: Costing) -> bool:
        """Whether these scores rank as they would for all the answers, at the true loss cost."""
        priced = self._first.loss_cost == self._loss_cost or not any(s.lost for s in scores)
        return priced and self._whole

    def _score(self, word: str) -> Costing:
        (score,), _ = self._first.rank(np.array([self._words.index(word)]), 1, self._budget / 4)
        return score

    @cached_property
    def _best_of_all(self) -> tuple[Costing, bool]:
        return self._best(self._order)

    def _best(self, order: Indexes) -> tuple[Costing, bool]:
        (best,), optimal = self._first.rank(order, 1, self._budget - self._set_up)
        # A best guess that never loses is also best at any higher price.
        if not optimal or not best.lost or self._first.loss_cost == self._loss_cost:
            return best, optimal
        cautious = self._at_price(self._loss_cost)
        (safest,), optimal = cautious.rank(order, 1, self._budget)
        if not optimal:
            return best, False
        self._first = cautious
        return safest, True

    def _at_price(self, loss_cost: float) -> FirstGuesses:
        return FirstGuesses(self._state, loss_cost, self._precedence, self._clashes)

    def _by_one_step(self, seen: NDArray[np.int32]) -> tuple[NDArray[np.int64], Indexes]:
        """Each guess's clash, and the useful guesses with the most promising first."""
        letters, weights, needs = self._roster
        clashes, bits_left = one_step(self._state.table[: len(seen)], seen, letters.shape[1])
        own = np.zeros(len(letters))
        own[: len(weights)] = weights
        promise = ((clashes - own) / seen.sum() + _GUESSES_PER_BIT * bits_left).round(9)
        useful = (clashes < self._total - seen[0]) | (own > 0)
        playable = useful[: len(needs)] & (own[: len(needs)] >= needs * self._total)
        playable[0] = True
        guesses = np.flatnonzero(playable)
        return clashes, guesses[np.lexsort((self._precedence[guesses], promise[guesses]))]

    def _value(self, score: Costing) -> Value:
        guesses = self._first.guesses(score) / self._total + _GUESSES_PER_BIT * self._bits_left_out
        losing = 1.0 if self._out_of_guesses else score.lost / self._total
        exact = score.exact and self._settled(score)
        overtime = score.overtime / self._total - self._out_of_guesses
        return Value(self._words[score.guess], guesses, losing, exact, overtime)


def rough_values(guesses: Sequence[str], weights: Mapping[str, float]) -> list[float]:
    """A figure for each guess that moves with the weights much as its expected guesses do."""
    answers = sorted(weights, key=weights.__getitem__, reverse=True)
    letters = Spellings((*answers, *guesses)).letters
    whole = whole_weights(np.array([weights[word] for word in answers]))
    table = pattern_table(letters[: len(answers)], letters[len(answers) :])
    own = np.array([weights.get(word, 0) for word in guesses]) * whole[0] / weights[answers[0]]
    clashes, bits_left = one_step(table, whole, letters.shape[1])
    # Bits tell more of how hard a position is than of which guess is best in it.
    bits = 0.75 * _entropy(whole) + bits_left / 3
    return [float(figure) for figure in (clashes - own) / whole.sum() + _GUESSES_PER_BIT * bits]


def _answers(
    node: Node, weights: Mapping[str, float], needs: NDArray[np.float64], guesses: float
) -> Indexes:
    """The answers to play out beside so many guesses, in the order that the state asks for."""
    # Equal weights are mixed, so that the first are a fair sample.
    words = sorted(weights, key=lambda word: (-weights[word], zlib.crc32(word.encode())))
    answers, heavy = node.spellings.indexes(words), np.array([weights[word] for word in words])
    if guesses < math.inf:
        cells = _LARGEST_TABLE // pattern_type(node.spellings.letters.shape[1]).itemsize
        room = cells // (int(guesses) + np.count_nonzero(needs[answers]))
        answers = answers[: min(room, max(_MANY_ANSWERS, _enough(heavy)))]
    # Of equal answers that are played only when first in their group, ties decide which that is.
    ties = np.argsort(node.in_tie_order(answers)) * (needs[answers] > 0)
    return answers[np.lexsort((ties, -heavy[: len(answers)], np.isinf(needs[answers])))]


def _enough(weights: NDArray[np.float64] | NDArray[np.int32]) -> int:
    """How many of the first weights make up nearly all of the sum."""
    return int(np.searchsorted(np.cumsum(weights), _ENOUGH_WEIGHT * weights.sum())) + 1


def _entropy(weights: NDArray[np.float64] | NDArray[np.int32]) -> float:
    """The bits in a choice with these weights."""
    chances = weights / weights.sum()
    return float(-(chances * np.log2(chances)).sum())
