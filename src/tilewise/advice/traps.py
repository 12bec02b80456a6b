"""Candidates so alike that guessing them one by one can lose, and the word that avoids it."""

import math
from collections.abc import Mapping, Sequence
from functools import cache

from tilewise.base.results import Result
from tilewise.base.wording import counted, series
from tilewise.game import Position
from tilewise.game.move import groups
from tilewise.lexicon.vocabulary import vocabulary
from tilewise.tiles.feedback import colour
from tilewise.tiles.grouping import by_tiles, families

_WORTH_NAMING = 0.05  # of the likeliest word's chance
_WORTH_A_WARNING = 1 / 3  # the chance that the answer is in the trap
_FEW_ENOUGH_TO_PLAY_OUT = 24
_MOST_CANDIDATES = 300
_MOST_NAMED, _MOST_NAMED_IN_A_REVIEW = 8, 5


class Trap(Result):
    """Candidates that are too alike, and too many, to guess one by one."""

    pattern: str
    """What they share, such as `_ight`."""
    words: tuple[str, ...]
    """The words, likeliest first."""
    breaker: str | None
    """The advised word, if it tests several of them at once."""
    message: str
    """The trap in words, and what the advised word does about it."""


def find_trap(
    position: Position, weights: Mapping[str, float], advised: str, *, at_risk: bool
) -> Trap | None:
    """The trap that a player is walking into, if any, while there is time to avoid it.

    It goes unmentioned where the advised word walks right into it, and hardly ever loses.
    """
    left = position.guesses_left
    if left < 2 or len(position.candidates) > _MOST_CANDIDATES:
        return None
    total, known = math.fsum(weights.values()), vocabulary(position.game.lexicon)
    chances = {word: it / total for word, it in weights.items() if word not in known.offensive}
    least = _WORTH_NAMING * max(chances.values(), default=0)
    likely = [word for word in position.candidates if word in chances and chances[word] >= least]
    likely.sort(key=lambda word: (-chances[word], known.obscurity(word)))
    words = _likeliest_family(likely, chances, left)
    if not words and len(likely) <= _FEW_ENOUGH_TO_PLAY_OUT and _can_lose(likely, left):
        words = likely
    if not words:
        return None
    pattern = _pattern(words)
    own = max(_kinds(word, words) for word in words)
    breaker = advised if _kinds(advised, words) > own else None
    word = position.game.capitals(advised)
    if breaker:
        way_out = f"{word} tests several at once."
    elif not at_risk:
        return None
    elif any(_kinds(guess, words) > own for guess in position.legal_guesses):
        way_out = f"{word} is the best try all the same."
    else:
        way_out = f"No legal guess tells more of them apart, so {word} is the best try."
    return Trap(
        pattern=pattern,
        words=tuple(words),
        breaker=breaker,
        message=f"{_could_be(position, words, _MOST_NAMED)}. With {left} guesses left, "
        f"trying them one by one can lose. {way_out}",
    )


def worst_trap(board: Position, guess: str, weights: Mapping[str, float]) -> str | None:
    """The likeliest trap in which a guess can leave these words, as a sentence names it."""
    left, known = board.guesses_left - 1, vocabulary(board.game.lexicon)
    likely = set(board.candidates).intersection(weights).difference(known.offensive, [guess])
    ranked = sorted(sorted(likely), key=lambda word: (-weights[word], known.obscurity(word)))
    crowded = [group for group in by_tiles(guess, ranked).values() if len(group) > left > 0]
    traps = [group for group in crowded if left == 1 or _pattern(group).count("_") <= 2] or [
        family for group in crowded for family in families(group).values() if len(family) > left
    ]
    if not traps:
        return None
    words = max(traps, key=lambda words: sum(map(weights.__getitem__, words)))
    more = counted(left, "guess", "guesses")
    return f"{_could_be(board, words, _MOST_NAMED_IN_A_REVIEW)}, with {more} left"


def _pattern(words: Sequence[str]) -> str:
    return "".join(it[0] if len(set(it)) == 1 else "_" for it in zip(*words, strict=True))


def _likeliest_family(words: Sequence[str], chances: Mapping[str, float], left: int) -> list[str]:
    """Words that differ in one place say nothing of each other, so each takes a guess."""

    def chance(family: list[str]) -> float:
        return sum(chances[word] for word in family)

    family = max((f for f in families(words).values() if len(f) > left), key=chance, default=[])
    return family if chance(family) >= _WORTH_A_WARNING else []


def _can_lose(words: Sequence[str], left: int) -> bool:
    """Whether a player who guesses only candidates, however well, can run out of guesses."""

    @cache
    def always_wins(rest: tuple[str, ...], left: int) -> bool:
        if len(rest) <= left or left == 1:
            return len(rest) <= left
        return any(
            all(always_wins(tuple(group), left - 1) for group in groups(guess, rest).values())
            for guess in rest
        )

    return not always_wins(tuple(words), left)


def _kinds(guess: str, words: Sequence[str]) -> int:
    return len({colour(guess, word) for word in words})


def _could_be(position: Position, words: Sequence[str], most: int) -> str:
    capitals, pattern = position.game.capitals, _pattern(words)
    named = [capitals(word) for word in words[: most if len(words) > most + 1 else None]]
    named += [f"{len(words) - len(named)} more"] if len(words) > len(named) else []
    what = capitals(pattern) if pattern.strip("_") else "the answer"
    return f"{what} could be {series(named, 'or')}"
