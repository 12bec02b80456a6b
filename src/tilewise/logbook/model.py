"""What a games file holds."""

import datetime
import re
from dataclasses import dataclass, field

from tilewise.base.results import Result, short_repr
from tilewise.base.wording import quoted
from tilewise.tiles.feedback import Row
from tilewise.tiles.rules import Mode


@dataclass(frozen=True)
class LoggedGame:
    """A finished game. As text it is its line of the file."""

    date: datetime.date | None
    guesses: tuple[str, ...]
    """Empty for a share text without words."""
    tiles: tuple[str, ...]
    """Those of each guess, where they are known."""
    answers: tuple[str, ...]
    """One for each board, where they are known."""
    won: bool
    turns: int
    words: str | None = None
    """The name of the list. A game that names its list has no rules but those that it states."""
    mode: Mode = "normal"
    max_guesses: int | None = None
    """None for the usual number."""
    boards: int = 1
    absurdle: bool = False
    practice: bool = False
    line: int = field(default=0, compare=False)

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
            "list " + re.sub(r"[\s\[\]#]+", " ", self.words or "").strip(): self.words,
            self.mode: self.mode != "normal",
            f"guesses {self.max_guesses}": self.max_guesses,
            f"boards {self.boards}": self.boards > 1,
            "absurdle": self.absurdle,
            "practice": self.practice,
        }
        if self.guesses:
            played = [*map(str, self.guesses if self.answers else self.rows or self.guesses)]
        else:
            played = [f"[tiles {' '.join(self.tiles)}]" if self.tiles else f"[turns {self.turns}]"]
        dated = [self.date.isoformat()] if self.date else []
        return " ".join([*dated, *played, *(f"[{fact}]" for fact in facts if facts[fact])])


class Problem(Result):
    """What is wrong with the entry that starts on this line."""

    line: int
    text: str
    reason: str

    def __str__(self) -> str:
        return f"line {self.line}, {quoted(self.text)}: {self.reason}"


@dataclass(frozen=True)
class Games:
    """The games that could be read, oldest first, and the problems of the others."""

    games: tuple[LoggedGame, ...]
    problems: tuple[Problem, ...] = ()

    __repr__ = short_repr

    @property
    def past(self) -> list[tuple[datetime.date | None, str]]:
        """The known answers of the daily games, each with its date."""
        daily = (g for g in self.games if not g.practice and not g.absurdle and g.boards == 1)
        return [(game.date, answer) for game in daily for answer in game.answers]
