"""Splitting answers by a guess, and what is known of a group before it is searched."""

import numpy as np

from tilewise.engine.compile.jit import inlined, kernel
from tilewise.engine.compile.lanes import WIDTH
from tilewise.engine.meter import charge
from tilewise.engine.weighted.state import Record, State, price

_ODD_MIXERS = np.uint64(0x2545F4914F6CDD1D), np.uint64(0x9E3779B97F4A7C15)
_HALF = np.uint64(32)
_WORK_PER_ANSWER, _WORK_PER_BLOCK = 8, 8


@kernel
def split(state: State, parent: Record, guess: int) -> int:
    """Lay out the groups that the guess leaves, one depth down, and return how many there are."""
    depth, slots = parent.depth + 1, state.by_pattern
    answers, groups = state.members[parent.depth, parent.start : parent.stop], state.groups[depth]
    count = 0
    for answer in answers:
        if answer != guess:
            pattern = state.table[answer, guess]
            if slots[pattern] < 0:
                slots[pattern] = count
                groups[count].stop = groups[count].weight = 0
                count += 1
            groups[slots[pattern]].stop += 1
            groups[slots[pattern]].weight += state.weights[answer]
    start = 0
    for index in range(count):
        group = groups[index]
        group.start, group.stop, start = start, start, start + group.stop
    for answer in answers:
        if answer != guess:
            group = groups[slots[state.table[answer, guess]]]
            state.members[depth, group.stop] = answer
            group.stop += 1
    dials = state.dials[0]
    for index in range(count):
        group = groups[index]
        heaviest = state.members[depth, group.start]
        slots[state.table[heaviest, guess]] = -1
        group.depth, group.left = depth, max(parent.left - 1, -1)
        _hope_for_the_best(dials, group, group.weight - state.weights[heaviest])
    charge(state.meter, _WORK_PER_ANSWER * len(answers))
    return count


@inlined
def _hope_for_the_best(dials: Record, group: Record, rest: int) -> None:
    """At best the heaviest answer wins at once, and the rest a guess later. With two, they do."""
    group.cost = price(dials, group.left) * group.weight + price(dials, group.left - 1) * rest
    group.lost = group.weight if group.left == 0 else rest if group.left == 1 else 0
    group.overtime = (group.weight if group.left < 0 else 0) + (rest if group.left <= 0 else 0)
    group.settled, group.sound = group.stop - group.start <= 2, True


@kernel
def enter(state: State, group: Record, guess: int) -> None:
    """Find the legal guesses of a group that `guess` left, and take what the memo knows of it."""
    dials = state.dials[0]
    key = check = np.uint64(group.left + 2)
    if dials.hard:
        _narrow(state, group, guess)
        for bits in state.legal[group.depth]:
            key, check = _mixed(key, bits, _ODD_MIXERS[0]), _mixed(check, bits, _ODD_MIXERS[1])
        charge(state.meter, _WORK_PER_BLOCK * state.legal.shape[1])
    for answer in state.members[group.depth, group.start : group.stop]:
        key += state.keys[answer, 0]
        check += state.keys[answer, 1]
    charge(state.meter, group.stop - group.start)
    group.key, group.check = key, check
    known = _slot(state, group)
    # What a narrower beam found is no bound for a wider one.
    if known.key == key and known.check == check and (known.sound or known.beam >= dials.beam):
        dials.cuts += not known.sound
        _copy_knowledge(known, group)


@kernel
def remember(state: State, group: Record) -> None:
    """Keep a group's cost or bound: for good if it is sound, or else for beams up to this one."""
    known = _slot(state, group)
    known.key, known.check, known.beam = group.key, group.check, state.dials[0].beam
    _copy_knowledge(group, known)


@inlined
def _slot(state: State, group: Record) -> Record:
    return state.memo[group.key & np.uint64(len(state.memo) - 1)]


@inlined
def _copy_knowledge(source: Record, target: Record) -> None:
    target.cost, target.lost, target.overtime = source.cost, source.lost, source.overtime
    target.settled, target.sound = source.settled, source.sound


@inlined
def _narrow(state: State, group: Record, guess: int) -> None:
    """Hard mode keeps the words that repeat every yes; strict mode, every no as well."""
    answer = state.members[group.depth, group.start]
    legal, before = state.legal[group.depth], state.legal[group.depth - 1]
    for block in range(len(legal)):
        legal[block] = before[block]
    for question in state.questions[guess]:
        words = state.says_yes[question]
        yes = words[answer // WIDTH] >> (answer % WIDTH) & 1
        if yes or state.dials[0].strict:
            for block in range(len(legal)):
                legal[block] &= words[block] ^ (yes - 1)


@inlined
def _mixed(key: np.uint64, bits: int, mixer: np.uint64) -> np.uint64:
    key ^= np.uint64(bits)
    for _ in range(2):
        key = (key ^ key >> _HALF) * mixer
    return key ^ key >> _HALF
