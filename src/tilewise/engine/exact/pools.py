"""Making a pool for a set of answers: fewer guesses, tighter caps, and rows that lie together."""

import numpy as np

from tilewise.engine.compile.jit import inlined, kernel
from tilewise.engine.compile.lanes import WIDTH
from tilewise.engine.exact.dominance import find_leaders
from tilewise.engine.exact.state import (
    NESTED_SLOTS,
    NO_SLOT,
    NORMAL,
    Constants,
    Pool,
    Records,
    Sieve,
    Store,
    Turn,
    Words,
    Workspace,
)
from tilewise.engine.meter import (
    charge,
)


@inlined
def _whole_blocks(columns: int) -> int:
    return (columns + WIDTH - 1) // WIDTH


@inlined
def cost_to_make(answers: int, moves: int) -> int:
    """About the work of making a pool."""
    return 4000 + moves * (100 + answers // 2)


@inlined
def has_room(store: Store, source: Pool, answers: int) -> bool:
    """Whether a pool for a subset fits in the next slot. Without one the search is only slower."""
    if source.next_slot >= NESTED_SLOTS:
        return False
    room = store.slots[source.next_slot + 1]["start"] - store.slots[source.next_slot]["start"]
    return bool(answers * (source.blocks + 2) * WIDTH <= room)


@inlined
def pool_at(store: Store, slot: int) -> Pool:
    """The pool in a slot."""
    numbers = store.slots[slot]
    return Pool(
        store.cells[numbers["start"] :],
        store.row[slot],
        store.own_column[slot],
        store.guess[slot],
        store.cap[slot],
        store.labels[slot],
        store.askers[slot],
        numbers["blocks"],
        numbers["leaders"],
        numbers["facts"],
        slot + 1 if slot < NESTED_SLOTS else 0,
    )


@inlined
def pool_for(work: Workspace, pool: Pool, turn: Turn, group: Words) -> Pool:
    """The best pool for a group of a move made at `turn`: its stem's, if it has one."""
    slot = NO_SLOT if turn.depth else work.store.slot_of[group[0]]
    return pool if slot == NO_SLOT else pool_at(work.store, slot)


@kernel
def make_pool(
    work: Workspace, source: Pool, words: Words, moves: Records, slot: int, followers: bool
) -> int:
    """Fill a slot with the guesses in `moves`, which must be all legal ones that tell anything.

    A guess that tells nothing of a set tells nothing of its subsets, and only adds constraints.
    The moves are rewritten for the new pool, and counted: without `followers` the dominated go.
    """
    leaders = find_leaders(work, source, words, moves)
    numbers = work.store.slots[slot]
    numbers["leaders"] = _whole_blocks(leaders)
    numbers["blocks"] = numbers["leaders"] + followers * _whole_blocks(len(moves) - leaders)
    pool = pool_at(work.store, slot)
    charge(work.scratch.meter, cost_to_make(len(words), len(moves)))
    count = _seat_moves(work.sieve, pool, moves, followers)
    _describe_columns(work.constants, work.sieve, source, pool)
    _copy_rows(work.sieve, source, pool, words)
    return count


@inlined
def _seat_moves(sieve: Sieve, pool: Pool, moves: Records, followers: bool) -> int:
    """Give each move its new column, and each block its cap."""
    count, next_leader, next_follower = 0, 0, pool.leaders * WIDTH
    for i in range(len(moves)):
        if sieve.leader[i] == next_leader:
            column, next_leader = next_leader, next_leader + 1
        elif followers:
            column, next_follower = next_follower, next_follower + 1
        else:
            continue
        sieve.source[column] = moves[i]["column"]
        sieve.target[moves[i]["column"]] = column
        if column % WIDTH == 0:
            pool.cap[column // WIDTH] = moves[i]["score"]
        moves[count]["column"], moves[count]["score"] = column, moves[i]["score"]
        count += 1
    for end in (next_leader, next_follower):
        for column in range(end, _whole_blocks(end) * WIDTH):
            sieve.source[column] = sieve.source[end - 1]
    return count


@inlined
def _describe_columns(constants: Constants, sieve: Sieve, source: Pool, pool: Pool) -> None:
    for block in range(pool.blocks):
        pool.labels[block] = 0
        for column in range(block * WIDTH, (block + 1) * WIDTH):
            guess = pool.guess[column] = source.guess[sieve.source[column]]
            pool.labels[block] = max(pool.labels[block], sieve.labels_of[guess])
    if constants.mode != NORMAL:
        for index in range(len(sieve.kind) * pool.blocks):
            pool.askers[index] = 0
        for column in range(pool.blocks * WIDTH):
            for question in constants.asked[pool.guess[column]]:
                pool.askers[question * pool.blocks + column // WIDTH] |= 1 << (column % WIDTH)


@inlined
def _copy_rows(sieve: Sieve, source: Pool, pool: Pool, words: Words) -> None:
    # With an odd number of blocks to a row, the rows spread over all the sets of the cache.
    stride = (pool.blocks | 1) * WIDTH
    for i in range(len(words)):
        word = words[i]
        pool.row[word] = i * stride
        pool.own_column[word] = sieve.target[source.own_column[word]]
        old, new = source.cells[source.row[word] :], pool.cells[i * stride :]
        for column in range(pool.blocks * WIDTH):
            new[np.uint64(column)] = old[sieve.source[np.uint64(column)]]
