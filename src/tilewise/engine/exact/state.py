"""The arrays that a search works in. A word is an index: answers among the root's answers,
guesses among all allowed guesses, and columns within one pool.
"""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from tilewise.engine.meter import Meter
from tilewise.engine.table import Table

Numbers = NDArray[np.int64]
Words = NDArray[np.uint32]
Keys = NDArray[np.int64]
Key = tuple[int, int]
Records = NDArray[Any]

NORMAL, HARD, STRICT = range(3)
UNSOLVABLE = (1 << 22) - 1
"""Stands for an infinite total: more than any real one, and small enough for the memo."""
STOPPED = -1
"""Returned in place of a total by a search that was cut short."""
NEVER = 1 << 62
"""More than any work, rank or sum of totals."""

NESTED_SLOTS, NO_SLOT = 3, -1
"""A store's first slots are for pools of ever smaller subsets, and the rest for a stem's groups."""

GROUP = np.dtype(
    [
        ("start", np.int64),  # where its words are in the split
        ("size", np.int64),
        ("low", np.int64),  # a proved lower bound on its total
        ("first_low", np.int64),  # the bound from one scan, or 0 before that scan
        ("exact", np.bool_),  # whether `low` is the total itself
        ("wins", np.bool_),  # whether it is known that all its answers can be found in time
        ("family", np.int16),  # the size of its largest family, or 0 before that is counted
        ("asks", np.int16),  # how often the current move has sent the search into it
        ("spells", np.int16),  # how often a test for a loss has left it unsettled
        ("skimmed", np.int32),  # the first blocks of its pool that have been scanned
        ("top", np.int32),  # no guess in those scores more
        ("key", np.int64, 2),
    ],
    align=True,
)
SLOT = np.dtype([(name, np.int64) for name in ("start", "blocks", "leaders", "facts")])
MOVE = np.dtype([("column", np.uint32), ("score", np.int32)])


class Asking(NamedTuple):
    """How a shortfall is shared among groups; see asking.py."""

    eagerness: float  # small groups are asked first and are cheapest, for so many times their share
    room: float  # how far a group's bound may rise, for the repeats that its best guess leaves
    damping: float  # how much less is expected of a group, for each of its answers


class Constants(NamedTuple):
    """What stays the same throughout a search."""

    mode: int
    any_win: bool  # whether to take any strategy that wins in time, and not seek the least total
    asking: Asking
    first_spell: int  # see winning.py
    asked: Words  # [guess]: its questions, first of places and then of counts
    guess_of: Words  # [answer]: the same word as a guess
    families: Words  # [answer]: for each place, the family of the words that differ only there
    preference: Words  # [guess]: its rank among equals
    probes: NDArray[np.bool_]  # [guess]: whether it may be played where it cannot win
    answer_keys: Keys
    fact_keys: Keys
    left_keys: Keys


class Pool(NamedTuple):
    """Guesses with their patterns on some set of answers, for use on that set and its subsets.

    The first blocks hold the leaders, which no other guess dominates, best first. The dominated
    guesses follow, where they are needed at all. Each part is padded with its last guess.
    """

    cells: Table
    row: Numbers  # [answer]: where its row starts in `cells`
    own_column: Words  # [answer]: its column as a guess
    guess: Words  # [column]
    cap: Numbers  # [block]: no guess in it scores more, on the set or on any subset
    labels: Numbers  # [block]: its cells are all less than this
    askers: Numbers  # [question * blocks + block]: a bit for each column that asks the question
    blocks: int
    leaders: int  # in blocks
    facts: int  # all its guesses obey the facts on the stack below this
    next_slot: int  # where on the store a pool for one of its subsets may go


class Store(NamedTuple):
    """Room for pools: the arrays of a Pool, with a row for each slot, and its numbers."""

    cells: Table  # one run for all slots
    row: Numbers
    own_column: Words
    guess: Words
    cap: Numbers
    labels: Numbers
    askers: Numbers
    slots: Records
    slot_of: Numbers  # [answer]: the slot of its stem's pool, or NO_SLOT


class Sieve(NamedTuple):
    """Room for making a pool."""

    labels_of: Words  # [guess]: its cells are all less than this
    source: Words  # [column]: the column that it is copied from
    target: Words  # the reverse of `source`
    leader: Words  # [move]: the column of a leader that dominates it, or its own
    signature: Keys  # [question]: the sum of the keys of the answers that say yes
    first_with: Numbers  # a hash table of questions by signature
    kind: Words  # [question]: where on a page it is, with all questions that tell the same
    kept: NDArray[np.uint8]  # [page]: for each kind, a bit for each leader that asks it
    common: NDArray[np.uint8]


class Scratch(NamedTuple):
    """Room for counting groups. Nothing in it outlives a scan."""

    rows: Numbers  # where each word of the scan has its row
    places: Numbers  # a number for each word of the scan
    listed: Numbers  # a number for each group of a split
    tile: Table  # a block of the table, packed
    bits: Table
    marks: NDArray[np.uint8]  # [pattern * WIDTH + lane]: zero between uses
    counts: Table  # [lane]: the groups that each guess of a block makes
    seen: Numbers  # [pattern]: the last `stamp` to have met it
    tally: Numbers  # [pattern]: zero between uses
    own: Numbers  # [block]: a bit for each column that can win; zero between uses
    legal: Numbers  # [block]: a bit for each column that may be played
    viable: Numbers  # [block]: the same, less those that a family rules out
    kin: NDArray[np.int32]  # [family]: zero between uses
    unsorted: Records  # moves
    stamp: Numbers  # one number, new for each guess that is counted
    meter: Meter


class Stack(NamedTuple):
    """What each depth of the search must remember."""

    words: Words  # [depth]: the answers, ordered by their group under the current move
    groups: Records  # [depth]
    moves: Records  # [depth]
    next_test: Numbers  # [depth]: the work at which moves are again tested for a loss
    test_wait: Numbers  # [depth]: the pause after a wasted test, as a multiple of its work
    facts: Words  # 2 * question + (1 if answered no), for each rule that binds later guesses


class Workspace(NamedTuple):
    """Everything that one thread searches with. Only `memo` is shared."""

    constants: Constants
    store: Store
    sieve: Sieve
    scratch: Scratch
    stack: Stack
    memo: Numbers


class Stage(NamedTuple):
    """Where in the game a set of answers arises."""

    depth: int
    left: int  # guesses
    facts: int  # how many of `Stack.facts` hold here
    facts_key: Key


class Subset(NamedTuple):
    """Some answers, where they arise, and a pool that covers them."""

    words: Words
    turn: Stage
    pool: Pool


class Window(NamedTuple):
    """A total is known to be at least `low`, and is of interest only if it is under `limit`."""

    low: int
    limit: int


class Trials(NamedTuple):
    """Moves of the root to try, and what is known of all its columns."""

    moves: Records
    limits: Numbers  # [move]
    floors: Numbers  # [column]: what it costs at least
    leader: Words  # [column]: a column that dominates it, or its own
