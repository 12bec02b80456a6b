"""The `verify` call."""

from collections.abc import Mapping

from tilewise.base.files import StrPath
from tilewise.base.results import Result
from tilewise.game import Game, Position
from tilewise.proof.tree.check import check
from tilewise.proof.tree.model import Tree
from tilewise.proof.tree.stored import Stored
from tilewise.tiles.rules import Mode


class Verdict(Result):
    """What a legal tree costs, and the rules under which it was checked."""

    total: int
    mean: float
    worst: int
    answers: int
    distribution: Mapping[int, int]
    mode: Mode
    max_guesses: int


def verify(tree: Tree | StrPath, where: Game | Position | None = None) -> Verdict:
    """Play every answer through a tree or its file, and raise VerifyError at the first to fail.

    `where` replaces the tree's own lists and rules. This shows that a strategy is legal and
    what it costs, not that none is cheaper.
    """
    if not isinstance(tree, Tree):
        tree = Tree.load(tree, where)
    elif where is not None:
        tree = Tree(*Stored(tree.root, len(tree.position.rows), tree.position).set_in(where))
    for answer in tree.answers:
        check(tree.position, tree.root, answer)
    game = tree.position.game
    return Verdict(
        total=tree.total,
        mean=tree.mean,
        worst=tree.worst,
        answers=len(tree.answers),
        distribution=dict(tree.distribution),
        mode=game.mode,
        max_guesses=game.max_guesses,
    )
