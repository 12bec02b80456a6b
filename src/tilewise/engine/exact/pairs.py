"""Two fixed guesses as one move. Where the mode forbids the second, the choice is free."""

from tilewise.engine.compile.jit import entry, inlined, int64
from tilewise.engine.compile.lanes import WIDTH
from tilewise.engine.exact.counting import count_block, count_column, find_rows
from tilewise.engine.exact.facts import mark_legal
from tilewise.engine.exact.pools import subset_of
from tilewise.engine.exact.recursion import search
from tilewise.engine.exact.splitting import split_words
from tilewise.engine.exact.state import STOPPED, Numbers, Subset, Window, Workspace


@entry
def bound_pairs(work: Workspace, root: Subset, first: int, floors: Numbers) -> None:
    """Fill in what each column costs at least as the second guess, by its score on each group."""
    groups = work.stack.groups[0][: split_words(work, root, first, int64(1))]
    floors[:] = len(root.words)
    for i in range(len(groups)):
        subset = subset_of(work, root, first, groups[i])
        if _is_won(subset, first):
            continue
        size, scratch = len(subset.words), work.scratch
        legal = mark_legal(work, subset, scratch.legal[: root.pool.blocks])
        find_rows(root.pool, subset.words, scratch.rows)
        for block in range(len(legal)):
            count_block(scratch, root.pool, scratch.rows[:size], block, legal[block], int64(0))
            for lane in range(WIDTH):
                made = scratch.counts[lane] if legal[block] >> lane & 1 else size + 1
                floors[block * WIDTH + lane] += 3 * size - made
        for word in subset.words:
            floors[root.pool.own_column[word]] -= 1


@entry
def cost_pair(work: Workspace, root: Subset, first: int, second: int, limit: int) -> int:
    """The total with these two columns played first, or `limit` if it is not less; or STOPPED."""
    groups = work.stack.groups[0][: split_words(work, root, first, int64(1))]
    total = len(root.words)
    for i in range(len(groups)):
        subset = subset_of(work, root, first, groups[i])
        group = groups[i]
        group["exact"] = _is_won(subset, first)
        if not group["exact"]:
            if _stack_move(work, subset, second):
                group["low"] = 3 * group["size"] - work.stack.moves[1][0]["score"]
            total += group["low"]
    for i in range(len(groups)):
        group = groups[i]
        if total < limit and not group["exact"]:
            subset = subset_of(work, root, first, group)
            asked = min(group["low"] + limit - total, subset.turn.left * group["size"] + 1)
            given = int64(_stack_move(work, subset, second))
            found = search(work, subset, Window(group["low"], asked), given)
            if found == STOPPED:
                return STOPPED
            total = total + found - group["low"] if found < asked else limit
    return min(total, limit)


@inlined
def _is_won(subset: Subset, column: int) -> bool:
    return bool(subset.pool.own_column[subset.words[0]] == column)


@inlined
def _stack_move(work: Workspace, subset: Subset, column: int) -> bool:
    """Put a column first on the subset's stack of moves, and say whether it is legal."""
    words, turn, pool = subset
    move, rows = work.stack.moves[turn.depth][0], work.scratch.rows[: len(words)]
    find_rows(pool, words, rows)
    move["column"], move["score"] = column, count_column(work.scratch, pool.cells, rows, column)
    for word in words:
        move["score"] += pool.own_column[word] == column
    legal = mark_legal(work, subset, work.scratch.legal[: column // WIDTH + 1])
    return bool(legal[column // WIDTH] >> (column % WIDTH) & 1)
