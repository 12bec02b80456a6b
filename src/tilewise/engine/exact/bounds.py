"""Lower bounds on the groups that a move leaves, by ever dearer means, short of searching them.

Each step returns how far it raised the bounds, and stops once that uses up the `slack`.
"""

from tilewise.engine.compile.jit import boolean, inlined, int64, kernel
from tilewise.engine.exact.counting import most_own_groups
from tilewise.engine.exact.facts import mark_legal
from tilewise.engine.exact.memo import add_key, expect, recall, remember
from tilewise.engine.exact.pools import pool_for, subset_of
from tilewise.engine.exact.scans import scan
from tilewise.engine.exact.splitting import largest_group, span, split_words
from tilewise.engine.exact.state import (
    NEVER,
    UNSOLVABLE,
    Constants,
    Key,
    Pool,
    Records,
    Subset,
    Workspace,
)
from tilewise.engine.meter import charge, count_node, halted

_MOST_FOR_OWN_WORDS = 10  # larger groups are seldom settled by one of their own words
_REACHES = 4, 16, NEVER  # the blocks up to which each round of scans goes


@inlined
def raise_to(group: Records, low: int, exact: bool, left: int) -> int:
    """Give a group a better bound, and return the rise."""
    before = group["low"]
    # In a strategy that wins in time, no answer takes more than the guesses left.
    if low > left * group["size"]:
        low, exact = UNSOLVABLE, True
    group["low"], group["exact"] = max(low, before), exact
    group["wins"] |= exact and low < UNSOLVABLE
    return int(group["low"] - before)


@kernel
def open_move(
    work: Workspace, subset: Subset, move: Records, ceiling: int, limit: int
) -> tuple[int, int]:
    """Split the answers by a move. Returns the number of groups and a quick bound on its total."""
    column, turn = int64(move["column"]), subset.turn
    # A single costs 1 and a pair 3, as the score counts them, unless time runs out for the pair.
    smallest = 3 if turn.left > 2 else 2
    groups = work.stack.groups[turn.depth][: split_words(work, subset, column, int64(smallest))]
    total = 3 * len(subset.words) - move["score"]
    total += bound_by_own(work, subset, groups, ceiling, limit - total)
    if total < limit:
        total += bound_by_memo(work, subset, column, groups, limit - total)
    count_node(work.scratch.meter)
    return len(groups), total


@inlined
def bound_by_own(work: Workspace, parent: Subset, groups: Records, ceiling: int, slack: int) -> int:
    """Bound each group by its own words, and by the best score on a set that holds it.

    `ceiling` is such a score for the parent, and so is the first cap of a group's pool.
    """
    split, left, rise = work.stack.words[parent.turn.depth], parent.turn.left - 1, 0
    for i in range(len(groups)):
        group, size = groups[i], groups[i]["size"]
        score, exact = min(ceiling, pool_for(work, parent, group).cap[0]), False
        group["wins"] = size <= left
        if size <= _MOST_FOR_OWN_WORDS:
            # The answers themselves are legal in any mode.
            own = most_own_groups(work.scratch, parent.pool, split[span(group)]) + 1
            # No other guess scores over `size`. An own word that scores `size` leaves one pair.
            score, exact = min(score, max(own, size)), own > size or (own == size and left > 2)
            # That word leaves at most size + 2 - own together, which can be guessed one by one.
            group["wins"] |= size + 2 - own < left
        rise += raise_to(group, 3 * size - min(score, size + 1), exact, left)
        if rise >= slack:
            break
    return rise


@inlined
def key_of(constants: Constants, subset: Subset) -> Key:
    """The name of some answers in the memo."""
    key = add_key(subset.turn.facts_key, constants.left_keys, subset.turn.left)
    for word in subset.words:
        key = add_key(key, constants.answer_keys, word)
    return key


@inlined
def bound_by_memo(work: Workspace, parent: Subset, column: int, groups: Records, slack: int) -> int:
    """Bound each group by what the memo holds."""
    rise = 0
    for i in range(len(groups)):
        group = groups[i]
        if not group["exact"]:
            key = key_of(work.constants, subset_of(work, parent, column, group))
            group["key"][0], group["key"][1] = key
            expect(work.memo, group)
    for i in range(len(groups)):
        if rise < slack and not groups[i]["exact"]:
            rise += recall(work.memo, groups[i])
            charge(work.scratch.meter, 100)
    return rise


@inlined
def bound_by_scans(
    work: Workspace, parent: Subset, column: int, groups: Records, slack: int
) -> int:
    """Bound each group by its own best score, largest first.

    Caps fall steeply over a pool's first blocks, so skimming those of every group may be enough.
    """
    rise = 0
    for reach in _REACHES:
        for i in range(len(groups)):
            group = groups[i]
            if rise >= slack or halted(work.scratch.meter):
                return rise
            if not group["exact"] and not group["first_low"]:
                cap = _cap_from(pool_for(work, parent, group), reach)
                if 3 * group["size"] - cap > group["low"]:
                    subset = subset_of(work, parent, column, group)
                    rise += bound_by_best_score(work, subset, group, slack - rise, reach)
    return rise


@inlined
def _cap_from(pool: Pool, block: int) -> int:
    """No leader in this block or a later one scores more."""
    return int(pool.cap[block]) if block < pool.leaders else 0


@kernel
def bound_by_best_score(
    work: Workspace, subset: Subset, group: Records, slack: int, reach: int
) -> int:
    """Bound one group by its best score, or only show that this would use up the slack.

    It scans on to the block `reach`, whose cap stands for all the rest.
    """
    words, turn, pool = subset
    scratch, size = work.scratch, len(words)
    # Only leaders need a look: each is legal wherever a guess that it dominates is.
    legal = mark_legal(work, subset, work.scratch.legal[: min(reach, pool.leaders)])
    for block in range(group["skimmed"]):
        legal[block] = 0
    # The higher the floor, the sooner a scan can give up on each block.
    losing, enough = losing_score(subset), 3 * size - group["low"] - slack
    top = max(losing, enough, int(group["top"]))
    count = scan(work, subset, legal, top, boolean(True))
    best, exact = scratch.unsorted[max(0, count - 1)], False
    top = best["score"] if count else top
    group["skimmed"], group["top"] = len(legal), top
    score = max(top, _cap_from(pool, reach))
    if count:
        largest = largest_group(scratch, pool, words, best["column"])
        # The bound counts 1 for a single and 3 for a pair, which they cost if there is time.
        exact = score == top and largest <= min(2, turn.left - 1)
        group["wins"] |= largest < turn.left
    rise = raise_to(group, 3 * size - score if score > losing else UNSOLVABLE, exact, turn.left)
    if score == top and (top > enough or top == losing):
        group["first_low"] = group["low"]
    remember(work.memo, group)
    return rise


@inlined
def losing_score(subset: Subset) -> int:
    """A guess that scores no more than this tells nothing, or cannot win in time."""
    return max(1, (3 - subset.turn.left) * len(subset.words) - 1)
