"""Rate each word of `nyt` by a fit to the past answers, write the ratings, and test them.

    python scripts/fit_weights.py

Each day the game is taken to pick one of the words that it has not used, with a chance in
proportion to the word's appeal. That is a conditional logit, which Newton's method fits.
"""

import datetime
import gzip
import math
import statistics
from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tilewise.lexicon import weights
from tilewise.lexicon.builtin import builtin
from tilewise.lexicon.english import word_table
from tilewise.lexicon.known import embedded_answers
from tilewise.lexicon.vocabulary import vocabulary

Floats = NDArray[np.float64]

FIRST_BLIND_YEAR = 2026
"""No answer from this year on goes into the fit, or into the choice of any setting."""
HALF_LIFE_DAYS = 180
# The counts beyond which a word is no rarer or commoner. Films tell the common words apart, and
# the web the rare ones: KEFIR, which people write, from EYRIR, which only dictionaries hold.
IN_FILMS, ON_THE_WEB = (50, 5000), (3, 100)
WORDS = builtin("nyt").guesses


class Traits(NamedTuple):
    """What the model knows of a word, each from 0 to 1, or how much each of those counts."""

    classic: float
    added: float
    in_dictionary: float
    common: float
    everyday: float
    spoken: float
    written: float
    offensive: float
    plural: float
    past_tense: float
    doubled: float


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


@cache
def traits() -> list[Traits]:
    """The traits of each allowed word."""
    classic, listed, common = (set(builtin(it).answers) for it in ("nyt-2022", "nyt", "english"))
    known, table, stems = vocabulary(builtin("nyt")), word_table(5), builtin("english", 4)
    films = dict(zip(table.words, map(int, table.in_films), strict=True))
    web = dict(zip(table.words, map(int, table.on_the_web), strict=True))

    def is_plural(word: str) -> bool:
        # ATLAS, LORIS, ETHOS and BONUS are no plurals, but SOFAS, TAXIS, TACOS and MENUS are.
        return word[-1] == "s" != word[-2] and (word[-2] not in "aiou" or word[:-1] in stems)

    return [
        Traits(
            classic=word in classic,
            added=word in listed and word not in classic,
            in_dictionary=word in builtin("english"),
            common=word in common,
            everyday=word in known.everyday,
            spoken=on_a_log_scale(films.get(word, 0), *IN_FILMS),
            written=on_a_log_scale(web.get(word, 0), *ON_THE_WEB),
            offensive=word in known.offensive,
            plural=is_plural(word) and word not in listed,
            past_tense=word.endswith("ed") and not word.endswith("eed"),
            doubled=len(set(word)) < len(word),
        )
        for word in WORDS
    ]


def on_a_log_scale(count: int, least: int, most: int) -> float:
    """A count, as a number from 0 at `least` to 1 at `most`."""
    return math.log(min(max(count, least), most) / least, most / least)


def fit(answers: Iterable[tuple[datetime.date, str]]) -> Traits:
    """How much each trait adds to the logarithm of a word's appeal."""
    rows = {word: row for row, word in enumerate(WORDS)}
    first_uses = {word: date for date, word in sorted(answers, reverse=True) if word in rows}
    picks = sorted(first_uses, key=first_uses.__getitem__)
    ages = np.array([(first_uses[picks[-1]] - first_uses[word]).days for word in picks])
    picked, importance = [rows[word] for word in picks], 0.5 ** (ages / HALF_LIFE_DAYS)
    effects = _likeliest_effects(np.array(traits(), float), picked, importance)
    return Traits(*effects.round(2).tolist())


def _likeliest_effects(traits: Floats, picked: list[int], importance: Floats) -> Floats:
    def over_unused(values: Floats) -> Floats:
        """For each day, the sum over the words that were unused that morning."""
        used = values[picked]
        return values.sum(axis=0) - used.cumsum(axis=0) + used

    effects, pull = np.array(PRIOR, float), PRIOR_SPREAD**-2
    for _ in range(10):
        appeal = np.exp(traits @ effects)[:, np.newaxis]
        totals = over_unused(appeal)
        means = over_unused(appeal * traits) / totals
        squares = over_unused(np.einsum("wi,wj->wij", appeal * traits, traits))
        spreads = squares / totals[:, np.newaxis] - np.einsum("di,dj->dij", means, means)
        slope = importance @ (traits[picked] - means) - pull * (effects - PRIOR)
        curvature = np.tensordot(importance, spreads, 1) + pull * np.eye(len(effects))
        effects += np.linalg.solve(curvature, slope)
    return effects


def fit_before(year: int) -> Traits:
    return fit(answer for answer in embedded_answers() if answer[0].year < year)


def ratings_text(effects: Traits) -> bytes:
    """The ratings as lexicon/weights.py reads them."""
    lines = []
    for its in traits():
        kind = weights.CLASSIC if its.classic else weights.ADDED if its.added else weights.UNLISTED
        lines.append(f"{kind}{round(math.fsum(np.multiply(effects, its)), 9):.1f}\n")
    return "".join(lines).encode()


def surprise(year: int) -> tuple[float, float]:
    """The mean bits of surprise at a year's answers, without a history and with one.

    The fit knows only earlier years, and each day's habits only earlier days.
    """
    ratings, bits = weights.parse_ratings(WORDS, ratings_text(fit_before(year))), []
    for date, answer in embedded_answers():
        if date.year == year:
            earlier = [word for day, word in embedded_answers() if day < date]
            live = weights.LiveWeights(WORDS, earlier, ratings)
            both = map(live.knowing, (set(), set(earlier)))
            bits.append([math.log2(sum(map(weight, WORDS)) / weight(answer)) for weight in both])
    without, knowing = (round(statistics.fmean(column), 3) for column in zip(*bits, strict=True))
    return without, knowing


if __name__ == "__main__":
    print(fitted := fit_before(FIRST_BLIND_YEAR))
    weights.RATINGS.write_bytes(gzip.compress(ratings_text(fitted), mtime=0))
    for year in range(FIRST_BLIND_YEAR - 2, FIRST_BLIND_YEAR):
        print(f"Bits of surprise in {year}, without and with history:", *surprise(year))
