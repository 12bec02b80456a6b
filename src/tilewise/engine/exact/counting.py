"""How many groups guesses make of a set of answers. Most of a proof's time is spent here."""

import numpy as np

from tilewise.engine.compile.intrinsics import lowest_bit, popcount, prefetch
from tilewise.engine.compile.jit import inlined
from tilewise.engine.compile.lanes import WIDTH, Lanes, above, equal, like, load, ones, store
from tilewise.engine.exact.state import NEVER, Numbers, Pool, Scratch, Words
from tilewise.engine.meter import charge
from tilewise.engine.table import Table

_MOST_IN_A_LANE = 255
_AHEAD = 4  # rows that are on their way from memory


@inlined
def find_rows(pool: Pool, words: Words, rows: Numbers) -> None:
    """Fill in where these answers have their rows."""
    for i in range(len(words)):
        rows[i] = pool.row[words[i]]


@inlined
def count_column(scratch: Scratch, cells: Table, rows: Numbers, column: int) -> int:
    """The groups that one guess makes."""
    scratch.stamp[0] += 1
    stamp, count = scratch.stamp[0], 0
    for i in range(len(rows)):
        scratch.places[i] = cells[np.uint64(rows[i] + column)]
    for i in range(len(rows)):
        pattern = np.uint64(scratch.places[i])
        count += scratch.seen[pattern] != stamp
        scratch.seen[pattern] = stamp
    return count


@inlined
def most_own_groups(scratch: Scratch, pool: Pool, words: Words) -> int:
    """The most groups that one of a few answers makes of them all. They become a block."""
    size, block, most = len(words), scratch.bits, 0
    for i in range(size):
        scratch.places[i] = pool.own_column[words[i]]
    for i in range(size):
        row, scratch.rows[i] = pool.row[words[i]], i * WIDTH
        for lane in range(size):
            block[np.uint64(i * WIDTH + lane)] = pool.cells[np.uint64(row + scratch.places[lane])]
    store(scratch.counts, 0, _count_by_pairs(scratch.tile, block, scratch.rows[:size], 0))
    for lane in range(size):
        most = max(most, scratch.counts[lane])
    charge(scratch.meter, 16 + size * size)
    return most


@inlined
def count_block(
    scratch: Scratch, pool: Pool, rows: Numbers, block: int, wanted: int, floor: int
) -> int:
    """Of the block's `wanted` guesses, as bits, those that make more than `floor` groups.

    Their counts are left in `scratch.counts`. Of four methods it takes the cheapest, by a cost
    in about processor cycles.
    """
    start, size, labels = block * WIDTH, len(rows), pool.labels[block]
    # Pairs give up on a block soon after the repeats that the floor allows.
    compared = min(size, size - floor + 4 + labels // 8)
    cells, width = pool.cells[start:], pool.cells.itemsize
    by_columns = 2 * size * popcount(wanted)
    by_pairs = width * compared * (3 + compared // 2) if size <= _MOST_IN_A_LANE else NEVER
    by_planes = width * size * (10 + labels // 4)
    by_marks = 80 * size + 4 * labels
    least = min(by_columns, by_pairs, by_planes, by_marks)
    charge(scratch.meter, 16 + least)
    if least == by_planes:
        store(scratch.counts, 0, _count_by_planes(scratch, cells, rows, labels))
    elif least == by_pairs:
        store(scratch.counts, 0, _count_by_pairs(scratch.tile, cells, rows, floor))
    elif least == by_marks:
        store(scratch.counts, 0, _count_by_marks(scratch, cells, rows, labels))
    else:
        _count_columns(scratch, pool.cells, rows, start, wanted)
    return int(above(load(scratch.counts, 0), floor) & wanted)


@inlined
def _count_columns(scratch: Scratch, cells: Table, rows: Numbers, start: int, wanted: int) -> None:
    while wanted:
        lane = lowest_bit(wanted)
        scratch.counts[lane] = count_column(scratch, cells, rows, start + lane)
        wanted &= wanted - 1


@inlined
def _fetch(cells: Table, row: int) -> Lanes:
    """A row's patterns in the first block of `cells`. A scan will soon want those further on."""
    prefetch(cells, row + 2 * WIDTH)
    return load(cells, row)


@inlined
def _count_by_pairs(tile: Table, cells: Table, rows: Numbers, floor: int) -> Lanes:
    """Count the answers that repeat no earlier one's pattern, two answers at a time."""
    size = len(rows)
    counts = like(tile, size)
    store(tile, 0, _fetch(cells, rows[0]))
    for i in range(size & 1, size, 2):
        first, second = _fetch(cells, rows[i]), _fetch(cells, rows[i + 1])
        store(tile, i * WIDTH, first)
        store(tile, (i + 1) * WIDTH, second)
        first_repeats, second_repeats = like(tile, 0), equal(first, second)
        for j in range(i):
            earlier = load(tile, j * WIDTH)
            first_repeats |= equal(first, earlier)
            second_repeats |= equal(second, earlier)
        counts += first_repeats + second_repeats
        # Counts only fall, so a block that is down to the floor is done.
        if not above(counts, floor):
            break
    return counts


@inlined
def _count_by_planes(scratch: Scratch, cells: Table, rows: Numbers, labels: int) -> Lanes:
    """Mark each pattern in a bit set, which is built 16 patterns at a time in two planes of 8."""
    tile, bits, size = scratch.tile, scratch.bits, len(rows)
    for i in range(size):
        patterns = _fetch(cells, rows[i])
        store(bits, i * WIDTH, like(tile, 1) << (patterns & 7))
        store(tile, i * WIDTH, patterns >> 3)
    counts = like(tile, 0)
    for plane in range(0, (labels + 7) >> 3, 2):
        even = odd = like(tile, 0)
        for i in range(size):
            planes, bit = load(tile, i * WIDTH), load(bits, i * WIDTH)
            even |= equal(planes, plane) & bit
            odd |= equal(planes, plane + 1) & bit
        counts += ones(even) + ones(odd)
    return counts


@inlined
def _count_by_marks(scratch: Scratch, cells: Table, rows: Numbers, labels: int) -> Lanes:
    """Mark each cell in its pattern's own lanes. With many patterns, planes would be too many."""
    marks = scratch.marks
    for i in range(len(rows)):
        soon = rows[min(i + _AHEAD, len(rows) - 1)]
        prefetch(cells, soon)
        prefetch(cells, soon + WIDTH - 1)
        row = rows[i]
        for start in range(0, WIDTH, 8):
            for lane in range(8):  # a short loop of fixed length still unrolls
                marks[np.uint64(cells[np.uint64(row + start + lane)] * WIDTH + start + lane)] = 1
    counts = like(cells, 0)
    for start in range(0, labels * WIDTH, WIDTH):
        counts += load(marks, start)
        store(marks, start, 0)
    return counts
