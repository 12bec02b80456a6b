"""Scans of a pool for the guesses that score most on a set of answers.

A guess's score is the number of groups that it makes, plus 1 if it can win. With n answers it
costs at least 3n - score: n for itself, and 2m - 1 for each group of m that it does not win.
"""

from tilewise.engine.compile.intrinsics import lowest_bit
from tilewise.engine.compile.jit import boolean, inlined, int64, kernel
from tilewise.engine.compile.lanes import WIDTH
from tilewise.engine.exact.counting import count_block, find_rows
from tilewise.engine.exact.facts import mark_legal
from tilewise.engine.exact.state import (
    NORMAL,
    Numbers,
    Pool,
    Records,
    Scratch,
    Subset,
    Words,
    Workspace,
)
from tilewise.engine.meter import charge


@inlined
def flip_own(scratch: Scratch, pool: Pool, words: Words) -> None:
    """Mark the columns that can win in `scratch.own`, or clear those marks again."""
    for word in words:
        column = pool.own_column[word]
        scratch.own[column // WIDTH] ^= 1 << (column % WIDTH)


@inlined
def can_win(scratch: Scratch, column: int) -> int:
    """1 if the column is marked, else 0."""
    return int(scratch.own[column // WIDTH] >> (column % WIDTH) & 1)


@kernel
def scan(work: Workspace, subset: Subset, among: Numbers, floor: int, only_best: bool) -> int:
    """Put the guesses marked in `among` that score over `floor` in `scratch.unsorted`; count them.

    With `only_best`, each one found raises the floor, so that the last is the best.
    """
    scratch, pool, words = work.scratch, subset.pool, subset.words
    rows = scratch.rows[: len(words)]
    find_rows(pool, words, rows)
    flip_own(scratch, pool, words)
    count = 0
    for block in range(len(among)):
        bonus = int64(scratch.own[block] != 0)
        # A guess makes no more groups of a subset than of the set, nor more than it has words.
        if min(pool.cap[block], len(words) + bonus) <= floor:
            continue
        legal = among[block]
        found = count_block(scratch, pool, rows, block, legal, floor - bonus) if legal else 0
        while found:
            lane = lowest_bit(found)
            found &= found - 1
            column = block * WIDTH + lane
            wins = can_win(scratch, column)
            score = scratch.counts[lane] + wins
            playable = wins or work.constants.probes[pool.guess[column]]
            if score > floor and playable and not _is_padding(pool, column):
                _put(scratch.unsorted[count], column, score)
                count += 1
                floor = score if only_best else floor
    flip_own(scratch, pool, words)
    charge(scratch.meter, 16 * count + 2 * len(among))
    return count


@inlined
def playable_blocks(work: Workspace, pool: Pool) -> int:
    """How many of a pool's blocks hold moves. In normal mode a dominated guess is none."""
    return pool.leaders if work.constants.mode == NORMAL else pool.blocks


@inlined
def list_legal(work: Workspace, subset: Subset, floor: int) -> int:
    """`list_moves` for all that may be played."""
    legal = mark_legal(work, subset, work.scratch.legal[: playable_blocks(work, subset.pool)])
    return list_moves(work, subset, legal, floor)


@inlined
def list_all(work: Workspace, subset: Subset, total: int) -> int:
    """`list_moves` for all legal guesses that may keep to a total, the dominated too."""
    legal = mark_legal(work, subset, work.scratch.legal[: subset.pool.blocks])
    return list_moves(work, subset, legal, max(1, 3 * len(subset.words) - total - 1))


@inlined
def list_moves(work: Workspace, subset: Subset, among: Numbers, floor: int) -> int:
    """Put the marked moves that score over `floor` on the stack, best first, and count them."""
    turn = subset.turn
    count = scan(work, subset, among, floor, boolean(False))
    _sort_by_score(work.scratch.unsorted[:count], work.stack.moves[turn.depth], work.scratch.tally)
    return count


@inlined
def _is_padding(pool: Pool, column: int) -> bool:
    """A part of a pool is filled out to whole blocks with copies of its last guess."""
    return bool(column > 0 and pool.guess[column] == pool.guess[column - 1])


@inlined
def _put(move: Records, column: int, score: int) -> None:
    move["column"], move["score"] = column, score


@kernel
def _sort_by_score(unsorted: Records, moves: Records, tally: Numbers) -> None:
    """A counting sort, highest first, which keeps the order of equals."""
    top = 0
    for i in range(len(unsorted)):
        tally[unsorted[i]["score"]] += 1
        top = max(top, unsorted[i]["score"])
    start = 0
    for score in range(top, 0, -1):
        start, tally[score] = start + tally[score], start
    for i in range(len(unsorted)):
        score = unsorted[i]["score"]
        moves[tally[score]] = unsorted[i]
        tally[score] += 1
    for score in range(top + 1):
        tally[score] = 0
