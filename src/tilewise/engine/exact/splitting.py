"""Sorting answers into the groups that a guess leaves."""

import numpy as np

from tilewise.engine.compile.jit import inlined, int64, kernel
from tilewise.engine.exact.state import Numbers, Pool, Records, Scratch, Subset, Words, Workspace
from tilewise.engine.meter import charge


@inlined
def span(group: Records) -> slice:
    """Where a group's answers are in the split."""
    return slice(group["start"], group["start"] + group["size"])


@inlined
def _tally_patterns(scratch: Scratch, pool: Pool, words: Words, column: int) -> int:
    """Count the patterns, and return the largest count.

    Each answer's pattern is left in `scratch.rows`, and its place in its group in `scratch.places`.
    """
    # Here and below, a loop that stores to a place that it has just looked up does nothing else.
    # A processor may hold back all later loads until that place is known.
    for i in range(len(words)):
        scratch.rows[i] = pool.cells[np.uint64(pool.row[words[i]] + column)]
    largest = 0
    for i in range(len(words)):
        pattern = np.uint64(scratch.rows[i])
        place = scratch.places[i] = scratch.tally[pattern]
        scratch.tally[pattern] = place + 1
        largest = max(largest, place + 1)
    return largest


@inlined
def _clear_tally(scratch: Scratch, size: int) -> None:
    for i in range(size):
        scratch.tally[np.uint64(scratch.rows[i])] = 0


@inlined
def largest_group(scratch: Scratch, pool: Pool, words: Words, column: int) -> int:
    """The most answers that this guess leaves."""
    largest = _tally_patterns(scratch, pool, words, column)
    _clear_tally(scratch, len(words))
    return largest


@inlined
def gather_largest(scratch: Scratch, subset: Subset, column: int, group: Words) -> int:
    """Fill in the answers of the largest group that this guess leaves, and count them."""
    words = subset.words
    largest = _tally_patterns(scratch, subset.pool, words, column)
    first = count = 0
    while scratch.tally[scratch.rows[first]] < largest:
        first += 1
    for i in range(first, len(words)):
        group[count] = words[i]
        count += scratch.rows[i] == scratch.rows[first]
    _clear_tally(scratch, len(words))
    charge(scratch.meter, 20 + 5 * len(words))
    return count


@kernel
def split_words(work: Workspace, subset: Subset, column: int, smallest: int) -> int:
    """Stack the groups of at least `smallest` answers, largest first, and count them."""
    words, turn, pool = subset
    scratch = work.scratch
    split, groups = work.stack.words[turn.depth], work.stack.groups[turn.depth]
    _tally_patterns(scratch, pool, words, column)
    tally, patterns = scratch.tally, scratch.rows[: len(words)]
    count = _collect(scratch, patterns, smallest)
    # Each listed pattern's tally becomes the complement of where its group starts.
    start = 0
    for i in range(count):
        size, pattern = scratch.listed[i] >> 32, scratch.listed[i] & 0xFFFFFFFF
        groups[i]["start"], groups[i]["size"] = start, size
        tally[np.uint64(pattern)] = ~start
        start += size
        _know_nothing(groups[i])
    for i in range(len(words)):
        mark = tally[np.uint64(patterns[i])]
        scratch.places[i] += ~mark if mark < 0 else start
    for i in range(len(words)):
        split[np.uint64(scratch.places[i])] = words[i]
    _clear_tally(scratch, len(words))
    charge(scratch.meter, 100 + 16 * len(words))
    return count


@inlined
def _collect(scratch: Scratch, patterns: Numbers, smallest: int) -> int:
    """List each large enough group as its size and pattern in one number, largest first."""
    listed, count = scratch.listed, np.uint64(0)
    # Just one answer of each has this place. To branch on that would mislead the processor.
    for i in range(len(patterns)):
        listed[count] = patterns[i]
        count += np.uint64(scratch.places[i] == smallest - 1)
    for i in range(int64(count)):
        group, at = scratch.tally[np.uint64(listed[i])] << 32 | listed[i], i
        while at > 0 and listed[at - 1] >> 32 < group >> 32:
            listed[at] = listed[at - 1]
            at -= 1
        listed[at] = group
    return int64(count)


@inlined
def _know_nothing(group: Records) -> None:
    group["low"], group["first_low"] = 2 * group["size"] - 1, 0
    group["exact"], group["wins"] = False, False
    group["family"], group["asks"], group["spells"] = 0, 0, 0
    group["skimmed"], group["top"] = 0, 0
