"""What a search may use, and what it has used."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from tilewise.base.errors import InputError, TilewiseError
from tilewise.engine.exact.root import Root
from tilewise.engine.exact.state import Words, Workspace
from tilewise.engine.meter import new_meter, spent
from tilewise.engine.node import Node
from tilewise.engine.threads import StopFlag, thread_count

DEFAULT_MEMORY = 512
"""The most that the memo may take, in megabytes."""

# A proof seldom fills more than this for each pair of answers, or for so much work.
_MEMO_BYTES_PER_PAIR, _WORK_PER_MEMO_BYTE = 16, 200


class OutOfBudgetError(TilewiseError):
    """The search did all the work that it was allowed, and has no answer."""

    def __init__(self, cause: str = "The search ran out of its budget.") -> None:
        super().__init__(cause)


@dataclass
class Resources:
    """Threads, memory and work. On one thread, `work` and `nodes` are the same in every run."""

    threads: int
    memory: float
    budget: int
    work: int = 0
    nodes: int = 0

    @classmethod
    def of(cls, threads: int | None, memory: float | None, budget: int | None) -> "Resources":
        """With a budget there is one thread, so that where it ends never depends on timing."""
        if memory is not None and not memory > 0:
            raise InputError(f"The memory must be more than 0 MB, not {memory}.")
        return cls(
            thread_count(threads) if budget is None else 1,
            DEFAULT_MEMORY if memory is None else memory,
            sys.maxsize if budget is None else budget,
        )

    @property
    def is_limited(self) -> bool:
        """Whether the work has a budget."""
        return self.budget < sys.maxsize

    def open(self, node: Node, share: float = 1, *, any_win: bool = False) -> Root:
        """The root of a search whose memo takes at most this share of the memory."""
        if self.work > self.budget:
            raise OutOfBudgetError
        wanted = min(
            _MEMO_BYTES_PER_PAIR * len(node.answers) ** 2, self.budget // _WORK_PER_MEMO_BYTE
        )
        root = Root(node, int(min(wanted, self.memory * share * 2**20)), any_win=any_win)
        self.work += root.opening_work
        return root

    @contextmanager
    def workspace(
        self, root: Root, stem: Words, stop: StopFlag, *, whole: bool = False
    ) -> Iterator[Workspace]:
        """Room for one thread, with the budget that is left. Its counts are added at the end."""
        meter = new_meter(stop, self.budget - self.work)
        try:
            with root.workspace(stem, meter, whole) as work:
                yield work
        finally:
            self.work += spent(meter).work
            self.nodes += spent(meter).nodes
