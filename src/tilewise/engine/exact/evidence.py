"""The search again, keeping the lemmas from which a certificate's checker can follow it.

The checker knows scores and the cap, but no dominated guesses and no families. So this plays
every guess, and never tests for a loss. Pools and the memo still make it quick: they decide how a
bound is found, and not whether it is true.
"""

from typing import NamedTuple

import numpy as np

from tilewise.engine.compile.jit import boolean, entry, inlined, int64, kernel
from tilewise.engine.exact.asking import next_ask
from tilewise.engine.exact.bounds import bound_by_scans, key_of, open_move, raise_to
from tilewise.engine.exact.memo import remember
from tilewise.engine.exact.pools import own_pool, patience_with, subset_of
from tilewise.engine.exact.scans import list_all
from tilewise.engine.exact.state import (
    NEVER,
    STOPPED,
    Key,
    Numbers,
    Records,
    Subset,
    Window,
    Words,
    Workspace,
)
from tilewise.engine.meter import halted, work_done

LEMMA = np.dtype([("key", np.int64, 2), *((n, np.int32) for n in ("bound", "answer", "depth"))])
"""After `depth` guesses, the group that holds `answer` costs at least `bound`."""


class Evidence(NamedTuple):
    """The lemmas so far, one for each set of answers and depth."""

    lemmas: Records
    paths: Words  # [lemma, depth]: the guesses that lead to its set
    filled: Numbers  # one number: how many lemmas there are
    slots: Words  # a hash table of lemmas by key, each numbered from 1
    path: Words  # [depth]: the guess that is being searched


def new_evidence(room: int, depth: int) -> Evidence:
    """Room for so many lemmas."""
    return Evidence(
        np.empty(room, LEMMA),
        np.zeros((room, depth), np.uint32),
        np.zeros(1, np.int64),
        np.zeros(2 << room.bit_length(), np.uint32),
        np.zeros(depth, np.uint32),
    )


@entry
def refute_moves(
    work: Workspace, evidence: Evidence, root: Subset, moves: Records, limit: int
) -> int:
    """Show that no move is under the limit. Returns how many were done before any stop."""
    for i in range(len(moves)):
        work.stack.moves[0][0] = moves[i]
        if _prove(work, evidence, root, Window(int64(0), limit), int64(1)) == STOPPED:
            return i
    return len(moves)


@kernel
def _prove(work: Workspace, evidence: Evidence, subset: Subset, window: Window, given: int) -> int:
    """As `recursion.search`. It is also STOPPED when the evidence is full."""
    (low, limit), depth, size = window, subset.turn.depth, len(subset.words)
    moves = work.stack.moves[depth]
    count = given or list_all(work, subset, limit - 1)
    ceiling = subset.pool.cap[0] if given else int64(moves[0]["score"])
    index, patience = 0, NEVER if given else patience_with(work, subset)
    while index < count and low < limit and 3 * size - moves[index]["score"] < limit:
        if work_done(work.scratch.meter) > patience and count > 2 * index:
            subset, count = own_pool(work, subset, boolean(True))
            index, patience = 0, NEVER
        column = int64(moves[index]["column"])
        evidence.path[depth] = subset.pool.guess[column]
        opened, total = open_move(work, subset, moves[index], ceiling, limit)
        groups = work.stack.groups[depth][:opened]
        total += bound_by_scans(work, subset, column, groups, limit - total)
        if halted(work.scratch.meter):
            return STOPPED
        while total < limit:
            chosen, rise = next_ask(groups, limit - total, work.constants.asking)
            if chosen < 0:
                limit = total
                break
            group = groups[chosen]
            inner = subset_of(work, subset, column, group)
            asked = min(group["low"] + rise, inner.turn.left * group["size"] + 1)
            found = _prove(work, evidence, inner, Window(group["low"], asked), int64(0))
            if found == STOPPED:
                return STOPPED
            total += raise_to(group, found, found < asked, inner.turn.left)
            remember(work.memo, group)
        if evidence.filled[0] + opened > len(evidence.lemmas):
            return STOPPED
        _cite(work, evidence, subset, column, groups, total - limit)
        index += 1
    return limit


@kernel
def _cite(
    work: Workspace, evidence: Evidence, parent: Subset, column: int, groups: Records, spare: int
) -> None:
    """Keep the bounds of a move's groups as lemmas, but for new ones that it can spare."""
    for i in range(len(groups)):
        low, size = groups[i]["low"], groups[i]["size"]
        rise = low - (2 * size - 1)
        if not rise:
            continue
        subset = subset_of(work, parent, column, groups[i])
        key, bound = key_of(work.constants, subset), min(low, subset.turn.left * size + 1)
        slot = _slot_of(evidence, key)
        if evidence.slots[slot] and evidence.lemmas[evidence.slots[slot] - 1]["bound"] >= bound:
            continue
        if rise <= spare:
            spare -= rise
            continue
        if not evidence.slots[slot]:
            evidence.slots[slot] = _add(evidence, subset, key)
        evidence.lemmas[evidence.slots[slot] - 1]["bound"] = bound


@inlined
def _slot_of(evidence: Evidence, key: Key) -> int:
    """The slot that has this key, or else the free one where it belongs."""
    mask = len(evidence.slots) - 1
    slot = key[0] & mask
    while evidence.slots[slot]:
        its = evidence.lemmas[evidence.slots[slot] - 1]["key"]
        if its[0] == key[0] and its[1] == key[1]:
            break
        slot = (slot + 1) & mask
    return slot


@inlined
def _add(evidence: Evidence, subset: Subset, key: Key) -> int:
    number = evidence.filled[0]
    lemma = evidence.lemmas[number]
    lemma["key"][0], lemma["key"][1] = key
    lemma["answer"], lemma["depth"] = subset.words[0], subset.turn.depth
    for depth in range(subset.turn.depth):
        evidence.paths[number, depth] = evidence.path[depth]
    evidence.filled[0] += 1
    return int(number + 1)
