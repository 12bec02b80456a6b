"""From a node to the arrays that its search needs."""

from functools import lru_cache

import numpy as np

from tilewise.engine.compile.jit import entry
from tilewise.engine.compile.lanes import WIDTH, aligned
from tilewise.engine.exact.asking import ASKING_HARD, ASKING_NORMAL
from tilewise.engine.exact.dominance import PAGE
from tilewise.engine.exact.families import families_of
from tilewise.engine.exact.state import (
    GROUP,
    MOVE,
    NESTED_SLOTS,
    NO_SLOT,
    SLOT,
    Constants,
    Numbers,
    Pool,
    Scratch,
    Sieve,
    Stack,
    Store,
    Words,
)
from tilewise.engine.exact.winning import FIRST_SPELL
from tilewise.engine.keys import random_keys
from tilewise.engine.meter import new_meter
from tilewise.engine.node import Node, Spellings
from tilewise.engine.questions import questions_of
from tilewise.engine.table import Table, pattern_table
from tilewise.engine.threads import stop_flag
from tilewise.tiles.rules import MODES


@lru_cache(maxsize=16)
def _questions(spellings: Spellings) -> tuple[Words, int]:
    """Each guess's questions, and how many different ones there are."""
    asked = questions_of(spellings.letters)
    return asked, int(asked.max()) + 1


def new_constants(node: Node, any_win: bool) -> Constants:
    """What is fixed in a search from this node."""
    asked, questions = _questions(node.spellings)
    ends = np.cumsum([len(node.answers), 2 * questions, node.guesses_left + 1])
    answer_keys, fact_keys, left_keys = np.split(random_keys(int(ends[-1])), ends[:-1])
    return Constants(
        MODES.index(node.mode),
        any_win,
        ASKING_NORMAL if node.mode == "normal" else ASKING_HARD,
        FIRST_SPELL,
        asked,
        guess_of=node.answers.astype(np.uint32),
        families=families_of(node.spellings.letters[node.answers]),
        preference=node.ranks,
        probes=np.ones(len(asked), bool) if node.probes is None else node.probes,
        answer_keys=answer_keys,
        fact_keys=fact_keys,
        left_keys=left_keys,
    )


def settled_facts(node: Node, constants: Constants) -> Words:
    """The facts that every legal guess obeys already. Left out of keys, they let more sets meet."""
    if node.mode == "normal":
        return np.empty(0, np.uint32)
    askers = np.bincount(constants.asked[node.legal].ravel())
    return 2 * np.flatnonzero(askers == len(node.legal)).astype(np.uint32)


def plain_pool(node: Node, facts: int) -> tuple[Pool, Words]:
    """All legal guesses in list order, and for each allowed guess a bound on its cells."""
    blocks = -(-len(node.legal) // WIDTH)
    guesses = np.pad(node.legal, (0, blocks * WIDTH - len(node.legal)), "edge")
    letters = node.spellings.letters
    table = pattern_table(letters[node.answers], letters.take(guesses, axis=0))
    patterns = 3 ** letters.shape[1]
    labels = np.full(len(guesses), patterns, np.int64)
    # Small sets are counted by pairs, which gain nothing from short bit sets.
    if table.itemsize > 1 or len(table) > 128:
        _relabel(table, labels, np.zeros(patterns, np.int64))
        table = table.astype(np.uint8 if labels.max() < 256 else np.uint16, copy=False)
    labels_of = np.zeros(len(letters), np.uint32)
    labels_of[guesses] = labels
    pool = Pool(
        table.reshape(-1),
        row=np.arange(len(table), dtype=np.int64) * len(guesses),
        own_column=np.searchsorted(node.legal, node.answers).astype(np.uint32),
        guess=guesses.astype(np.uint32),
        cap=np.full(blocks, len(table) + 1, np.int64),
        labels=labels.reshape(blocks, WIDTH).max(axis=1),
        askers=np.empty(0, np.int64),
        blocks=blocks,
        leaders=blocks,
        facts=facts,
        next_slot=0,
    )
    return pool, labels_of


@entry
def _relabel(table: Table, labels: Numbers, label_of: Numbers) -> None:
    """Number each guess's patterns from 0, so that they fit a small type and a short bit set."""
    following = 1
    for column in range(table.shape[1]):
        first = following  # labels below this are left from other columns
        for row in range(len(table)):
            pattern = table[row, column]
            new = label_of[pattern] < first
            label = label_of[pattern] = following if new else label_of[pattern]
            following += new
            table[row, column] = label - first
        labels[column] = following - first


def new_store(
    constants: Constants, plain: Pool, slots: int, nested_cells: int, other_cells: int
) -> Store:
    """Room for pools: so many cells for each nested one, and so many for the others together."""
    answers, questions, blocks = (
        len(constants.guess_of),
        len(constants.fact_keys) // 2,
        plain.blocks + 1,
    )
    numbers = np.zeros(slots, SLOT)
    numbers["start"] = nested_cells * np.minimum(np.arange(slots), NESTED_SLOTS)
    return Store(
        cells=aligned(NESTED_SLOTS * nested_cells + other_cells, plain.cells.dtype),
        row=np.empty((slots, answers), np.int64),
        own_column=np.empty((slots, answers), np.uint32),
        guess=np.empty((slots, blocks * WIDTH), np.uint32),
        cap=np.empty((slots, blocks), np.int64),
        labels=np.empty((slots, blocks), np.int64),
        askers=np.empty((slots, questions * blocks if constants.mode else 0), np.int64),
        slots=numbers,
        slot_of=np.full(answers, NO_SLOT, np.int64),
    )


def new_sieve(constants: Constants, plain: Pool, labels_of: Words) -> Sieve:
    """Room to make pools of these guesses."""
    questions, columns = len(constants.fact_keys) // 2, (plain.blocks + 1) * WIDTH
    pages = columns // PAGE + 1
    return Sieve(
        labels_of=labels_of,
        source=np.empty(columns, np.uint32),
        target=np.empty(columns, np.uint32),
        leader=np.empty(columns, np.uint32),
        signature=np.empty((questions, 2), np.int64),
        first_with=np.empty(2 << questions.bit_length(), np.int64),
        kind=np.empty(questions, np.uint32),
        kept=aligned(pages * (questions + 1) * WIDTH, np.uint8).reshape(pages, -1),
        common=np.empty(WIDTH, np.uint8),
    )


def new_scratch(constants: Constants, plain: Pool) -> Scratch:
    """Room to count groups among the root's answers."""
    answers, cell = len(constants.guess_of), plain.cells.dtype
    patterns = max(256, answers + 2)
    return Scratch(
        rows=np.empty(answers, np.int64),
        places=np.empty(answers, np.int64),
        listed=np.empty(answers + 1, np.int64),
        tile=aligned(answers * WIDTH, cell),
        bits=aligned(answers * WIDTH, cell),
        marks=aligned(int(plain.labels.max()) * WIDTH, np.uint8, zeroed=True),
        counts=np.empty(WIDTH, cell),
        seen=np.zeros(patterns, np.int64),
        tally=np.zeros(patterns, np.int64),
        own=np.zeros(plain.blocks + 1, np.int64),
        legal=np.empty(plain.blocks + 1, np.int64),
        viable=np.empty(plain.blocks + 1, np.int64),
        kin=np.zeros(constants.families.size, np.int32),
        unsorted=np.empty(len(plain.guess), MOVE),
        stamp=np.zeros(1, np.int64),
        meter=new_meter(stop_flag()),
    )


def new_stack(constants: Constants, plain: Pool, settled: Words) -> Stack:
    """A stack as deep as the guesses left, which starts with the settled facts."""
    answers, depth, columns = (
        len(constants.guess_of),
        len(constants.left_keys) + 1,
        len(plain.guess),
    )
    facts = np.empty(len(constants.fact_keys), np.uint32)
    facts[: len(settled)] = settled
    return Stack(
        words=np.empty((depth, answers + 1), np.uint32),
        groups=np.empty((depth, answers), GROUP),
        moves=np.empty((depth, columns), MOVE),
        test_wait=np.full(depth, 8, np.int64),
        next_test=np.zeros(depth, np.int64),
        facts=facts,
    )
