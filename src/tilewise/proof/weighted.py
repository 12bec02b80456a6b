"""The strategy with the least weighted mean: the weighted search's best guess in each position."""

import math
import sys
from collections.abc import Mapping

import numpy as np

from tilewise.engine.node import Node
from tilewise.engine.weighted.search import Terms, WeightedSearch
from tilewise.game.move import Line
from tilewise.game.openers import Openers
from tilewise.tiles.feedback import Row


def weighted_lines(
    node: Node, weights: Mapping[str, float], openers: Openers, rows: tuple[Row, ...] = ()
) -> list[Line]:
    """A line for each answer. Some strategy with these openers must win them all in time."""
    in_order = node.answers[node.in_tie_order(node.answers)]
    own = {word: weights[word] for word in node.spellings.as_array[in_order]}
    guess = openers.after(rows) or _best_guess(node, own)
    lines: list[Line] = [(guess,)] if guess in own else []
    for tiles, child in node.split(guess).items():
        later = weighted_lines(child, weights, openers, (*rows, Row(guess, tiles)))
        lines += [(guess, *line) for line in later]
    return lines


def _best_guess(node: Node, weights: dict[str, float]) -> str:
    if len(weights) <= 2:
        return max(weights, key=weights.__getitem__)
    # A word that needs any chance at all is played only where it can win.
    needs = None if node.probes is None else np.where(node.probes, 0, sys.float_info.min)
    chances = weights if any(weights.values()) else dict.fromkeys(weights, 1.0)
    search = WeightedSearch(node, chances, Terms(least_chances=needs), effort=math.inf)
    return search.shortlist(1).values[0].word
