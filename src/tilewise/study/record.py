"""A player's own games, summed up."""

import datetime
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import field
from typing import TYPE_CHECKING, Any

from tilewise.base.files import StrPath
from tilewise.base.results import Result
from tilewise.base.summary import distribution_of, mean_of
from tilewise.base.wording import counted
from tilewise.charts.charted import Charted
from tilewise.game import Game, Position
from tilewise.lexicon.history import Past
from tilewise.logbook import GameKind, Games, LoggedGame, Problem, doubles
from tilewise.logbook.choosing import streaks
from tilewise.study.grading import USUAL_REVIEWS, choose
from tilewise.tiles.rules import Mode, usual_cap

if TYPE_CHECKING:
    from tilewise.charts.theme import Chart

_GRADES = "inaccuracy", "luck", "skill", "luck_score"


class OwnGame(Result):
    """One of a player's games. The last four figures are its review's, if it had one."""

    line: int
    """The line of the file on which it starts."""
    date: datetime.date | None
    """Its day, where that is known."""
    guesses: tuple[str, ...]
    """Empty for a score, and for a share text without words."""
    tiles: tuple[str, ...]
    """Those of each guess, where they are known."""
    answer: str | None
    """Where it is known. Those of several boards stand between spaces."""
    won: bool
    """Whether it was solved within the guesses allowed."""
    turns: int
    """How many guesses were played."""
    words: str | None
    """The list that it names."""
    mode: Mode
    """Which guesses the rules allowed."""
    practice: bool
    """Whether tilewise set the answer."""
    inaccuracy: float | None
    """The guesses wasted."""
    luck: float | None
    """The guesses saved by luck."""
    skill: int | None
    """From 0 to 99."""
    luck_score: int | None
    """From 0 to 99, where 50 is ordinary luck."""


class OwnOpener(Result):
    """How the games that began with a word went."""

    word: str
    """The first guess."""
    games: int
    """How many games began with it."""
    won: int
    """How many of those were won."""
    mean: float | None
    """The guesses that a win took, on average."""


class Stats(Charted):
    """One player's record in one kind of game."""

    kind: GameKind
    """Which games these are: `daily`, `archive` or `practice`."""
    games: int
    """How many there are."""
    won: int
    """How many were won."""
    lost: int
    """How many were lost or given up."""
    mean: float | None
    """The guesses that a win took, on average."""
    distribution: Mapping[int, int] = field(hash=False)
    """How many games were won in each number of guesses."""
    streak: int
    """The wins in a row up to now. For daily games with dates, a missed day ends it too."""
    longest_streak: int
    """The longest such run."""
    reviewed: int
    """How many games were reviewed for the next four figures, which are their means."""
    inaccuracy: float | None
    """The guesses wasted in a game."""
    luck: float | None
    """The guesses saved by luck in a game."""
    skill: float | None
    """From 0 to 99."""
    luck_score: float | None
    """From 0 to 99, where 50 is ordinary luck."""
    openers: tuple[OwnOpener, ...]
    """The first guesses, the most used first."""
    played: tuple[OwnGame, ...]
    """The games, oldest first."""
    left_out: int
    """The player's games of another kind, on another number of boards or against a host."""
    doubles: int
    """How many of the games are further entries of one that is counted already."""
    problems: tuple[Problem, ...]
    """The entries that could not be read."""

    @property
    def rows(self) -> list[dict[str, Any]]:
        """One row for each game, oldest first."""
        return [game.to_dict() for game in self.played]

    @property
    def bars(self) -> dict[str, int]:
        """The games that were won in each number of guesses, and the lost ones."""
        most = max([usual_cap(), *self.distribution])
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
    where: Game | Position | None = None,
    *,
    player: str | None = None,
    reviews: int | None = USUAL_REVIEWS,
    practice: bool | None = None,
    archive: bool = False,
    today: datetime.date | None = None,
    history: Past = (),
    familiar: bool | None = None,
    loss_cost: float | None = None,
    effort: float = 1.0,
    threads: int | None = None,
) -> Stats:
    """Sum up a games file, and review its latest games: all for `reviews=None`, and none for 0.

    `where` gives the list and rules of games that name none, and the number of boards to count.
    The daily games are counted unless `practice` or `archive` is set, or the file has none. Of
    `history`, and with it of the file's own answers, a review knows only the days before its game.
    """
    chosen = choose(games, where, player=player, practice=practice, archive=archive)
    reviewed = chosen.reviews(
        reviews, history, familiar=familiar, loss_cost=loss_cost, effort=effort, threads=threads
    )
    grades = {id(game): {key: getattr(it, key) for key in _GRADES} for game, _, it in reviewed}
    kept = chosen.games
    wins = [game.turns for game in kept if game.won]
    streak, longest = streaks(kept, today or datetime.date.today())
    return Stats(
        kind=chosen.kind,
        games=len(kept),
        won=len(wins),
        lost=len(kept) - len(wins),
        mean=mean_of(wins),
        distribution=distribution_of(wins),
        streak=streak,
        longest_streak=longest,
        reviewed=len(grades),
        **{name: mean_of([it[name] for it in grades.values()]) for name in _GRADES},
        openers=_openers(kept),
        played=tuple(_own_game(game, grades.get(id(game))) for game in kept),
        left_out=chosen.left_out,
        doubles=sum(len(entries) - 1 for entries in doubles(kept)),
        problems=chosen.file.problems,
    )


def _openers(games: Sequence[LoggedGame]) -> tuple[OwnOpener, ...]:
    by_word = defaultdict(list)
    for game in games:
        if game.guesses:
            by_word[game.guesses[0]].append(game)
    found = []
    for word, some in by_word.items():
        wins = [game.turns for game in some if game.won]
        found.append(OwnOpener(word=word, games=len(some), won=len(wins), mean=mean_of(wins)))
    return tuple(sorted(found, key=lambda opener: (-opener.games, opener.word)))


def _own_game(game: LoggedGame, grades: Mapping[str, Any] | None) -> OwnGame:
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
        **{name: grades[name] if grades else None for name in _GRADES},
    )
