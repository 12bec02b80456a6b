"""The groups that a move leaves, and the lower bounds on them that need no recursion."""

import numpy as np

from tilewise.engine.exact.facts import place_after
from tilewise.engine.exact.memo import add_key, expect, recall, remember
from tilewise.engine.exact.scans import best_own, best_score
from tilewise.engine.exact.state import (
    UNSOLVABLE,
    WORK,
    Place,
    Pool,
    Records,
    Scratch,
    Words,
    Workspace,
)
from tilewise.engine.jit import inlined, kernel


@inlined
def span(group: Records) -> slice:
    """Where a group's answers are in the split."""
    return slice(group["start"], group["start"] + group["size"])


@kernel
def split_words(
    scratch: Scratch, pool: Pool, words: Words, column: int, split: Words, groups: Records
) -> int:
    """Sort the answers into `split` by their pattern, and count the groups of three or more.

    Those are described in `groups`, largest first. Smaller ones need no search.
    """
    tally, patterns = scratch.tally, scratch.rows
    count = 0
    for i in range(len(words)):
        pattern = patterns[i] = pool.cells[np.uint64(pool.row[words[i]] + column)]
        tally[pattern] += 1
        # Until the groups are sorted, `start` holds the pattern.
        groups[count]["start"] = pattern
        count += tally[pattern] == 3
    for i in range(count):
        pattern = groups[i]["start"]
        j = i
        while j and tally[groups[j - 1]["start"]] < tally[pattern]:
            groups[j]["start"] = groups[j - 1]["start"]
            j -= 1
        groups[j]["start"] = pattern
    end = 0
    for i in range(count):
        pattern = groups[i]["start"]
        groups[i]["start"], groups[i]["size"] = end, tally[pattern]
        tally[pattern] = end + len(words)
        end += groups[i]["size"]
    for i in range(len(words)):
        slot = tally[np.uint64(patterns[i])]
        split[np.uint64(slot - len(words) if slot >= len(words) else end)] = words[i]
        tally[np.uint64(patterns[i])] += slot >= len(words)
    for i in range(len(words)):
        tally[np.uint64(patterns[i])] = 0
    scratch.meter[WORK] += 100 + 12 * len(words)
    return count


@inlined
def _only_pairs(scratch: Scratch, pool: Pool, words: Words, column: int) -> bool:
    """Whether this guess leaves no group of three or more."""
    largest = 0
    for word in words:
        pattern = pool.cells[pool.row[word] + column]
        scratch.tally[pattern] += 1
        largest = max(largest, scratch.tally[pattern])
    for word in words:
        scratch.tally[pool.cells[pool.row[word] + column]] = 0
    return largest <= 2


@inlined
def _glance(scratch: Scratch, pool: Pool, group: Records, words: Words, left: int) -> None:
    """Bound a small group by its own words, which often settles it."""
    size = len(words)
    score, _ = best_own(scratch, pool, words)
    # Any other guess scores at most `size`. An own word that does so leaves just one pair.
    group["low"] = max(group["low"], 3 * size - max(score, size))
    group["exact"] = score > size or (score == size and left > 2)


@kernel
def survey(
    work: Workspace, pool: Pool, group: Records, words: Words, place: Place, ceiling: int
) -> None:
    """Bound a group by its best score, which is at most `ceiling`."""
    size, facts = len(words), work.stack.facts[pool.facts : place.facts]
    score, column = best_own(work.scratch, pool, words)
    # With two guesses left, only a guess that tells all the answers apart will do.
    if place.left == 2 and score <= size:
        score, column = size - 1, -1
    if score < size:
        other, other_column = best_score(
            work.scratch, pool, words, facts, score, min(size, ceiling)
        )
        if other > score:
            score, column = other, other_column
    if column < 0:
        group["low"], group["exact"] = UNSOLVABLE, True
    else:
        group["low"] = 3 * size - score
        # The bound counts 1 for a single and 3 for a pair, which is what they cost.
        group["exact"] = 2 * score >= size and _only_pairs(work.scratch, pool, words, column)
    group["first_low"] = group["low"]


@kernel
def bound_groups(
    work: Workspace, pool: Pool, place: Place, guess: int, groups: Records, ceiling: int, slack: int
) -> int:
    """How much more than 2m - 1 each the groups must cost, by ever dearer means, up to `slack`.

    No guess scores more than `ceiling` on the whole set, and so on none of its groups.
    """
    rules, split, facts = work.rules, work.stack.words[place.depth], work.stack.facts
    extra: int = 0
    for i in range(len(groups)):
        group = groups[i]
        size = group["size"]
        group["low"] = 3 * size - min(size + 1, ceiling)
        group["first_low"] = group["round"] = group["exact"] = 0
        if size <= work.tune[0]:
            _glance(work.scratch, pool, group, split[span(group)], place.left - 1)
        extra += group["low"] - (2 * size - 1)
        if extra >= slack:
            return int(extra)
    for i in range(len(groups)):
        group = groups[i]
        if not group["exact"]:
            key = place_after(rules, facts, place, guess, split[group["start"]]).facts_key
            key = add_key(key, rules.left_keys, place.left - 1)
            for word in split[span(group)]:
                key = add_key(key, rules.answer_keys, word)
            group["key"][0], group["key"][1] = key
            expect(work.memo, group)
    for i in range(len(groups)):
        group = groups[i]
        if not group["exact"]:
            before = group["low"]
            recall(work.memo, group)
            work.scratch.meter[WORK] += 100
            extra += group["low"] - before
            if extra >= slack:
                return int(extra)
    for i in range(len(groups)):
        group = groups[i]
        if not group["exact"] and not group["first_low"]:
            before = group["low"]
            after = place_after(rules, facts, place, guess, split[group["start"]])
            survey(work, pool, group, split[span(group)], after, ceiling)
            remember(work.memo, group)
            extra += group["low"] - before
            if extra >= slack:
                return int(extra)
    return extra
