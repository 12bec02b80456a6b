"""The `verify` call."""

from collections.abc import Mapping

from tilewise.base.errors import InputError
from tilewise.base.files import StrPath
from tilewise.base.results import Result
from tilewise.game import Game, Position
from tilewise.proof.tree.certificate import check_optimal
from tilewise.proof.tree.chances import weighted_mean, weights_of
from tilewise.proof.tree.check import check
from tilewise.proof.tree.model import Tree
from tilewise.proof.tree.stored import Stored
from tilewise.tiles.rules import Mode


class Verdict(Result):
    """What a legal tree costs, and the rules under which it was checked."""

    total: int
    """The guesses used, summed over the listed answers."""
    mean: float
    """The guesses to expect. It is `weighted` if that was asked for."""
    worst: int
    """The most guesses that any answer takes."""
    answers: int
    """How many listed answers were played."""
    distribution: Mapping[int, int]
    """How many answers take each number of guesses."""
    mode: Mode
    """The mode that every guess obeys."""
    max_guesses: int
    """The guesses in a game, within which every answer is won."""
    weighted: bool
    """Whether the mean is under the list's own chances."""
    optimal: bool | None
    """True if a certificate proves that no strategy with these `openers` has a lower total.
    None without a certificate."""
    openers: tuple[str, ...]
    """The words that the certificate takes as forced. With none, it covers every strategy."""


def verify(
    tree: Tree | StrPath,
    where: Game | Position | None = None,
    *,
    weighted: bool = False,
    certificate: StrPath | None = None,
) -> Verdict:
    """Play every answer through a tree or its file, and raise VerifyError at the first to fail.

    `where` replaces the tree's own lists and rules. With `weighted`, the mean is under the list's
    own chances. This shows that a strategy is legal and what it costs. That none is cheaper takes
    the `certificate` from `solve`, and one that does not prove it raises VerifyError too.
    """
    if weighted and certificate is not None:
        raise InputError("A certificate counts every answer the same, and proves no weighted mean.")
    if not isinstance(tree, Tree):
        tree = Tree.load(tree, where)
    elif where is not None:
        tree = Tree(*Stored(tree.root, len(tree.position.rows), tree.position).set_in(where))
    for answer in tree.answers:
        check(tree.position, tree.root, answer)
    game, mean = tree.position.game, tree.mean
    if weighted:
        lines = (tuple(row.word for row in tree.play(answer)) for answer in tree.answers)
        mean = weighted_mean(lines, weights_of(tree.position))
    return Verdict(
        total=tree.total,
        mean=mean,
        worst=tree.worst,
        answers=len(tree.answers),
        distribution=dict(tree.distribution),
        mode=game.mode,
        max_guesses=game.max_guesses,
        weighted=weighted,
        optimal=None if certificate is None else True,
        openers=() if certificate is None else check_optimal(certificate, tree),
    )
