"""Ruling out many moves of the root at once, by some answers that none of them tells apart.

Where every guess may be played at every turn, a strategy for a set also wins each of its subsets.
So if some answers are lost with one guess fewer than the root has, so is every move that leaves
them all in one group. Which subsets are tested changes only the time.
"""

import numpy as np

from tilewise.engine.compile.jit import interpreted
from tilewise.engine.exact.families import smallest_trap
from tilewise.engine.exact.root import Root
from tilewise.engine.exact.state import NORMAL, Words, Workspace
from tilewise.engine.node import Indexes

FEWEST_ANSWERS = 1000
"""With fewer, a move is refuted sooner than a subset is chosen."""
OMENS = 16
"""Once so many of the most promising moves have all lost, the others are expected to."""

_MOST_FAMILIES = 3
# A subset that is won was too small, and one that is lost might have been smaller.
_AFTER_A_WIN, _AFTER_A_LOSS = 1.1, 0.98


def worth_testing(root: Root) -> bool:
    """Whether the rule holds at this root, and may save time."""
    constants = root.constants
    return constants.mode == NORMAL and bool(constants.probes.all()) and root.size >= FEWEST_ANSWERS


class Subsets:
    """Chooses the subsets to test. Threads may share it."""

    def __init__(self, root: Root) -> None:
        self._root, constants = root, root.constants
        self._asked = constants.asked[root.guesses].T.astype(np.intp, order="C")  # [place, move]
        self._affirmed = constants.asked[constants.guess_of].astype(np.intp)
        self._questions = len(constants.fact_keys) // 2
        sizes = np.bincount(constants.families.ravel().astype(np.intp))
        self._families = [
            np.flatnonzero((constants.families == family).any(axis=1)).astype(np.uint32)
            for family in np.argsort(-sizes, kind="stable")[:_MOST_FAMILIES]
            if sizes[family] >= interpreted(smallest_trap)(constants, root.guesses_left - 1)
        ]
        self._size = 2.0  # the fewest answers in the next part of a group

    def rule_out(self, work: Workspace, moves: Indexes) -> None:
        """Try to show that these moves lose, and with them any others that can be."""
        root = self._root
        # What a move leaves of a large family is often lost on its own.
        for family in self._families:
            for move in moves:
                if root.may_win(move):
                    self._is_lost(work, move, self._largest_group(move, family))
        if not root.may_win(root.moves[:OMENS]).any():
            for move in moves:
                if root.may_win(move):
                    self._try_largest_group(work, move)

    def _try_largest_group(self, work: Workspace, move: int) -> None:
        """Test ever larger parts of it, until one is lost or only the whole is left."""
        group = self._largest_group(move, np.arange(self._root.size, dtype=np.uint32))
        while len(part := self._shrunk(group)) < len(group):
            if self._is_lost(work, move, part):
                self._size *= _AFTER_A_LOSS
                return
            self._size = _AFTER_A_WIN * len(part)

    def _is_lost(self, work: Workspace, move: int, words: Words) -> bool:
        if lost := self._root.loses(work, move, words):
            splits = (self._minorities(words) > 0).take(self._asked).any(axis=0)
            self._root.rule_out(np.flatnonzero(~splits))
        return lost

    def _largest_group(self, move: int, words: Words) -> Words:
        tiles = self._root.tiles(move, words)
        return words.compress(tiles == np.bincount(tiles).argmax())

    def _minorities(self, words: Words) -> Indexes:
        """For each question, how many answers must go for the rest to agree on it."""
        yes = np.bincount(self._affirmed[words].ravel(), minlength=self._questions)
        return np.asarray(np.minimum(yes, len(words) - yes))

    def _shrunk(self, words: Words) -> Words:
        """Drop answers until the rest agree on one more letter, and again while enough are left.

        The letter is the one that brings most moves into reach for each answer that is dropped.
        """
        # The second half of a move's questions are of letters, wherever they are.
        of_letters = self._asked[len(self._asked) // 2 :]
        asked = of_letters.compress(self._root.may_win(self._root.moves), axis=1)
        while True:
            dropped = self._minorities(words)
            splits = (dropped > 0).take(asked)
            last = asked[splits & (splits.sum(axis=0, dtype=np.int8) == 1)]
            merit = (np.bincount(last, minlength=len(dropped)) + 0.1) / np.maximum(dropped, 1)
            merit[(dropped == 0) | (dropped > len(words) - self._size)] = 0
            if not merit.any():
                return words
            yes = (self._affirmed[words] == merit.argmax()).any(axis=1)
            words = words[yes == (2 * yes.sum() > len(words))]
