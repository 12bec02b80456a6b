"""Lower bounds on the groups that a move leaves, by ever dearer means, short of searching them.

Each step returns how far it raised the bounds, and stops once that uses up the `slack`.
"""

from tilewise.engine.compile.jit import boolean, inlined, kernel
from tilewise.engine.exact.facts import place_after
from tilewise.engine.exact.memo import add_key, expect, recall, remember
from tilewise.engine.exact.pools import pool_for
from tilewise.engine.exact.scans import best_own_score, scan
from tilewise.engine.exact.splitting import largest_group, span
from tilewise.engine.exact.state import UNSOLVABLE, WORK, Place, Pool, Records, Words, Workspace

_MOST_TO_GLANCE_AT = 10  # larger groups are seldom settled by one of their own words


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
def glance(
    work: Workspace, pool: Pool, place: Place, groups: Records, ceiling: int, slack: int
) -> int:
    """Bound each group by `ceiling`, the best score on the whole set, and by its own words."""
    split, left, rise = work.stack.words[place.depth], place.left - 1, 0
    for i in range(len(groups)):
        group, size = groups[i], groups[i]["size"]
        group["low"], group["first_low"], group["round"] = 2 * size - 1, 0, 0
        score, exact = ceiling, False
        if size <= _MOST_TO_GLANCE_AT:
            own = best_own_score(work.scratch, pool, split[span(group)])
            # No other guess scores over `size`. An own word that scores `size` leaves one pair.
            score, exact = min(ceiling, max(own, size)), own > size or (own == size and left > 2)
        rise += raise_to(group, 3 * size - min(score, size + 1), exact, left)
        if rise >= slack:
            break
    return rise


@kernel
def look_up(work: Workspace, place: Place, questions: Words, groups: Records, slack: int) -> int:
    """Bound each group by what the memo holds."""
    rules, split, rise = work.rules, work.stack.words[place.depth], 0
    for i in range(len(groups)):
        group = groups[i]
        if not group["exact"]:
            after = place_after(rules, work.stack.facts, place, questions, split[group["start"]])
            key = add_key(after.facts_key, rules.left_keys, after.left)
            for word in split[span(group)]:
                key = add_key(key, rules.answer_keys, word)
            group["key"][0], group["key"][1] = key
            expect(work.memo, group)
    for i in range(len(groups)):
        if rise < slack and not groups[i]["exact"]:
            rise += recall(work.memo, groups[i])
            work.scratch.meter[WORK] += 100
    return rise


@kernel
def survey(
    work: Workspace, pool: Pool, place: Place, questions: Words, groups: Records, slack: int
) -> int:
    """Bound each group by its own best score, largest first."""
    split, rise = work.stack.words[place.depth], 0
    for i in range(len(groups)):
        group = groups[i]
        if rise < slack and not group["exact"] and not group["first_low"]:
            words = split[span(group)]
            after = place_after(work.rules, work.stack.facts, place, questions, words[0])
            low, exact = _by_best_score(work, pool_for(work, pool, place, words), words, after)
            rise += raise_to(group, low, exact, after.left)
            group["first_low"] = group["low"]
            remember(work.memo, group)
    return rise


@inlined
def _by_best_score(work: Workspace, pool: Pool, words: Words, place: Place) -> tuple[int, bool]:
    scratch, size = work.scratch, len(words)
    facts = work.stack.facts[pool.facts : place.facts]
    too_low = max(1, (3 - place.left) * size - 1)
    # Only leaders need a look: each is legal wherever a guess that it dominates is.
    count = scan(scratch, pool, words, facts, pool.leaders, too_low, boolean(True))
    if not count:
        return UNSOLVABLE, True
    best = scratch.unsorted[count - 1]
    # The bound counts 1 for a single and 3 for a pair, which is what they cost if there is time.
    met = largest_group(scratch, pool, words, best["column"]) <= min(2, place.left - 1)
    return 3 * size - best["score"], met
