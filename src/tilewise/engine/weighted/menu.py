"""A group's guesses, handed out in the order of their floors.

A guess's floor is its cost if all goes well afterwards: it wins its own word, the next guess wins
the heaviest word of each group, and the guess after that wins the rest. The weight of that rest is
the guess's clash. Leaving light words out of a clash only lowers the floor, so it stays a bound.
"""

from tilewise.engine.compile.intrinsics import lowest_bit
from tilewise.engine.compile.jit import inlined, kernel
from tilewise.engine.compile.lanes import WIDTH, above, equal, like, load, store
from tilewise.engine.meter import charge
from tilewise.engine.weighted.state import MOST_WATCHED, NO_LIMIT, Record, State, price

NONE_LEFT = -1
_FEWEST_WATCHED = 12
_LIGHT_SHARE = 64


@kernel
def open_menu(state: State, group: Record) -> None:
    """Begin with the group's own words, which often make a look at the other guesses needless."""
    dials, seen = state.dials[0], state.by_pattern
    answers = state.members[group.depth, group.start : group.stop]
    group.watched, group.scanned = _worth_watching(state, group), False
    watched = answers[: group.watched]
    for index, guess in enumerate(answers):
        # The first word may always be played, so that every answer can be reached.
        if index and state.weights[guess] < state.least_chances[guess] * group.weight:
            state.own_floors[group.depth, index] = NO_LIMIT
            continue
        clash = 0
        for answer in watched:
            pattern = state.table[answer, guess]
            clash += state.weights[answer] * (seen[pattern] + 1)
            seen[pattern] = 0
        for answer in watched:
            seen[state.table[answer, guess]] = -1
        state.own_floors[group.depth, index] = _floor(dials, group, state.weights[guess], clash)
        charge(state.meter, 3 * len(watched))


@kernel
def take(state: State, group: Record, limit: int) -> tuple[int, int]:
    """The untried guess with the lowest floor and that floor, if it is under `limit`."""
    dials, floors = state.dials[0], state.own_floors[group.depth]
    own = NONE_LEFT
    for index in range(group.stop - group.start):
        if floors[index] < limit:
            own, limit = index, floors[index]
    charge(state.meter, group.stop - group.start)
    room = limit - _floor(dials, group, 0, 0)
    if room > 0:
        if not group.scanned:
            _scan(state, group)
        # The least clash whose floor is not under the limit.
        too_much = min((room - 1) // price(dials, group.left - 2), group.weight) + 1
        guess, clash = _take_least_clash(state, group.depth, too_much)
        if guess != NONE_LEFT:
            return guess, _floor(dials, group, 0, clash)
    if own == NONE_LEFT:
        return NONE_LEFT, limit
    floors[own] = NO_LIMIT
    return state.members[group.depth, group.start + own], limit


@inlined
def _floor(dials: Record, group: Record, won: int, clash: int) -> int:
    now: int = price(dials, group.left) * group.weight
    rest: int = group.weight - won
    return now + price(dials, group.left - 1) * rest + price(dials, group.left - 2) * clash


@inlined
def _worth_watching(state: State, group: Record) -> int:
    """How many of the heaviest words count towards a clash. Near a loss, light words matter too."""
    most: int = min(group.stop - group.start, MOST_WATCHED)
    rest = group.weight
    for count in range(most if group.left > 3 else 0):
        if count >= _FEWEST_WATCHED and rest * _LIGHT_SHARE < group.weight:
            return count
        rest -= state.weights[state.members[group.depth, group.start + count]]
    return most


@kernel
def _scan(state: State, group: Record) -> None:
    """Work out the clash of every legal guess, 64 guesses at a time."""
    answers = state.members[group.depth, group.start : group.stop]
    watched, block, columns = answers[: group.watched], state.block, state.table.shape[1]
    legal, untried = state.legal[group.depth], state.untried[group.depth]
    clashes = state.clashes[group.depth]
    for index in range(len(legal)):
        untried[index] = legal[index]
    for guess in answers:
        untried[guess // WIDTH] &= ~(1 << guess % WIDTH)
    group.scanned, blocks = True, 0
    for index in range(len(legal)):
        if untried[index]:
            clash = like(clashes, 0)
            for rank, answer in enumerate(watched):
                patterns = load(state.table, answer * columns + index * WIDTH)
                store(block, rank * WIDTH, patterns)
                behind = like(block, 0)
                for heavier in range(rank):
                    behind |= equal(patterns, load(block, heavier * WIDTH))
                clash += like(clashes, behind & 1) * state.weights[answer]
            store(clashes, index * WIDTH, clash)
            blocks += 1
            # No guess that cannot win is better than one that tells all the words apart.
            if len(watched) == len(answers) and untried[index] & ~above(clash, 0):
                untried[index + 1 :] = 0
                break
    charge(state.meter, blocks * len(watched) * (len(watched) * block.itemsize + 24) // 3)


@inlined
def _take_least_clash(state: State, depth: int, too_much: int) -> tuple[int, int]:
    untried, clashes = state.untried[depth], state.clashes[depth]
    guess, least = NONE_LEFT, too_much
    for index in range(len(untried)):
        if untried[index]:
            lower = untried[index] & ~above(load(clashes, index * WIDTH), least - 1)
            while lower:
                column = index * WIDTH + lowest_bit(lower)
                if clashes[column] < least:
                    guess, least = column, clashes[column]
                lower &= lower - 1
            if least == 0:
                break
    if guess != NONE_LEFT:
        untried[guess // WIDTH] &= ~(1 << guess % WIDTH)
    charge(state.meter, 6 * len(untried))
    return guess, least
