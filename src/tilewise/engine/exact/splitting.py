"""Sorting answers into the groups that a guess leaves."""

import numpy as np

from tilewise.engine.compile.jit import inlined, kernel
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
    count = _collect(tally, patterns, smallest, groups)
    # Each listed pattern's tally becomes the complement of where its group starts.
    start = 0
    for i in range(count):
        tally[groups[i]["start"]], groups[i]["start"] = ~start, start
        start += groups[i]["size"]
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
def _collect(tally: Numbers, patterns: Numbers, smallest: int, groups: Records) -> int:
    """Insert each large enough group by its size, with its pattern in `start` for now."""
    count = 0
    for pattern in patterns:
        size = tally[np.uint64(pattern)]
        if size >= smallest:
            tally[pattern] = 0
            i = count
            while i and groups[i - 1]["size"] < size:
                groups[i]["start"], groups[i]["size"] = (
                    groups[i - 1]["start"],
                    groups[i - 1]["size"],
                )
                i -= 1
            groups[i]["start"], groups[i]["size"] = pattern, size
            count += 1
    return count


@inlined
def _know_nothing(group: Records) -> None:
    group["low"], group["first_low"] = 2 * group["size"] - 1, 0
    group["exact"], group["wins"] = False, False
    group["family"], group["asks"], group["spells"] = 0, 0, 0
