"""The branch and bound itself."""

from tilewise.engine.exact.asking import next_ask
from tilewise.engine.exact.facts import place_after
from tilewise.engine.exact.groups import bound_groups, span, split_words
from tilewise.engine.exact.memo import remember
from tilewise.engine.exact.pools import cost_to_make, has_room, make_pool
from tilewise.engine.exact.scans import list_moves
from tilewise.engine.exact.state import (
    BUDGET,
    NODES,
    NORMAL,
    STOPPED,
    UNSOLVABLE,
    WORK,
    Numbers,
    Place,
    Pool,
    Records,
    Words,
    Workspace,
)
from tilewise.engine.intrinsics import atomic_load
from tilewise.engine.jit import entry, inlined, int64, kernel


@inlined
def _list(work: Workspace, pool: Pool, words: Words, place: Place, floor: int) -> int:
    blocks = pool.leaders if work.rules.mode == NORMAL else pool.blocks
    facts, moves = work.stack.facts[pool.facts : place.facts], work.stack.moves[place.depth]
    return list_moves(
        work.rules, work.scratch, work.stack, pool, words, facts, blocks, floor, moves
    )


@kernel
def search(
    work: Workspace, pool: Pool, words: Words, place: Place, low: int, limit: int, count: int
) -> int:
    """The least total of these answers, or `limit` if it is not less; it is at least `low`.

    `count` moves are on the stack already. If it is 0, every legal guess may be played.
    """
    size, meter = len(words), work.scratch.meter
    moves, split = work.stack.moves[place.depth], work.stack.words[place.depth]
    may_make_pool = place.depth > 0 and has_room(work.shelf, pool, size)
    floor = 1 if size >= work.tune[9] else max(1, 3 * size - limit)
    count = count or _list(work, pool, words, place, floor)
    ceiling = moves[0]["score"] + 0 if place.depth else pool.cap[0]
    started, index = meter[WORK], 0
    while index < count and limit > low:
        column, total = moves[index]["column"] + 0, 3 * size - moves[index]["score"]
        if total >= limit:
            break
        if atomic_load(work.stop, 0) or meter[WORK] > meter[BUDGET]:
            return STOPPED
        meter[NODES] += 1
        guess = pool.guess[column] + 0
        groups = work.stack.groups[place.depth]
        groups = groups[: split_words(work.scratch, pool, words, column, split, groups)]
        total += bound_groups(work, pool, place, guess, groups, ceiling, limit - total)
        while total < limit:
            chosen, rise = next_ask(groups, limit - total, work.tune)
            if chosen < 0:
                limit = total
                break
            group = groups[chosen]
            after = place_after(work.rules, work.stack.facts, place, guess, split[group["start"]])
            before = group["low"]
            asked = min(before + rise, after.left * group["size"] + 1)
            found = search(work, pool, split[span(group)], after, before, asked, int64(0))
            if found == STOPPED:
                return STOPPED
            group["low"], group["exact"] = found, found < asked
            if found > after.left * group["size"]:
                group["low"], group["exact"] = UNSOLVABLE, True
            remember(work.memo, group)
            total += group["low"] - before
        index += 1
        if may_make_pool:
            ahead = min(count - 1, int(index * work.tune[10]) + 2)
            legal = count if floor == 1 else pool.leaders * 64
            if (
                meter[WORK] - started > work.tune[11] * cost_to_make(size, legal)
                and 3 * size - moves[ahead]["score"] < limit
                and ahead > index
            ):
                if floor > 1:
                    count = _list(work, pool, words, place, int64(1))
                followers = work.rules.mode != NORMAL
                pool, count = make_pool(work, pool, words, place.facts, moves[:count], followers)
                may_make_pool, index = False, 0
    return limit


@entry
def open_root(work: Workspace, table: Pool, words: Words, place: Place) -> tuple[int, int, int]:
    """Make the first pool from a plain table. Returns its blocks, its leaders and its moves."""
    count = _list(work, table, words, place, int64(1))
    pool, count = make_pool(
        work, table, words, place.facts, work.stack.moves[0][:count], bool(count)
    )
    return pool.blocks, pool.leaders, count


@entry
def try_moves(
    work: Workspace,
    pool: Pool,
    words: Words,
    place: Place,
    moves: Records,
    limits: Numbers,
    floors: Numbers,
    leader: Words,
) -> tuple[int, int]:
    """Search moves until one is under its limit: its index and total, or (len(moves), 0)."""
    for i in range(len(moves)):
        column = moves[i]["column"]
        if max(floors[column], floors[leader[column]]) >= limits[i]:
            continue
        work.stack.moves[0][0] = moves[i]
        total = search(work, pool, words, place, floors[column], limits[i], int64(1))
        if total == STOPPED:
            return i, STOPPED
        floors[column] = total
        if total < limits[i]:
            return i, total
    return len(moves), 0
