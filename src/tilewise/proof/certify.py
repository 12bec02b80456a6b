"""Writing the certificate of a tree that `solve` has proved best."""

from collections.abc import Iterator

from tilewise.base.doubts import warn
from tilewise.base.errors import InputError
from tilewise.base.files import StrPath
from tilewise.engine.exact.refutation import lemmas_under
from tilewise.engine.node import Node
from tilewise.game import Position
from tilewise.proof.solution import Solution
from tilewise.proof.tree import Tree, certificate
from tilewise.tiles.folding import letters_of


def require_certifiable(position: Position, objective: str, familiar: bool, weighted: bool) -> None:
    """Refuse, before the search, a question that no certificate can cover."""
    game = position.game
    obstacles = (
        (game.absurdle, "Absurdle's solution is one line, with no total to bound"),
        (game.mode != "normal", f"its checker knows only normal mode, and not {game.mode}"),
        (objective != "total", f"its lemmas bound a total, and the objective is {objective}"),
        (familiar, "its checker tries every allowed guess, and not only the everyday ones"),
        (weighted, "its checker counts every answer the same"),
    )
    for applies, reason in obstacles:
        if applies:
            raise InputError(f"No certificate can be written: {reason}.")


def certify(solution: Solution, path: StrPath) -> None:
    """Write the evidence that no strategy with the same openers has a lower total."""
    tree, openers = solution.tree, solution.claim.openers
    if tree and solution.proven:
        certificate.write(path, tree.position, openers, _lemmas(tree, len(openers), ""))
    else:
        warn(f"No certificate is written to {path}, as there is no legal strategy to prove best.")


def _lemmas(tree: Tree, forced: int, rows: str) -> Iterator[str]:
    """The lemmas that a tree's own rests on, and then that one."""
    if forced:
        for tiles, rest in tree.branches.items():
            yield from _lemmas(rest, forced - 1, f"{rows} {letters_of(tree.guess)}={tiles}")
    elif tree.total > 2 * len(tree.answers):  # the checker sees a lower one by itself
        for later, bound in lemmas_under(Node.of(tree.position), tree.total):
            yield f"{bound}{rows} {later}\n"
    yield f"{tree.total}{rows}\n"
