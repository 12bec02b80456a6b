"""The advice, played against the answers of past days."""

import datetime
import itertools
import os
from collections.abc import Iterable
from dataclasses import field, replace
from functools import partial
from operator import itemgetter
from typing import TYPE_CHECKING, Any

from tilewise.advice.preferences import Preferences
from tilewise.base import progress
from tilewise.base.errors import InputError
from tilewise.base.files import StrPath
from tilewise.base.results import Result
from tilewise.base.summary import Summary, standard_error_of
from tilewise.base.wording import counted
from tilewise.charts.charted import Charted
from tilewise.files.dates import typed_date
from tilewise.game import Game, position_of
from tilewise.game.openers import Openers
from tilewise.lexicon import Lexicon
from tilewise.lexicon.history import History
from tilewise.lexicon.known import known_answers
from tilewise.lexicon.weights import as_of
from tilewise.logbook.history import read_history
from tilewise.study.playout import Played, play_out, warn_if_cut_short
from tilewise.study.strategies import following_advice

if TYPE_CHECKING:
    from tilewise.charts.theme import Chart

Day = datetime.date | str


class PlayedGame(Result):
    """One day's game."""

    date: datetime.date
    """The day of the puzzle."""
    answer: str
    """That day's answer."""
    guesses: tuple[str, ...]
    """The words played. A game goes on until it is won."""
    lost: bool
    """Whether it took more guesses than the rules allow."""


class Backtest(Summary, Charted):
    """How the advice did."""

    standard_error: float | None
    """Of the mean. A single game has none."""
    played: tuple[PlayedGame, ...]
    """Each game, oldest first."""
    _allowed: int = field(repr=False, compare=False)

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

    No game knows an answer from its own day on: the weights of `nyt` follow the earlier ones, and
    `use_history` also makes those unlikely. Each game starts with the `openers`, until the mode
    forbids one and the advice takes over.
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
    wanted = Preferences.of(game.lexicon, familiar=familiar, loss_cost=loss_cost)
    without_history = following_advice(wanted)
    given = {date for date, _ in dated}
    known = tuple(sorted([*dated, *(it for it in known_answers() if it[0] not in given)]))
    finished = itertools.count(1)

    def play(date: datetime.date, answer: str) -> Played:
        past = frozenset(word for day, word in dated if use_history and day < date)
        then = _with_lists(game, as_of(game.lexicon, date, known))
        unchanged = then is game and not past
        player = without_history if unchanged else following_advice(replace(wanted, past=past))
        with progress.watch(None):
            [rows] = play_out(then.start, player, [answer], fixed)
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
    return Backtest.of(
        counts,
        game.max_guesses,
        standard_error=standard_error_of(counts),
        played=tuple(played),
        _allowed=game.max_guesses,
    )


def _with_lists(game: Game, lexicon: Lexicon) -> Game:
    if lexicon is game.lexicon:
        return game
    return Game(lexicon, mode=game.mode, max_guesses=game.max_guesses)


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
