"""The results that Discord's Wordle app posts for the day before. They have no puzzle number."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from statistics import mode
from typing import NamedTuple, Self

from tilewise.base.errors import FileError
from tilewise.files.dates import SAY_THE_ORDER, Order, read_date
from tilewise.friends.chats.messages import ChatMessage
from tilewise.tiles.notation.headings import FIRST_PUZZLE

_RESULT = re.compile(r"(?m)^(?::crown:|[^\w\n])*+(?P<score>[1-6X])/6\W*?:(?P<players>.*)")
_MENTION = re.compile(r"<@!?(\d+)>|@((?:(?!\s<?@).)+)")
_STREAK = re.compile(r"(\d{1,4}) day streak")
_UNNAMED = "Unknown"  # the exporter's name for everyone whom it cannot look up


class DailySummary(NamedTuple):
    """One post: its players with their scores, and the group's streak or 0."""

    line: int
    stamp: str
    streak: int
    results: list[tuple[str, str]]

    @classmethod
    def of(cls, line: int, stamp: str, text: str) -> Self | None:
        """The summary that a post of the app is, if it is one."""
        results = [
            ("".join(mention).replace("\\", "").rstrip(", "), score)
            for score, players in _RESULT.findall(text)
            for mention in _MENTION.findall(players)
        ]
        streak = _STREAK.search(text)
        return cls(line, stamp, int(streak[1]) if streak else 0, results) if results else None


def as_shares(summaries: Sequence[DailySummary], day_first: bool | None) -> Iterator[ChatMessage]:
    """Each result as its player would have shared it."""
    puzzles = _by_streaks(_puzzles([it.stamp for it in summaries], day_first), summaries)
    for summary, puzzle in zip(summaries, puzzles, strict=True):
        for player, score in summary.results:
            if player != _UNNAMED:
                yield ChatMessage(summary.line, player, f"Wordle {puzzle} {score}/6")


def _puzzles(stamps: Sequence[str], day_first: bool | None) -> list[int]:
    """Summaries come daily, which tells days from months where the numbers alone do not."""
    either: list[Order] = ["dmy", "mdy"]
    readings = {
        tuple((day - FIRST_PUZZLE).days - 1 for it in stamps if (day := read_date(it, order)))
        for order in (either if day_first is None else [either[not day_first]])
    }
    whole = [it for it in readings if len(it) == len(stamps)]
    if not whole:
        raise FileError("The date of a daily summary cannot be read. Export the chat as JSON.")
    if whole[1:] and _in_a_row(whole[0]) == _in_a_row(whole[1]):
        cause = "The dates of the daily summaries may have the day or the month first."
        raise FileError(cause, *SAY_THE_ORDER)
    return list(max(whole, key=_in_a_row))


def _in_a_row(puzzles: Sequence[int]) -> int:
    return sum(later == earlier + 1 for earlier, later in pairwise(puzzles))


def _by_streaks(puzzles: Sequence[int], summaries: Sequence[DailySummary]) -> Iterator[int]:
    """Near midnight the exporter's clock can be a day out, but a streak counts every day once."""
    runs: list[list[tuple[int, int]]] = []
    for puzzle, summary in zip(puzzles, summaries, strict=True):
        start, streak = puzzle - summary.streak, summary.streak
        last_start, last_streak = runs[-1][-1] if runs else (0, 0)
        if not (0 < last_streak < streak and abs(start - last_start) <= 1):
            runs.append([])
        runs[-1].append((start, streak))
    for run in runs:
        usual = mode(start for start, _ in run)
        yield from (usual + streak for _, streak in run)
