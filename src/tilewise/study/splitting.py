"""The groups that a guess makes."""

from collections.abc import Iterator
from dataclasses import field
from typing import TYPE_CHECKING, Any

from tilewise.base.results import Result
from tilewise.base.wording import counted
from tilewise.charts.charted import Charted
from tilewise.game import Game, Position, position_of
from tilewise.game.model import warn_if_illegal
from tilewise.lexicon.vocabulary import vocabulary
from tilewise.tiles.grouping import by_tiles
from tilewise.tiles.notation import parse_rows

if TYPE_CHECKING:
    from tilewise.charts.theme import Chart

_MOST_DRAWN = 20


class Group(Result):
    """The answers that give a guess the same tiles."""

    feedback: str
    """The tiles."""
    words: tuple[str, ...]
    """The answers, with any offensive one last."""


class Groups(Charted):
    """How a guess splits the answers, largest group first. Index it by tiles for their words."""

    guess: str
    """The word that splits the answers."""
    remaining: int
    """How many likely words fit: the listed answers."""
    rare: int
    """How many other allowed words fit. They stand in only where no likely word does."""
    expected_left: float
    """The mean size of the answer's own group."""
    groups: tuple[Group, ...]
    """A group for each row of tiles, the win included."""
    _game: Game = field(repr=False, compare=False)

    def __getitem__(self, tiles: str) -> tuple[str, ...]:
        [row] = parse_rows([f"{self.guess}={tiles}"])
        return next((group.words for group in self.groups if group.feedback == row.tiles), ())

    def __iter__(self) -> Iterator[Group]:
        return iter(self.groups)

    def __len__(self) -> int:
        return len(self.groups)

    @property
    def sizes(self) -> list[int]:
        """How many words each group has."""
        return [len(group.words) for group in self.groups]

    @property
    def rows(self) -> list[dict[str, Any]]:
        """A row for each group."""
        return [{"feedback": it.feedback, "size": len(it.words), "words": it.words} for it in self]

    def chart(self) -> "Chart":
        """The largest groups."""
        from tilewise.charts.bars import bars_chart

        rows = [
            {"name": row["feedback"], "amount": row["size"], "label": f"{row['size']:,}"}
            for row in self.rows[:_MOST_DRAWN]
        ]
        answers, groups = counted(sum(self.sizes), "answer"), counted(len(self), "group")
        about = f"{self._game.lexicon.title}: {answers} in {groups}; g is green and y yellow"
        title = f"The largest groups that {self._game.capitals(self.guess)} makes"
        return bars_chart(rows, "Answers", title, about)


def groups(where: Game | Position, guess: str) -> Groups:
    """The answers still possible, by the tiles that `guess` would get. A win is a group too."""
    position = position_of(where)
    guess = position.game.word(guess)
    warn_if_illegal(position, [guess])
    offensive = vocabulary(position.game.lexicon).offensive
    words = sorted(position.candidates, key=offensive.__contains__)
    found = sorted(by_tiles(guess, words).items(), key=lambda item: (-len(item[1]), item[0]))
    return Groups(
        guess=guess,
        remaining=position.remaining,
        rare=position.rare,
        expected_left=sum(len(group) ** 2 for _, group in found) / len(words),
        groups=tuple(Group(feedback=tiles, words=tuple(group)) for tiles, group in found),
        _game=position.game,
    )
