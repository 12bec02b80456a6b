"""The arrays that one weighted search works in.

A guess is a column of the table. The answers are its rows and also its first columns, heaviest
first, so an answer and the guess that wins it have the same number.
"""

import random
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from tilewise.engine.compile.jit import inlined
from tilewise.engine.compile.lanes import WIDTH
from tilewise.engine.questions import questions_of
from tilewise.engine.table import Letters, Table, pattern_table
from tilewise.engine.threads import StopFlag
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


def _fields(names: str) -> list[tuple[str, Any]]:
    return [(name, np.int64) for name in names.split()]


# Answers that share their tiles: members[depth, start:stop], with `left` guesses to win in.
# Until the group is `settled`, its cost is a lower bound. `lost` is the weight that loses.
# It is `sound` while that cost owes nothing to a cut.
_KNOWLEDGE = [("key", np.uint64), ("check", np.uint64), *_fields("cost lost settled sound")]
GROUP = np.dtype(_KNOWLEDGE + _fields("depth start stop left weight watched scanned"))
MEMO_ENTRY = np.dtype(_KNOWLEDGE + _fields("beam"))
# `cuts` counts the times that a guess was passed over although it might have been better.
DIALS = np.dtype(_fields("hard strict penalty beam weight work budget cuts"))


class State(NamedTuple):
    """The position, the working space for each depth, and what has been learnt."""

    table: Table
    weights: NDArray[np.int32]
    keys: NDArray[np.uint64]
    """Two random numbers for each answer, whose sums name a set of answers."""
    questions: NDArray[np.int32]
    """What each guess asks of an answer."""
    says_yes: Bits
    """For each question, the words that say yes to it."""
    members: NDArray[np.int32]
    groups: NDArray[Any]
    legal: Bits
    untried: Bits
    clashes: NDArray[np.int32]
    own_floors: NDArray[np.int64]
    by_pattern: NDArray[np.int32]
    """Scratch space, all -1 between uses."""
    block: Table
    """Scratch space for one block of the table."""
    memo: NDArray[Any]
    dials: NDArray[Any]
    stop: StopFlag


def new_state(
    words: Letters, weights: NDArray[np.int32], *, legal: int, mode: Mode, left: int, memo_bits: int
) -> State:
    """The state for guesses of which the first are the answers, and the first `legal` legal.

    All the answers form group 0 at depth 0.
    """
    answers, blocks = len(weights), -(-len(words) // WIDTH)
    depths = min(answers + 2, DEEPEST + 1)
    table = pattern_table(words[:answers], words)
    questions, says_yes = _questions(words if mode != "normal" else words[:1], blocks)
    state = State(
        table=table,
        weights=weights,
        keys=_random_keys(answers),
        questions=questions,
        says_yes=says_yes,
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
        stop=np.zeros(1, np.int64),
    )
    state.members[0] = np.arange(answers)
    state.legal[:] = np.packbits(np.arange(blocks * WIDTH) < legal, bitorder="little").view("<i8")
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


def _random_keys(count: int) -> NDArray[np.uint64]:
    # NumPy's own generators take longer to import than a small search takes.
    return np.frombuffer(random.Random(0).randbytes(16 * count), np.uint64).reshape(count, 2)


def _questions(words: Letters, blocks: int) -> tuple[NDArray[np.int32], Bits]:
    """Each word's questions and, for each question, a bit for each word that says yes to it."""
    questions = questions_of(words).astype(np.int32)
    says_yes = np.zeros((questions.max() + 1, blocks), np.int64)
    block, lane = np.divmod(np.arange(len(words))[:, np.newaxis], WIDTH)
    np.add.at(says_yes, (questions, block), 1 << lane)
    return questions, says_yes


@inlined
def price(dials: Record, left: int) -> int:
    """What a guess made with `left` guesses left costs for each unit of open weight."""
    return int(1 + dials.penalty) if left == 0 else 1
