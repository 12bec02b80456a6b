"""A player's usual first word, which shows in the first rows of their grids."""

import datetime
import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from functools import cache
from statistics import fmean
from typing import NamedTuple

import numpy as np

from tilewise.advice.chances import weights_in
from tilewise.advice.judge import Judge
from tilewise.advice.preferences import Preferences
from tilewise.base.progress import report
from tilewise.engine.table import tiles_of
from tilewise.engine.weighted.search import rough_values
from tilewise.friends.scores import DayScore
from tilewise.game import Game
from tilewise.lexicon.builtin import LIVE_GAME
from tilewise.study.tables import table
from tilewise.tiles.feedback import colour

# In real chats, some word fits up to a fifth of the first rows of a player who has no habit.
_LEAST_SHARE = 0.3
_FALSE_ALARMS = 0.01
_FEWEST_DAYS = 5
_SAMPLE = 201


class UsualOpener(NamedTuple):
    """A word, and the share of a player's first rows that it would have given."""

    word: str
    share: float


def usual_openers(
    scores: Iterable[DayScore], answers: Mapping[datetime.date, str]
) -> dict[str, UsualOpener]:
    """The opener of each player who has one that stands out from chance."""
    first_rows: defaultdict[str, dict[str, str]] = defaultdict(dict)
    for score in scores:
        if score.tiles and score.day in answers:
            first_rows[score.player][answers[score.day]] = score.tiles[0]
    enough = {player: rows for player, rows in first_rows.items() if len(rows) >= _FEWEST_DAYS}
    if not enough:
        return {}
    report("Working out openers")
    met = sorted({it for rows in enough.values() for it in rows if it in _game().lexicon})
    codes = table(_game(), answers=met, of="codes")
    codes_of = dict(zip(met, codes.values.T, strict=True))
    code_of = {tiles_of(code, 5): code for code in range(3**5)}
    found = {}
    for done, (player, rows) in enumerate(enough.items()):
        report("Working out openers", done / len(enough))
        fits = np.zeros(len(codes.guesses), np.uint16)
        for answer in rows.keys() & codes_of.keys():
            fits += codes_of[answer] == code_of[rows[answer]]
        word, most = codes.guesses[fits.argmax()], int(fits.max())
        is_clear = most >= _LEAST_SHARE * len(rows) and (fits == most).sum() == 1
        if is_clear and _chance(word, rows, most) * len(fits) < _FALSE_ALARMS:
            found[player] = UsualOpener(word, most / len(rows))
    return found


def _chance(word: str, rows: Mapping[str, str], fits: int) -> float:
    """Chernoff's bound on the chance that so many rows fit a word that was never played.

    A word of rare letters often gets five greys, so such a row says little.
    """
    given = Counter(colour(word, answer) for answer in _some_answers())
    expected = fmean((given[row] + 1) / (given.total() + 1) for row in rows.values())
    share = fits / len(rows)
    if share <= expected:
        return 1
    misses = (1 - share) * math.log((1 - share) / (1 - expected)) if share < 1 else 0
    return math.exp(-len(rows) * (share * math.log(share / expected) + misses))


@cache
def cost_of(word: str) -> float:
    """The guesses a game that an opener costs beside the best, if the best play follows both."""
    judge = Judge(_game().start, Preferences.of(_game().lexicon, threads=1), [word])
    return max(0.0, judge.value(word).guesses - judge.shortlist(1).values[0].guesses)


def saving_of(word: str) -> float:
    """The guesses a game that it saves beside an ordinary word. Below 0, it is the worse."""
    return cost_of(_ordinary_word()) - cost_of(word)


@cache
def _ordinary_word() -> str:
    """An answer that is a middling opener."""
    words = _some_answers()
    ranked = sorted(zip(rough_values(words, weights_in(_game().start)), words, strict=True))
    return ranked[len(ranked) // 2][1]


def _some_answers() -> tuple[str, ...]:
    answers = _game().lexicon.answers
    return answers[:: len(answers) // _SAMPLE]


@cache
def _game() -> Game:
    return Game(LIVE_GAME)
