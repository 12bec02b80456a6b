"""A strategy together with the position that it is for."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import field
from pathlib import Path
from types import MappingProxyType
from typing import TYPE_CHECKING, Any

from tilewise.base.errors import InputError
from tilewise.base.files import StrPath, write_whole
from tilewise.base.lazy import cached_property
from tilewise.base.results import Result
from tilewise.charts.charted import Charted
from tilewise.game import Game, Position
from tilewise.game.move import Move, groups
from tilewise.proof.tree import json_format, text_format
from tilewise.proof.tree.check import replay
from tilewise.proof.tree.stored import Stored
from tilewise.tiles.feedback import Row
from tilewise.tiles.notation import parse_rows

if TYPE_CHECKING:
    from tilewise.charts.theme import Chart


class Reply(Result):
    """What to play after one row of tiles, how many answers are left, and what they cost."""

    feedback: str
    """The tiles of the first guess."""
    guess: str
    """The word to play next."""
    answers: int
    """How many listed answers give these tiles."""
    mean: float
    """The further guesses that they take, on average."""
    worst: int
    """The most further guesses that any takes."""


class CheatSheet(Result):
    """A first guess, and the second for each feedback. It prints as plain text."""

    guess: str
    """The first guess."""
    replies: tuple[Reply, ...]
    """One for each row of tiles that a listed answer can give, but for the win."""

    @property
    def rows(self) -> list[dict[str, Any]]:
        """The replies as dicts."""
        return [reply.to_dict() for reply in self.replies]

    def __str__(self) -> str:
        return "\n".join(f"{self.guess}={r.feedback}  {r.guess}" for r in self.replies)


class Tree(Charted, kw_only=False):
    """What to guess in a position, and in every position that can follow.

    Totals and numbers of guesses count from the tree's own first guess. Whether its guesses are
    legal and in time is for `verify` to say.
    """

    position: Position
    """Where the strategy starts."""
    root: Move = field(hash=False)
    """Its first move, which holds all the others."""
    _flaw: str = field(default="", compare=False)
    """Why `solve` already knows that the tree would fail its check."""

    @property
    def guess(self) -> str:
        """The word to play now."""
        return self.root.guess

    @property
    def answers(self) -> tuple[str, ...]:
        """The listed answers that are still possible."""
        return self.position.answers

    @cached_property
    def branches(self) -> Mapping[str, "Tree"]:
        """The rest of the strategy after each row of tiles that does not win."""
        game, rows = self.position.game, self.position.rows
        return MappingProxyType(
            {
                tiles: Tree(Position(game, (*rows, Row(self.guess, tiles)), answers), move)
                for tiles, answers in groups(self.guess, self.answers).items()
                if (move := self.root.branches.get(tiles))
            }
        )

    def after(self, *rows: str | Row) -> "Tree":
        """The rest of the strategy after more rows, such as `"salet=..y.."`."""
        tree, game = self, self.position.game
        for typed in parse_rows(rows):
            row = Row(game.word(typed.word), typed.tiles)
            if row.word != tree.guess:
                planned, played = game.capitals(tree.guess), game.capitals(row.word)
                raise InputError(f"The tree plays {planned}, not {played}.")
            if row.tiles not in tree.branches:
                why = "the game is won" if row.won else "no listed answer leads there"
                raise InputError(f"The tree has no guess after {row}: {why}.")
            tree = tree.branches[row.tiles]
        return tree

    def at(self, position: Position) -> "Tree | None":
        """The rest of the strategy in a later position, or None if the tree never gets there."""
        start = len(self.position.rows)
        if position.rows[:start] != self.position.rows:
            return None
        tree = self
        for word, tiles in position.rows[start:]:
            if word != tree.guess or tiles not in tree.branches:
                return None
            tree = tree.branches[tiles]
        return tree

    def play(self, answer: str) -> tuple[Row, ...]:
        """The rows that the strategy plays against an answer."""
        game = self.position.game
        answer = game.word(answer)
        if answer not in self.answers:
            raise InputError(f"{game.capitals(answer)} is not among the answers of this tree.")
        return replay(self.position, self.root, answer)

    @cached_property
    def distribution(self) -> Mapping[int, int]:
        """How many answers take each number of guesses."""
        lengths = Counter(len(replay(self.position, self.root, word)) for word in self.answers)
        return MappingProxyType(dict(sorted(lengths.items())))

    @property
    def total(self) -> int:
        """The guesses used, summed over the answers."""
        return sum(guesses * games for guesses, games in self.distribution.items())

    @property
    def mean(self) -> float:
        """The guesses used for an answer, on average."""
        return self.total / len(self.answers)

    @property
    def worst(self) -> int:
        """The most guesses that any answer takes."""
        return max(self.distribution)

    def cheat_sheet(self) -> CheatSheet:
        """The second guess for each feedback."""
        replies = (
            Reply(
                feedback=tiles,
                guess=rest.guess,
                answers=len(rest.answers),
                mean=rest.mean,
                worst=rest.worst,
            )
            for tiles, rest in self.branches.items()
        )
        return CheatSheet(guess=self.guess, replies=tuple(replies))

    def chart(self) -> "Chart":
        """A column for each turn, in which a guess is as tall as the answers that it faces."""
        from tilewise.charts.proofs import strategy_chart

        return strategy_chart(self.position, self.root)

    def to_dict(self) -> dict[str, Any]:
        """The tree as plain data, which is what its JSON file holds."""
        return json_format.fields(self.position, self.root)

    def save(self, path: StrPath) -> None:
        """Write JSON that stands on its own or, for a `.tree` name, Selby's text format."""
        if self._flaw:
            raise InputError(f"The tree is not written to {path}. {self._flaw}.")
        writer = text_format if Path(path).suffix.lower() == ".tree" else json_format
        write_whole(path, writer.dump(self.position, self.root))

    @classmethod
    def load(cls, path: StrPath, where: Game | Position | None = None) -> "Tree":
        """Read a tree in any format, without checking its play.

        `where` gives the lists, rules and rows, which a text tree lacks. For a JSON tree it
        replaces the lists and rules in the file.
        """
        return cls(*Stored.read(path).set_in(where))

    def __getstate__(self) -> dict[str, Any]:
        return {"position": self.position, "root": self.root, "_flaw": self._flaw}

    def __repr__(self) -> str:
        return f"<Tree {self.guess}: {len(self.answers)} answers>"
