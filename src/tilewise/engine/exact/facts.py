"""Hard and strict modes: the answered questions that later guesses must agree with.

A word asks exactly the questions to which it would itself answer yes. So it is legal in hard
mode if it asks every question answered yes, and in strict mode if it also asks none answered no.
"""

from tilewise.engine.compile.jit import inlined, int64
from tilewise.engine.exact.memo import add_key
from tilewise.engine.exact.state import (
    NORMAL,
    STRICT,
    Constants,
    Numbers,
    Stage,
    Subset,
    Words,
    Workspace,
)


@inlined
def _contains(values: Words, count: int, value: int) -> bool:
    found = False
    for i in range(count):
        found |= values[i] == value
    return found


@inlined
def turn_after(
    constants: Constants, facts: Words, turn: Stage, questions: Words, answer: int
) -> Stage:
    """The turn of the group that holds `answer` once these are asked. New facts are stacked."""
    count, key = turn.facts, turn.facts_key
    if constants.mode != NORMAL:
        true_of_answer = constants.asked[constants.guess_of[answer]]
        for question in questions:
            yes = _contains(true_of_answer, len(true_of_answer), question)
            fact = 2 * question + (not yes)
            if (yes or constants.mode == STRICT) and not _contains(facts, turn.facts, fact):
                facts[count] = fact
                count += 1
                key = add_key(key, constants.fact_keys, fact)
    return Stage(turn.depth + 1, turn.left - 1, count, key)


@inlined
def mark_legal(work: Workspace, subset: Subset, legal: Numbers) -> Numbers:
    """Fill in, for the pool's first blocks, a bit for each guess that obeys the subset's facts."""
    pool, blocks = subset.pool, len(legal)
    for block in range(blocks):
        legal[block] = -1
    for fact in work.stack.facts[pool.facts : subset.turn.facts]:
        askers, denied = pool.askers[(fact >> 1) * pool.blocks :], -int64(fact & 1)
        for block in range(blocks):
            legal[block] &= askers[block] ^ denied
    return legal
