"""Writing out a strategy, as a line of guesses for each answer. The memo knows most of the way."""

from tilewise.engine.compile.jit import boolean, entry, inlined, int64
from tilewise.engine.exact.bounds import bound_by_best_score, bound_by_memo, bound_by_own
from tilewise.engine.exact.counting import count_column, find_rows
from tilewise.engine.exact.pools import has_room, own_pool, subset_of
from tilewise.engine.exact.recursion import search
from tilewise.engine.exact.scans import list_all
from tilewise.engine.exact.splitting import split_words
from tilewise.engine.exact.state import NEVER, STOPPED, Numbers, Records, Subset, Window, Workspace
from tilewise.engine.meter import halted

_NONE = -1
_FEWEST_FOR_A_POOL = 64  # moves to try


@entry
def write_lines(work: Workspace, parent: Subset, column: int, lines: Numbers) -> int:
    """Fill in `lines[answer, depth]` for a winning move and all that follows. May be STOPPED."""
    words, turn, pool = parent
    for word in words:
        lines[word, turn.depth] = pool.guess[column]
        if pool.own_column[word] != column:  # right for a single, and overwritten for the others
            lines[word, turn.depth + 1] = work.constants.guess_of[word]
    groups = work.stack.groups[turn.depth][: split_words(work, parent, column, int64(2))]
    bound_by_own(work, parent, groups, pool.cap[0], int64(NEVER))
    bound_by_memo(work, parent, column, groups, int64(NEVER))
    for i in range(len(groups)):
        subset = subset_of(work, parent, column, groups[i])
        total = _total_of(work, subset, groups[i])
        chosen = _NONE
        if groups[i]["exact"] or not work.constants.any_win:
            # Of equal guesses, one that can win comes first.
            chosen = _preferred(work, subset, _list_own(work, subset), total)
        if chosen == _NONE:
            # A dominated guess may be the preferred one.
            count = list_all(work, subset, total)
            if count >= _FEWEST_FOR_A_POOL and has_room(work.store, subset.pool, len(subset.words)):
                subset, _ = own_pool(work, subset, boolean(True))
                count = list_all(work, subset, total)
            chosen = _preferred(work, subset, count, total)
        if halted(work.scratch.meter) or write_lines(work, subset, chosen, lines) == STOPPED:
            return STOPPED
    return 0


@inlined
def _total_of(work: Workspace, subset: Subset, group: Records) -> int:
    """The total that a group's move must keep to."""
    most = int64(subset.turn.left * group["size"])
    if not group["exact"] and not group["first_low"]:
        bound_by_best_score(work, subset, group, int64(NEVER), int64(NEVER))
    if group["exact"]:
        return int64(group["low"])
    if work.constants.any_win:
        return most
    return search(work, subset, Window(int64(group["low"]), most + 1), int64(0))


@inlined
def _list_own(work: Workspace, subset: Subset) -> int:
    words, turn, pool = subset
    rows, moves = work.scratch.rows[: len(words)], work.stack.moves[turn.depth]
    find_rows(pool, words, rows)
    for i in range(len(words)):
        column = moves[i]["column"] = pool.own_column[words[i]]
        moves[i]["score"] = count_column(work.scratch, pool.cells, rows, column) + 1
    return len(words)


@inlined
def _preferred(work: Workspace, subset: Subset, count: int, total: int) -> int:
    """The column of the most preferred move on the stack that keeps to the total, or _NONE."""
    moves, chosen, rank = work.stack.moves[subset.turn.depth], _NONE, NEVER
    for i in range(count):
        column = int64(moves[i]["column"])
        its_rank = work.constants.preference[subset.pool.guess[column]]
        if its_rank < rank and not halted(work.scratch.meter):
            moves[0] = moves[i]
            if search(work, subset, Window(total, total + 1), int64(1)) <= total:
                chosen, rank = column, 0 if work.constants.any_win else its_rank
    return chosen
