"""The walk down the best strategy's tree."""

from dataclasses import dataclass
from functools import lru_cache
from typing import TYPE_CHECKING

import tilewise as tw
from tilewise.api.catalogue import Catalogue
from tilewise.api.queries import PositionQuery
from tilewise.api.routing import route
from tilewise.base.errors import InputError, LimitError
from tilewise.base.results import Result

if TYPE_CHECKING:
    from tilewise.proof.book import Book


@dataclass(frozen=True)
class Step:
    word: str
    tiles: str


@dataclass(frozen=True)
class TreeNode(Result):
    """The best strategy's guess after `rows`, and its next guess for each feedback but a win.

    Once the game is `won`, the guess is the one that won it.
    """

    rows: tuple[Step, ...]
    guess: str
    answers: int
    total: int
    mean: float
    worst: int
    proven: bool
    replies: tuple[tw.Reply, ...]
    could_win: bool = False
    won: bool = False


@route("quick")
def tree(catalogue: Catalogue, query: PositionQuery) -> TreeNode:
    """One node of the best strategy, from the opening book. The rows must follow that strategy."""
    position = query.position(catalogue)
    rows, steps = position.rows, tuple(Step(*row) for row in position.rows)
    book = book_for(position.game)
    whole = _fit_to_show(position.game)
    if position.won:
        if whole.after(*rows[:-1]).guess != rows[-1].word or position.widened:
            raise InputError("The best strategy does not win in that way.")
        return TreeNode(steps, rows[-1].word, 1, 0, 0.0, 0, proven=True, replies=(), won=True)
    node = whole.after(*rows)
    booked = book.tree.at(position)
    return TreeNode(
        steps,
        node.guess,
        len(node.answers),
        node.total,
        node.mean,
        node.worst,
        proven=(book.proven or bool(rows)) and (not booked or booked.total == node.total),
        replies=node.cheat_sheet().replies,
        could_win=node.guess in node.answers,
    )


def book_for(game: tw.Game) -> "Book":
    """The stored best strategy. To find one would take a request too long."""
    from tilewise.proof import book

    if found := book.lookup(game):
        return found
    raise LimitError("No best strategy is stored for that game. `tilewise solve` can find one.")


@lru_cache(maxsize=4)
def _fit_to_show(game: tw.Game) -> tw.Tree:
    from tilewise.study.decency import without_offence

    return without_offence(book_for(game).tree)
