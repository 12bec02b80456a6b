"""Which guesses are tried, on which deals, and how they did."""

import math
import zlib
from collections.abc import Iterable, Mapping, Sequence
from itertools import count, islice, pairwise
from typing import NamedTuple

import numpy as np

from tilewise.base import progress
from tilewise.engine.boards.playout import Numbers, Sums, Words, new_playout, play_deals
from tilewise.engine.groups import measure_splits
from tilewise.engine.node import Spellings
from tilewise.engine.table import pattern_table
from tilewise.engine.values import Value

_PROBES, _GAMBLES, _FINALISTS = 64, 32, 5
_DEALS = 128, 256, 512, 1024, 2048, 4096
_MOST_WORDS = 2500  # of all boards together
_RARE_SHARE = 0.002  # of a board's chance, in its lightest words, is left out
_LIKELY_SHARE = 0.95
_WHOLE_WEIGHT = 1 << 20
# With more guesses to spare, nearly all that the quick player loses a careful one would save.
_FEW_TO_SPARE = 2


class BoardWords(NamedTuple):
    """The words that fit an open board, and how many boards have had just the same tiles."""

    weights: Mapping[str, float]
    copies: int


def try_guesses(
    spellings: Spellings,
    boards: Sequence[BoardWords],
    pool: Sequence[str],
    *,
    guesses_left: int,
    loss_cost: float,
    top: int,
    tries: Sequence[str] = (),
) -> list[Value]:
    """At least the `top` best of the pool, and the `tries`, best first. Ties keep their order."""
    runs = [_heaviest(board, _MOST_WORDS // len(boards)) for board in boards]
    answers = [word for run in runs for word in run]
    field = _promising(spellings, runs, pool, max(top, _PROBES))
    columns = list(dict.fromkeys([*answers, *field, *tries]))
    column_of = {word: column for column, word in enumerate(columns)}
    letters = np.array([spellings.spell(word) for word in columns])
    words = Words(
        tiles=np.ascontiguousarray(pattern_table(letters[: len(answers)], letters).T),
        weights=np.array([weight for run in runs for weight in run.values()], np.int32),
        ends=np.cumsum([len(run) for run in runs], dtype=np.int32),
    )
    deals = _deal(words, [board.copies for board in boards])
    playout = new_playout(words, deals.shape[1], 3 ** letters.shape[1])
    turns: dict[str, Sums] = {word: np.zeros(len(deals), np.int64) for word in (*field, *tries)}

    at_risk = guesses_left - deals.shape[1] <= _FEW_TO_SPARE

    def ranked(guesses: Iterable[str], games: int) -> list[Value]:
        values = []
        for word in dict.fromkeys(guesses):
            taken = turns[word][:games]
            lost = int((taken > guesses_left).sum()) if at_risk else 0
            values.append(Value(word, int(taken.sum()) / games, lost / games, exact=False))
        return sorted(values, key=lambda value: value.order(loss_cost))

    for done, games in pairwise((0, *_DEALS)):
        progress.report("Playing games out")
        for word in dict.fromkeys([*field, *tries]):
            play_deals(words, playout, column_of[word], deals[done:games], turns[word][done:games])
        leaders = {it.word for it in ranked(field, games)[: max(top, _FINALISTS, len(field) // 2)]}
        field = [word for word in field if word in leaders]
    return ranked([*field, *tries], len(deals))


def _heaviest(board: BoardWords, most: int) -> dict[str, int]:
    """The words that matter, with whole weights. Equal ones are mixed, to make a fair sample."""
    weights = board.weights
    words = sorted(weights, key=lambda word: (-weights[word], zlib.crc32(word.encode())))
    scale = _WHOLE_WEIGHT / math.fsum(weights.values())
    whole = [math.ceil(weights[word] * scale) for word in words]
    enough = int(np.searchsorted(np.cumsum(whole), (1 - _RARE_SHARE) * sum(whole))) + 1
    return dict(islice(zip(words, whole, strict=True), max(board.copies, min(enough, most))))


def _promising(
    spellings: Spellings, runs: Sequence[Mapping[str, int]], pool: Sequence[str], probes: int
) -> list[str]:
    """The words of the pool that split the boards into most groups, and the best that can win."""
    guesses = spellings.letters[spellings.indexes(pool)]
    place = {word: index for index, word in enumerate(pool)}
    splits, wins = np.zeros((2, len(pool)), np.int64)
    for run in runs:
        total = sum(run.values())
        likely = int(np.searchsorted(np.cumsum([*run.values()]), _LIKELY_SHARE * total)) + 1
        answers = spellings.letters[spellings.indexes(islice(run, likely))]
        groups = measure_splits(answers, guesses, np.sign(np.arange(likely + 1, dtype=np.int64)))
        splits += groups.worth * _WHOLE_WEIGHT // likely
        for word in run.keys() & place.keys():
            wins[place[word]] = run[word]
    order = np.argsort(-(splits + 2 * wins), kind="stable")
    chosen = {*order[:probes].tolist(), *order[wins[order] > 0][:_GAMBLES].tolist()}
    return [pool[index] for index in sorted(chosen)]


def _deal(words: Words, copies: Sequence[int]) -> Numbers:
    """An answer for each board, in each game.

    Multiples of the root of a prime cover a board's chances more evenly than dice would, and the
    roots of different primes are independent.
    """
    primes = (n for n in count(2) if all(n % divisor for divisor in range(2, n)))
    games = np.arange(1, _DEALS[-1] + 1, dtype=np.int64)
    boards: list[Sums] = []
    for start, end, alike in zip([0, *words.ends], words.ends, copies, strict=False):
        chances = np.cumsum(words.weights[start:end], dtype=np.int64)
        for prime in islice(primes, alike):
            fractions = games * math.isqrt(prime << 64) % (1 << 32)
            drawn = np.searchsorted(chances, fractions * chances[-1] >> 32, side="right")
            # Answers differ, so a word that is taken gives way to the next.
            for _ in range(alike - 1):
                taken = np.equal(boards, start + drawn).any(axis=0) if boards else np.False_
                if not taken.any():
                    break
                drawn = (drawn + taken) % len(chances)
            boards.append(start + drawn)
    return np.ascontiguousarray(np.transpose(boards), np.int32)
