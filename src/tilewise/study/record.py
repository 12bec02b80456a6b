"""A player's own games, summed up."""

import datetime
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import field
from itertools import groupby
from statistics import fmean
from typing import TYPE_CHECKING, Any

from tilewise.base.doubts import warn
from tilewise.base.errors import FileError
from tilewise.base.files import StrPath
from tilewise.base.numbers import whole
from tilewise.base.results import Result
from tilewise.base.wording import counted
from tilewise.charts.charted import Charted
from tilewise.game import Game
from tilewise.lexicon.history import Past
from tilewise.logbook import Games, LoggedGame, Problem, read_games
from tilewise.study.grading import Grades, grade_games
from tilewise.tiles.rules import SPARE_GUESSES, Mode

if TYPE_CHECKING:
    from tilewise.charts.theme import Chart

USUAL_REVIEWS = 200
_PROBLEMS_NAMED = 10


class OwnGame(Result):
    """One of a player's games. The last four figures are its review's, if it had one."""

    line: int
    date: datetime.date | None
    guesses: tuple[str, ...]
    tiles: tuple[str, ...]
    answer: str | None
    won: bool
    turns: int
    words: str | None
    mode: Mode
    practice: bool
    inaccuracy: float | None = None
    luck: float | None = None
    skill: int | None = None
    luck_score: int | None = None


class OwnOpener(Result):
    """How the games that began with a word went. `mean` is of those that were won."""

    word: str
    games: int
    won: int
    mean: float | None


class Stats(Charted):
    """A player's record. `mean` and `distribution` are of the games won.

    A streak is a run of wins. `inaccuracy`, `luck`, `skill` and `luck_score` are means over the
    `reviewed` games. `left_out` counts those with another number of boards, or another host.
    """

    games: int
    won: int
    lost: int
    mean: float | None
    distribution: Mapping[int, int] = field(hash=False)
    streak: int
    longest_streak: int
    reviewed: int
    inaccuracy: float | None
    luck: float | None
    skill: float | None
    luck_score: float | None
    openers: tuple[OwnOpener, ...]
    """The most used first."""
    played: tuple[OwnGame, ...]
    left_out: int
    problems: tuple[Problem, ...]

    @property
    def rows(self) -> list[dict[str, Any]]:
        """One row for each game, oldest first."""
        return [game.to_dict() for game in self.played]

    @property
    def bars(self) -> dict[str, int]:
        """The games that were won in each number of guesses, and the lost ones."""
        most = max([1 + SPARE_GUESSES, *self.distribution])
        wins = {str(turns): self.distribution.get(turns, 0) for turns in range(1, most + 1)}
        return wins | {"Lost": self.lost}

    def chart(self, kind: str | None = None) -> "Chart":
        """The spread of `guesses`, skill and luck as a `trend`, or by default both."""
        from tilewise.charts.guesses import guesses_chart
        from tilewise.charts.theme import choose
        from tilewise.charts.trend import trend_chart

        about = counted(self.games, "game")
        if self.mean:
            about += f"; a win takes {self.mean:.2f} guesses on average"
        parts = {"guesses": lambda: guesses_chart({"You": self.bars}, "Your games", [about])}
        if self.reviewed or kind == "trend":
            parts["trend"] = lambda: trend_chart(self.rows)
        return choose(parts, kind)


def stats(
    games: StrPath | Games,
    where: Game | None = None,
    *,
    reviews: int | None = USUAL_REVIEWS,
    practice: bool | None = None,
    history: Past = (),
    familiar: bool | None = None,
    loss_cost: float | None = None,
    effort: float = 1.0,
    threads: int | None = None,
) -> Stats:
    """Sum up a games file, and review its latest games: all for `reviews=None`, and none for 0.

    `where` gives the list and rules of games that name none, and the kind of game to count.
    `practice` keeps to practice games or, if False, to the others. Of `history`, and with it of
    the file's own answers, a review knows only the days before its game.
    """
    if not isinstance(games, Games):
        games = checked(read_games(games, max_guesses=usual_guesses(where)), str(games))
    wanted = [game for game in games.games if practice in (None, game.practice)]
    kept = _of_one_kind(wanted, where)
    gradable = [game for game in kept if game.rows and game.boards == 1 and not game.absurdle]
    if reviews is not None:
        gradable = gradable[-whole(reviews, "reviews") :] if reviews else []
    style = {"familiar": familiar, "loss_cost": loss_cost, "effort": effort, "threads": threads}
    grades = grade_games(gradable, where, history, games, style) if gradable else {}

    wins = [game.turns for game in kept if game.won]
    runs = [len(list(run)) for won, run in groupby(game.won for game in kept) if won]
    means = {
        name: fmean(getattr(it, name) for it in grades.values()) if grades else None
        for name in Grades._fields
    }
    return Stats(
        games=len(kept),
        won=len(wins),
        lost=len(kept) - len(wins),
        mean=fmean(wins) if wins else None,
        distribution=dict(sorted(Counter(wins).items())),
        streak=runs[-1] if kept and kept[-1].won else 0,
        longest_streak=max(runs, default=0),
        reviewed=len(grades),
        **means,
        openers=_openers(kept),
        played=tuple(_own_game(game, grades.get(id(game))) for game in kept),
        left_out=len(wanted) - len(kept),
        problems=games.problems,
    )


def usual_guesses(where: Game | None) -> int | None:
    """The cap for entries that state none, if the game sets one of its own."""
    own = where and not where.absurdle and where.max_guesses != where.boards + SPARE_GUESSES
    return where.max_guesses if where and own else None


def checked(games: Games, name: str) -> Games:
    """The games of a file, after a warning for each problem. A file without any is refused."""
    problems = games.problems
    if not games.games:
        raise FileError(f"{name} holds no game." + (f" On {problems[0]}" if problems else ""))
    named = [f"In {name}, {problem}" for problem in problems[:_PROBLEMS_NAMED]]
    if more := problems[_PROBLEMS_NAMED:]:
        named.append(f"{name} has {counted(len(more), 'more problem')}, from line {more[0].line}.")
    for message in named:
        warn(message)
    return games


def _of_one_kind(games: Sequence[LoggedGame], where: Game | None) -> list[LoggedGame]:
    """Guesses on four boards say nothing beside those on one, so the kinds are never mixed."""
    kind, kinds = (1, False), Counter((game.boards, game.absurdle) for game in games)
    if where and (where.boards, where.absurdle) != kind:
        kind = where.boards, where.absurdle
    elif kinds and kind not in kinds:
        kind = kinds.most_common(1)[0][0]
    return [game for game in games if (game.boards, game.absurdle) == kind]


def _openers(games: Sequence[LoggedGame]) -> tuple[OwnOpener, ...]:
    by_word = defaultdict(list)
    for game in games:
        if game.guesses:
            by_word[game.guesses[0]].append(game)
    found = []
    for word, some in by_word.items():
        wins = [game.turns for game in some if game.won]
        found.append(
            OwnOpener(word=word, games=len(some), won=len(wins), mean=fmean(wins) if wins else None)
        )
    return tuple(sorted(found, key=lambda opener: (-opener.games, opener.word)))


def _own_game(game: LoggedGame, grades: Grades | None) -> OwnGame:
    return OwnGame(
        line=game.line,
        date=game.date,
        guesses=game.guesses,
        tiles=game.tiles,
        answer=" ".join(game.answers) or None,
        won=game.won,
        turns=game.turns,
        words=game.words,
        mode=game.mode,
        practice=game.practice,
        **(grades._asdict() if grades else {}),
    )
