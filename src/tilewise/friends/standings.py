"""Scores as a table of players by days, and what can be read from it."""

import datetime
from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from tilewise.base.errors import LimitError
from tilewise.base.results import Result
from tilewise.base.summary import margin
from tilewise.base.wording import counted
from tilewise.friends.scores import LOST, DayScore

MOST_PLAYERS = 500
_HARDEST = 5
_DIGITS = 6  # what every build of NumPy agrees on


class Scoreboard(NamedTuple):
    """`turns` has a row for each player and a column for each day, with 0 where none was played."""

    players: Sequence[str]
    days: Sequence[datetime.date]
    turns: NDArray[np.float64]

    @classmethod
    def of(cls, scores: Sequence[DayScore]) -> Self:
        """The table of these scores, of which no two share a player and a day."""
        players, days = sorted({it.player for it in scores}), sorted({it.day for it in scores})
        if len(players) > MOST_PLAYERS:
            raise LimitError(f"A league can have {MOST_PLAYERS} players, not {len(players):,}.")
        row = {player: at for at, player in enumerate(players)}
        column = {day: at for at, day in enumerate(days)}
        turns = np.zeros((len(players), len(days)))
        for score in scores:
            turns[row[score.player], column[score.day]] = score.turns
        return cls(players, days, turns)

    @property
    def played(self) -> NDArray[np.bool_]:
        """Who played when."""
        return self.turns > 0


def days_won(board: Scoreboard) -> dict[str, int]:
    """How often each solved the puzzle and nobody did better. A day played alone is no win."""
    best = np.where(board.played, board.turns, LOST).min(axis=0)
    won = (board.turns == best) & (best < LOST) & (board.played.sum(axis=0) > 1)
    return dict(zip(board.players, won.sum(axis=1).tolist(), strict=True))


def adjusted_means(board: Scoreboard) -> dict[str, float]:
    """What each would have averaged over all the days, by the least squares of player plus day.

    A day's difficulty is fitted together with the players, so a day that only the strong played
    does not look easy, and one who played every day keeps their plain mean.
    """
    played = board.played.astype(float)
    games, crowd = played.sum(axis=1), played.sum(axis=0)
    means = board.turns.sum(axis=1) / games
    surplus = (board.turns - means[:, None]) * played
    # With the days eliminated, one equation for each player is left.
    company = np.diag(games) - (played / crowd) @ played.T
    fortune = -played @ (surplus.sum(axis=0) / crowd)
    # Groups that never met cannot be compared. The shortest solution leaves their means alone.
    shifts = np.linalg.lstsq(company, fortune, rcond=1e-10)[0]
    difficulty = (surplus - shifts[:, None] * played).sum(axis=0) / crowd
    adjusted = (means + shifts + difficulty.mean()).round(_DIGITS)
    return dict(zip(board.players, adjusted.tolist(), strict=True))


class HeadToHead(Result):
    """Two players, on the days that both played."""

    first: str
    """The one who stands higher in the league."""
    second: str
    """The other."""
    days: int
    """How many days both played."""
    wins: int
    """The days on which the first took fewer guesses."""
    losses: int
    """The days on which the second did."""
    ties: int
    """The days on which they took as many."""
    difference: float
    """The mean of the first's guesses less the second's. Below 0, the first is ahead."""
    interval: tuple[float, float] | None
    """The 95% confidence interval of `difference`. A single day gives none."""
    settled: bool
    """Whether the interval leaves out 0, so that the lead is more than luck."""
    sentence: str
    """Who is ahead, by how much, and whether it is more than luck."""


def heads_to_heads(board: Scoreboard, order: Sequence[str]) -> Iterator[HeadToHead]:
    """Every two players who have a day in common."""
    rows, played = {name: at for at, name in enumerate(board.players)}, board.played
    for first, second in combinations(order, 2):
        one, other = rows[first], rows[second]
        gaps = (board.turns[one] - board.turns[other])[played[one] & played[other]]
        if len(gaps):
            yield _head_to_head(first, second, gaps)


def _head_to_head(first: str, second: str, gaps: NDArray[np.float64]) -> HeadToHead:
    days, total = len(gaps), int(gaps.sum())
    wins, losses, difference = int((gaps < 0).sum()), int((gaps > 0).sum()), total / days
    # Whole numbers can be all alike by chance, which shows no certainty: allow for one odd day.
    scatter = (int(gaps @ gaps) - total * total / days) or 1
    reach = margin(days, scatter / (days - 1)) if days > 1 else None
    settled = reach is not None and abs(difference) > reach
    ahead = (first, second, wins, losses) if total <= 0 else (second, first, losses, wins)
    return HeadToHead(
        first=first,
        second=second,
        days=days,
        wins=wins,
        losses=losses,
        ties=days - wins - losses,
        difference=difference,
        interval=None if reach is None else (difference - reach, difference + reach),
        settled=settled,
        sentence=_sentence(*ahead, days, abs(difference), settled),
    )


def _sentence(
    leader: str, other: str, wins: int, losses: int, days: int, lead: float, settled: bool
) -> str:
    tally = f"over {counted(days, 'day')} (better on {wins:,}, worse on {losses:,})"
    if not lead:
        return f"{leader} is level with {other} {tally}."
    by = f"{lead:.2f} guesses" if lead >= 0.005 else "less than 0.01 guesses"
    verdict = "That is more than luck." if settled else "That could be luck."
    return f"{leader} is ahead of {other} by {by} a game {tally}. {verdict}"


class HardDay(Result):
    """A day on which the group took many guesses."""

    date: datetime.date
    """The puzzle's day."""
    answer: str | None
    """Its answer, if that is known and nobody on earth still has the puzzle to play."""
    games: int
    """How many played."""
    lost: int
    """How many of them lost."""
    mean: float
    """Their mean number of guesses."""


def hardest_days(board: Scoreboard, answers: Mapping[datetime.date, str]) -> tuple[HardDay, ...]:
    """The worst means, among the days with at least half the usual crowd."""
    crowd, lost = board.played.sum(axis=0), (board.turns == LOST).sum(axis=0)
    means = board.turns.sum(axis=0) / crowd
    enough = max(min(2, crowd.max()), np.median(crowd) / 2)
    busy: list[int] = np.flatnonzero(crowd >= enough).tolist()
    hardest = sorted(busy, key=lambda at: (-means[at], -crowd[at]))
    return tuple(
        HardDay(
            date=board.days[at],
            answer=answers.get(board.days[at]),
            games=int(crowd[at]),
            lost=int(lost[at]),
            mean=float(means[at]),
        )
        for at in hardest[:_HARDEST]
    )
