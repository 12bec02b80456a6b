"""The top of the weighted search: first guesses compete, in rounds that look ever wider."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

from tilewise.base import progress
from tilewise.engine.node import Indexes
from tilewise.engine.threads import run_all
from tilewise.engine.weighted.search import cost_of
from tilewise.engine.weighted.state import NO_LIMIT, State

Outcome = TypeVar("Outcome")


class Round(NamedTuple):
    """How many first guesses are tried, and about how many replies in a group of all the weight."""

    entrants: int
    beam: int


ROUNDS = Round(6, 2), Round(64, 8), Round(512, 32), Round(1 << 40, 1 << 40)
_WORK_PER_CALL = 20_000


class Score(NamedTuple):
    """The cost of a strategy that was found. Scores sort best first."""

    cost: int
    precedence: int
    guess: int
    lost: int
    exact: bool


class Rounds:
    """The first guesses of one position, under one penalty for losing.

    Guesses are columns of the state's table. `precedence` breaks ties, and `clashes` may leave
    out some answers.
    """

    def __init__(
        self, state: State, penalty: int, precedence: Indexes, clashes: NDArray[np.int64]
    ) -> None:
        memo = np.zeros(len(state.memo), state.memo.dtype)
        self._state = state._replace(memo=memo, dials=state.dials.copy())
        self._dials = self._state.dials[0]
        self._dials["penalty"] = self.penalty = penalty
        self._precedence = precedence
        self._scores: dict[int, Score] = {}
        weight, left = self._dials["weight"], state.groups[0, 0]["left"]
        still_open = np.full(len(clashes), weight)
        still_open[: len(state.weights)] -= state.weights
        self._floors = weight + still_open + clashes
        self._floors += penalty * (still_open if left == 1 else clashes if left == 2 else 0)

    def rank(self, order: Indexes, keep: int, budget: float) -> tuple[list[Score], bool]:
        """The best `keep` of these guesses, and whether that is proved. Give the likeliest first.

        However small the budget, the first round is played out.
        """
        return self._run(partial(self._rank, order, keep), budget)

    def score(self, guess: int, budget: float) -> Score:
        """The score of one guess."""
        (score,), _ = self.rank(np.array([guess]), 1, budget)
        return score

    def estimate(self, guess: int, beam: int) -> Score:
        """The score of one guess within this beam, however much work that is."""
        self._dials["beam"] = beam
        score = self._run(partial(self._try, guess, NO_LIMIT), NO_LIMIT)
        assert score
        return score

    def better(self, order: Indexes, than: Score, budget: float) -> tuple[list[Score], int, bool]:
        """The guesses that cost less, how many were looked at, and whether no other does."""
        return self._run(partial(self._better, order, than), budget)

    def _run(self, job: Callable[[], Outcome], budget: float) -> Outcome:
        self._dials["work"] = 0
        self._dials["budget"] = int(min(budget, NO_LIMIT))
        return run_all([job], stop=self._state.stop)[0]

    def _rank(self, order: Indexes, keep: int) -> tuple[list[Score], bool]:
        known = order[np.isin(order, list(self._scores))]
        leaders = sorted(self._scores[guess] for guess in known.tolist())[:keep]
        budget = self._dials["budget"]
        for number, (entrants, beam) in enumerate(ROUNDS):
            self._dials["beam"], self._dials["cuts"] = beam, 0
            self._dials["budget"] = budget if number else NO_LIMIT
            field = order[: max(entrants, keep)]
            if len(leaders) == keep:
                field = field[self._floors[field] < self._limit(leaders[-1], field)]
            queue = dict.fromkeys([leader.guess for leader in leaders] + field.tolist())
            for done, guess in enumerate(queue):
                # Rounds take no foreseeable time, but the last is nearly all of a long search.
                last = number == len(ROUNDS) - 1
                progress.report("Looking ahead", done / len(queue) if last else None)
                self._challenge(leaders, keep, guess)
                if self._halted:
                    return leaders, False
        return leaders, not self._dials["cuts"]

    def _challenge(self, leaders: list[Score], keep: int, guess: int) -> None:
        """Put the guess among the leaders if it belongs there. A leader may better its score."""
        held = next((leader for leader in leaders if leader.guess == guess), None)
        if held and held.exact:
            return
        rival = held or (leaders[-1] if len(leaders) == keep else None)
        if score := self._try(guess, int(self._limit(rival, guess)) if rival else NO_LIMIT):
            leaders[:] = sorted([score, *(leader for leader in leaders if leader != held)])[:keep]

    def _better(self, order: Indexes, than: Score) -> tuple[list[Score], int, bool]:
        self._dials["beam"] = ROUNDS[-1 if than.exact else 0].beam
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

    def _try(self, guess: int, limit: int) -> Score | None:
        """The guess's score, if it is under the limit."""
        if self._floors[guess] >= limit:
            return None
        cuts = self._dials["cuts"]
        self._dials["work"] += _WORK_PER_CALL
        cost, lost = cost_of(self._state, 0, 0, guess, limit)
        exact = bool(self._dials["cuts"] == cuts)
        if exact and not self._halted:
            self._floors[guess] = cost
        if cost == limit:
            return None
        self._scores[guess] = Score(cost, int(self._precedence[guess]), guess, lost, exact)
        return self._scores[guess]

    def _limit(self, rival: Score, guesses: int | Indexes) -> NDArray[np.int64]:
        """The least cost at which a guess falls behind the rival."""
        return np.add(rival.cost, self._precedence[guesses] <= rival.precedence)

    @property
    def _halted(self) -> bool:
        return bool(self._dials["work"] > self._dials["budget"] or self._state.stop[0])
