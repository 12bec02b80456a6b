"""The opening book: results of searches too long to wait for. scripts/build_book.py makes it."""

import json
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from tilewise.base.lazy import cached_property
from tilewise.game import Game, Position, position_of
from tilewise.game.move import Move, groups
from tilewise.lexicon import Lexicon
from tilewise.lexicon.model import fingerprint
from tilewise.proof.tree import Tree
from tilewise.proof.tree.header import header

FOLDER = Path(__file__).parent / "data"


class BookMove(NamedTuple):
    """A guess, and the total when the best play follows it."""

    guess: str
    total: int


@dataclass(frozen=True, eq=False)
class Book:
    """What is known of one game's openings. Every total is exact and unweighted."""

    game: Game
    ranking: tuple[BookMove, ...]
    """The best openers, best first."""
    proven: bool
    """Whether no other opener does better. If not, they are only the best of those `tried`."""
    tried: int
    totals: Mapping[str, int | None]
    """The ranked openers and some popular ones. None: some answer cannot be won in time."""
    replies: Mapping[str, Mapping[str, BookMove]] = field(repr=False)
    """For those openers, the best second guess after each row that leaves many answers."""
    moves: tuple[str, ...] = field(repr=False)
    """The best opener's tree, as `flatten` gives it."""

    @cached_property
    def tree(self) -> Tree:
        """The best strategy that starts with the best opener."""
        return Tree(self.game.start, _unflatten(iter(self.moves), self.game.lexicon.answers))

    def best(self, position: Position) -> BookMove | None:
        """The best guess in a position of this game, if the book has it.

        After a row it is proved best. At the start that depends on `proven`.
        """
        if not position.rows:
            return self.ranking[0]
        word, tiles = position.rows[0]
        if len(position.rows) == 1 and tiles in self.replies.get(word, {}):
            return self.replies[word][tiles]
        rest = self.tree.at(position)
        return BookMove(rest.guess, rest.total) if rest else None

    def dump(self) -> str:
        """The text of the book's file."""
        fields = {
            **header("book", self.game.start),
            "ranking": self.ranking,
            "proven": self.proven,
            "tried": self.tried,
            "totals": self.totals,
            "replies": self.replies,
            "moves": " ".join(self.moves),
        }
        return json.dumps(fields, separators=(",", ":")) + "\n"


def lookup(where: Game | Position) -> Book | None:
    """The book for these lists, this mode and this cap, if there is one. Rows play no part."""
    return _read(position_of(where).game)


def file_name(game: Game) -> str:
    """The book's key: any change to the words or the rules gives another name."""
    return f"{_lists_key(game.lexicon)}-{game.mode}-{game.max_guesses}.json"


@lru_cache(maxsize=16)
def _lists_key(lexicon: Lexicon) -> str:
    return f"{fingerprint(lexicon.answers)[:16]}-{fingerprint(lexicon.guesses)[:16]}"


@lru_cache(maxsize=16)
def _read(game: Game) -> Book | None:
    path = FOLDER / file_name(game)
    return parse(path.read_text(encoding="utf-8"), game) if path.exists() else None


def parse(text: str, game: Game) -> Book:
    """The book that `Book.dump` wrote for this game."""
    data = json.loads(text)
    return Book(
        game,
        ranking=tuple(BookMove(*line) for line in data["ranking"]),
        proven=data["proven"],
        tried=data["tried"],
        totals=data["totals"],
        replies={
            opener: {tiles: BookMove(*line) for tiles, line in lines.items()}
            for opener, lines in data["replies"].items()
        },
        moves=tuple(data["moves"].split()),
    )


def flatten(tree: Tree) -> Iterator[str]:
    """The guesses in depth-first order. The answers imply the tiles, and a lone answer's guess."""
    if len(tree.answers) > 1:
        yield tree.guess
        for rest in tree.branches.values():
            yield from flatten(rest)


def _unflatten(moves: Iterator[str], answers: tuple[str, ...]) -> Move:
    guess = next(moves) if len(answers) > 1 else answers[0]
    return Move(guess, {t: _unflatten(moves, rest) for t, rest in groups(guess, answers).items()})
