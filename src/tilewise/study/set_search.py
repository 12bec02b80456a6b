"""Choosing the words of an opening set: one at a time, or the best as a whole."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import ceil

import numpy as np

from tilewise.base import progress
from tilewise.engine.cover import MOST_LETTERS, heaviest_cover
from tilewise.engine.groups import Numbers
from tilewise.engine.table import Letters
from tilewise.study.sets import SetScorer
from tilewise.study.sure_sets import losing_lines, mend

# In steps of a few nanoseconds.
_PROOF_BUDGET = 10**10
_SWAP_BUDGET = 10**9


@dataclass(frozen=True)
class SetSearch:
    """Finds `count` words of the pool, as indexes, to go with the words given."""

    scorer: SetScorer
    given: Sequence[Letters]
    pool: Letters
    count: int

    def greedy(self, start: Sequence[int] = ()) -> list[int]:
        """Fill up a set, each time with the first word that gains most."""
        picks = list(start)
        while len(picks) < self.count:
            picks.append(int(self._with_each(picks).argmax()))
        return picks

    def best(self, effort: float) -> tuple[list[int], bool]:
        """The best set found, with the word that gains most first, and whether it is proved."""
        picks = self.greedy()
        if self.is_surely_best(picks):
            return picks, True
        if self.scorer.by == "coverage" and np.count_nonzero(self._weights()) <= MOST_LETTERS:
            picks, proven = self._prove(picks, ceil(effort * _PROOF_BUDGET))
        else:
            picks = self._restart(picks, ceil(effort * _SWAP_BUDGET))
            proven = self.is_surely_best(picks)
        in_order = SetSearch(self.scorer, self.given, self.pool[sorted(picks)], self.count).greedy()
        return [sorted(picks)[at] for at in in_order], proven

    def surest(self, guesses: int, effort: float, *, fewest: bool) -> list[int]:
        """A set after which plain guessing wins within `guesses`, or the nearest to one found.

        With `fewest`, it goes on to smaller sets for as long as it finds one.
        """
        answers, sure = self.scorer.answers, None
        for count in range(self.count, 0, -1):
            start = replace(self, scorer=SetScorer("entropy", answers), count=count).greedy()
            left = guesses - len(self.given) - count
            picks = mend(answers.letters, self.given, self.pool, start, left, effort)
            found, complete = losing_lines(answers.letters, [*self.given, *self.pool[picks]], left)
            if len(found) or not complete or not fewest:
                return sure or picks
            sure = picks
        return sure or []

    def is_surely_best(self, picks: list[int]) -> bool:
        """Whether every choice has been seen, or nothing is left to gain."""
        return self.count in (0, 1, len(self.pool)) or self._units(picks) == self.scorer.ceiling

    def _units(self, picks: list[int]) -> int:
        return self.scorer.units([*self.given, *self.pool[picks]])

    def _with_each(self, picks: list[int]) -> Numbers:
        units = self.scorer.with_each([*self.given, *self.pool[picks]], self.pool)
        units[picks] = -1
        return units

    def _weights(self) -> Numbers:
        weights = self.scorer.answers.overall.copy()
        for word in self.given:
            weights[word] = 0
        return weights

    def _prove(self, picks: list[int], budget: int) -> tuple[list[int], bool]:
        # The better the set to beat, the more the bound cuts.
        picks = self._climb(picks, self.scorer.work + budget)
        weights = self._weights()
        rising = np.argsort(weights, kind="stable")[np.count_nonzero(weights == 0) :]
        bits = np.zeros(len(weights), np.int64)
        bits[rising] = 1 << np.arange(len(rising), dtype=np.int64)
        masks = np.bitwise_or.reduce(bits[self.pool], axis=1)
        beat = self._units(picks) - self._units([])
        cover = heaviest_cover(masks, weights[rising], self.count, beat, budget)
        return self.greedy(cover.words or picks), cover.proven

    def _restart(self, picks: list[int], budget: int) -> list[int]:
        """Climb from the greedy set, then from the sets that other good first words lead to."""
        limit, best = self.scorer.work + budget, picks
        for first in np.argsort(-self._with_each([]), kind="stable").tolist():
            if self.scorer.work >= limit or self.is_surely_best(best):
                break
            progress.report("Looking for a better set", 1 - (limit - self.scorer.work) / budget)
            with progress.watch(None):
                best = max(best, self._climb(self.greedy([first]), limit), key=self._units)
        return best

    def _climb(self, picks: list[int], limit: int) -> list[int]:
        """Swap each word in turn for the best to go with the others, until none changes."""
        units, settled = self._units(picks), 1  # the last word was chosen for the others
        while settled < self.count and self.scorer.work < limit:
            oldest, *others = picks
            options = self._with_each(others)
            if options.max() > units:
                picks, units, settled = [*others, int(options.argmax())], options.max(), 1
            else:
                picks, settled = [*others, oldest], settled + 1
        return picks
