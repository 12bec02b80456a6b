"""The checker of certificates. It shares no code with the search, not even the tiles.

A lemma is a line such as `11 salet=..... courd=y....`. It says that the answers which fit these
rows take at least 11 more guesses between them, in every strategy that wins each in time.

That is so if it is so whichever word is guessed next. A guess costs each answer 1, and leaves
groups. A group of m costs at least 2m - 1, as only one of its words can be guessed first, or else
what a lemma with one more row says of just those answers. So no lemma can rest on itself, and the
lemma with no rows bounds the whole game.

Numba only makes the loops fast. With NUMBA_DISABLE_JIT=1 they run as the Python that they are.
"""

from array import array
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from typing import Any, NamedTuple, TypeVar, cast

import numba
import numpy as np
from numpy.typing import NDArray

from tilewise.base import progress
from tilewise.base.errors import InputError
from tilewise.proof.tree.check import VerifyError

Function = TypeVar("Function", bound=Callable[..., Any])
compiled = cast(Callable[[Function], Function], numba.njit)
Numbers = NDArray[Any]

MOST_MEMBERS = 1 << 29
_LOST = 1 << 40  # the cost of answers that cannot all be won in time
_FREE = -1
_AT_ONCE = 200
_DIGITS = str.maketrans(".yg", "012")


class Lemmas(NamedTuple):
    """The lemmas that have the same number of rows. Words are numbers, the answers first."""

    members: Numbers  # the answers of lemma i are members[starts[i] : starts[i + 1]]
    starts: Numbers
    bounds: Numbers
    lines: Numbers


class _Turn(NamedTuple):
    """What the lemmas of one turn are checked with."""

    table: Numbers  # [answer, guess]: the tiles, as a number in base 3
    left: int  # guesses, this one included
    opener: int  # the word that must be guessed now, or _FREE
    later: Lemmas  # those of the next turn, which are already checked
    tags: Numbers  # [answer]: a random number. Sums of these find a lemma, and prove nothing
    sizes: Numbers  # [tiles]: of a group, and 0 between uses
    sums: Numbers  # [tiles]: of a group's tags, and 0 between uses
    group_of: Numbers  # [answer]: its tiles if it is in a group, and -1 between uses


def proved_bound(
    lines: Iterable[str],
    answers: Sequence[str],
    guesses: Sequence[str],
    left: int,
    openers: Sequence[str] = (),
) -> int:
    """Check every lemma, and return the total that no strategy with these openers gets under."""
    words = list(dict.fromkeys([*answers, *guesses]))
    letters = np.array([[ord(letter) for letter in word] for word in words], np.int32)
    patterns = 3 ** letters.shape[1]
    table = np.empty((len(answers), len(words)), np.min_scalar_type(patterns - 1))
    _colour(letters, table)
    by_rows = _read(lines, words, np.ascontiguousarray(table.T), left)
    tags = np.random.default_rng(0).integers(1 << 44, size=len(answers))
    room = np.zeros(patterns, np.int64), np.zeros(patterns, np.int64), np.full(len(answers), -1)
    done, work = 0, 1 + sum(len(lemmas.members) for lemmas in by_rows)
    for rows in reversed(range(left)):
        now, later = by_rows[rows], by_rows[rows + 1]
        opener = words.index(openers[rows]) if rows < len(openers) else _FREE
        turn, index = _Turn(table, left - rows, opener, later, tags, *room), _index(later, tags)
        for first in range(0, len(now.bounds), _AT_ONCE):
            progress.report("Checking the certificate", (done + now.starts[first]) / work)
            lemma, guess = _first_unproved(turn, index, now, first)
            if lemma >= 0:
                raise VerifyError(
                    f"The lemma on line {now.lines[lemma]:,} of the certificate is not proved: "
                    f"the guess {words[guess]} may cost less than {now.bounds[lemma]:,}."
                )
        done += len(now.members)
    return int(by_rows[0].bounds.max(initial=2 * len(answers) - 1))


def _read(lines: Iterable[str], words: list[str], by_guess: Numbers, left: int) -> list[Lemmas]:
    """The lemmas with no rows, with one row, and so on. The first is on line 2 of its file."""
    number_of = {word: number for number, word in enumerate(words)}

    @lru_cache(maxsize=64)
    def fitting(*rows: str) -> Numbers:
        if not rows:
            return np.arange(by_guess.shape[1], dtype=np.uint32)
        before, (word, _, tiles) = fitting(*rows[:-1]), rows[-1].rpartition("=")
        given = by_guess[number_of[word]].take(before)
        return before.compress(given == int(tiles.translate(_DIGITS), 3))

    found = [(array("I"), array("q", [0]), array("q"), array("q")) for _ in range(left + 1)]
    for number, line in enumerate(lines, 2):
        try:
            bound, *rows = line.split()
            members, starts, bounds, numbers = found[:left][len(rows)]
            members.frombytes(fitting(*rows).tobytes())
            bounds.append(min(int(bound), _LOST))
        except (LookupError, ValueError, OverflowError):
            raise InputError(f"Line {number:,} is not a lemma of this game.") from None
        if len(members) > MOST_MEMBERS:
            raise InputError(f"Its lemmas are past the limit of {MOST_MEMBERS:,} answers a turn.")
        starts.append(len(members))
        numbers.append(number)
    return [Lemmas(*map(np.asarray, parts)) for parts in found]


@compiled
def _colour(letters: Numbers, table: Numbers) -> None:
    """Greens first. Then each other letter, from the left, takes a copy that is still unused."""
    length = letters.shape[1]
    unused = np.empty(length, np.int32)
    for answer in range(table.shape[0]):
        for guess in range(table.shape[1]):
            for place in range(length):
                green = letters[guess, place] == letters[answer, place]
                unused[place] = -1 if green else letters[answer, place]
            tiles = 0
            for place in range(length):
                digit = 2 if letters[guess, place] == letters[answer, place] else 0
                for other in range(length):
                    if digit == 0 and unused[other] == letters[guess, place]:
                        digit, unused[other] = 1, -1
                tiles = 3 * tiles + digit
            table[answer, guess] = tiles


@compiled
def _index(lemmas: Lemmas, tags: Numbers) -> dict[int, int]:
    """The strongest lemma for each sum of tags."""
    index = {-1: -1}
    for lemma in range(len(lemmas.bounds)):
        name = 0
        for answer in lemmas.members[lemmas.starts[lemma] : lemmas.starts[lemma + 1]]:
            name += tags[answer]
        if name not in index or lemmas.bounds[lemma] > lemmas.bounds[index[name]]:
            index[name] = lemma
    return index


@compiled
def _first_unproved(turn: _Turn, index: dict[int, int], now: Lemmas, first: int) -> tuple[int, int]:
    """Of a run of lemmas, one that some guess may get under, and that guess; or -1 for both."""
    for lemma in range(first, min(first + _AT_ONCE, len(now.bounds))):
        answers, bound = now.members[now.starts[lemma] : now.starts[lemma + 1]], now.bounds[lemma]
        for guess in _doubtful(turn, answers, bound):
            if _least_cost(turn, index, answers, guess) < bound:
                return lemma, guess
    return -1, -1


@compiled
def _doubtful(turn: _Turn, answers: Numbers, bound: int) -> list[int]:
    """The guesses that might cost less than the bound."""
    if turn.opener != _FREE or len(answers) == 0:
        return [max(turn.opener, 0)]
    # A guess that cannot win costs each answer 2 at least.
    if bound <= 2 * len(answers):
        return list(answers.astype(np.int64))
    # With 2m - 1 for each group, a guess costs 3n less its groups, and 1 less if it can win.
    scores = _count_groups(turn.table, answers, len(turn.sizes))
    for answer in answers:
        scores[answer] += 1
    # A guess that scores 1 tells nothing, and a strategy is better without it.
    floor = max(1, 3 * len(answers) - bound)
    return [guess for guess in range(len(scores)) if scores[guess] > floor]


@compiled
def _count_groups(table: Numbers, answers: Numbers, patterns: int) -> Numbers:
    """For each guess, how many different tiles these answers give it."""
    counts, last_seen_by = np.zeros(table.shape[1], np.int64), np.full(patterns, -1, np.int32)
    for guess in range(len(counts)):
        count = 0
        for answer in answers:
            tiles = table[answer, guess]
            count += last_seen_by[tiles] != guess
            last_seen_by[tiles] = guess
        counts[guess] = count
    return counts


@compiled
def _least_cost(turn: _Turn, index: dict[int, int], answers: Numbers, guess: int) -> int:
    """What these answers cost at least, if this word is guessed next."""
    later, sizes, sums, group_of = turn.later, turn.sizes, turn.sums, turn.group_of
    for answer in answers:
        if answer != guess:
            tiles = group_of[answer] = turn.table[answer, guess]
            sizes[tiles] += 1
            sums[tiles] += turn.tags[answer]
    cost = len(answers)
    for answer in answers:
        tiles = turn.table[answer, guess]
        size = sizes[tiles]
        if size:
            least = 2 * size - 1
            # Only a forced word makes one or two answers cost more than that.
            if (size > 2 or turn.opener != _FREE) and sums[tiles] in index:
                lemma, inside = index[sums[tiles]], 0
                for at in range(later.starts[lemma], later.starts[lemma + 1]):
                    inside += group_of[later.members[at]] == tiles
                if inside == size == later.starts[lemma + 1] - later.starts[lemma]:
                    least = max(least, later.bounds[lemma])
            # In a strategy that wins in time, no answer takes more than the guesses left.
            cost += _LOST if least > (turn.left - 1) * size else least
            sizes[tiles] = sums[tiles] = 0
    for answer in answers:
        group_of[answer] = -1
    return cost
