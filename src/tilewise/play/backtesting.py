"""The advice, played against the answers of past days."""

import datetime
import statistics
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

from tilewise.errors import InputError
from tilewise.game import Game, Position, position_of
from tilewise.play.advice import suggest
from tilewise.results import Result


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
class Backtest(Result):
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

    @property
    def rows(self) -> list[dict[str, Any]]:
        """One row for each game, oldest first."""
        return [
            {**game.to_dict(), "guesses": len(game.guesses), "words": " ".join(game.guesses)}
            for game in self.played
        ]


def backtest(
    where: Game | Position,
    answers: Iterable[tuple[datetime.date, str]],
    *,
    since: datetime.date | None = None,
    use_history: bool = False,
    threads: int | None = None,
) -> Backtest:
    """Follow `suggest` against each dated answer from `since` on.

    With `use_history` a game knows the answers of all earlier dates, and no others.
    """
    start = position_of(where)
    dated = sorted(answers, key=lambda entry: entry[0])
    played = []
    for date, answer in dated:
        if since is None or date >= since:
            history = [word for day, word in dated if use_history and day < date]
            position = start
            while not position.won:
                position = position.play(suggest(position, history=history).best, answer)
            words = tuple(row.word for row in position.rows)
            played.append(PlayedGame(date, answer, words, len(words) > start.game.max_guesses))
    if not played:
        raise InputError("There is no answer to play.")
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
    )
