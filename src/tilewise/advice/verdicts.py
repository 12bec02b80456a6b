"""The one cost of a guess, which gives both its verdict and its skill, and the scale of luck."""

import math
from statistics import NormalDist
from typing import Literal, NamedTuple

from tilewise.advice.preferences import USUAL_LOSS_COST, Preferences
from tilewise.advice.splits import Effect
from tilewise.engine.values import Value

Verdict = Literal["best", "good", "inaccurate", "mistake", "risky", "illegal"]

LABELS: dict[Verdict, str] = {
    "best": "Best",
    "good": "Good",
    "inaccurate": "Could be better",
    "mistake": "Costly",
    "risky": "Risky",
    "illegal": "Not allowed",
}
TOP_SCORE = 99
GOOD, _INACCURATE = 0.1, 0.3
"""The most that a guess may cost, and still earn the verdict."""
WHOLE_GUESS = 1.0
"""The cost at which no skill is left. A gamble that costs as much is risky."""
_TOO_FINE = 0.0005  # a difference that no screen would show
_LEEWAY = 0.5  # of a word's chance: nobody knows the chances as closely as the list states them
_LUCK = NormalDist(0, 0.7)  # about how a whole game's luck is spread, in guesses


class Option(NamedTuple):
    """A guess in a position, as the judge sees it."""

    value: Value
    proven: bool
    effect: Effect

    @property
    def guesses(self) -> float:
        """Those that a player would really make: the first one too many ends the count."""
        return self.value.guesses - self.value.overtime


class Gap(NamedTuple):
    """How much worse a guess is than the best one."""

    guesses: float
    """How much longer the game lasts on average. A gamble may shorten it."""
    risk: float
    """How much likelier it is to be lost."""
    risk_cost: float
    """That risk, priced in guesses."""
    cost: float
    """Both together, less the leeway for a likely word. Only a best guess has 0."""


def gap_between(played: Option, best: Option, wanted: Preferences, *, weighted: bool) -> Gap:
    """`weighted` says that some words are likelier than others, by a player's rough sense."""
    more, risk = round(played.guesses - best.guesses, 12), played.value.losing - best.value.losing
    if wanted.loss_cost < math.inf:
        price, worse = wanted.loss_cost, more + wanted.loss_cost * risk >= _TOO_FINE
    else:
        gave_up = played.value.unsafe and not best.value.losing
        price, worse = USUAL_LOSS_COST, gave_up or (round(risk, 12), more) > (0, 0)
    if not worse:
        return Gap(0.0, 0.0, 0.0, 0.0)
    leeway = _LEEWAY * played.effect.win_now * weighted
    # Leeway never excuses a risk that could have been avoided altogether.
    charged = risk - min(leeway, best.value.losing, max(risk, 0))
    # Where even the best guess often loses, a little more risk is a small part of what is at stake.
    risk_cost = price * charged / (1 + price * best.value.losing)
    return Gap(more, risk, risk_cost, max(more - leeway + risk_cost, _TOO_FINE))


def verdict_of(cost: float, *, gamble: bool) -> Verdict:
    """The verdict for a legal guess. Of a `gamble`, the reason is its risk."""
    if cost <= GOOD:
        return "good" if cost else "best"
    if cost <= _INACCURATE:
        return "inaccurate"
    return "risky" if gamble and cost >= WHOLE_GUESS else "mistake"


def skill_of(cost: float) -> int:
    """From 99 for the best guess to 0 for one that is a whole guess worse."""
    return max(0, math.floor(TOP_SCORE * (1 - cost / WHOLE_GUESS)))


def luck_score(luck: float) -> int:
    """Guesses that luck saved, on a scale from 0 to 99 on which none is 50."""
    return min(TOP_SCORE, round(100 * _LUCK.cdf(luck)))
