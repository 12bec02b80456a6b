"""The stored best strategy, one step at a time and fit to show."""

from dataclasses import replace

from tilewise.base.errors import InputError, LimitError
from tilewise.base.results import Result
from tilewise.game import Game, Position
from tilewise.lexicon.vocabulary import vocabulary
from tilewise.proof import book
from tilewise.proof.tree import Reply, Tree

_RUNNERS_UP = 10


class Step(Result):
    """A row on the way to a node."""

    word: str
    """The guess."""
    tiles: str
    """The tiles that it got."""


class TreeNode(Result):
    """The best strategy's guess after `rows`, and its next guess for each feedback but a win.

    The figures are those of the best play after this guess, although a later offensive word
    gives way to the next best.
    """

    rows: tuple[Step, ...]
    """The rows so far."""
    guess: str
    """The word to play or, once the game is won, the one that won it."""
    remaining: int
    """How many likely words fit: the listed answers."""
    total: int
    """The guesses that are still to come, for all those answers together."""
    mean: float
    """The same for one answer, on average."""
    worst: int
    """The same at worst."""
    proven: bool
    """Whether no strategy has a lower total."""
    replies: tuple[Reply, ...]
    """What to play after each row of tiles."""
    could_win: bool
    """Whether the guess can still turn out to be the answer."""
    won: bool
    """Whether the rows have won the game."""


def best_play(position: Position) -> TreeNode:
    """The node that the rows lead to. They must follow the strategy."""
    rows, won = position.rows, position.won
    stored = book_for(position.game)
    best = stored.tree
    for row in rows[: -1 if won else None]:
        best = _fit_to_show(best).after(row)
    node = _fit_to_show(best)
    if won and (node.guess != rows[-1].word or position.widened):
        raise InputError("The best strategy does not win in that way.")
    return TreeNode(
        rows=tuple(Step(word=word, tiles=tiles) for word, tiles in rows),
        guess=node.guess,
        remaining=position.remaining,
        total=0 if won else node.total,
        mean=0.0 if won else node.mean,
        worst=0 if won else node.worst,
        proven=won or ((stored.proven or bool(rows)) and node.total == best.total),
        replies=() if won else _replies(node),
        could_win=not won and node.guess in node.answers,
        won=won,
    )


def book_for(game: Game) -> book.Book:
    """The stored best strategy. To find one would take too long to wait for."""
    if found := book.lookup(game):
        return found
    raise LimitError("No best strategy is stored for that game.")


def _replies(tree: Tree) -> tuple[Reply, ...]:
    return tuple(
        replace(reply, guess=_fit_to_show(tree.branches[reply.feedback]).guess)
        for reply in tree.cheat_sheet().replies
    )


def _fit_to_show(tree: Tree) -> Tree:
    """The tree or, if it starts with an offensive word that can be avoided, the next best."""
    offensive = vocabulary(tree.position.game.lexicon).offensive
    if tree.guess not in offensive or len(tree.answers) == 1:
        return tree
    from tilewise.engine.exact.search import Search
    from tilewise.engine.node import Node
    from tilewise.proof.solve import solve

    best = Search(Node.of(tree.position), threads=1).best(_RUNNERS_UP).totals
    word = next((word for word, _ in best if word not in offensive), tree.guess)
    return solve(tree.position, openers=[word], weighted=False, threads=1).tree or tree
