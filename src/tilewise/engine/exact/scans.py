"""Scans of a pool for the guesses that score most on a set of answers.

A guess's score is the number of groups that it makes, plus 1 if it can win. With n answers it
costs at least 3n - score: n for itself, and 2m - 1 for each group of m that it does not win.
"""

from tilewise.engine.exact.counting import count_block, count_column, find_rows
from tilewise.engine.exact.facts import legal_in_block
from tilewise.engine.exact.state import WORK, Numbers, Pool, Records, Rules, Scratch, Stack, Words
from tilewise.engine.intrinsics import lowest_bit
from tilewise.engine.jit import inlined, kernel
from tilewise.engine.lanes import WIDTH


@inlined
def best_own(scratch: Scratch, pool: Pool, words: Words) -> tuple[int, int]:
    """The best score among the answers themselves, which are legal in any mode, and its column."""
    rows = scratch.rows[: len(words)]
    find_rows(pool, words, rows)
    best = best_column = 0
    for word in words:
        score = count_column(scratch, pool.cells, rows, pool.own_column[word]) + 1
        scratch.meter[WORK] += 8 + 2 * len(words)
        if score > best:
            best, best_column = score, pool.own_column[word] + 0
            if score > len(words):
                break
    return best, best_column


@kernel
def best_score(
    scratch: Scratch, pool: Pool, words: Words, facts: Words, floor: int, ceiling: int
) -> tuple[int, int]:
    """The most groups that any legal guess makes, and its column; (floor, -1) if none makes more.

    No guess makes more than `ceiling`. Dominated guesses need no look: what dominates one is
    legal wherever it is, and makes at least as many groups.
    """
    rows = scratch.rows[: len(words)]
    find_rows(pool, words, rows)
    best, best_column = floor, -1
    for block in range(pool.leaders):
        # A guess makes no more groups of a subset than of the set, and later blocks made fewer.
        if min(pool.cap[block], ceiling) <= best:
            break
        legal = legal_in_block(pool, facts, block)
        better = count_block(scratch, pool, rows, block, legal, best) if legal else 0
        while better:
            lane = lowest_bit(better)
            if scratch.counts[lane] > best:
                best, best_column = scratch.counts[lane] + 0, block * WIDTH + lane
            better &= better - 1
    return best, best_column


@kernel
def list_moves(
    rules: Rules,
    scratch: Scratch,
    stack: Stack,
    pool: Pool,
    words: Words,
    facts: Words,
    blocks: int,
    floor: int,
    moves: Records,
) -> int:
    """Put the legal guesses that score more than `floor` in `moves`, best first; count them."""
    rows = scratch.rows[: len(words)]
    find_rows(pool, words, rows)
    count = 0
    for word in words:
        stack.in_play[rules.guess_of[word]] = True
        score = count_column(scratch, pool.cells, rows, pool.own_column[word]) + 1
        if score > floor:
            count = _append(stack.unsorted, count, pool.own_column[word] + 0, score)
    for block in range(blocks):
        legal = legal_in_block(pool, facts, block) if pool.cap[block] > floor else 0
        found = count_block(scratch, pool, rows, block, legal, floor) if legal else 0
        while found:
            lane = lowest_bit(found)
            column = block * WIDTH + lane
            if not stack.in_play[pool.guess[column]] and not _is_padding(pool, column):
                count = _append(stack.unsorted, count, column, scratch.counts[lane] + 0)
            found &= found - 1
    for word in words:
        stack.in_play[rules.guess_of[word]] = False
    _sort_by_score(stack.unsorted[:count], moves, scratch.tally)
    scratch.meter[WORK] += 16 * count + 2 * len(words) ** 2
    return count


@inlined
def _is_padding(pool: Pool, column: int) -> bool:
    """A part of a pool is filled out to whole blocks with copies of its last guess."""
    return bool(column > 0 and pool.guess[column] == pool.guess[column - 1])


@inlined
def _append(moves: Records, count: int, column: int, score: int) -> int:
    moves[count]["column"], moves[count]["score"] = column, score
    return count + 1


@inlined
def _sort_by_score(unsorted: Records, moves: Records, tally: Numbers) -> None:
    top = 0
    for i in range(len(unsorted)):
        tally[unsorted[i]["score"]] += 1
        top = max(top, unsorted[i]["score"])
    start = 0
    for score in range(top, 0, -1):
        start, tally[score] = start + tally[score], start
    for i in range(len(unsorted)):
        score = unsorted[i]["score"]
        _append(moves, tally[score], unsorted[i]["column"] + 0, score + 0)
        tally[score] += 1
    for score in range(top + 1):
        tally[score] = 0
