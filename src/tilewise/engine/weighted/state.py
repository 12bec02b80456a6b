"""The arrays that one weighted search works in.

A guess is a column of the table. The answers are its rows and also its first columns, heaviest
first, so an answer and the guess that wins it have the same number. Answers that are never played
by choice come last whatever they weigh: since no guess wins them ahead of another word of their
group, every bound holds as if they were the lightest.
"""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from tilewise.engine.compile.jit import inlined
from tilewise.engine.compile.lanes import WIDTH
from tilewise.engine.keys import random_keys
from tilewise.engine.meter import Meter, new_meter
from tilewise.engine.questions import questions_of
from tilewise.engine.table import Letters, Table, pattern_table
from tilewise.engine.threads import stop_flag
from tilewise.tiles.rules import Mode

Record = Any
"""One element of an array with named fields. Kernels change it in place."""
Bits = NDArray[np.int64]
"""Sets of guesses, with a number for each block of 64."""

WEIGHT_BITS = 27
NEVER_LOSE = 1 << 35
"""A penalty under which the lightest loss outweighs any saving in guesses. Costs fit 63 bits."""
NO_LIMIT = (1 << 63) - 1
DEEPEST = 64
MOST_WATCHED = 128
HURRIED = 0
"""The beam that tries one guess in each group, and comes to an end whatever the budget."""


def _fields(names: str) -> list[tuple[str, Any]]:
    return [(name, np.int64) for name in names.split()]


# Answers that share their tiles: members[depth, start:stop], with `left` guesses to win in.
# Until the group is `settled`, its cost is a lower bound. `lost` is the weight that loses, and
# `overtime` the weight of the guesses after the one that loses. The group is `sound` while its
# cost owes nothing to a cut.
_KNOWLEDGE = [
    ("key", np.uint64),
    ("check", np.uint64),
    *_fields("cost lost overtime settled sound"),
]
GROUP = np.dtype(_KNOWLEDGE + _fields("depth start stop left weight watched scanned"))
MEMO_ENTRY = np.dtype(_KNOWLEDGE + _fields("beam"))
# `cuts` counts the times that a guess was passed over although it might have been better.
DIALS = np.dtype(_fields("hard strict fee penalty beam weight cuts"))


class Roster(NamedTuple):
    """The words of a search: the answers, then the other legal guesses, then any extras."""

    letters: Letters
    weights: NDArray[np.int32]
    """One for each answer."""
    least_chances: NDArray[np.float64]
    """For each but the extras: the chance of winning that it needs in order to be played."""


class State(NamedTuple):
    """The position, the working space for each depth, and what has been learnt."""

    table: Table
    weights: NDArray[np.int32]
    least_chances: NDArray[np.float64]
    keys: NDArray[np.uint64]
    """Two random numbers for each answer, whose sums name a set of answers."""
    questions: NDArray[np.int32]
    """What each guess asks of an answer."""
    says_yes: Bits
    """For each question, the words that say yes to it."""
    members: NDArray[np.int32]
    groups: NDArray[Any]
    legal: Bits
    """The guesses that may be played although they cannot win."""
    untried: Bits
    clashes: NDArray[np.int32]
    own_floors: NDArray[np.int64]
    by_pattern: NDArray[np.int32]
    """Scratch space, all -1 between uses."""
    block: Table
    """Scratch space for one block of the table."""
    memo: NDArray[Any]
    dials: NDArray[Any]
    meter: Meter


def new_state(roster: Roster, mode: Mode, left: int, memo_bits: int) -> State:
    """The state in which all the answers form group 0 at depth 0."""
    words, weights, least_chances = roster
    answers, blocks = len(weights), -(-len(least_chances) // WIDTH)
    depths = min(answers + 2, DEEPEST + 1)
    table = pattern_table(words[:answers], words)
    questions = questions_of(words if mode != "normal" else words[:1]).astype(np.int32)
    state = State(
        table=table,
        weights=weights,
        least_chances=least_chances,
        keys=random_keys(answers).view(np.uint64),
        questions=questions,
        says_yes=_says_yes(questions, blocks),
        members=np.empty((depths, answers), np.int32),
        groups=np.empty((depths, min(answers, 3 ** words.shape[1])), GROUP),
        legal=np.empty((depths, blocks), np.int64),
        untried=np.empty((depths, blocks), np.int64),
        clashes=np.empty((depths, blocks * WIDTH), np.int32),
        own_floors=np.empty((depths, answers), np.int64),
        by_pattern=np.full(3 ** words.shape[1], -1, np.int32),
        block=np.empty(MOST_WATCHED * WIDTH, table.dtype),
        memo=np.zeros(1 << memo_bits, MEMO_ENTRY),
        dials=np.zeros(1, DIALS),
        meter=new_meter(stop_flag()),
    )
    state.members[0] = np.arange(answers)
    free = np.zeros(blocks * WIDTH, bool)
    free[: len(least_chances)] = least_chances == 0
    state.legal[:] = np.packbits(free, bitorder="little").view("<i8")
    state.dials["hard"], state.dials["strict"] = mode != "normal", mode == "strict"
    root = state.groups[0, 0]
    # With no guess left all is lost, and only the number of guesses can still be bettered.
    root["depth"], root["start"], root["stop"], root["left"] = 0, 0, answers, left or -1
    state.dials["weight"] = root["weight"] = weights.sum()
    return state


def whole_weights(weights: NDArray[np.float64]) -> NDArray[np.int32]:
    """The weights as whole numbers of at least 1. Scaling by a power of 2 keeps counts exact."""
    scaled = np.ldexp(weights, -np.frexp(weights.max())[1])
    scaled = np.ldexp(scaled, WEIGHT_BITS - np.frexp(scaled.sum())[1])
    return np.array(np.rint(scaled).clip(1), np.int32)


def _says_yes(questions: NDArray[np.int32], blocks: int) -> Bits:
    """For each question, a bit for each word of these blocks that says yes to it."""
    says_yes = np.zeros((questions.max() + 1, blocks), np.int64)
    for lane in range(WIDTH):
        asked = questions[lane : blocks * WIDTH : WIDTH]
        says_yes[asked, np.arange(len(asked))[:, np.newaxis]] |= np.int64(1) << np.int64(lane)
    return says_yes


@inlined
def price(dials: Record, left: int) -> int:
    """What a guess made with `left` guesses left costs for each unit of open weight."""
    return int(dials.fee + dials.penalty if left == 0 else dials.fee)
