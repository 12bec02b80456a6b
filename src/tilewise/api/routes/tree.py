"""The walk down the best strategy's tree."""

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

import tilewise as tw
from tilewise.api.catalogue import Catalogue
from tilewise.api.queries import PositionQuery
from tilewise.api.routing import route
from tilewise.base.errors import InputError, LimitError
from tilewise.base.results import Result
from tilewise.lexicon.vocabulary import vocabulary

if TYPE_CHECKING:
    from tilewise.proof.book import Book

_RUNNERS_UP = 10


@dataclass(frozen=True)
class Step:
    word: str
    tiles: str


class TreeNode(Result):
    """The best strategy's guess after `rows`, and its next guess for each feedback but a win.

    The figures are those of the best play after this guess, although a later offensive word
    gives way to the next best. Once the game is `won`, the guess is the one that won it.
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
    best = book.tree
    for row in rows[: -1 if position.won else None]:
        best = _fit_to_show(best).after(row)
    node = _fit_to_show(best)
    if position.won:
        if node.guess != rows[-1].word or position.widened:
            raise InputError("The best strategy does not win in that way.")
        return TreeNode(
            rows=steps,
            guess=rows[-1].word,
            answers=1,
            total=0,
            mean=0.0,
            worst=0,
            proven=True,
            replies=(),
            won=True,
        )
    return TreeNode(
        rows=steps,
        guess=node.guess,
        answers=len(node.answers),
        total=node.total,
        mean=node.mean,
        worst=node.worst,
        proven=(book.proven or bool(rows)) and node.total == best.total,
        replies=tuple(
            replace(reply, guess=_fit_to_show(node.branches[reply.feedback]).guess)
            for reply in node.cheat_sheet().replies
        ),
        could_win=node.guess in node.answers,
    )


def book_for(game: tw.Game) -> "Book":
    """The stored best strategy. To find one would take a request too long."""
    from tilewise.proof import book

    if found := book.lookup(game):
        return found
    raise LimitError("No best strategy is stored for that game. `tilewise solve` can find one.")


def _fit_to_show(tree: tw.Tree) -> tw.Tree:
    """The tree or, if it starts with an offensive word that can be avoided, the next best."""
    offensive = vocabulary(tree.position.game.lexicon).offensive
    if tree.guess not in offensive or len(tree.answers) == 1:
        return tree
    from tilewise.engine.exact.search import Search
    from tilewise.engine.node import Node

    best = Search(Node.of(tree.position), threads=1).best(_RUNNERS_UP).totals
    word = next((word for word, _ in best if word not in offensive), tree.guess)
    return tw.solve(tree.position, openers=[word], threads=1).tree or tree
