"""Families: answers that differ in one place only, such as BIGHT, FIGHT and LIGHT.

A question about a letter can set apart only the member that has this letter in that place. So a
guess leaves a family as some singles and one rest, and if it makes g groups the rest is smaller
than the family by g - 1. No later guess takes more off than the best one does now, as groups and
legal guesses only shrink. With t guesses left and at most c taken off by each, a family of more
than (t - 1)c + 1 is therefore lost, and so is a guess that leaves a rest of more than (t - 2)c + 1.
"""

import numpy as np

from tilewise.engine.compile.intrinsics import lowest_bit
from tilewise.engine.compile.jit import inlined, kernel
from tilewise.engine.exact.counting import count_block
from tilewise.engine.exact.facts import mark_legal
from tilewise.engine.exact.scans import playable_blocks
from tilewise.engine.exact.state import (
    NEVER,
    NORMAL,
    Constants,
    Numbers,
    Pool,
    Scratch,
    Subset,
    Words,
    Workspace,
)
from tilewise.engine.meter import charge
from tilewise.engine.table import Letters

# Where any guess may be played, one of them nearly always takes so many off a family.
_TAKEN_OFF_FREELY = 3


def families_of(words: Letters) -> Words:
    """For each word and place, a number that it shares with the words that differ only there."""
    count, length = words.shape
    families = np.empty((count, length), np.uint32)
    for place in range(length):
        rest = words * (np.arange(length) != place)
        order = np.lexsort(rest.T)
        changes = np.diff(rest[order], axis=0, prepend=rest[order[:1]]).any(axis=1)
        families[order, place] = place * count + np.cumsum(changes)
    return families


@inlined
def _tally_families(work: Workspace, words: Words, step: int) -> int:
    """Add `step` to the count of each answer's families. Returns the largest count."""
    counts, largest = work.scratch.kin, 0
    for word in words:
        for family in work.constants.families[word]:
            counts[family] += step
            largest = max(largest, counts[family])
    charge(work.scratch.meter, 2 * len(words) * work.constants.families.shape[1])
    return largest


@kernel
def largest_family(work: Workspace, words: Words) -> int:
    """The size of the largest family among these answers."""
    largest = _tally_families(work, words, 1)
    _tally_families(work, words, -1)
    return largest


@inlined
def smallest_trap(constants: Constants, left: int) -> int:
    """Smaller families are not worth a look: they rule out no guess, or hardly ever."""
    if left <= 2:
        return NEVER
    return (left - 2) * (_TAKEN_OFF_FREELY if constants.mode == NORMAL else 1) + 2


@kernel
def mark_viable(work: Workspace, subset: Subset) -> bool:
    """Mark in `scratch.viable` the legal guesses that no family rules out. False if none is."""
    words, turn, pool = subset
    scratch, families = work.scratch, work.constants.families
    blocks = playable_blocks(work, pool)
    legal, viable = mark_legal(work, subset, work.scratch.legal[:blocks]), scratch.viable[:blocks]
    for block in range(blocks):
        viable[block] = legal[block]
    _tally_families(work, words, 1)
    any_left = True
    for first in range(len(words)):
        for place in range(families.shape[1]):
            family = families[words[first], place]
            size, scratch.kin[family] = scratch.kin[family], 0
            if any_left and size >= smallest_trap(work.constants, turn.left):
                rows = scratch.rows[:size]
                _find_members(families[:, place], pool, words[first:], rows)
                # Only leaders need a look: each is legal wherever a guess that it dominates is.
                enough = (size - 2) // (turn.left - 2) + 1
                taken = _most_taken_off(scratch, pool, rows, legal[: pool.leaders], enough)
                if taken < enough:
                    largest_rest = (turn.left - 2) * taken + 1
                    any_left = _keep_above(scratch, pool, rows, viable, size - largest_rest)
    return any_left


@inlined
def _find_members(family_of: Words, pool: Pool, words: Words, rows: Numbers) -> None:
    """Fill in the rows of the first word's family."""
    count = 0
    for word in words:
        if family_of[word] == family_of[words[0]]:
            rows[count] = pool.row[word]
            count += 1


@kernel
def _most_taken_off(
    scratch: Scratch, pool: Pool, rows: Numbers, legal: Numbers, enough: int
) -> int:
    """The most that one guess takes off a family, or `enough` if that is less."""
    groups = 1
    for block in range(len(legal)):
        found = count_block(scratch, pool, rows, block, legal[block], groups) if legal[block] else 0
        while found:
            groups = max(groups, scratch.counts[lowest_bit(found)])
            found &= found - 1
        if groups > enough:
            return enough
    return groups - 1


@kernel
def _keep_above(scratch: Scratch, pool: Pool, rows: Numbers, marks: Numbers, floor: int) -> bool:
    """Unmark the guesses that make at most `floor` groups. False if none is left."""
    left = 0
    for block in range(len(marks)):
        if marks[block]:
            marks[block] = count_block(scratch, pool, rows, block, marks[block], floor)
            left |= marks[block]
    return left != 0
