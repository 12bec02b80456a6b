"""Lower bounds on the groups that a move leaves, by ever dearer means, short of searching them.

Each step returns how far it raised the bounds, and stops once that uses up the `slack`.
"""

from tilewise.engine.compile.jit import boolean, inlined, kernel
from tilewise.engine.exact.facts import turn_after
from tilewise.engine.exact.memo import add_key, expect, recall, remember
from tilewise.engine.exact.pools import pool_for
from tilewise.engine.exact.scans import best_own_score, scan
from tilewise.engine.exact.splitting import largest_group, span
from tilewise.engine.exact.state import UNSOLVABLE, Pool, Records, Subset, Turn, Words, Workspace
from tilewise.engine.meter import charge

_MOST_FOR_OWN_WORDS = 10  # larger groups are seldom settled by one of their own words


@inlined
def raise_to(group: Records, low: int, exact: bool, left: int) -> int:
    """Give a group a better bound, and return the rise."""
    before = group["low"]
    # In a strategy that wins in time, no answer takes more than the guesses left.
    if low > left * group["size"]:
        low, exact = UNSOLVABLE, True
    group["low"], group["exact"] = max(low, before), exact
    return int(group["low"] - before)


@kernel
def bound_by_own(
    work: Workspace, pool: Pool, turn: Turn, groups: Records, ceiling: int, slack: int
) -> int:
    """Bound each group by `ceiling`, the best score on the whole set, and by its own words."""
    split, left, rise = work.stack.words[turn.depth], turn.left - 1, 0
    for i in range(len(groups)):
        group, size = groups[i], groups[i]["size"]
        group["low"], group["first_low"], group["round"] = 2 * size - 1, 0, 0
        score, exact = ceiling, False
        if size <= _MOST_FOR_OWN_WORDS:
            own = best_own_score(work.scratch, pool, split[span(group)])
            # No other guess scores over `size`. An own word that scores `size` leaves one pair.
            score, exact = min(ceiling, max(own, size)), own > size or (own == size and left > 2)
        rise += raise_to(group, 3 * size - min(score, size + 1), exact, left)
        if rise >= slack:
            break
    return rise


@kernel
def bound_by_memo(
    work: Workspace, turn: Turn, questions: Words, groups: Records, slack: int
) -> int:
    """Bound each group by what the memo holds."""
    constants, split, rise = work.constants, work.stack.words[turn.depth], 0
    for i in range(len(groups)):
        group = groups[i]
        if not group["exact"]:
            after = turn_after(constants, work.stack.facts, turn, questions, split[group["start"]])
            key = add_key(after.facts_key, constants.left_keys, after.left)
            for word in split[span(group)]:
                key = add_key(key, constants.answer_keys, word)
            group["key"][0], group["key"][1] = key
            expect(work.memo, group)
    for i in range(len(groups)):
        if rise < slack and not groups[i]["exact"]:
            rise += recall(work.memo, groups[i])
            charge(work.scratch.meter, 100)
    return rise


@kernel
def bound_by_scan(
    work: Workspace, pool: Pool, turn: Turn, questions: Words, groups: Records, slack: int
) -> int:
    """Bound each group by its own best score, largest first."""
    split, rise = work.stack.words[turn.depth], 0
    for i in range(len(groups)):
        group = groups[i]
        if rise < slack and not group["exact"] and not group["first_low"]:
            words = split[span(group)]
            after = turn_after(work.constants, work.stack.facts, turn, questions, words[0])
            low, exact = _by_best_score(
                work, Subset(words, after, pool_for(work, pool, turn, words))
            )
            rise += raise_to(group, low, exact, after.left)
            group["first_low"] = group["low"]
            remember(work.memo, group)
    return rise


@inlined
def _by_best_score(work: Workspace, subset: Subset) -> tuple[int, bool]:
    words, turn, pool = subset
    scratch, size = work.scratch, len(words)
    facts = work.stack.facts[pool.facts : turn.facts]
    too_low = max(1, (3 - turn.left) * size - 1)
    # Only leaders need a look: each is legal wherever a guess that it dominates is.
    count = scan(scratch, subset, facts, pool.leaders, too_low, boolean(True))
    if not count:
        return UNSOLVABLE, True
    best = scratch.unsorted[count - 1]
    # The bound counts 1 for a single and 3 for a pair, which is what they cost if there is time.
    met = largest_group(scratch, pool, words, best["column"]) <= min(2, turn.left - 1)
    return 3 * size - best["score"], met
