"""The top of a search, where Python hands out moves and compiled code costs them."""

from collections.abc import Iterator
from contextlib import contextmanager
from queue import Empty, SimpleQueue

import numpy as np
from numpy.typing import NDArray

from tilewise.engine.compile.jit import interpreted
from tilewise.engine.compile.lanes import WIDTH
from tilewise.engine.exact import setup
from tilewise.engine.exact.evidence import Evidence, refute_moves
from tilewise.engine.exact.lines import write_lines
from tilewise.engine.exact.memo import new_memo
from tilewise.engine.exact.pairs import bound_pairs, cost_pair
from tilewise.engine.exact.pools import pool_at
from tilewise.engine.exact.recursion import open_pool, try_moves
from tilewise.engine.exact.state import (
    MOVE,
    NESTED_SLOTS,
    NO_SLOT,
    STOPPED,
    Numbers,
    Stage,
    Store,
    Subset,
    Trials,
    Words,
    Workspace,
)
from tilewise.engine.exact.stems import NO_STEM, Bundle, bundles, longest_stem, stem_groups
from tilewise.engine.meter import Meter, spent
from tilewise.engine.node import Indexes, Node
from tilewise.engine.table import Table

_MOST_NESTED_BYTES = 64 << 20  # enough for a poor opener's largest group among 13,000 answers
_MOST_STEM_BYTES = 384 << 20
_FEWEST_FOR_A_POOL = 12


class Root:
    """A node's moves, and the memo that their searches share. Threads may search at once.

    A move is an index into `guesses` and `precedence`, which orders equals. `moves` has the legal
    guesses that tell something, most promising first. Every total is at least `floor`, and under
    `too_many`. With `any_win`, all winning moves count as equal, and the most promising is first.
    """

    def __init__(self, node: Node, memo_bytes: int, *, any_win: bool = False) -> None:
        size = self.size = len(node.answers)
        self.guesses_left = node.guesses_left
        self.too_many = node.guesses_left * size + 1
        self.constants = setup.new_constants(node, any_win)
        self._settled = setup.settled_facts(node, self.constants)
        self._words = np.arange(size, dtype=np.uint32)
        self._turn = Stage(0, node.guesses_left, len(self._settled), (0, 0))
        self._memo = new_memo(memo_bytes)
        self._idle: SimpleQueue[Workspace] = SimpleQueue()

        plain, self._labels_of = setup.plain_pool(node, len(self._settled))
        # Workspaces are sized by the plain pool, but its cells are needed only once.
        self._plain = plain._replace(cells=plain.cells[:0].copy())
        self._row_cells = (plain.blocks + 3) * WIDTH
        store = setup.new_store(self.constants, plain, 1, 0, size * self._row_cells)
        work = self._new_workspace(store)
        count = open_pool(work, Subset(self._words, self._turn, plain), NO_STEM, 0, True)
        self.opening_work = spent(work.scratch.meter).work + 3 * plain.cells.size
        self._pool = interpreted(pool_at)(store, 0)._replace(next_slot=0)
        self._whole = Subset(self._words, self._turn, self._pool)
        self._moves = work.stack.moves[1][:count].copy()

        blocks = self._pool.blocks
        columns = self._columns = self._moves["column"].astype(np.intp)
        self.guesses: Indexes = self._pool.guess[columns].astype(np.intp)
        self.moves: Indexes = np.arange(count)
        self.precedence = self.moves if any_win else node.precedence(self.guesses)
        self._floors = np.zeros(blocks * WIDTH, np.int64)
        self._floors[columns] = self.too_many - 1 if any_win else 3 * size - self._moves["score"]
        self.floor = int(self._floors[columns[0]])
        self._leader = np.arange(blocks * WIDTH, dtype=np.uint32)
        if node.mode == "normal":
            self._leader[columns] = work.sieve.leader[:count]

    def hopeful(self, moves: Indexes, limits: Numbers) -> Indexes:
        """The moves that may yet be under their limits."""
        return moves.compress(self._floors[self._columns[moves]] < limits)

    def may_win(self, moves: Indexes | int) -> NDArray[np.bool_]:
        """For each move, whether it is not yet known to lose."""
        return np.asarray(self._floors.take(self._columns.take(moves)) < self.too_many)

    def rule_out(self, moves: Indexes) -> None:
        """Note that these moves lose."""
        self._floors[self._columns[moves]] = self.too_many

    def tiles(self, move: int, words: Words) -> Table:
        """For each of these answers, a number for the tiles that it gives a move."""
        return np.asarray(self._pool.cells[self._pool.row[words] + self._columns[move]])

    def loses(self, work: Workspace, move: int, words: Words) -> bool:
        """Whether the move is shown to lose these answers, which it must leave in one group."""
        limit = self._turn.left * len(words) + 1
        trials = Trials(
            np.array([(self._columns[move], 1)], MOVE),
            np.array([limit], np.int64),
            np.full_like(self._floors, limit - 1),
            self._leader,
        )
        only_to_win = work._replace(constants=work.constants._replace(any_win=True))
        return try_moves(only_to_win, self._whole._replace(words=words), trials)[0] == 1

    def bundles(self, moves: Indexes) -> list[Bundle]:
        """The moves in bundles; those that are dominated last."""
        columns = self._columns[moves]
        leads = self._leader[columns] == columns
        asked = self.constants.asked
        # For short rows, `take` is several times quicker than an index.
        of_moves = asked.take(self.guesses, axis=0)
        found = bundles(moves[leads], of_moves, asked[self.constants.guess_of])
        return [*found, Bundle(NO_STEM, moves[~leads])]

    @contextmanager
    def workspace(self, stem: Words, meter: Meter, whole: bool) -> Iterator[Workspace]:
        """Room for one thread to search moves that ask the stem's questions.

        If `whole`, the stem's pools keep their dominated guesses.
        """
        try:
            work = self._idle.get_nowait()
        except Empty:
            cells = len(self._words) * self._row_cells
            nested, stems = (
                min(cells, most // self._plain.cells.itemsize)
                for most in (_MOST_NESTED_BYTES, _MOST_STEM_BYTES)
            )
            slots = NESTED_SLOTS + 2 ** longest_stem(self.size)
            work = self._new_workspace(
                setup.new_store(self.constants, self._plain, slots, nested, stems)
            )
        work = work._replace(scratch=work.scratch._replace(meter=meter))
        work.store.slot_of[:] = NO_SLOT
        if len(stem):
            self._make_stem_pools(work, stem, whole)
        yield work
        work.stack.next_test[:] -= spent(meter).work
        self._idle.put(work)

    def try_moves(self, work: Workspace, moves: Indexes, limits: Numbers) -> tuple[int, int]:
        """Search moves until one is under its limit, and give its place among them and its total.

        If none is, the place is past the last. The total is STOPPED if the search was cut short.
        """
        trials = Trials(self._moves[moves], limits, self._floors, self._leader)
        return try_moves(work, self._whole, trials)

    def refute_moves(self, work: Workspace, evidence: Evidence, moves: Indexes, limit: int) -> int:
        """Gather the lemmas that keep moves from getting under the limit, and count those done."""
        return refute_moves(work, evidence, self._whole, self._moves[moves], limit)

    def lines(self, work: Workspace, move: int) -> Numbers | None:
        """Each answer's guesses after a winning move, padded with -1. None if it is cut short."""
        lines = np.full((len(self._words), self._turn.left + 1), -1, np.int64)
        column = int(self._columns[move])
        outcome = write_lines(work, self._whole, column, lines)
        return None if outcome == STOPPED else lines

    def bound_pairs(self, work: Workspace, first: int) -> Numbers:
        """What each move costs at least, as the second guess after the move `first`."""
        columns, floors = self._columns, np.empty_like(self._floors)
        bound_pairs(work, self._whole, int(columns[first]), floors)
        return np.asarray(floors[columns])

    def cost_pair(self, work: Workspace, first: int, second: int, limit: int) -> int:
        """The total with two moves played first, or `limit` if it is not less; or STOPPED."""
        columns = self._columns
        return cost_pair(work, self._whole, int(columns[first]), int(columns[second]), limit)

    def _make_stem_pools(self, work: Workspace, stem: Words, whole: bool) -> None:
        store, slots = work.store, work.store.slots
        groups = stem_groups(stem, self.constants.asked[self.constants.guess_of])
        start = slots["start"][NESTED_SLOTS]
        large = np.flatnonzero(np.bincount(groups) >= _FEWEST_FOR_A_POOL)
        for slot, group in enumerate(large.tolist(), NESTED_SLOTS):
            words = self._words[groups == group]
            if start + len(words) * self._row_cells <= len(store.cells):
                slots["start"][slot] = start
                open_pool(work, Subset(words, self._turn, self._pool), stem, slot, whole)
                store.slot_of[words] = slot
                start += len(words) * (slots["blocks"][slot] | 1) * WIDTH

    def _new_workspace(self, store: Store) -> Workspace:
        return Workspace(
            self.constants,
            store,
            setup.new_sieve(self.constants, self._plain, self._labels_of),
            setup.new_scratch(self.constants, self._plain),
            setup.new_stack(self.constants, self._plain, self._settled),
            self._memo,
        )
