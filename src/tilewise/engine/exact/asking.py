"""Which group to search next, and how high to try to raise its bound.

This decides only how long a proof takes. To refute a move, its groups' bounds must rise by some
shortfall in all. Each step that one group rises costs more than the last, as more of its guesses
must be refuted, so it is far cheaper to ask a little of each than to solve the largest exactly.
"""

from tilewise.engine.compile.jit import inlined, kernel
from tilewise.engine.exact.state import Records

EAGERNESS_NORMAL, EAGERNESS_HARD = 1.5, 2.7
"""Small groups are asked first and are cheapest, so they get so many times their share. They are
cheaper still where their tiles forbid most guesses."""


@inlined
def _room(group: Records) -> float:
    """A rough guess at how far the group's total lies above its bound.

    It grows with the square of the answers that the best guess leaves sharing a pattern.
    """
    repeats = group["first_low"] - 2 * group["size"]
    expected = 1 + 0.45 * repeats * repeats / group["size"]
    return float(max(expected - (group["low"] - group["first_low"]), expected / 10))


@kernel
def next_ask(groups: Records, shortfall: int, eagerness: float) -> tuple[int, int]:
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
            chosen, room_in_turn = i, room_in_turn + _room(groups[i])
    if chosen < 0:
        return -1, 0
    group = groups[chosen]
    group["asks"] += 1
    # A group that rose as asked, and still left a shortfall, is often a trap with far to go.
    if group["asks"] > 1:
        return chosen, shortfall
    share = eagerness * shortfall * _room(group) / room_in_turn + 1
    # Asking far above the total would list many moves for nothing.
    return chosen, min(shortfall, int(min(share, 2 * _room(group) + 2)))
