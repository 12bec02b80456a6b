"""The few words whose letters together weigh most, by branch and bound.

A word is a mask with a bit for each letter, the lightest letter lowest. At each depth the words
are sorted by their lightest new letter, and a word is only combined with those after it. So
passing a letter's words gives that letter up, and the bound falls. Rare letters come first
because few words hold them.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tilewise.base import progress
from tilewise.engine.compile.intrinsics import lowest_bit, popcount
from tilewise.engine.compile.jit import entry, kernel

Numbers = NDArray[np.int64]

MOST_LETTERS = 63
_SLICE = 10**7  # words looked at between returns to Python, where Ctrl-C is heard
_HASH_SIZE = 1 << 14
_DEPTH, _BEST, _FOUND = range(3)


class Cover(NamedTuple):
    """The words that beat the weight given, if any did, and whether no set can do better."""

    words: list[int]
    proven: bool


class _Stack(NamedTuple):
    """The search, with a row or an entry for each depth."""

    masks: Numbers  # the words still worth trying, less the letters already covered
    words: Numbers  # their indexes
    reach: Numbers  # the letters of each word and of all after it
    size: Numbers
    cursor: Numbers  # the next word to try
    weight: Numbers  # of the letters already covered
    widest: Numbers  # the most new letters in one word
    heaviest: Numbers  # the most new weight in one word


class _Work(NamedTuple):
    byte_weights: Numbers  # the weight of each value of each byte of a mask
    kept: Numbers  # a draft of the next depth: masks, then indexes
    seen: Numbers  # where in the draft a mask with this hash was last put
    starts: Numbers  # for a counting sort
    best_words: Numbers
    state: Numbers


def heaviest_cover(masks: Numbers, weights: Numbers, count: int, beat: int, budget: int) -> Cover:
    """At most `count` words that cover more weight than `beat`, and the most that any can.

    `weights` rise with the bit. The budget counts looks at a word.
    """
    padded = np.pad(weights.astype(np.int64), (0, 64 - len(weights))).reshape(8, 8)
    byte_weights = padded @ (np.arange(256) >> np.arange(8)[:, np.newaxis] & 1)
    # Depth 0 holds one empty word followed by all the others, so it needs no code of its own.
    rows = np.zeros((3, count + 1, len(masks) + 2), np.int64)
    stack = _Stack(*rows, *np.zeros((5, count + 1), np.int64))
    stack.masks[0, 1:-1], stack.words[0, 1:-1] = masks, np.arange(len(masks))
    stack.size[0], stack.cursor[0], stack.heaviest[0] = len(masks) + 1, 1, padded.sum()
    work = _Work(
        byte_weights,
        kept=np.zeros((2, len(masks)), np.int64),
        seen=np.zeros(_HASH_SIZE, np.int64),
        starts=np.zeros(MOST_LETTERS + 2, np.int64),
        best_words=np.zeros(count, np.int64),
        state=np.array([0, beat, 0], np.int64),
    )
    spent = _search(stack, work, min(_SLICE, budget))
    while work.state[_DEPTH] and spent < budget:
        progress.report("Proving the best set")
        spent += _search(stack, work, min(_SLICE, budget - spent))
    return Cover(work.best_words[: work.state[_FOUND]].tolist(), not work.state[_DEPTH])


@entry
def _search(stack: _Stack, work: _Work, budget: int) -> int:
    """Go on from where the last call stopped, and return the work done. Depth 0 is the end."""
    depth, spent = work.state[_DEPTH], 0
    if depth == 0:
        _descend(stack, work, depth, stack.weight[0])
        depth = 1
    while depth and spent < budget:
        at, left = stack.cursor[depth], len(stack.size) - depth
        need, widest = work.state[_BEST] - stack.weight[depth], stack.widest[depth]
        # Reach only shrinks along the row, so once it is too light no later word can help.
        if at == stack.size[depth] or _top(work, stack.reach[depth, at], left * widest) <= need:
            depth -= 1
            continue
        stack.cursor[depth] += 1
        spent += 1
        mask = stack.masks[depth, at]
        gain = _weigh(work, mask)
        if gain > need:
            _record(stack, work, depth, stack.weight[depth] + gain)
        rest = stack.reach[depth, at + 1] & ~mask
        if left > 1 and gain + _top(work, rest, (left - 1) * widest) > need:
            spent += stack.size[depth] - at
            _descend(stack, work, depth, stack.weight[depth] + gain)
            depth += 1
    work.state[_DEPTH] = depth
    return spent


@kernel
def _record(stack: _Stack, work: _Work, depth: int, weight: int) -> None:
    work.state[_BEST], work.state[_FOUND] = weight, depth
    for level in range(1, depth + 1):
        work.best_words[level - 1] = stack.words[level, stack.cursor[level] - 1]


@kernel
def _descend(stack: _Stack, work: _Work, depth: int, weight: int) -> None:
    """Fill the next depth with the words that can follow the one just chosen."""
    below, others = depth + 1, len(stack.size) - depth - 2
    need = work.state[_BEST] - weight
    size, letters, widest, heaviest = _draft(
        stack, work, depth, need - others * stack.heaviest[depth]
    )
    masks, words = work.kept[0], work.kept[1]
    kept = 0
    for at in range(size):
        # A word stays if it could beat the best set in the best company imaginable.
        company = min(others * heaviest, _top(work, letters & ~masks[at], others * widest))
        if _weigh(work, masks[at]) + company > need:
            masks[kept], words[kept] = masks[at], words[at]
            kept += 1
    stack.size[below], stack.cursor[below], stack.weight[below] = kept, 0, weight
    stack.widest[below], stack.heaviest[below] = widest, heaviest
    if kept:
        _sort_into(stack, work, below)


@kernel
def _draft(stack: _Stack, work: _Work, depth: int, least: int) -> tuple[int, int, int, int]:
    """Keep the later words that add more than `least`, one for each set of new letters."""
    chosen = stack.masks[depth, stack.cursor[depth] - 1]
    size = letters = widest = heaviest = 0
    for at in range(stack.cursor[depth], stack.size[depth]):
        mask = stack.masks[depth, at] & ~chosen
        gain = _weigh(work, mask)
        if gain <= max(least, 0):
            continue
        slot = (mask * 0x2545F4914F6CDD1D >> 40) & (_HASH_SIZE - 1)
        if work.seen[slot] < size and work.kept[0, work.seen[slot]] == mask:
            continue
        work.seen[slot] = size
        work.kept[0, size], work.kept[1, size] = mask, stack.words[depth, at]
        size += 1
        letters |= mask
        widest, heaviest = max(widest, popcount(mask)), max(heaviest, gain)
    return size, letters, widest, heaviest


@kernel
def _sort_into(stack: _Stack, work: _Work, depth: int) -> None:
    """Move the draft to its depth, in the order of each word's lightest letter."""
    size, starts = stack.size[depth], work.starts
    starts[:] = 0
    for at in range(size):
        starts[lowest_bit(work.kept[0, at]) + 1] += 1
    for letter in range(MOST_LETTERS):
        starts[letter + 1] += starts[letter]
    for at in range(size):
        letter = lowest_bit(work.kept[0, at])
        stack.masks[depth, starts[letter]] = work.kept[0, at]
        stack.words[depth, starts[letter]] = work.kept[1, at]
        starts[letter] += 1
    stack.reach[depth, size] = 0
    for at in range(size - 1, -1, -1):
        stack.reach[depth, at] = stack.reach[depth, at + 1] | stack.masks[depth, at]


@kernel
def _weigh(work: _Work, mask: int) -> int:
    total = byte = 0
    while mask:
        total += work.byte_weights[byte, mask & 255]
        mask >>= 8
        byte += 1
    return total


@kernel
def _top(work: _Work, mask: int, most: int) -> int:
    """The weight of the `most` heaviest letters of a mask."""
    for _ in range(popcount(mask) - most):
        mask &= mask - 1
    return _weigh(work, mask)
