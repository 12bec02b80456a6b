"""The branch and bound itself, and the two ways into it from Python."""

from tilewise.engine.compile.jit import entry, inlined, int64, kernel
from tilewise.engine.compile.lanes import WIDTH
from tilewise.engine.exact.asking import next_ask
from tilewise.engine.exact.bounds import bound_by_memo, bound_by_own, bound_by_scan, raise_to
from tilewise.engine.exact.facts import turn_after
from tilewise.engine.exact.memo import remember
from tilewise.engine.exact.pools import cost_to_make, has_room, make_pool, pool_at, pool_for
from tilewise.engine.exact.scans import list_moves
from tilewise.engine.exact.splitting import span, split_words
from tilewise.engine.exact.state import (
    NORMAL,
    STOPPED,
    Pool,
    Records,
    Subset,
    Trials,
    Window,
    Words,
    Workspace,
)
from tilewise.engine.meter import count_node, halted, work_done


@inlined
def _open_move(
    work: Workspace, subset: Subset, move: Records, ceiling: int, limit: int
) -> tuple[int, int]:
    """Split the answers by a move. Returns the number of groups and a bound on its total."""
    words, turn, pool = subset
    groups, split = work.stack.groups[turn.depth], work.stack.words[turn.depth]
    column = int64(move["column"])
    groups = groups[: split_words(work.scratch, subset, column, split, groups)]
    questions = work.constants.asked[pool.guess[column]]
    total = 3 * len(words) - move["score"]
    total += bound_by_own(work, pool, turn, groups, ceiling, limit - total)
    if total < limit:
        total += bound_by_memo(work, turn, questions, groups, limit - total)
        total += bound_by_scan(work, pool, turn, questions, groups, limit - total)
    count_node(work.scratch.meter)
    return len(groups), total


@inlined
def _own_pool(work: Workspace, subset: Subset) -> tuple[Pool, int]:
    """A pool for just these answers, and the count of its moves, which go on the stack."""
    words, turn, pool = subset
    moves = work.stack.moves[turn.depth][: list_moves(work, subset, int64(1))]
    work.store.slots[pool.next_slot]["facts"] = turn.facts
    count = make_pool(work, pool, words, moves, pool.next_slot, work.constants.mode != NORMAL)
    return pool_at(work.store, pool.next_slot), count


@kernel
def search(work: Workspace, subset: Subset, window: Window, count: int) -> int:
    """The least total of these answers, or the window's limit if it is not less.

    `count` moves are on the stack already. If it is 0, every legal guess may be played.
    """
    (words, turn, pool), (low, limit) = subset, window
    size, meter, stack = len(words), work.scratch.meter, work.stack
    moves, split = stack.moves[turn.depth], stack.words[turn.depth]
    count = count or list_moves(work, subset, max(1, 3 * size - limit))
    if not count:
        return limit
    ceiling = int64(moves[0]["score"]) if turn.depth else pool.cap[0]
    borrowed = turn.depth > 0 and has_room(work.store, pool, size)
    patience = work_done(meter) + cost_to_make(size, pool.blocks * WIDTH) // 2
    index = 0
    # Moves come best score first, so once one cannot get under the limit, none can.
    while index < count and low < limit and 3 * size - moves[index]["score"] < limit:
        if halted(meter):
            return STOPPED
        # Rent, then buy: make a pool once working in a borrowed one has cost about as much.
        if borrowed and work_done(meter) > patience and count > 2 * index:
            pool, count = _own_pool(work, subset)
            borrowed, index = False, 0
        open_groups, total = _open_move(
            work, Subset(words, turn, pool), moves[index], ceiling, limit
        )
        groups = stack.groups[turn.depth][:open_groups]
        questions = work.constants.asked[pool.guess[moves[index]["column"]]]
        while total < limit:
            chosen, rise = next_ask(groups, limit - total)
            if chosen < 0:
                limit = total
                break
            group = groups[chosen]
            part = split[span(group)]
            after = turn_after(work.constants, stack.facts, turn, questions, part[0])
            asked = min(group["low"] + rise, after.left * len(part) + 1)
            inner = Subset(part, after, pool_for(work, pool, turn, part))
            found = search(work, inner, Window(group["low"], asked), int64(0))
            if found == STOPPED:
                return STOPPED
            total += raise_to(group, found, found < asked, after.left)
            remember(work.memo, group)
        index += 1
    return limit


@entry
def open_pool(work: Workspace, subset: Subset, stem: Words, slot: int, whole: bool) -> int:
    """Fill a slot for answers that agree on the `stem`'s questions, and count the moves.

    If `whole`, the dominated guesses are kept in any mode.
    """
    words, turn, source = subset
    after = turn_after(work.constants, work.stack.facts, turn, stem, words[0])
    moves = work.stack.moves[after.depth][
        : list_moves(work, Subset(words, after, source), int64(1))
    ]
    work.store.slots[slot]["facts"] = turn.facts
    return make_pool(work, source, words, moves, slot, whole or work.constants.mode != NORMAL)


@entry
def try_moves(work: Workspace, root: Subset, trials: Trials) -> tuple[int, int]:
    """Search moves until one is under its limit: its index and total, or (len(moves), 0).

    Threads share the floors without a lock, as any value that one ever held is a true bound.
    """
    moves, limits, floors, leader = trials
    for i in range(len(moves)):
        column = moves[i]["column"]
        # A dominated guess costs no less than its leader.
        if max(floors[column], floors[leader[column]]) >= limits[i]:
            continue
        work.stack.moves[0][0] = moves[i]
        total = search(work, root, Window(floors[column], limits[i]), int64(1))
        if total == STOPPED:
            return i, STOPPED
        floors[column] = total
        if total < limits[i]:
            return i, total
    return len(moves), 0
