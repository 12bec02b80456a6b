"""Which guesses no other guess dominates.

A guess that cannot win, and whose questions another guess also asks, splits the answers and each
of their subsets no more finely than that one. In normal mode it is therefore never better.
In hard mode it may leave more freedom, so it is still played, but it never has the best score.
"""

import numpy as np
from numpy.typing import NDArray

from tilewise.engine.exact.state import NORMAL, STRICT, Pool, Records, Rules, Shelf, Words
from tilewise.engine.intrinsics import lowest_bit
from tilewise.engine.jit import inlined, kernel
from tilewise.engine.lanes import WIDTH, above, like, load, store

_BITS = 8 * WIDTH


@kernel
def _sign_questions(rules: Rules, shelf: Shelf, words: Words) -> None:
    """Give equal signatures to the questions that split the answers alike, and 0 to idle ones."""
    signature = shelf.signature
    for half in range(2):
        for question in range(len(signature)):
            signature[question, half] = 0
        everyone = 0
        for word in words:
            everyone += rules.answer_keys[word, half]
            for question in rules.asked[rules.guess_of[word]]:
                signature[question, half] += rules.answer_keys[word, half]
        # A question and its opposite tell the same, so name both by the side without word 0.
        if rules.mode == NORMAL:
            for question in rules.asked[rules.guess_of[words[0]]]:
                signature[question, half] = everyone - signature[question, half]


@kernel
def _sort_questions(rules: Rules, shelf: Shelf) -> None:
    """Give each question its kind. The last kind is for the questions that do not matter.

    In hard mode, each question that some answer affirms may come to bind, so none are merged.
    """
    signature, idle = shelf.signature, len(shelf.kind)
    for question in range(idle):
        first, second = signature[question, 0], signature[question, 1]
        kind = question
        if first == 0 and second == 0:
            kind = idle
        elif rules.mode == NORMAL:
            kind = 0
            while signature[kind, 0] != first or signature[kind, 1] != second:
                kind += 1
        shelf.kind[question] = kind


@inlined
def _find_dominator(shelf: Shelf, questions: Words, leaders: int) -> int:
    """The first leader that asks every kind of question that these do, or -1."""
    for start in range(0, (leaders + 7) >> 3, WIDTH):
        common = like(shelf.kept, 255)
        for question in questions:
            common &= load(shelf.kept[shelf.kind[question]], start)
        found = above(common, 0)
        if found:
            byte, bits = start + lowest_bit(found), 255
            for question in questions:
                bits &= shelf.kept[shelf.kind[question], byte]
            return int(8 * byte + lowest_bit(bits))
    return -1


@inlined
def _keep(shelf: Shelf, questions: Words, leader: int) -> None:
    byte, bit = leader >> 3, np.uint8(1 << (leader & 7))
    if leader % _BITS == 0:
        for kind in range(len(shelf.kept)):
            store(shelf.kept[kind], byte, 0)
    shelf.kept[-1, byte] |= bit
    for question in questions:
        shelf.kept[shelf.kind[question], byte] |= bit


@kernel
def find_leaders(
    rules: Rules, shelf: Shelf, in_play: NDArray[np.bool_], pool: Pool, words: Words, moves: Records
) -> int:
    """Number the leaders in `shelf.leader`, where each other move gets its dominator's number.

    The moves come best first, so a dominator is met before the guesses that it outscores.
    """
    _sign_questions(rules, shelf, words)
    _sort_questions(rules, shelf)
    for word in words:
        in_play[rules.guess_of[word]] = True
    leaders = 0
    for i in range(len(moves)):
        guess = pool.guess[moves[i]["column"]]
        leader = -1
        if rules.mode != STRICT and not in_play[guess]:
            leader = _find_dominator(shelf, rules.asked[guess], leaders)
        if leader < 0:
            leader = leaders
            _keep(shelf, rules.asked[guess], leader)
            leaders += 1
        shelf.leader[i] = leader
    for word in words:
        in_play[rules.guess_of[word]] = False
    return leaders
