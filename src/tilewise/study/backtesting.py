"""The advice, played against the answers of past days."""

import datetime
import itertools
import statistics
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from operator import itemgetter
from typing import TYPE_CHECKING, Any

from tilewise.advice.suggestions import best_guess
from tilewise.base import progress
from tilewise.base.errors import InputError
from tilewise.base.results import Result
from tilewise.base.wording import counted
from tilewise.charts.charted import Charted
from tilewise.game import Game, Position
from tilewise.game.arguments import typed_words, warn_if_illegal
from tilewise.lexicon.history import History
from tilewise.tiles.feedback import Row

if TYPE_CHECKING:
    from tilewise.charts.theme import Chart


@dataclass(frozen=True)
class PlayedGame(Result):
    """One day's game. It goes on until it is won, and is `lost` if that took too long."""

    date: datetime.date
    answer: str
    guesses: tuple[str, ...]
    lost: bool

    def to_dict(self) -> dict[str, Any]:
        return {**super().to_dict(), "date": self.date.isoformat()}


@dataclass(frozen=True)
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
    answers: History | Iterable[tuple[datetime.date, str]],
    *,
    since: datetime.date | None = None,
    use_history: bool = False,
    openers: Iterable[str] = (),
    threads: int | None = None,
) -> Backtest:
    """Follow `suggest` against each dated answer from `since` on.

    With `use_history` a game knows the answers of all earlier dates, and no others. Each game
    starts with the `openers`, until the mode forbids one and the advice takes over.
    """
    from tilewise.engine.threads import run_all

    pairs = answers.dated if isinstance(answers, History) else answers
    dated = sorted(((date, _allowed(game, word)) for date, word in pairs), key=itemgetter(0))
    days = [(date, word) for date, word in dated if since is None or date >= since]
    if not days:
        last = f": the last is dated {dated[-1][0]}" if dated else ""
        raise InputError(f"There is no answer to play{f' from {since} on' if since else ''}{last}.")
    openers = typed_words(game.start, openers)
    warn_if_illegal(game.start, openers)
    shared: dict[tuple[Row, ...], str] = {}
    finished = itertools.count(1)

    def play(date: datetime.date, answer: str) -> PlayedGame:
        history = [word for day, word in dated if use_history and day < date]
        with progress.watch(None):
            opened = _after_openers(game, openers, answer)
            words = _follow_advice(opened, answer, history, {} if history else shared)
        progress.report("Playing past games", next(finished) / len(days))
        return PlayedGame(date, answer, words, lost=len(words) > game.max_guesses)

    played = run_all([partial(play, *day) for day in days], threads=threads)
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


def _after_openers(game: Game, openers: Sequence[str], answer: str) -> Position:
    position = game.start
    for word in openers:
        if position.won or (word in game.lexicon and not position.allows(word)):
            break
        position = position.play(word, answer)
    return position


def _follow_advice(
    position: Position, answer: str, history: list[str], advised: dict[tuple[Row, ...], str]
) -> tuple[str, ...]:
    """The guesses of one game. `advised` is what other games with this history have found."""
    while not position.won:
        if position.rows not in advised:
            advised[position.rows] = best_guess(position, history)
        position = position.play(advised[position.rows], answer)
    return tuple(row.word for row in position.rows)
