"""How both searches count their work, and know when to stop.

Work is counted in about processor cycles, and never timed, so a budget ends a search at the
same point on every machine.
"""

import sys
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from tilewise.engine.compile.intrinsics import atomic_load
from tilewise.engine.compile.jit import inlined
from tilewise.engine.threads import StopFlag

_COUNTS = np.dtype([(name, np.int64) for name in ("work", "budget", "nodes")])


class Meter(NamedTuple):
    """One thread's counts, and the flag by which any thread can stop it."""

    counts: NDArray[Any]
    stop: StopFlag


class Spent(NamedTuple):
    """The work done, and the moves that were searched at any depth."""

    work: int
    nodes: int


def new_meter(stop: StopFlag, budget: float = sys.maxsize) -> Meter:
    """A meter at zero. The budget may be infinite."""
    return Meter(np.array([(0, min(budget, sys.maxsize), 0)], _COUNTS), stop)


def spent(meter: Meter) -> Spent:
    """What the meter shows."""
    return Spent(int(meter.counts["work"][0]), int(meter.counts["nodes"][0]))


@inlined
def charge(meter: Meter, work: int) -> None:
    """Count some work."""
    meter.counts[0]["work"] += work


@inlined
def count_node(meter: Meter) -> None:
    """Count a move that is searched."""
    meter.counts[0]["nodes"] += 1


@inlined
def work_done(meter: Meter) -> int:
    """The work counted so far."""
    return int(meter.counts[0]["work"])


@inlined
def halted(meter: Meter) -> bool:
    """Whether the budget is spent, or another thread has asked the search to end."""
    return bool(work_done(meter) > meter.counts[0]["budget"] or atomic_load(meter.stop, 0))


@inlined
def lower_budget(meter: Meter, budget: int) -> int:
    """Halt at this much work at the latest. Returns the budget as it was."""
    before = meter.counts[0]["budget"]
    meter.counts[0]["budget"] = min(before, budget)
    return int(before)


@inlined
def restore_budget(meter: Meter, budget: int) -> None:
    """Undo `lower_budget`."""
    meter.counts[0]["budget"] = budget
