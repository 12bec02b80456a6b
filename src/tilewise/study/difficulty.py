"""What makes a list hard: its worst answers, and its traps."""

import random
from collections.abc import Iterable, Sequence
from functools import partial
from statistics import fmean
from typing import NamedTuple

from tilewise.game import Position
from tilewise.study.playout import play_out
from tilewise.study.strategies import at_random
from tilewise.tiles.grouping import families

FINAL_GAMES = 30
_FIRST_ROUND_GAMES = 7000
_FINALISTS = 120
_SMALLEST_TRAP = 3


class Hardness(NamedTuple):
    """An answer's mean number of guesses, and the share of its games that were lost."""

    word: str
    mean: float
    lost: float


def hardest(position: Position, top: int) -> list[Hardness]:
    """The answers that take longest for a player who guesses any word that fits."""
    player = partial(at_random, random.Random("hardest"))

    def played(words: Sequence[str], times: int) -> list[Hardness]:
        turns = [len(rows) for rows in play_out(position, player, [*words] * times)]
        by_word = ((word, turns[at :: len(words)]) for at, word in enumerate(words))
        found = (
            Hardness(word, fmean(taken), fmean(it > position.guesses_left for it in taken))
            for word, taken in by_word
        )
        return sorted(found, key=lambda it: -it.mean)

    words = position.candidates
    # The second round is played afresh, so that bad luck in the first does not count again.
    if len(words) > _FINALISTS:
        first_round = played(words, max(1, _FIRST_ROUND_GAMES // len(words)))
        words = tuple(it.word for it in first_round[:_FINALISTS])
    return played(words, FINAL_GAMES)[:top]


def traps(words: Iterable[str]) -> list[tuple[str, str]]:
    """Patterns such as `_ight`, each with the letters that make words of it, largest first."""
    found = (
        (pattern, "".join(word[pattern.index("_")] for word in family))
        for pattern, family in families(sorted(words)).items()
        if len(family) >= _SMALLEST_TRAP
    )
    return sorted(found, key=lambda trap: (-len(trap[1]), trap[0]))
