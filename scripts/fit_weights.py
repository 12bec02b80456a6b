"""Fit the weights of `nyt` to the past answers, print the numbers to embed, and test them.

    python scripts/fit_weights.py

Each day the game is taken to pick one of the words that it has not used, with a chance in
proportion to the word's appeal. That is a conditional logit, which Newton's method fits.
"""

import datetime
import math
import statistics
from collections import defaultdict
from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

import tilewise as tw
from tilewise.lexicon.builtin import builtin
from tilewise.lexicon.weights import LiveWeights, Model, Traits, repeat_factor

Floats = NDArray[np.float64]

HALF_LIFE_DAYS = 180
DAYS_AHEAD = 365
FIRST_TEST_YEAR = 2024
# Too few unlisted words have been answers to tell what kind they will be, so the fit starts from
# these beliefs, and is drawn back to them.
PRIOR = Traits(
    classic=4,
    added=1.5,
    in_dictionary=1,
    common=0.5,
    everyday=2,
    spoken=1,
    written=1.5,
    offensive=-3,
    plural=-4,
    past_tense=-2,
    doubled=0,
)
PRIOR_SPREAD = 1.0


def fit(answers: Iterable[tuple[datetime.date, str]], days_ahead: int = DAYS_AHEAD) -> Model:
    """The model for so many days after the last of these answers."""
    weights = LiveWeights(builtin)
    rows = {word: row for row, word in enumerate(weights)}
    first_uses = {word: date for date, word in sorted(answers, reverse=True) if word in rows}
    picks = sorted(first_uses, key=first_uses.__getitem__)
    ages = np.array([(first_uses[picks[-1]] - first_uses[word]).days for word in picks])
    traits = np.array([weights.traits(word) for word in rows], float)
    picked = [rows[word] for word in picks]
    effects = _likeliest_effects(traits, picked, 0.5 ** (ages / HALF_LIFE_DAYS)).round(2)
    appeal = np.exp(traits @ effects)
    days = len(picks) + days_ahead
    exposure = _exposure(appeal, days)
    fresh = appeal @ (1 / (1 + exposure * appeal))
    repeat = repeat_factor(fresh, appeal.sum() - fresh)
    return Model(Traits(*effects.tolist()), days, float(f"{exposure:.3g}"), round(float(repeat), 3))


def _likeliest_effects(traits: Floats, picked: list[int], importance: Floats) -> Floats:
    def over_unused(values: Floats) -> Floats:
        """For each day, the sum over the words that were unused that morning."""
        used = values[picked]
        return values.sum(axis=0) - used.cumsum(axis=0) + used

    effects, pull = np.array(PRIOR, float), PRIOR_SPREAD**-2
    for _ in range(30):
        appeal = np.exp(traits @ effects)[:, np.newaxis]
        totals = over_unused(appeal)
        means = over_unused(appeal * traits) / totals
        squares = over_unused(np.einsum("wi,wj->wij", appeal * traits, traits))
        spreads = squares / totals[:, np.newaxis] - np.einsum("di,dj->dij", means, means)
        slope = importance @ (traits[picked] - means) - pull * (effects - PRIOR)
        curvature = np.tensordot(importance, spreads, 1) + pull * np.eye(len(effects))
        effects += np.linalg.solve(curvature, slope)
    return effects


def _exposure(appeal: Floats, days: int) -> float:
    """The exposure at which `days` words are expected to be used."""
    exposure = 0.0
    for _ in range(100):
        unused = 1 / (1 + exposure * appeal)
        exposure += (days - (1 - unused).sum()) / (appeal @ unused**2)
    return exposure


def embedded_model() -> Model:
    """Fitted on the years before the test years, for a year after the last past answer."""
    answers = tw.read_history("nyt").dated
    early = [(date, word) for date, word in answers if date.year < FIRST_TEST_YEAR]
    return fit(early, len(answers) - len(early) + DAYS_AHEAD)


def bits_by_year(model: Model) -> dict[int, float]:
    """The mean surprise at each test year's new answers, given those that came before."""
    weights = LiveWeights(builtin, model)
    appeal = weights.knowing(model.days)
    unused = {word: appeal(word) for word in weights}
    bits = defaultdict(list)
    for date, word in tw.read_history("nyt").dated:
        if date.year >= FIRST_TEST_YEAR and word in unused:
            bits[date.year].append(math.log2(sum(unused.values()) / unused[word]))
        unused.pop(word, None)
    return {year: round(statistics.fmean(values), 3) for year, values in bits.items()}


if __name__ == "__main__":
    print(model := embedded_model())
    print("Bits of surprise for each answer:", bits_by_year(model))
