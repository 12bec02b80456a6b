"""What a search may use, and what it has used."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from tilewise.base.errors import InputError, TilewiseError
from tilewise.engine.exact.root import Root
from tilewise.engine.meter import (
    Meter,
    new_meter,
    spent,
)
from tilewise.engine.node import Node
from tilewise.engine.threads import StopFlag, thread_count

DEFAULT_MEMORY = 1024
"""The most that the memo may take, in megabytes."""

_MEMO_BYTES_PER_PAIR = 64  # of answers; a proof seldom fills more


class OutOfBudgetError(TilewiseError):
    """The search did all the work that it was allowed, and has no answer."""

    def __str__(self) -> str:
        return "The search ran out of its budget."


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

    def open(self, node: Node, share: float = 1) -> Root:
        """The root of a search whose memo takes at most this share of the memory."""
        if self.work > self.budget:
            raise OutOfBudgetError
        wanted = _MEMO_BYTES_PER_PAIR * len(node.answers) ** 2
        root = Root(node, int(min(wanted, self.memory * share * 2**20)))
        self.work += root.opening_work
        return root

    @contextmanager
    def meter(self, stop: StopFlag) -> Iterator[Meter]:
        """A meter for one thread, with the budget that is left. Its counts are added at the end."""
        meter = new_meter(stop, self.budget - self.work)
        try:
            yield meter
        finally:
            self.work += spent(meter).work
            self.nodes += spent(meter).nodes
