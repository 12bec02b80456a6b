"""Which group to search next, and how high to try to raise its bound.

This decides only how long a proof takes. To refute a move, its groups' bounds must rise by some
shortfall in all. Each step that one group rises costs more than the last, as more of its guesses
must be refuted, so it is far cheaper to ask a little of each than to solve the largest exactly.
"""

from tilewise.engine.compile.jit import inlined, kernel
from tilewise.engine.exact.state import Asking, Records

ASKING_NORMAL = Asking(eagerness=1.5, room=0.45, damping=0.0)
ASKING_HARD = Asking(eagerness=1.8, room=1.2, damping=0.1)
"""A small group's tiles forbid most guesses, so far more is asked of it than of a large one."""


@inlined
def _room(group: Records, asking: Asking) -> float:
    """A rough guess at how far the group's total lies above its bound.

    It grows with the square of the answers that the best guess leaves sharing a pattern.
    """
    size = group["size"]
    repeats = group["first_low"] - 2 * size
    expected = 1 + asking.room * repeats * repeats / size / (1 + asking.damping * size)
    return float(max(expected - (group["low"] - group["first_low"]), expected / 10))


@kernel
def next_ask(groups: Records, shortfall: int, asking: Asking) -> tuple[int, int]:
    """The group to search and the rise to ask of it; (-1, 0) once all are exact.

    The groups take turns, smallest first: each is asked for its share, and then for all.
    """
    chosen, room_in_turn = -1, 0.0
    for i in range(len(groups)):
        if groups[i]["exact"]:
            continue
        if chosen < 0 or groups[i]["asks"] < groups[chosen]["asks"]:
            chosen, room_in_turn = i, 0.0
        if groups[i]["asks"] == groups[chosen]["asks"]:
            chosen, room_in_turn = i, room_in_turn + _room(groups[i], asking)
    if chosen < 0:
        return -1, 0
    group = groups[chosen]
    group["asks"] += 1
    # A group that rose as asked, and still left a shortfall, is often a trap with far to go.
    if group["asks"] > 1:
        return chosen, shortfall
    room = _room(group, asking)
    share = asking.eagerness * shortfall * room / room_in_turn + 1
    # Asking far above the total would list many moves for nothing.
    return chosen, min(shortfall, int(min(share, 2 * room + 2)))
