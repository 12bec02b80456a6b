"""The walk down the best strategy's tree."""

from tilewise.api.catalogue import Catalogue
from tilewise.api.queries import PositionQuery
from tilewise.api.routing import route
from tilewise.study.best_play import TreeNode, best_play


@route("quick")
def tree(catalogue: Catalogue, query: PositionQuery) -> TreeNode:
    """One node of the best strategy, from the opening book. The rows must follow that strategy."""
    return best_play(query.position(catalogue))
