"""The line above a share's squares: which game it is, which puzzle, and the score."""

import datetime
import re
from collections.abc import Iterator
from typing import NamedTuple

# No game allows 99 guesses, so WordleBot's "Skill 92/99" is no header.
HEADER = re.compile(
    r"(?<![\w/])(?P<used>\d\d?|[Xx])/(?P<allowed>[1-5]?\d)(?![\w/])(?P<star>\\?\*)?"
)
PUZZLE = re.compile(r"(?i)\bwordle\s+#?(\d[,.\s'’\u066c]?\d{3}|\d{1,3})(?![\d/-])")
FIRST_PUZZLE = datetime.date(2021, 6, 19)
_WORDLE = re.compile(
    rf"(?i)(?P<archive>\barchive\b[^\n]{{0,40}}\s{{1,4}})?"
    rf"(?P<puzzle>{PUZZLE.pattern.removeprefix('(?i)')})[^\w\n]{{1,8}}{HEADER.pattern}"
)


class Heading(NamedTuple):
    """A heading of the English game, from `start` to `end` of a text. A loss has no `turns`."""

    day: datetime.date
    turns: int | None
    hard: bool
    archive: bool
    start: int
    end: int


def wordle_headings(text: str) -> Iterator[Heading]:
    """Each heading such as `Wordle 1,234 3/6*`. Its day may not have come."""
    for found in _WORDLE.finditer(text):
        turns = int(found["used"]) if found["used"].isdigit() else None
        if int(found["allowed"]) == 6 and (turns is None or 1 <= turns <= 6):
            day = day_of_puzzle(found["puzzle"])
            yield Heading(day, turns, bool(found["star"]), bool(found["archive"]), *found.span())


def day_of_puzzle(number: str) -> datetime.date:
    """The day of the English game's puzzle whose number has these digits."""
    return FIRST_PUZZLE + datetime.timedelta(int(re.sub(r"\D", "", number)))


def puzzle_day(text: str) -> datetime.date | None:
    """The day of the last puzzle that the text names, as in `Wordle 1,234`."""
    numbers = PUZZLE.findall(text)
    return day_of_puzzle(numbers[-1]) if numbers else None
