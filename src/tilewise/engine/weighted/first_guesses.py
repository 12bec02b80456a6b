"""The top of the weighted search: the first guesses are compared, in passes that look ever wider.

Nothing else calls the recursion or sets its dials.
"""

import math
from collections.abc import Callable
from fractions import Fraction
from functools import partial
from typing import NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

from tilewise.base import progress
from tilewise.engine.meter import new_meter, spent
from tilewise.engine.node import Indexes
from tilewise.engine.threads import run_all
from tilewise.engine.weighted.recursion import cost_of
from tilewise.engine.weighted.state import HURRIED, NEVER_LOSE, NO_LIMIT, State

Outcome = TypeVar("Outcome")

ORDINARY_BUDGET = 180_000_000
"""Work, in about processor cycles."""


class Pass(NamedTuple):
    """How many first guesses are tried, and about how many replies in a group of all the weight."""

    guesses: int
    beam: int


_PASSES = Pass(6, 2), Pass(64, 8), Pass(512, 32), Pass(1 << 30, 1 << 40)
_LEAST_BUDGET = 3 * ORDINARY_BUDGET  # for the first pass, without which there is no advice
_WORK_PER_CALL = 20_000
_FINEST_PRICE = 1000  # parts of a guess


class Costing(NamedTuple):
    """A strategy that was found. They sort best first."""

    cost: int
    precedence: int
    guess: int
    lost: int
    overtime: int
    exact: bool


class FirstGuesses:
    """The first guesses of one position, at one price for losing.

    Guesses are columns of the state's table. `precedence` breaks ties, and `clashes` may leave
    out some answers.
    """

    def __init__(
        self, state: State, loss_cost: float, precedence: Indexes, clashes: NDArray[np.int64]
    ) -> None:
        memo = np.zeros(len(state.memo), state.memo.dtype)
        self._state = state._replace(memo=memo, dials=state.dials.copy())
        self._dials = self._state.dials[0]
        price = Fraction(min(loss_cost, NEVER_LOSE)).limit_denominator(_FINEST_PRICE)
        self._dials["penalty"], self._dials["fee"] = penalty, fee = price.as_integer_ratio()
        self.loss_cost, self._precedence = loss_cost, precedence
        self._scores: dict[int, Costing] = {}
        self._work, self._budget = 0, math.inf
        weight, left = self._dials["weight"], state.groups[0, 0]["left"]
        still_open = np.full(len(clashes), weight, np.int64)
        still_open[: len(state.weights)] -= state.weights
        self._floors = fee * (weight + still_open + clashes)
        self._floors += penalty * (still_open if left == 1 else clashes if left == 2 else 0)

    def rank(self, order: Indexes, keep: int, budget: float) -> tuple[list[Costing], bool]:
        """The best `keep` of these guesses, and whether that is proved. The likeliest lead."""
        return self._run(partial(self._rank, order, keep, budget), budget)

    def estimate(self, guess: int, beam: int) -> Costing:
        """The score of one guess within this beam, however much work that is."""
        return self._run(partial(self._play_out, guess, beam), math.inf)

    def better(
        self, order: Indexes, than: Costing, budget: float
    ) -> tuple[list[Costing], int, bool]:
        """The guesses that cost less, how many were looked at, and whether no other does."""
        return self._run(partial(self._better, order, than), budget)

    def guesses(self, score: Costing) -> int:
        """The sum over the answers of their weights times the guesses that they take."""
        return (score.cost - int(self._dials["penalty"]) * score.lost) // int(self._dials["fee"])

    def _run(self, job: Callable[[], Outcome], budget: float) -> Outcome:
        self._work, self._budget = 0, budget
        return run_all([job], stop=self._state.meter.stop)[0]

    def _rank(self, order: Indexes, keep: int, budget: float) -> tuple[list[Costing], bool]:
        known = order[np.isin(order, list(self._scores))]
        leaders = sorted(self._scores[guess] for guess in known.tolist())[:keep]
        for number, (count, beam) in enumerate(_PASSES):
            self._dials["beam"], self._dials["cuts"] = beam, 0
            self._budget = budget if number else max(budget, _LEAST_BUDGET)
            field = order[: max(count, keep)]
            if len(leaders) == keep:
                field = field[self._floors[field] < self._limit(leaders[-1], field)]
            queue = dict.fromkeys([leader.guess for leader in leaders] + field.tolist())
            for done, guess in enumerate(queue):
                # Passes take no foreseeable time, but the last is nearly all of a long search.
                last = number == len(_PASSES) - 1
                progress.report("Looking ahead", done / len(queue) if last else None)
                self._challenge(leaders, keep, guess)
                if self._halted:
                    return self._made_up(leaders, order, keep), False
        return leaders, not self._dials["cuts"]

    def _challenge(self, leaders: list[Costing], keep: int, guess: int) -> None:
        """Put the guess among the leaders if it belongs there. A leader may better its score."""
        held = next((leader for leader in leaders if leader.guess == guess), None)
        if held and held.exact:
            return
        rival = held or (leaders[-1] if len(leaders) == keep else None)
        if score := self._try(guess, int(self._limit(rival, guess)) if rival else NO_LIMIT):
            leaders[:] = sorted([score, *(leader for leader in leaders if leader != held)])[:keep]

    def _made_up(self, leaders: list[Costing], order: Indexes, keep: int) -> list[Costing]:
        """The leaders, and hurried scores for as many as the budget did not reach."""
        scored = {leader.guess for leader in leaders}
        missing = [guess for guess in order[:keep].tolist() if guess not in scored]
        for guess in missing[: keep - len(leaders)]:
            self._work, self._budget = 0, _LEAST_BUDGET
            leaders.append(self._play_out(guess, HURRIED))
        return sorted(leaders)

    def _play_out(self, guess: int, beam: int) -> Costing:
        self._dials["beam"] = beam
        score = self._try(guess, NO_LIMIT)
        assert score
        return score

    def _better(self, order: Indexes, than: Costing) -> tuple[list[Costing], int, bool]:
        self._dials["beam"] = _PASSES[-1 if than.exact else 0].beam
        self._dials["cuts"], better = 0, []
        for seen in np.flatnonzero(self._floors[order] < than.cost).tolist():
            score = self._scores.get(order[seen])
            if not score or score.cost >= than.cost:
                score = self._try(int(order[seen]), than.cost)
            if score:
                better.append(score)
            if self._halted:
                return better, seen, False
        return better, len(order), than.exact and not self._dials["cuts"]

    def _try(self, guess: int, limit: int) -> Costing | None:
        """The guess's score, if it is under the limit."""
        if self._floors[guess] >= limit:
            return None
        cuts = self._dials["cuts"]
        meter = new_meter(self._state.meter.stop, self._budget - self._work)
        cost, lost, overtime = cost_of(self._state._replace(meter=meter), 0, 0, guess, limit)
        self._work += spent(meter).work + _WORK_PER_CALL
        exact = bool(self._dials["cuts"] == cuts)
        if exact and not self._halted:
            self._floors[guess] = cost
        if cost == limit:
            return None
        score = Costing(cost, int(self._precedence[guess]), guess, lost, overtime, exact)
        self._scores[guess] = score
        return score

    def _limit(self, rival: Costing, guesses: int | Indexes) -> NDArray[np.int64]:
        """The least cost at which a guess falls behind the rival."""
        return np.add(np.int64(rival.cost), self._precedence[guesses] <= rival.precedence)

    @property
    def _halted(self) -> bool:
        return bool(self._work > self._budget or self._state.meter.stop[0])
