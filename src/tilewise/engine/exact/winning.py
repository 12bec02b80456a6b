"""Whether every answer can be found in time, at whatever total.

Where the cap is tight this is far cheaper than a bound on the total: one lost group ends a move,
and one winning move ends a group.
"""

from tilewise.engine.compile.jit import boolean, inlined, int64, kernel
from tilewise.engine.exact.bounds import bound_by_best_score, losing_score, open_move
from tilewise.engine.exact.facts import mark_legal
from tilewise.engine.exact.families import largest_family, mark_viable, smallest_trap
from tilewise.engine.exact.memo import remember
from tilewise.engine.exact.pools import own_pool, patience_with, subset_of
from tilewise.engine.exact.scans import list_moves, playable_blocks, scan
from tilewise.engine.exact.splitting import gather_largest
from tilewise.engine.exact.state import NEVER, STOPPED, UNSOLVABLE, Records, Subset, Workspace
from tilewise.engine.meter import halted, lower_budget, restore_budget, work_done

LOST, WON = 0, 1

_TEST_WORK_PER_ANSWER, _LONGEST_WAIT = 600, 64
FIRST_SPELL = 4_000_000
"""The work after which a group is first put aside, as another may be far easier to lose."""


@inlined
def look_for_a_loss(
    work: Workspace, subset: Subset, column: int, groups: Records, limit: int
) -> int:
    """Test an opened move for a group that is lost. Returns the rise in the groups' bounds.

    Where the limit on the total could refute the move too, the test is given up if it takes long.
    One that finds no loss was wasted, so the next at its depth waits, and ever longer.
    """
    meter, stack, depth = work.scratch.meter, work.stack, subset.turn.depth
    start, size = work_done(meter), len(subset.words)
    if start < stack.next_test[depth] and not work.constants.any_win:
        return 0
    before = _sum_of_bounds(groups)
    has_limit = limit <= subset.turn.left * size
    budget = lower_budget(meter, start + _TEST_WORK_PER_ANSWER * size if has_limit else NEVER)
    if all_win(work, subset, column, groups) == LOST:
        stack.test_wait[depth] = 1
    else:
        stack.test_wait[depth] = min(2 * stack.test_wait[depth], _LONGEST_WAIT)
        stack.next_test[depth] = start + stack.test_wait[depth] * (work_done(meter) - start)
    restore_budget(meter, budget)
    return _sum_of_bounds(groups) - before


@inlined
def _sum_of_bounds(groups: Records) -> int:
    total = 0
    for i in range(len(groups)):
        total += groups[i]["low"]
    return total


@kernel
def all_win(work: Workspace, parent: Subset, column: int, groups: Records) -> int:
    """WON if each group of an opened move can be won in time; else LOST, or STOPPED."""
    meter, depth, left = work.scratch.meter, parent.turn.depth + 1, parent.turn.left - 1
    if left > 2 and _has_a_lost_family(work, parent, column, groups):
        return LOST
    while True:
        chosen = _likeliest_to_lose(groups)
        if chosen < 0:
            return WON
        group = groups[chosen]
        subset = subset_of(work, parent, column, group)
        if not group["first_low"]:
            bound_by_best_score(work, subset, group, int64(NEVER), int64(NEVER))
        count = 0 if group["exact"] or group["wins"] else _list_viable(work, subset)
        index, patience, too_many = 0, patience_with(work, subset), left * group["size"] + 1
        budget = lower_budget(meter, _end_of_spell(work, groups, chosen, left))
        while index < count and not group["wins"] and not halted(meter):
            if work_done(meter) > patience and count > 2 * index:
                subset, _ = own_pool(work, subset, boolean(False))
                count, index, patience = _list_viable(work, subset), 0, NEVER
                continue
            move = work.stack.moves[depth][index]
            index += 1
            if left == 3 and _leaves_too_many(work, subset, int64(move["column"])):
                continue
            opened, total = open_move(work, subset, move, subset.pool.cap[0], too_many)
            if total < too_many:
                inner = work.stack.groups[depth][:opened]
                group["wins"] = all_win(work, subset, int64(move["column"]), inner) == WON
        cut_short = count > 0 and halted(meter)
        restore_budget(meter, budget)
        if group["wins"]:
            remember(work.memo, group)
        elif not cut_short:
            _lose(work, group)
            return LOST
        elif halted(meter):
            return STOPPED
        else:
            group["spells"] += 1


@inlined
def _end_of_spell(work: Workspace, groups: Records, chosen: int, left: int) -> int:
    """When to put a group aside. The memo keeps what it has proved, and its spells grow fourfold.

    With three guesses left no group takes long enough to be worth a second start.
    """
    spell = work.constants.first_spell << 2 * int64(groups[chosen]["spells"])
    for i in range(len(groups)):
        if left > 3 and i != chosen and not groups[i]["wins"]:
            return work_done(work.scratch.meter) + spell
    return NEVER


@inlined
def _has_a_lost_family(work: Workspace, parent: Subset, column: int, groups: Records) -> bool:
    """Count each doubtful group's largest family, unless its families rule out every guess."""
    for i in range(len(groups)):
        group = groups[i]
        if not group["wins"]:
            subset = subset_of(work, parent, column, group)
            group["family"] = largest_family(work, subset.words)
            is_large = group["family"] >= smallest_trap(work.constants, subset.turn.left)
            if is_large and not mark_viable(work, subset):
                _lose(work, group)
                return True
    return False


@kernel
def _leaves_too_many(work: Workspace, subset: Subset, column: int) -> bool:
    """The cut for three guesses left: the second must tell all answers of each group apart.

    Most moves fail on their largest group. A guess that is legal then is legal now.
    """
    room, pool = work.stack.words[subset.turn.depth], subset.pool
    size = gather_largest(work.scratch, subset, column, room)
    legal = mark_legal(work, subset, work.scratch.legal[: pool.leaders])
    group = Subset(room[:size], subset.turn, pool)
    return size > 2 and not scan(work, group, legal, size - 1, boolean(True))


@inlined
def _lose(work: Workspace, group: Records) -> None:
    group["low"], group["exact"] = UNSOLVABLE, True
    remember(work.memo, group)


@inlined
def _likeliest_to_lose(groups: Records) -> int:
    """Of the groups in doubt, the smallest that has the largest family; -1 if none is in doubt.

    Those that have had more spells wait. With two guesses left no families are counted, and it is
    the largest group.
    """
    chosen, spells = -1, NEVER
    for i in range(len(groups)):
        group = groups[i]
        if group["wins"] or group["spells"] > spells:
            continue
        if group["spells"] < spells or group["family"] >= max(1, groups[chosen]["family"]):
            chosen, spells = i, int64(group["spells"])
    return chosen


@inlined
def _list_viable(work: Workspace, subset: Subset) -> int:
    if not mark_viable(work, subset):
        return 0
    viable = work.scratch.viable[: playable_blocks(work, subset.pool)]
    return list_moves(work, subset, viable, losing_score(subset))
