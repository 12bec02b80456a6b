"""Branch and bound over guesses, within a beam and a budget of work."""

import math

from tilewise.engine.compile.jit import entry, inlined, kernel
from tilewise.engine.meter import charge, halted
from tilewise.engine.weighted.groups import enter, remember, split
from tilewise.engine.weighted.menu import NONE_LEFT, open_menu, take
from tilewise.engine.weighted.state import DEEPEST, HURRIED, NO_LIMIT, Record, State, price

_WORTH_A_BOUND = 64
_WIDER_WHILE_LOSING = 8


@entry
def cost_of(state: State, depth: int, index: int, guess: int, limit: int) -> tuple[int, int, int]:
    """The cost of playing `guess` in a group, the weight that then loses, and the overtime.

    A cost that is not under `limit`, or that the budget did not cover, comes back as `limit`.
    """
    dials, parent = state.dials[0], state.groups[depth, index]
    groups = state.groups[depth + 1, : split(state, parent, guess)]
    cost = _bound_all(state, groups, guess, price(dials, parent.left) * parent.weight, limit)
    lost = parent.weight if parent.left == 0 else 0
    overtime = parent.weight if parent.left < 0 else 0
    for child in range(len(groups)):
        if cost >= limit:
            return limit, 0, 0
        group, cuts = groups[child], dials.cuts
        cost -= group.cost
        if not group.settled:
            enter(state, group, guess)
        if not group.settled and _out_of_room(state, group):
            _guess_one_by_one(state, group)
        if not group.settled and cost + group.cost < limit:
            best, tried = limit - cost, 0
            open_menu(state, group)
            while best > group.cost:
                reply, _ = take(state, group, best)
                if reply == NONE_LEFT:
                    break
                if _tells_nothing(state, group, reply):
                    continue
                if tried >= _beam_width(dials, group):
                    dials.cuts += 1
                    break
                found, loses, over = cost_of(state, depth + 1, child, reply, best)
                if dials.beam != HURRIED and halted(state.meter):
                    return limit, 0, 0
                if found < best:
                    best, group.lost, group.overtime, group.settled = found, loses, over, True
                tried += 1
            group.cost, group.sound = best, group.sound and dials.cuts == cuts
            remember(state, group)
        cost += group.cost
        lost += group.lost
        overtime += group.overtime
    return min(cost, limit), lost, overtime


@inlined
def _out_of_room(state: State, group: Record) -> bool:
    """Whether the working space ends here, or the budget of a search that must give a result."""
    return bool(group.depth == DEEPEST or (state.dials[0].beam == HURRIED and halted(state.meter)))


@kernel
def _bound_all(state: State, groups: Record, guess: int, cost: int, limit: int) -> int:
    """Raise each group's bound to its lowest floor before entering any. Most guesses end here."""
    for group in groups:
        cost += group.cost
    for group in groups:
        if cost >= limit:
            break
        if group.settled or (limit - cost) // _WORTH_A_BOUND > group.cost:
            continue
        hoped = group.cost
        enter(state, group, guess)
        if not group.settled and group.cost == hoped:
            open_menu(state, group)
            _, group.cost = take(state, group, int(NO_LIMIT))
            remember(state, group)
        cost += group.cost - hoped
    return cost


@inlined
def _tells_nothing(state: State, group: Record, guess: int) -> bool:
    answers = state.members[group.depth, group.start : group.stop]
    first = state.table[answers[0], guess]
    for answer in answers:
        if state.table[answer, guess] != first:
            return False
    charge(state.meter, len(answers))
    return True


@inlined
def _beam_width(dials: Record, group: Record) -> float:
    """How many guesses to try: more where the answer is likely to be, or all so far can lose."""
    if dials.beam == HURRIED:
        return 1.0
    width: float = 1 + dials.beam * math.sqrt(group.weight / dials.weight)
    return width * _WIDER_WHILE_LOSING if group.settled and group.lost else width


@kernel
def _guess_one_by_one(state: State, group: Record) -> None:
    """Settle for what is always possible."""
    dials, rest = state.dials[0], group.weight
    group.cost, group.lost, group.overtime, group.settled = 0, 0, 0, True
    for turn, answer in enumerate(state.members[group.depth, group.start : group.stop]):
        group.cost += price(dials, group.left - turn) * rest
        group.lost += rest if turn == group.left else 0
        group.overtime += rest if turn > group.left else 0
        rest -= state.weights[answer]
    dials.cuts += 1
