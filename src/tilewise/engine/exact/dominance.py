"""Which guesses no other guess dominates.

A guess that cannot win, and whose questions another guess also asks, splits the answers and each
of their subsets no more finely than that one. In normal mode it is therefore never better.
In hard mode it may leave more freedom, so it is still played, but it never has the best score.
In strict mode the other guess may become illegal first, so nothing is dominated.
"""

from tilewise.engine.compile.intrinsics import lowest_bit, prefetch
from tilewise.engine.compile.jit import inlined, kernel
from tilewise.engine.compile.lanes import WIDTH, above, like, load, store
from tilewise.engine.exact.scans import can_win, flip_own
from tilewise.engine.exact.state import (
    NORMAL,
    STRICT,
    Constants,
    Pool,
    Records,
    Sieve,
    Words,
    Workspace,
)
from tilewise.engine.meter import charge

PAGE = 8 * WIDTH
"""The leaders on one page of `Sieve.kept`: a bit for each in one vector of bytes."""
_AHEAD = 8  # moves whose questions are on their way from memory


@inlined
def _sign_questions(constants: Constants, sieve: Sieve, words: Words) -> None:
    """Give equal signatures to the questions that split the answers alike, and 0 to idle ones."""
    signature = sieve.signature
    for half in range(2):
        for question in range(len(signature)):
            signature[question, half] = 0
        everyone = 0
        for word in words:
            everyone += constants.answer_keys[word, half]
            for question in constants.asked[constants.guess_of[word]]:
                signature[question, half] += constants.answer_keys[word, half]
        # A question and its opposite tell the same, so name both by the side without word 0.
        if constants.mode == NORMAL:
            for question in constants.asked[constants.guess_of[words[0]]]:
                signature[question, half] = everyone - signature[question, half]


@inlined
def _sort_questions(constants: Constants, sieve: Sieve) -> int:
    """Give each question its kind, and count the kinds. Kind 0 is for those that do not matter.

    In hard mode, any question that some answer affirms may come to bind, so none are merged.
    """
    signature, first_with, kinds = sieve.signature, sieve.first_with, 1
    for slot in range(len(first_with)):
        first_with[slot] = -1
    for question in range(len(sieve.kind)):
        sieve.kind[question] = 0
        if signature[question, 0] or signature[question, 1]:
            first = _first_alike(sieve, question) if constants.mode == NORMAL else question
            sieve.kind[question] = kinds * WIDTH if first == question else sieve.kind[first]
            kinds += first == question
    return kinds


@inlined
def _first_alike(sieve: Sieve, question: int) -> int:
    """The first question with this one's signature, by a hash table that it joins if it is new."""
    signature, mask = sieve.signature, len(sieve.first_with) - 1
    low, high = signature[question, 0], signature[question, 1]
    slot = low & mask
    while sieve.first_with[slot] >= 0:
        other = sieve.first_with[slot]
        if signature[other, 0] == low and signature[other, 1] == high:
            return int(other)
        slot = (slot + 1) & mask
    sieve.first_with[slot] = question
    return question


@inlined
def _find_dominator(sieve: Sieve, questions: Words, leaders: int) -> int:
    """The first leader that asks every kind of question that these do, or -1."""
    for page in range((leaders + PAGE - 1) // PAGE):
        common = like(sieve.kept, 255)
        # Half of a guess's questions are of places and half of counts.
        for i in range(len(questions) // 2):
            common &= load(sieve.kept[page], sieve.kind[questions[2 * i]])
            common &= load(sieve.kept[page], sieve.kind[questions[2 * i + 1]])
        found = above(common, 0)
        if found:
            store(sieve.common, 0, common)
            byte = lowest_bit(found)
            return int(page * PAGE + 8 * byte + lowest_bit(sieve.common[byte]))
    return -1


@inlined
def _make_room(sieve: Sieve, leader: int, kinds: int) -> None:
    if leader % PAGE == 0:
        for start in range(0, kinds * WIDTH, WIDTH):
            store(sieve.kept[leader // PAGE], start, 0)


@inlined
def _keep(sieve: Sieve, questions: Words, leader: int) -> None:
    page, byte, bit = sieve.kept[leader // PAGE], leader % PAGE // 8, 1 << (leader % 8)
    page[byte] |= bit
    for question in questions:
        page[sieve.kind[question] + byte] |= bit


@kernel
def find_leaders(work: Workspace, pool: Pool, words: Words, moves: Records) -> int:
    """Count the leaders, and note in `sieve.leader` each move's number, or its dominator's.

    The moves come best first, so a dominator is met before the guesses that it outscores.
    """
    constants, sieve = work.constants, work.sieve
    _sign_questions(constants, sieve, words)
    kinds = _sort_questions(constants, sieve)
    flip_own(work.scratch, pool, words)
    leaders = pages = 0
    for i in range(len(moves)):
        soon = moves[min(i + _AHEAD, len(moves) - 1)]["column"]
        prefetch(constants.asked[pool.guess[soon]], 0)
        column, leader = moves[i]["column"], -1
        questions = constants.asked[pool.guess[column]]
        if constants.mode != STRICT and not can_win(work.scratch, column):
            leader = _find_dominator(sieve, questions, leaders)
            pages += (leader if leader >= 0 else leaders) // PAGE
        if leader < 0:
            leader = leaders
            _make_room(sieve, leader, kinds)
            # A word that is played only where it can win is no stand-in on the other subsets.
            if constants.probes[pool.guess[column]]:
                _keep(sieve, questions, leader)
            leaders += 1
        sieve.leader[i] = leader
    flip_own(work.scratch, pool, words)
    # Pages past the first, which `cost_to_make` covers, are many only on large alphabets.
    charge(work.scratch.meter, 2 * pages * constants.asked.shape[1] + 4 * kinds * (leaders // PAGE))
    return leaders
