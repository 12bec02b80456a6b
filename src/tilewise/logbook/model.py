"""What a games file holds."""

import datetime
import re
from dataclasses import field
from typing import Literal

from tilewise.base.messages import Mend
from tilewise.base.results import Result
from tilewise.base.wording import quoted
from tilewise.lexicon.builtin import LANGUAGES
from tilewise.tiles.feedback import Row
from tilewise.tiles.rules import Mode

GameKind = Literal["daily", "archive", "practice"]


class LoggedGame(Result):
    """A finished game. As text it is its line of the file."""

    date: datetime.date | None
    """Its puzzle's day or, for practice, the day on which it was played."""
    won: bool
    """Whether every board was solved within the guesses allowed."""
    turns: int
    """How many guesses were played."""
    guesses: tuple[str, ...] = ()
    """Empty for a score, and for a share text without words."""
    tiles: tuple[str, ...] = ()
    """Those of each guess, where they are known."""
    answers: tuple[str, ...] = ()
    """One for each board, where they are known."""
    player: str | None = None
    """Who played it. None stands for the file's owner."""
    words: str | None = None
    """The name of the list. A game that names its list has no rules but those that it states."""
    mode: Mode = "normal"
    """Which guesses the rules allowed."""
    max_guesses: int | None = None
    """None for the usual number."""
    boards: int = 1
    """How many boards were played at once."""
    absurdle: bool = False
    """Whether a host dodged the guesses."""
    archive: bool = False
    """Whether it is an earlier day's puzzle, played later."""
    practice: bool = False
    """Whether tilewise set the answer."""
    seed: int | None = None
    """The number of a practice game that can be played again from its link."""
    line: int = field(default=0, compare=False)
    """The line of the file on which it starts."""
    last_line: int = field(default=0, compare=False, repr=False)

    @property
    def kind(self) -> GameKind:
        """`daily`, `archive` or `practice`."""
        return "practice" if self.practice else "archive" if self.archive else "daily"

    @property
    def has_one_answer(self) -> bool:
        """Whether it was played on one board, against a word that was fixed beforehand."""
        return self.boards == 1 and not self.absurdle

    @property
    def rows(self) -> tuple[Row, ...]:
        """The guesses with their tiles, if both are known."""
        return tuple(map(Row, self.guesses, self.tiles))

    def __str__(self) -> str:
        told_by_words = self.won and self.guesses and self.boards == 1
        facts = {
            f"answer {' '.join(self.answers)}": self.answers and not told_by_words,
            "turns 1": told_by_words and self.turns == 1 and not self.date,  # or it seems a title
            "lost": not self.won,
            f"list {as_tag(self.words or '')}": self.words,
            self.mode: self.mode != "normal",
            f"guesses {self.max_guesses}": self.max_guesses,
            f"boards {self.boards}": self.boards > 1,
            "absurdle": self.absurdle,
            self.kind: self.kind != "daily",
            f"seed {self.seed}": self.seed is not None,
            f"player {as_tag(self.player or '')}": self.player,
        }
        if self.guesses:
            played = [*map(str, self.guesses if self.answers else self.rows or self.guesses)]
        else:
            played = [f"[tiles {' '.join(self.tiles)}]" if self.tiles else f"[turns {self.turns}]"]
        dated = [self.date.isoformat()] if self.date else []
        return " ".join([*dated, *played, *(f"[{fact}]" for fact in facts if facts[fact])])


def as_tag(name: str) -> str:
    """A name as it can stand between brackets."""
    return re.sub(r"[\s\[\]#]+", " ", name).strip()


class Problem(Result):
    """An entry that could not be read as it stands."""

    line: int
    """The line on which it starts."""
    text: str
    """That line, cut to 200 characters."""
    reason: str
    """What is wrong with it."""
    mends: tuple[Mend, ...] = field(default=(), compare=False, repr=False)

    def __str__(self) -> str:
        return f"line {self.line}, {quoted(self.text)}: {self.reason}"


class Games(Result):
    """What was found in a file of games."""

    games: tuple[LoggedGame, ...]
    """Those that could be read, oldest first."""
    problems: tuple[Problem, ...] = ()
    """The entries that could not."""
    ignored: tuple[str, ...] = ()
    """The headings of a table's columns that were not read."""
    ambiguous: str | None = None
    """A date that may be two days. While there is one, such games have no date."""

    @property
    def players(self) -> tuple[str, ...]:
        """The players that the games name, each once in whatever letter case."""
        names = {game.player.casefold(): game.player for game in self.games if game.player}
        return tuple(names[key] for key in sorted(names))

    def past(self, words: str | None = None) -> list[tuple[datetime.date | None, str]]:
        """The days and answers of daily and archive games in the language of the list `words`."""
        daily = (g for g in self.games if g.has_one_answer and not g.practice)
        alike = (game for game in daily if language_of(game.words or words) == language_of(words))
        return [(game.date, answer) for game in alike for answer in game.answers]


def language_of(words: str | None) -> str | None:
    """Each built-in language has a daily game of its own, whose answers are nothing to another."""
    return words if words in LANGUAGES else None


def has_come(day: datetime.date) -> bool:
    """Whether the day has begun anywhere: a friend in the east may be one ahead."""
    return (day - datetime.date.today()).days <= 1
