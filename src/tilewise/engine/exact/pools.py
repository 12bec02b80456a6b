"""Making a pool for a set of answers: fewer guesses, tighter caps, and rows that lie together."""

import numpy as np

from tilewise.engine.compile.intrinsics import prefetch
from tilewise.engine.compile.jit import inlined, int64, kernel
from tilewise.engine.compile.lanes import WIDTH
from tilewise.engine.exact.dominance import find_leaders
from tilewise.engine.exact.facts import mark_legal, turn_after
from tilewise.engine.exact.scans import list_moves
from tilewise.engine.exact.splitting import span
from tilewise.engine.exact.state import (
    NESTED_SLOTS,
    NEVER,
    NO_SLOT,
    NORMAL,
    Constants,
    Pool,
    Records,
    Sieve,
    Store,
    Subset,
    Words,
    Workspace,
)
from tilewise.engine.meter import charge, work_done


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
def pool_for(work: Workspace, parent: Subset, group: Records) -> Pool:
    """The best pool for a group of the move on the stack: its stem's, if it has one."""
    slot = NO_SLOT if parent.turn.depth else work.store.slot_of[work.stack.words[0, group["start"]]]
    return parent.pool if slot == NO_SLOT else pool_at(work.store, slot)


@inlined
def subset_of(work: Workspace, parent: Subset, column: int, group: Records) -> Subset:
    """A group that this column leaves, ready to be searched. Its facts go on the stack."""
    words = work.stack.words[parent.turn.depth][span(group)]
    questions = work.constants.asked[parent.pool.guess[column]]
    turn = turn_after(work.constants, work.stack.facts, parent.turn, questions, words[0])
    return Subset(words, turn, pool_for(work, parent, group))


@inlined
def patience_with(work: Workspace, subset: Subset) -> int:
    """Rent, then buy: the work at which a borrowed pool has cost as much as making one."""
    size, pool = len(subset.words), subset.pool
    if not has_room(work.store, pool, size):
        return NEVER
    return work_done(work.scratch.meter) + cost_to_make(size, pool.blocks * WIDTH)


@inlined
def own_pool(work: Workspace, subset: Subset, whole: bool) -> tuple[Subset, int]:
    """The subset with a pool of its own, and the count of its moves, which go on the stack."""
    words, turn, source = subset
    count = fill_slot(work, subset, source.next_slot, whole)
    work.store.slots[source.next_slot]["facts"] = turn.facts
    return Subset(words, turn, pool_at(work.store, source.next_slot)), count


@kernel
def fill_slot(work: Workspace, subset: Subset, slot: int, whole: bool) -> int:
    """Make a pool of the legal guesses that tell anything, put its moves on the stack, and count.

    A guess that tells nothing of a set tells nothing of its subsets, and only adds constraints.
    If `whole`, the dominated guesses are kept in any mode.
    """
    words, turn, source = subset
    followers = whole or work.constants.mode != NORMAL
    legal = mark_legal(
        work, subset, work.scratch.legal[: source.blocks if followers else source.leaders]
    )
    moves = work.stack.moves[turn.depth][: list_moves(work, subset, legal, int64(1))]
    leaders = find_leaders(work, source, words, moves)
    numbers = work.store.slots[slot]
    numbers["leaders"] = _whole_blocks(leaders)
    numbers["blocks"] = numbers["leaders"] + followers * _whole_blocks(len(moves) - leaders)
    pool = pool_at(work.store, slot)
    charge(work.scratch.meter, cost_to_make(len(words), len(moves)))
    # Each question is signed and sorted and, outside normal mode, has a row of askers.
    rows = pool.blocks if work.constants.mode != NORMAL else 0
    charge(work.scratch.meter, len(work.sieve.kind) * (8 + rows))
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
        # The row is read in no order, which the processor cannot foresee.
        for block in range(source.blocks):
            prefetch(old, block * WIDTH)
        for start in range(0, pool.blocks * WIDTH, 8):
            for lane in range(8):  # a short loop of fixed length still unrolls
                column = np.uint64(start + lane)
                new[column] = old[sieve.source[column]]
