"""The branch and bound itself, and the two ways into it from Python."""

from tilewise.engine.compile.jit import boolean, entry, inlined, int64, kernel
from tilewise.engine.exact.asking import next_ask
from tilewise.engine.exact.bounds import bound_by_scans, open_move, raise_to
from tilewise.engine.exact.facts import turn_after
from tilewise.engine.exact.memo import remember
from tilewise.engine.exact.pools import fill_slot, own_pool, patience_with, subset_of
from tilewise.engine.exact.scans import list_legal
from tilewise.engine.exact.state import (
    NEVER,
    STOPPED,
    Records,
    Subset,
    Trials,
    Window,
    Words,
    Workspace,
)
from tilewise.engine.exact.winning import look_for_a_loss
from tilewise.engine.meter import halted, work_done


@kernel
def search(work: Workspace, subset: Subset, window: Window, given: int) -> int:
    """The least total of these answers, or the window's limit if it is not less; or STOPPED.

    If `given` is 1, only the first move on the stack may be played. With `any_win`, a move that
    wins in time is taken to cost the window's `low`.
    """
    (low, limit), depth, size = window, subset.turn.depth, len(subset.words)
    meter, moves = work.scratch.meter, work.stack.moves[depth]
    count = given or list_legal(work, subset, max(1, 3 * size - limit))
    ceiling = subset.pool.cap[0] if given else int64(moves[0]["score"])
    index, patience = 0, NEVER if given else patience_with(work, subset)
    # Moves come best score first, so once one cannot get under the limit, none can.
    while index < count and low < limit and 3 * size - moves[index]["score"] < limit:
        if work_done(meter) > patience and count > 2 * index:
            subset, count = own_pool(work, subset, boolean(False))
            index, patience = 0, NEVER
        column = int64(moves[index]["column"])
        opened, total = open_move(work, subset, moves[index], ceiling, limit)
        groups = work.stack.groups[depth][:opened]
        total = _bound_move(work, subset, column, groups, Window(total, limit))
        if halted(meter):
            return STOPPED
        if total < limit and work.constants.any_win:
            return low
        while total < limit:
            chosen, rise = next_ask(groups, limit - total, work.constants.asking)
            if chosen < 0:
                limit = total
                break
            group = groups[chosen]
            inner = subset_of(work, subset, column, group)
            asked = min(group["low"] + rise, inner.turn.left * group["size"] + 1)
            found = search(work, inner, Window(group["low"], asked), int64(0))
            if found == STOPPED:
                return STOPPED
            total += raise_to(group, found, found < asked, inner.turn.left)
            remember(work.memo, group)
        index += 1
    return limit


@inlined
def _bound_move(
    work: Workspace, subset: Subset, column: int, groups: Records, window: Window
) -> int:
    """Raise an opened move's bound by all means short of searching its groups for their totals."""
    total, limit = window
    seeks_total = not work.constants.any_win
    # Scans refute most moves. But at the root the groups are large, and scans of them are dear.
    if total < limit and seeks_total and subset.turn.depth:
        total += bound_by_scans(work, subset, column, groups, limit - total)
    if total < limit:
        total += look_for_a_loss(work, subset, column, groups, limit)
    if total < limit and seeks_total:
        total += bound_by_scans(work, subset, column, groups, limit - total)
    return total


@entry
def open_pool(work: Workspace, subset: Subset, stem: Words, slot: int, whole: bool) -> int:
    """Fill a slot for answers that agree on the `stem`'s questions, and count the moves."""
    words, turn, source = subset
    after = turn_after(work.constants, work.stack.facts, turn, stem, words[0])
    work.store.slots[slot]["facts"] = turn.facts
    return fill_slot(work, Subset(words, after, source), slot, whole)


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
