"""A strategy that is fit to be shown as advice."""

from tilewise.advice.judge import best_guess
from tilewise.game.move import Move
from tilewise.lexicon.vocabulary import vocabulary
from tilewise.proof.tree import Tree


def without_offence(tree: Tree) -> Tree:
    """The tree, but with the best other guess for an offensive one that is not the last word."""
    offensive = vocabulary(tree.position.game.lexicon).offensive

    def offends(move: Move) -> bool:
        later = move.branches.values()
        return bool(later) and (move.guess in offensive or any(map(offends, later)))

    def mended(part: Tree) -> Move:
        if not offends(part.root):
            return part.root
        if part.guess in offensive:
            from tilewise.proof.solve import solve

            word = best_guess(part.position, familiar=False)
            part = solve(part.position, openers=[word], threads=1).tree or part
        return Move(part.guess, {tiles: mended(rest) for tiles, rest in part.branches.items()})

    return Tree(tree.position, mended(tree))
