"""The daily puzzle changes at each player's own midnight, so several days are "today" at once."""

import datetime
from collections import Counter

from tilewise.lexicon.builtin import LIVE_GAME
from tilewise.logbook.history import read_history

_WEST = datetime.timedelta(hours=-12)


def now() -> datetime.datetime:
    """The time in Greenwich."""
    return datetime.datetime.now(datetime.UTC)


def open_answers() -> dict[datetime.date, str]:
    """The answers of the days that are over everywhere, but for the few that had two."""
    dated, still_on = read_history(LIVE_GAME).dated, (now() + _WEST).date()
    answers_of = Counter(day for day, _ in dated)
    return {day: word for day, word in dated if day < still_on and answers_of[day] == 1}


def days_of_answers() -> dict[str, datetime.date]:
    """The day of each of those answers that has come only once."""
    answers = open_answers()
    times = Counter(answers.values())
    return {word: day for day, word in answers.items() if times[word] == 1}
