"""Which group to search next, and how high to try to raise its bound.

This decides only how long a proof takes. To refute a move, its groups' bounds must rise by some
shortfall in all. Each step that one group rises costs more than the last, as more of its guesses
must be refuted, so it is far cheaper to ask a little of each than to solve the largest exactly.
"""

import numpy as np
from numpy.typing import NDArray

from tilewise.engine.exact.state import Records
from tilewise.engine.jit import inlined, kernel


@inlined
def _room(group: Records, tune: NDArray[np.float64]) -> float:
    """A guess at how far the group's total lies above its bound."""
    repeats = group["first_low"] - 2 * group["size"]
    expected = tune[1] * repeats * repeats / group["size"] + tune[2]
    return float(max(expected - (group["low"] - group["first_low"]), tune[3] * expected))


@kernel
def next_ask(groups: Records, shortfall: int, tune: NDArray[np.float64]) -> tuple[int, int]:
    """The group to search and the rise to ask of it; (-1, 0) once all are exact."""
    chosen, room = -1, 0.0
    for i in range(len(groups)):
        group = groups[i]
        if not group["exact"]:
            if chosen < 0 or group["round"] < groups[chosen]["round"]:
                chosen, room = i, 0.0
            if group["round"] == groups[chosen]["round"]:
                room += _room(group, tune)
                if tune[4]:
                    chosen = i
    if chosen < 0:
        return -1, 0
    group = groups[chosen]
    group["round"] += 1
    own = _room(group, tune)
    share = shortfall * own / room * tune[5]
    most = max(tune[6] * own, group["low"] - group["first_low"]) + tune[7]
    return chosen, max(1, min(shortfall, int(min(share + tune[8], most))))
