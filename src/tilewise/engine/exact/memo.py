"""The memo: bounds and totals of the sets met so far, shared by all threads.

A key is 128 bits, the sum of random keys for the answers, the guesses left and the facts that
bind later guesses. Among a billion sets, the chance that any two share one is below 1e-20.
A bucket fills one cache line: three keys, three values and a lock, so no entry is ever torn.
"""

import numpy as np

from tilewise.engine.compile.intrinsics import atomic_store, atomic_swap, prefetch
from tilewise.engine.compile.jit import inlined, kernel
from tilewise.engine.compile.lanes import aligned
from tilewise.engine.exact.state import UNSOLVABLE, Key, Keys, Numbers, Records

BUCKET_BYTES = 64
_MOST_BUCKETS = 1 << 31  # so that `_bucket` cannot overflow
_WORDS, _SLOTS = 8, 3
_VALUES, _LOCK = 12, 15  # in units of 32 bits, after the keys
_EXACT = UNSOLVABLE + 1
_WINS = 2 * _EXACT
_RAISE_SHIFT, _NOT_SCANNED = 24, 255  # the last byte: how far a bound is above `first_low`


def new_memo(size: int) -> Numbers:
    """An empty memo of at most `size` bytes, or of one bucket."""
    buckets = min(max(1, size // BUCKET_BYTES), _MOST_BUCKETS)
    return aligned(buckets * _WORDS, np.int64, zeroed=True)


@inlined
def add_key(key: Key, keys: Keys, index: int) -> Key:
    """The key with one more part."""
    return key[0] + keys[index, 0], key[1] + keys[index, 1]


@inlined
def _bucket(memo: Numbers, group: Records) -> int:
    return int(((group["key"][0] & 0xFFFFFFFF) * (len(memo) // _WORDS)) >> 32) * _WORDS


@inlined
def expect(memo: Numbers, group: Records) -> None:
    """Start to fetch the group's bucket, so that many fetches overlap."""
    prefetch(memo, _bucket(memo, group))


@kernel
def recall(memo: Numbers, group: Records) -> int:
    """Fill in what is known of the group, and return how far its bound rose."""
    start = _bucket(memo, group)
    halves = memo.view(np.uint32)
    while atomic_swap(halves, 2 * start + _LOCK, 1):
        pass
    value = 0
    for slot in range(_SLOTS):
        if _holds(memo, start + 2 * slot, group):
            value = halves[2 * start + _VALUES + slot]
    atomic_store(halves, 2 * start + _LOCK, 0)
    before = group["low"]
    if value:
        group["low"] = max(group["low"], value & UNSOLVABLE)
        group["exact"] = value & _EXACT != 0
        group["wins"] |= value & _WINS != 0
        if value >> _RAISE_SHIFT != _NOT_SCANNED:
            group["first_low"] = (value & UNSOLVABLE) - (value >> _RAISE_SHIFT)
    return int(group["low"] - before)


@kernel
def remember(memo: Numbers, group: Records) -> None:
    """Store what is known of the group, if need be in place of the cheapest entry in its bucket."""
    raised = min(group["low"] - group["first_low"], _NOT_SCANNED - 1)
    raised = raised if group["first_low"] else _NOT_SCANNED
    value = (
        group["low"]
        | (_EXACT * group["exact"])
        | (_WINS * group["wins"])
        | (raised << _RAISE_SHIFT)
    )
    start = _bucket(memo, group)
    halves = memo.view(np.uint32)
    values = 2 * start + _VALUES
    while atomic_swap(halves, 2 * start + _LOCK, 1):
        pass
    chosen = 0
    for slot in range(_SLOTS):
        if _holds(memo, start + 2 * slot, group):
            chosen = slot
            break
        if halves[values + slot] & UNSOLVABLE < halves[values + chosen] & UNSOLVABLE:
            chosen = slot
    memo[start + 2 * chosen] = group["key"][0]
    memo[start + 2 * chosen + 1] = group["key"][1]
    halves[values + chosen] = value
    atomic_store(halves, 2 * start + _LOCK, 0)


@inlined
def _holds(memo: Numbers, index: int, group: Records) -> bool:
    return bool((memo[index] == group["key"][0]) & (memo[index + 1] == group["key"][1]))
