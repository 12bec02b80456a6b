"""The top of a search, where Python hands out moves and compiled code costs them."""

from queue import Empty, SimpleQueue
from typing import NamedTuple

import numpy as np

from tilewise.engine.exact import setup
from tilewise.engine.exact.memo import new_memo
from tilewise.engine.exact.recursion import open_root, try_moves
from tilewise.engine.exact.state import BUDGET, NODES, WORK, Numbers, Place, Pool, Workspace
from tilewise.engine.lanes import WIDTH
from tilewise.engine.node import Indexes, Node
from tilewise.engine.threads import StopFlag, stop_flag

_LEVELS = 4
_LARGEST_INNER_POOL = 32 << 20


class Spent(NamedTuple):
    """Work, in about processor cycles, and the moves that were searched at any depth."""

    work: int
    nodes: int


class Root:
    """A node's moves, and the memo that their searches share. Threads may search at once.

    A move is an index into `guesses` and `can_win`. `moves` has those that tell something and
    may win in time, most promising first. A total of `too_many` or more loses some answer.
    """

    def __init__(self, node: Node, memo_bytes: int) -> None:
        size = len(node.answers)
        self.too_many = node.guesses_left * size + 1
        self._rules = setup.new_rules(node)
        self._settled = setup.settled_facts(node, self._rules)
        self._words = np.arange(size, dtype=np.uint32)
        self._place = Place(0, node.guesses_left, len(self._settled), (0, 0))
        self._memo = new_memo(memo_bytes)
        self._idle: SimpleQueue[Workspace] = SimpleQueue()

        plain, self._labels_of = setup.plain_pool(node, len(self._settled))
        self._plain = plain._replace(cells=plain.cells[:0].copy())
        self._cells = size * (plain.blocks + 3) * WIDTH
        work = self._new_workspace(1, self._cells)
        blocks, leaders, count = open_root(work, plain, self._words, self._place)
        self.opening_work = int(work.scratch.meter[WORK]) + 3 * plain.cells.size
        arrays = (part[0] for part in work.shelf[:7])
        self._pool = Pool._make((*arrays, blocks, leaders, len(self._settled), 0))
        self._moves = work.stack.moves[0][:count].copy()

        columns, scores = self._moves["column"], self._moves["score"]
        self.guesses: Indexes = self._pool.guess[columns].astype(np.intp)
        self.can_win = np.isin(self.guesses, node.answers, kind="table")
        self.moves: Indexes = np.arange(count)
        # The compiled search takes a pair to cost 3, which needs three guesses from here.
        if node.guesses_left < 3:
            all_apart = scores - self.can_win == size
            self.moves = np.flatnonzero(all_apart & (2 - (size == 1) <= node.guesses_left))
        self._floors = np.zeros(blocks * WIDTH, np.int64)
        self._floors[columns] = 3 * size - scores
        self._leader = np.arange(blocks * WIDTH, dtype=np.uint32)
        if node.mode == "normal":
            self._leader[columns] = work.shelf.leader[:count]

    def try_moves(
        self, moves: Indexes, limits: Numbers, budget: int, stop: StopFlag
    ) -> tuple[int, int, Spent]:
        """Search moves until one is under its limit, and give its place among them and its total.

        If none is, the place is past the last. The total is STOPPED if the search was cut short.
        """
        try:
            work = self._idle.get_nowait()
        except Empty:
            work = self._new_workspace(_LEVELS, min(self._cells, _LARGEST_INNER_POOL))
        meter = work.scratch.meter
        meter[WORK], meter[NODES], meter[BUDGET] = 0, 0, budget
        index, total = try_moves(
            work._replace(stop=stop),
            self._pool,
            self._words,
            self._place,
            self._moves[moves],
            limits,
            self._floors,
            self._leader,
        )
        spent = Spent(int(meter[WORK]), int(meter[NODES]))
        self._idle.put(work)
        return index, total, spent

    def _new_workspace(self, levels: int, cells: int) -> Workspace:
        return Workspace(
            self._rules,
            setup.new_shelf(self._rules, self._plain, self._labels_of, levels, cells),
            setup.new_scratch(len(self._words), self._plain),
            setup.new_stack(self._rules, self._plain, self._settled),
            self._memo,
            stop_flag(),
            setup.TUNE,
        )
