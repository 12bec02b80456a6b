"""The advice, played against the answers of past days."""

import datetime
import itertools
import os
import statistics
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import field
from functools import partial
from operator import itemgetter
from typing import TYPE_CHECKING, Any

from tilewise.base import progress
from tilewise.base.errors import InputError
from tilewise.base.files import StrPath
from tilewise.base.results import Result
from tilewise.base.wording import counted
from tilewise.charts.charted import Charted
from tilewise.files.dates import typed_date
from tilewise.game import Game, position_of
from tilewise.game.openers import Openers
from tilewise.lexicon.history import History, read_history
from tilewise.study.playout import Played, play_out, warn_if_cut_short
from tilewise.study.strategies import following_advice

if TYPE_CHECKING:
    from tilewise.charts.theme import Chart

Day = datetime.date | str


class PlayedGame(Result):
    """One day's game. It goes on until it is won, and is `lost` if that took too long."""

    date: datetime.date
    answer: str
    guesses: tuple[str, ...]
    lost: bool


class Backtest(Charted):
    """How the advice did. `distribution` counts the games that took each number of guesses."""

    games: int
    total: int
    mean: float
    standard_error: float | None
    """Of the mean. A single game has none."""
    worst: int
    lost: int
    distribution: Mapping[int, int] = field(hash=False)
    played: tuple[PlayedGame, ...]
    _allowed: int = field(default=6, repr=False, compare=False)

    @property
    def rows(self) -> list[dict[str, Any]]:
        """One row for each game, oldest first."""
        return [
            {
                "date": game.date.isoformat(),
                "answer": game.answer,
                "turns": len(game.guesses),
                "lost": game.lost,
                "guesses": game.guesses,
            }
            for game in self.played
        ]

    def chart(self) -> "Chart":
        """How many games took each number of guesses."""
        from tilewise.charts.guesses import bars_of, guesses_chart
        from tilewise.charts.theme import finish

        bars = bars_of(self.distribution, self._allowed, self.worst)
        days = f"{self.played[0].date} to {self.played[-1].date}"
        about = f"{counted(self.games, 'game')}, {days}: mean {self.mean:.3f}"
        return finish(guesses_chart({"Advice": bars}, "How many guesses the advice took", [about]))


def backtest(
    game: Game,
    answers: History | StrPath | Iterable[tuple[Day, str]],
    *,
    since: Day | None = None,
    use_history: bool = False,
    openers: Iterable[str] = (),
    threads: int | None = None,
    familiar: bool | None = None,
    loss_cost: float | None = None,
) -> Backtest:
    """Follow `suggest` against each dated answer from `since` on: pairs, a file, or "nyt".

    With `use_history` a game knows the answers of all earlier dates, and no others. Each game
    starts with the `openers`, until the mode forbids one and the advice takes over.
    """
    from tilewise.engine.threads import run_all

    start = position_of(game)
    if isinstance(answers, str | os.PathLike):
        answers = read_history(answers, lexicon=game.lexicon, dated=True)
    pairs = answers.dated if isinstance(answers, History) else answers
    dated = sorted(((_date(day), _allowed(game, word)) for day, word in pairs), key=itemgetter(0))
    since = None if since is None else _date(since)
    days = [(date, word) for date, word in dated if since is None or date >= since]
    if not days:
        last = f": the last is dated {dated[-1][0]}" if dated else ""
        raise InputError(f"There is no answer to play{f' from {since} on' if since else ''}{last}.")
    fixed = Openers.of(start, openers)
    without_history = following_advice(familiar, loss_cost)
    finished = itertools.count(1)

    def play(date: datetime.date, answer: str) -> Played:
        history = [word for day, word in dated if use_history and day < date]
        player = following_advice(familiar, loss_cost, history) if history else without_history
        with progress.watch(None):
            [rows] = play_out(start, player, [answer], fixed)
        progress.report("Playing past games", next(finished) / len(days))
        return rows

    games = run_all([partial(play, *day) for day in days], threads=threads)
    warn_if_cut_short(fixed, games)
    played = [
        PlayedGame(
            date=date,
            answer=answer,
            guesses=tuple(row.word for row in rows),
            lost=len(rows) > game.max_guesses,
        )
        for (date, answer), rows in zip(days, games, strict=True)
    ]
    counts = [len(game.guesses) for game in played]
    return Backtest(
        games=len(counts),
        total=sum(counts),
        mean=statistics.fmean(counts),
        standard_error=statistics.stdev(counts) / len(counts) ** 0.5 if counts[1:] else None,
        worst=max(counts),
        lost=sum(game.lost for game in played),
        distribution=dict(sorted(Counter(counts).items())),
        played=tuple(played),
        _allowed=game.max_guesses,
    )


def _allowed(game: Game, answer: str) -> str:
    word = game.word(answer)
    if word not in game.lexicon:
        raise InputError(
            f"{game.capitals(word)} is not an allowed word in {game.lexicon.name}, "
            "so no advice can reach it."
        )
    return word


def _date(day: Day) -> datetime.date:
    if isinstance(day, datetime.datetime):
        return day.date()
    return day if isinstance(day, datetime.date) else typed_date(str(day))
