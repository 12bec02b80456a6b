"""Hard and strict modes: the answered questions that later guesses must agree with.

A word asks exactly the questions to which it would itself answer yes. So it is legal in hard
mode if it asks every question answered yes, and in strict mode if it also asks none answered no.
"""

from tilewise.engine.compile.jit import inlined
from tilewise.engine.exact.memo import add_key
from tilewise.engine.exact.state import NORMAL, STRICT, Place, Pool, Rules, Words


@inlined
def _contains(values: Words, count: int, value: int) -> bool:
    found = False
    for i in range(count):
        found |= values[i] == value
    return found


@inlined
def place_after(rules: Rules, facts: Words, place: Place, questions: Words, answer: int) -> Place:
    """The place of the group that holds `answer` once these are asked. New facts are stacked."""
    count, key = place.facts, place.facts_key
    if rules.mode != NORMAL:
        true_of_answer = rules.asked[rules.guess_of[answer]]
        for question in questions:
            yes = _contains(true_of_answer, len(true_of_answer), question)
            fact = 2 * question + (not yes)
            if (yes or rules.mode == STRICT) and not _contains(facts, place.facts, fact):
                facts[count] = fact
                count += 1
                key = add_key(key, rules.fact_keys, fact)
    return Place(place.depth + 1, place.left - 1, count, key)


@inlined
def legal_in_block(pool: Pool, facts: Words, block: int) -> int:
    """A bit for each guess of the block that obeys these facts."""
    legal = -1
    for fact in facts:
        legal &= pool.askers[(fact >> 1) * pool.blocks + block] ^ -(fact & 1)
    return legal
