"""How the judge uses the two searches: the exact one where it applies, else the weighted one."""

import math
from collections.abc import Collection, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from tilewise.advice.preferences import Preferences, least_chances
from tilewise.base.lazy import cached_property
from tilewise.engine.exact.search import ORDINARY_BUDGET, OutOfBudgetError, Search
from tilewise.engine.node import Indexes, Node
from tilewise.engine.values import Shortlist, Standing, Value
from tilewise.engine.weighted.search import Terms, WeightedSearch
from tilewise.game import Position
from tilewise.lexicon import Lexicon
from tilewise.lexicon.vocabulary import vocabulary

# With more answers, no ordinary budget proves the best guess, or the total of a given one.
_MOST_TO_PROVE, _MOST_TO_TOTAL = 1000, 5000
_SHARE_FOR_TIES = 1 / 8  # of the budget, where the book already has a best guess
_NOTHING = Shortlist()


@dataclass(frozen=True, eq=False)
class Searches:
    """The searches of one position."""

    node: Node
    weights: Mapping[str, float]
    terms: Terms
    effort: float
    threads: int | None
    tries: Collection[str]

    @classmethod
    def of(
        cls,
        position: Position,
        weights: Mapping[str, float],
        wanted: Preferences,
        tries: Collection[str] = (),
    ) -> "Searches":
        """The searches that keep to a player's preferences."""
        lexicon = position.game.lexicon
        needs = _least_chances(lexicon, wanted.familiar)
        node = Node.of(position, weights).preferring(_obscurities(lexicon))
        if wanted.familiar:
            node = node.keeping(np.flatnonzero(needs == 0))
        terms = Terms(wanted.loss_cost, wanted.rough_loss_cost, needs)
        return cls(node, weights, terms, wanted.effort, wanted.threads, tries)

    def shortlist(
        self,
        top: int,
        known: Shortlist = _NOTHING,
        *,
        booked: Value | None = None,
        among: Collection[str] | None = None,
    ) -> Shortlist:
        """The `top` best guesses, of all or `among` some words.

        They start with those that are `known`. A `booked` guess is proved best, but a
        better-known word may be as good.
        """
        if booked:
            quick = self._proved(1, _NOTHING, _SHARE_FOR_TIES) if self._provable else _NOTHING
            known = quick if quick.optimal else Shortlist((booked,), optimal=True)
        if self._provable and among is None and len(known.values) < top:
            searched = self._proved(top, known)
            if searched.complete:
                return searched
            if searched.optimal or self._beats_weighted(searched):
                known = searched
        if len(known.values) >= top:
            return known._replace(values=known.values[:top])
        return self._filled(known, self.weighted.shortlist(top, among), top)

    def likeliest(self, top: int) -> Shortlist:
        """For the last guess: the `top` likeliest words. Of equal ones, the search chooses."""
        (quickest,) = self.weighted.shortlist(1).values
        words = dict.fromkeys([quickest.word, *self.weighted.by_promise()])
        winners = sorted(filter(self.weights.get, words), key=lambda word: -self.weights[word])
        return Shortlist(tuple(map(self.weighted.value, winners[:top])), True, True)

    def value(self, word: str) -> Value:
        """What one of the `tries` is worth."""
        if self._suits_exact and len(self.weights) <= _MOST_TO_TOTAL * max(1, self.effort):
            with suppress(OutOfBudgetError):
                total = self._exact().total(word)
                return self._exactly(word, total) if total else self._unsafe(word)
        return self.weighted.value(word)

    def standing(self, value: Value) -> Standing:
        """A legal word's place among the guesses that could be advised."""
        if self._provable and value.exact and not value.losing:
            with suppress(OutOfBudgetError):
                search, total = self._exact(), round(value.guesses * len(self.weights))
                return Standing(len(search.totals(self._rivals(search), total)) + 1, exact=True)
        return self.weighted.standing(value.word)

    @cached_property
    def weighted(self) -> WeightedSearch:
        """The weighted search, which keeps what it learns between questions."""
        return WeightedSearch(
            self.node, self.weights, self.terms, effort=self.effort, extras=self.tries
        )

    def _proved(self, top: int, known: Shortlist, share: float = 1) -> Shortlist:
        """The first guess is proved before the others, so that they cannot use up its budget."""
        search = self._exact(share)
        for count in sorted({1, top}):
            if count <= len(known.values):
                continue
            values, proven = self._best_advisable(search, count)
            if not proven or not values:
                return known if known.values else Shortlist(values)
            # Guesses that may lose have no total, so the weighted search may have to fill the list.
            full = len(values) == top or len(values) == len(self._rivals(search))
            known = self._filled(known, Shortlist(values, optimal=True, complete=full), top)
        return known

    def _best_advisable(self, search: Search, count: int) -> tuple[tuple[Value, ...], bool]:
        """The totals stay those of `solve`: only the guess to play now is held to be advisable."""
        asked = count
        while True:
            totals, proven = search.best(asked)
            values = tuple(self._exactly(*line) for line in totals if self._advisable(line[0]))
            if len(values) >= count or len(totals) < asked or not proven:
                return values[:count], proven
            asked *= 2

    def _beats_weighted(self, unproved: Shortlist) -> bool:
        """Whether what the exact search had found when its budget ended is the better advice."""
        rival = self.weighted.shortlist(1)
        if rival.optimal or not unproved.values:
            return False
        return unproved.values[0].order(math.inf) <= rival.values[0].order(math.inf)

    def _unsafe(self, word: str) -> Value:
        """The value of a guess that risks the game. Most of its groups can still be proved."""
        if self.node.guesses_left <= 2:
            return self.weighted.value(word)._replace(unsafe=True)
        sums, exact = np.array([len(self.weights), 0.0, 0.0]), True
        for group in self.node.split(word).values():
            weights = dict.fromkeys([group.spellings.words[i] for i in group.answers], 1.0)
            effort = self.effort * len(weights) / len(self.weights)
            rest = replace(self, node=group, weights=weights, effort=effort, tries=())
            (best,), optimal, _ = rest.shortlist(1)
            sums += np.rint(len(weights) * np.array([best.guesses, best.losing, best.overtime]))
            exact &= optimal
        guesses, losing, overtime = (sums / len(self.weights)).tolist()
        return Value(word, guesses, losing, exact, overtime, unsafe=True)

    def _filled(self, known: Shortlist, found: Shortlist, top: int) -> Shortlist:
        """What is known, followed by what was found besides, which cannot overtake it."""
        if not known.values:
            return found
        words, last = {value.word for value in known.values}, known.values[-1]
        bar = last.order(self.terms.loss_cost)
        more = [
            value.level_with(last) if value.order(self.terms.loss_cost) < bar else value
            for value in found.values
            if value.word not in words
        ]
        values = (*known.values, *more)[:top]
        return Shortlist(values, known.optimal, known.optimal and found.complete)

    def _rivals(self, search: Search) -> list[str]:
        return list(filter(self._advisable, search.by_promise()))

    def _advisable(self, word: str) -> bool:
        chance = (word in self.weights) / len(self.weights)
        return bool(chance >= self._needs[self.node.spellings.index[word]]) or word == self._first

    @cached_property
    def _first(self) -> str:
        """Of equally likely answers, the one that counts as the likeliest."""
        answers = self.node.answers
        return self.node.spellings.words[int(answers[self.node.in_tie_order(answers)[0]])]

    @property
    def _needs(self) -> NDArray[np.float64]:
        assert self.terms.least_chances is not None
        return self.terms.least_chances

    @cached_property
    def _suits_exact(self) -> bool:
        """It knows neither weights nor any price for a loss."""
        equal = len(set(self.weights.values())) == 1
        return equal and self.terms.loss_cost == math.inf and self.node.guesses_left > 0

    @property
    def _provable(self) -> bool:
        return self._suits_exact and len(self.weights) <= _MOST_TO_PROVE * max(1, self.effort)

    def _exact(self, share: float = 1) -> Search:
        work = share * self.effort * ORDINARY_BUDGET
        budget = math.ceil(work) if work < math.inf else None
        return Search(self.node, threads=self.threads, budget=budget)

    def _exactly(self, word: str, total: int) -> Value:
        return Value(word, total / len(self.weights), 0.0, exact=True)


@lru_cache(maxsize=8)
def _least_chances(lexicon: Lexicon, familiar: bool) -> NDArray[np.float64]:
    return np.array(least_chances(lexicon, familiar), np.float64)


@lru_cache(maxsize=8)
def _obscurities(lexicon: Lexicon) -> Indexes:
    """Each guess's place when the best known come first. Without any counts, the list decides."""
    if not (lexicon._origin or lexicon.frequencies):
        return np.arange(len(lexicon.guesses))
    keys = list(map(vocabulary(lexicon).obscurity, lexicon.guesses))
    return np.argsort(sorted(range(len(keys)), key=keys.__getitem__))
