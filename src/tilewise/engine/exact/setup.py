"""From a node to the arrays that its search needs."""

import os
from functools import lru_cache

import numpy as np

from tilewise.engine.exact.state import (
    GROUP,
    MOVE,
    Keys,
    Numbers,
    Pool,
    Rules,
    Scratch,
    Shelf,
    Stack,
    Words,
)
from tilewise.engine.jit import entry
from tilewise.engine.lanes import WIDTH
from tilewise.engine.node import Node, Spellings
from tilewise.engine.table import Table, pattern_table
from tilewise.rules import MODES

TUNE = np.array([10, 0.45, 1.0, 0.1, 0, 1.0, 2.0, 2.0, 0.99, 48, 1.5, 0.5])
for _item in os.environ.get("TUNE", "").split():
    TUNE[int(_item.split("=")[0])] = float(_item.split("=")[1])


@lru_cache(maxsize=16)
def _questions(spellings: Spellings) -> Words:
    """For each guess, "is this letter in this place?" and "are there at least j of it?"."""
    letters = spellings.letters.astype(np.intp)
    length, alphabet = letters.shape[1], len(spellings.alphabet)
    earlier_copies = np.stack(
        [(letters[:, :place] == letters[:, [place]]).sum(axis=1) for place in range(length)], 1
    )
    questions = np.hstack(
        [letters + alphabet * np.arange(length), letters + alphabet * (length + earlier_copies)]
    )
    dense = np.cumsum(np.bincount(questions.ravel()) > 0) - 1
    return dense[questions].astype(np.uint32)


@lru_cache(maxsize=16)
def _question_count(spellings: Spellings) -> int:
    return int(_questions(spellings).max()) + 1


def new_rules(node: Node) -> Rules:
    """The rules of a search from this node."""
    random = np.random.default_rng(0)

    def keys(count: int) -> Keys:
        return random.integers(-(2**63), 2**63, (count, 2))

    return Rules(
        MODES.index(node.mode),
        _questions(node.spellings),
        node.answers.astype(np.uint32),
        answer_keys=keys(len(node.answers)),
        fact_keys=keys(2 * _question_count(node.spellings)),
        left_keys=keys(node.guesses_left + 1),
    )


def settled_facts(node: Node, rules: Rules) -> Words:
    """The facts that every legal guess obeys already. Left out of keys, they let more sets meet."""
    if node.mode == "normal":
        return np.empty(0, np.uint32)
    askers = np.bincount(rules.asked[node.legal].ravel())
    return 2 * np.flatnonzero(askers == len(node.legal)).astype(np.uint32)


def plain_pool(node: Node, facts: int) -> tuple[Pool, Words]:
    """All legal guesses in list order, and for each allowed guess a bound on its cells."""
    blocks = -(-len(node.legal) // WIDTH)
    guesses = np.pad(node.legal, (0, blocks * WIDTH - len(node.legal)), "edge")
    letters = node.spellings.letters
    table = pattern_table(letters[node.answers], letters[guesses])
    patterns = 3 ** letters.shape[1]
    labels = np.full(len(guesses), patterns)
    if table.itemsize > 1 or len(table) > 128:
        _relabel(table, labels, np.zeros(patterns, np.int64))
        table = table.astype(np.uint8 if labels.max() < 256 else np.uint16, copy=False)
    labels_of = np.zeros(len(letters), np.uint32)
    labels_of[guesses] = labels
    pool = Pool(
        table.reshape(-1),
        row=np.arange(len(table)) * len(guesses),
        own_column=np.searchsorted(node.legal, node.answers).astype(np.uint32),
        guess=guesses.astype(np.uint32),
        cap=np.full(blocks, len(table) + 1),
        labels=labels.reshape(blocks, WIDTH).max(axis=1),
        askers=np.empty(0, np.int64),
        blocks=blocks,
        leaders=blocks,
        facts=facts,
        level=-1,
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


def new_shelf(rules: Rules, plain: Pool, labels_of: Words, levels: int, cells: int) -> Shelf:
    """Room for `levels` pools of at most so many cells each."""
    answers, questions = len(rules.guess_of), len(rules.fact_keys) // 2
    blocks = plain.blocks + 1
    columns = blocks * WIDTH
    return Shelf(
        cells=np.empty((levels, cells), plain.cells.dtype),
        row=np.empty((levels, answers), np.int64),
        own_column=np.empty((levels, answers), np.uint32),
        guess=np.empty((levels, columns), np.uint32),
        cap=np.empty((levels, blocks), np.int64),
        labels=np.empty((levels, blocks), np.int64),
        askers=np.empty((levels, questions * blocks if rules.mode else 0), np.int64),
        labels_of=labels_of,
        source=np.empty(columns, np.uint32),
        new_column=np.empty(columns, np.uint32),
        leader=np.empty(columns, np.uint32),
        signature=np.empty((questions, 2), np.int64),
        kind=np.empty(questions, np.uint32),
        kept=np.empty((questions + 1, (blocks // 8 + 1) * WIDTH), np.uint8),
    )


def new_scratch(answers: int, plain: Pool) -> Scratch:
    """Room to count groups among so many answers."""
    cell = plain.cells.dtype
    patterns = max(256, answers + 2)
    return Scratch(
        rows=np.empty(answers, np.int64),
        tile=np.empty(answers * WIDTH, cell),
        bits=np.empty(answers * WIDTH, cell),
        counts=np.empty(WIDTH, cell),
        seen=np.zeros(patterns, np.int64),
        tally=np.zeros(patterns, np.int64),
        meter=np.zeros(16, np.int64),
    )


def new_stack(rules: Rules, plain: Pool, settled: Words) -> Stack:
    """A stack as deep as the guesses left, which starts with the settled facts."""
    answers, depth, columns = len(rules.guess_of), len(rules.left_keys), len(plain.guess)
    facts = np.empty(len(rules.fact_keys), np.uint32)
    facts[: len(settled)] = settled
    return Stack(
        words=np.empty((depth, answers + 1), np.uint32),
        groups=np.empty((depth, answers // 3 + 1), GROUP),
        moves=np.empty((depth, columns), MOVE),
        unsorted=np.empty(columns, MOVE),
        facts=facts,
        in_play=np.zeros(len(rules.asked), np.bool_),
    )
