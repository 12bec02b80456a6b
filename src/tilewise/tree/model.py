"""A strategy together with the position that it is for."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from types import MappingProxyType
from typing import Any

from tilewise.errors import FileError, InputError
from tilewise.feedback import Row
from tilewise.files import StrPath, write_whole
from tilewise.game import Game, Position, position_of
from tilewise.notation import parse_rows
from tilewise.results import Result
from tilewise.tree import json_format, text_format
from tilewise.tree.check import replay
from tilewise.tree.move import Move, groups


@dataclass(frozen=True)
class Reply:
    """What to play after one row of tiles, how many answers are left, and what they cost."""

    feedback: str
    guess: str
    answers: int
    mean: float
    worst: int


@dataclass(frozen=True)
class CheatSheet(Result):
    """A first guess, and the second for each feedback. It prints as plain text."""

    guess: str
    replies: tuple[Reply, ...]

    @property
    def rows(self) -> list[dict[str, Any]]:
        """The replies as dicts."""
        return [dict(vars(reply)) for reply in self.replies]

    def __str__(self) -> str:
        return "\n".join(f"{self.guess}={r.feedback}  {r.guess}" for r in self.replies)


@dataclass(frozen=True, repr=False)
class Tree:
    """What to guess in a position, and in every position that can follow.

    Totals and numbers of guesses count from the tree's own first guess. Asking for one plays
    the answers out, which raises VerifyError if the tree is faulty.
    """

    position: Position
    root: Move = field(hash=False)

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
        tree = self
        for row in parse_rows(rows):
            if row.word != tree.guess:
                raise InputError(f"The tree plays {tree.guess.upper()}, not {row.word.upper()}.")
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
        answer = self.position.game.word(answer)
        if answer not in self.answers:
            raise InputError(f"{answer.upper()} is not among the answers of this tree.")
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
            Reply(tiles, rest.guess, len(rest.answers), rest.mean, rest.worst)
            for tiles, rest in self.branches.items()
        )
        return CheatSheet(self.guess, tuple(replies))

    def save(self, path: StrPath) -> None:
        """Write JSON that stands on its own or, for a `.tree` name, Selby's text format."""
        writer = text_format if Path(path).suffix.lower() == ".tree" else json_format
        write_whole(path, writer.dump(self.position, self.root))

    @classmethod
    def load(
        cls, path: StrPath, where: Game | Position | None = None, *, encoding: str | None = None
    ) -> "Tree":
        """Read a tree in either format, without checking its play.

        `where` gives the lists, rules and rows, which a text tree lacks. For a JSON tree it
        replaces those in the file.
        """
        text = Path(path).read_text(encoding=encoding)
        try:
            if json_format.recognises(text):
                tree = cls(*json_format.parse(text))
                return tree if where is None else tree.moved_to(where)
            first_turn, root = text_format.parse(text)
            position = position_of(where or Game(length=len(root.guess)))
            if first_turn > len(position.rows) + 1:
                raise InputError(
                    f"It starts at guess {first_turn}, so it needs the rows played before that."
                )
            return cls._descend(root, position, position.rows[first_turn - 1 :])
        except InputError as error:
            raise FileError(f"Cannot use the tree {path}. {error}") from error

    def moved_to(self, where: Game | Position) -> "Tree":
        """The same strategy under other lists or rules. A game keeps the tree's starting rows."""
        start = self.position.rows
        position = where.after(*start) if isinstance(where, Game) else where
        if position.rows[: len(start)] != start:
            raise InputError(f"The tree starts after {self.position}, so those rows come first.")
        return self._descend(self.root, position, position.rows[len(start) :])

    @classmethod
    def _descend(cls, move: Move, position: Position, rows: tuple[Row, ...]) -> "Tree":
        lexicon = position.game.lexicon
        if len(move.guess) != lexicon.length:
            raise InputError(
                f"The tree's words have {len(move.guess)} letters, "
                f"but those of {lexicon.name} have {lexicon.length}."
            )
        for row in rows:
            if row.word != move.guess or row.tiles not in move.branches:
                raise InputError(f"The tree does not go on after {row}.")
            move = move.branches[row.tiles]
        if not position.answers:
            raise InputError(f"No listed answer fits {position}.")
        return cls(position, move)

    def __getstate__(self) -> dict[str, Any]:
        return {"position": self.position, "root": self.root}

    def __repr__(self) -> str:
        return f"<Tree {self.guess}: {len(self.answers)} answers>"
