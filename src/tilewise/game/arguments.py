"""Arguments that many library calls take, read and checked in one way."""

from collections.abc import Iterable

from tilewise.base.errors import InputError
from tilewise.game import Position
from tilewise.tiles.spelling import as_words

_MOST_EFFORT = 10**6


def typed_words(position: Position, words: Iterable[str]) -> tuple[str, ...]:
    """Words as the game spells them."""
    return tuple(map(position.game.word, as_words(words)))


def check_effort(effort: float) -> None:
    """Refuse what cannot multiply a budget."""
    if not 0 < effort < _MOST_EFFORT:
        raise InputError(f"The effort must be a positive number under a million, not {effort}.")
