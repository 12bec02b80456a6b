"""How a run of games is summed up, whoever played them."""

import math
import statistics
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import field
from typing import Any, Self

from tilewise.base.results import Result

_FEWEST_FOR_INTERVAL = 5
_NORMAL = statistics.NormalDist().inv_cdf(0.975)
_T_OF_FEW = {2: 12.706, 3: 4.303, 4: 3.182}


def mean_of(values: Sequence[float]) -> float | None:
    """The mean, or None of no values."""
    return statistics.fmean(values) if values else None


def distribution_of(turns: Iterable[int]) -> dict[int, int]:
    """How many games took each number of guesses, fewest guesses first."""
    return dict(sorted(Counter(turns).items()))


def standard_error_of(values: Sequence[float]) -> float | None:
    """The standard error of the mean. A single value has none."""
    return statistics.stdev(values) / math.sqrt(len(values)) if len(values) > 1 else None


def interval_of(values: Sequence[float]) -> tuple[float, float] | None:
    """A 95% confidence interval for the mean, or None of fewer than five values."""
    if len(values) < _FEWEST_FOR_INTERVAL:
        return None
    mean, half = statistics.fmean(values), margin(len(values), statistics.variance(values))
    return mean - half, mean + half


def margin(count: int, variance: float) -> float:
    """Half the width of a 95% interval for the mean of two or more values, by Student's t."""
    z, freedom = _NORMAL, count - 1
    # The series around the normal value is within 2% from five values on.
    t = z + (z**3 + z) / (4 * freedom) + (5 * z**5 + 16 * z**3 + 3 * z) / (96 * freedom**2)
    return _T_OF_FEW.get(count, t) * math.sqrt(variance / count)


class Summary(Result, eq=False):
    """Games that were each played on until they were won, so that a lost game counts in full."""

    games: int
    """How many games were played."""
    total: int
    """The guesses of all games together."""
    mean: float
    """The guesses that a game took, on average."""
    worst: int
    """The guesses of the longest game."""
    lost: int
    """How many games took more guesses than the rules allow."""
    distribution: Mapping[int, int] = field(hash=False)
    """How many games took each number of guesses."""

    @classmethod
    def of(cls, turns: Sequence[int], allowed: int, **own_fields: Any) -> Self:
        """The result for games of these lengths, of which those over `allowed` are lost."""
        return cls(
            games=len(turns),
            total=sum(turns),
            mean=sum(turns) / len(turns),
            worst=max(turns),
            lost=sum(taken > allowed for taken in turns),
            distribution=distribution_of(turns),
            **own_fields,
        )
