"""The branch and bound itself, and the two ways into it from Python."""

from tilewise.engine.compile.intrinsics import atomic_load
from tilewise.engine.compile.jit import entry, inlined, int64, kernel
from tilewise.engine.compile.lanes import WIDTH
from tilewise.engine.exact.asking import next_ask
from tilewise.engine.exact.bounds import glance, look_up, raise_to, survey
from tilewise.engine.exact.facts import place_after
from tilewise.engine.exact.memo import remember
from tilewise.engine.exact.pools import cost_to_make, has_room, make_pool, pool_at, pool_for
from tilewise.engine.exact.scans import list_moves
from tilewise.engine.exact.splitting import span, split_words
from tilewise.engine.exact.state import (
    BUDGET,
    NODES,
    NORMAL,
    STOPPED,
    WORK,
    Numbers,
    Place,
    Pool,
    Records,
    Words,
    Workspace,
)


@inlined
def _open_move(
    work: Workspace, pool: Pool, words: Words, place: Place, move: Records, ceiling: int, limit: int
) -> tuple[int, int]:
    """Split the answers by a move. Returns the number of groups and a bound on its total."""
    # A single costs 1 and a pair 3, as the score counts them, unless time runs out for the pair.
    groups, split = work.stack.groups[place.depth], work.stack.words[place.depth]
    column, smallest = int64(move["column"]), 3 if place.left > 2 else 2
    groups = groups[: split_words(work.scratch, pool, words, column, smallest, split, groups)]
    questions = work.rules.asked[pool.guess[column]]
    total = 3 * len(words) - move["score"]
    total += glance(work, pool, place, groups, ceiling, limit - total)
    if total < limit:
        total += look_up(work, place, questions, groups, limit - total)
        total += survey(work, pool, place, questions, groups, limit - total)
    work.scratch.meter[NODES] += 1
    return len(groups), total


@inlined
def _own_pool(work: Workspace, pool: Pool, words: Words, place: Place) -> tuple[Pool, int]:
    """A pool for just these answers, and the count of its moves, which go on the stack."""
    moves = work.stack.moves[place.depth][: list_moves(work, pool, words, place, int64(1))]
    work.shelf.slots[pool.next_slot]["facts"] = place.facts
    count = make_pool(work, pool, words, moves, pool.next_slot, work.rules.mode != NORMAL)
    return pool_at(work.shelf, pool.next_slot), count


@kernel
def search(
    work: Workspace, pool: Pool, words: Words, place: Place, low: int, limit: int, count: int
) -> int:
    """The least total of these answers, which is at least `low`; or `limit`, if it is not less.

    `count` moves are on the stack already. If it is 0, every legal guess may be played.
    """
    size, meter, stack = len(words), work.scratch.meter, work.stack
    moves, split = stack.moves[place.depth], stack.words[place.depth]
    count = count or list_moves(work, pool, words, place, max(1, 3 * size - limit))
    if not count:
        return limit
    ceiling = int64(moves[0]["score"]) if place.depth else pool.cap[0]
    borrowed = place.depth > 0 and has_room(work.shelf, pool, size)
    patience = meter[WORK] + cost_to_make(size, pool.blocks * WIDTH) // 2
    index = 0
    # Moves come best score first, so once one cannot get under the limit, none can.
    while index < count and low < limit and 3 * size - moves[index]["score"] < limit:
        if atomic_load(work.stop, 0) or meter[WORK] > meter[BUDGET]:
            return STOPPED
        # Rent, then buy: make a pool once working in a borrowed one has cost about as much.
        if borrowed and meter[WORK] > patience and count > 2 * index:
            pool, count = _own_pool(work, pool, words, place)
            borrowed, index = False, 0
        open_groups, total = _open_move(work, pool, words, place, moves[index], ceiling, limit)
        groups = stack.groups[place.depth][:open_groups]
        questions = work.rules.asked[pool.guess[moves[index]["column"]]]
        while total < limit:
            chosen, rise = next_ask(groups, limit - total)
            if chosen < 0:
                limit = total
                break
            group = groups[chosen]
            part = split[span(group)]
            after = place_after(work.rules, stack.facts, place, questions, part[0])
            asked = min(group["low"] + rise, after.left * len(part) + 1)
            inner = pool_for(work, pool, place, part)
            found = search(work, inner, part, after, group["low"], asked, int64(0))
            if found == STOPPED:
                return STOPPED
            total += raise_to(group, found, found < asked, after.left)
            remember(work.memo, group)
        index += 1
    return limit


@entry
def open_pool(
    work: Workspace, source: Pool, words: Words, place: Place, stem: Words, slot: int, whole: bool
) -> int:
    """Fill a slot for answers that agree on the `stem`'s questions, and count the moves.

    If `whole`, the dominated guesses are kept in any mode.
    """
    after = place_after(work.rules, work.stack.facts, place, stem, words[0])
    moves = work.stack.moves[after.depth][: list_moves(work, source, words, after, int64(1))]
    work.shelf.slots[slot]["facts"] = place.facts
    return make_pool(work, source, words, moves, slot, whole or work.rules.mode != NORMAL)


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
    """Search moves until one is under its limit: its index and total, or (len(moves), 0).

    `floors` holds what each column is known to cost at least. Threads share it without a lock,
    as any value that it ever held is a true bound.
    """
    for i in range(len(moves)):
        column = moves[i]["column"]
        # A dominated guess costs no less than its leader.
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
