"""Making a pool for a set of answers: fewer guesses, tighter caps, and rows that lie together."""

import numpy as np

from tilewise.engine.exact.dominance import find_leaders
from tilewise.engine.exact.state import (
    NORMAL,
    WORK,
    Pool,
    Records,
    Rules,
    Shelf,
    Words,
    Workspace,
)
from tilewise.engine.jit import inlined, kernel
from tilewise.engine.lanes import WIDTH


@inlined
def whole_blocks(columns: int) -> int:
    """The blocks that so many columns take."""
    return (columns + WIDTH - 1) // WIDTH


@inlined
def cost_to_make(answers: int, moves: int) -> int:
    """About the work of making a pool."""
    return 4000 + moves * (100 + answers // 2)


@inlined
def has_room(shelf: Shelf, source: Pool, answers: int) -> bool:
    """Whether a pool can be made at the next level. Without one the search is only slower."""
    fits = answers * (source.blocks + 3) * WIDTH <= shelf.cells.shape[1]
    return bool(fits and source.level + 1 < len(shelf.cells))


@kernel
def make_pool(
    work: Workspace, source: Pool, words: Words, facts: int, moves: Records, followers: bool
) -> tuple[Pool, int]:
    """A pool of the guesses in `moves`, which must be all the legal ones that tell anything.

    A guess that tells nothing of a set tells nothing of its subsets, and only adds constraints.
    The moves are rewritten for the new pool, and counted: without `followers` the dominated go.
    """
    rules, shelf, level = work.rules, work.shelf, source.level + 1
    leaders = find_leaders(rules, shelf, work.stack.in_play, source, words, moves)
    blocks = whole_blocks(leaders) + (whole_blocks(len(moves) - leaders) if followers else 0)
    pool = Pool(
        shelf.cells[level],
        shelf.row[level],
        shelf.own_column[level],
        shelf.guess[level],
        shelf.cap[level],
        shelf.labels[level],
        shelf.askers[level],
        blocks,
        whole_blocks(leaders),
        facts,
        level,
    )
    work.scratch.meter[WORK] += cost_to_make(len(words), len(moves))
    count = _seat_moves(shelf, pool, moves, followers)
    _describe_columns(rules, shelf, source, pool)
    _copy_rows(shelf, source, pool, words)
    return pool, count


@kernel
def _seat_moves(shelf: Shelf, pool: Pool, moves: Records, followers: bool) -> int:
    """Give each move its new column, and each block its cap."""
    count, next_leader, next_follower = 0, 0, pool.leaders * WIDTH
    for i in range(len(moves)):
        if shelf.leader[i] == next_leader:
            column, next_leader = next_leader, next_leader + 1
        elif followers:
            column, next_follower = next_follower, next_follower + 1
        else:
            continue
        shelf.source[column] = moves[i]["column"]
        shelf.new_column[moves[i]["column"]] = column
        if column % WIDTH == 0:
            pool.cap[column // WIDTH] = moves[i]["score"]
        moves[count]["column"], moves[count]["score"] = column, moves[i]["score"]
        count += 1
    for end in (next_leader, next_follower):
        for column in range(end, whole_blocks(end) * WIDTH):
            shelf.source[column] = shelf.source[end - 1]
    return count


@kernel
def _describe_columns(rules: Rules, shelf: Shelf, source: Pool, pool: Pool) -> None:
    for block in range(pool.blocks):
        labels = 0
        for column in range(block * WIDTH, (block + 1) * WIDTH):
            pool.guess[column] = source.guess[shelf.source[column]]
            labels = max(labels, shelf.labels_of[pool.guess[column]] + 0)
        pool.labels[block] = labels
    if rules.mode != NORMAL:
        for index in range(len(shelf.kind) * pool.blocks):
            pool.askers[index] = 0
        for column in range(pool.blocks * WIDTH):
            for question in rules.asked[pool.guess[column]]:
                pool.askers[question * pool.blocks + column // WIDTH] |= 1 << (column % WIDTH)


@kernel
def _copy_rows(shelf: Shelf, source: Pool, pool: Pool, words: Words) -> None:
    # With an odd number of blocks to a row, the rows spread over all the sets of the cache.
    stride = (pool.blocks | 1) * WIDTH
    for i in range(len(words)):
        word = words[i]
        pool.row[word] = i * stride
        pool.own_column[word] = shelf.new_column[source.own_column[word]]
        old, new = source.cells[source.row[word] :], pool.cells[i * stride :]
        for column in range(pool.blocks * WIDTH):
            new[np.uint64(column)] = old[shelf.source[np.uint64(column)]]
