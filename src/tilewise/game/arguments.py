"""Arguments that many library calls take, read and checked in one way."""

from collections.abc import Iterable

from tilewise.base.errors import InputError
from tilewise.game.model import Game, Position
from tilewise.tiles.spelling import as_words

_MOST_EFFORT = 10**6


def any_position(where: Game | Position) -> Position:
    """A position of any kind of game, where a game stands for its start."""
    if not isinstance(where, Game | Position):
        raise TypeError(
            f"Expected a Game or a Position, not {type(where).__name__}. "
            'Make one as in Game("original") or Game().after("crane=..y..").'
        )
    return where.start if isinstance(where, Game) else where


def position_of(where: Game | Position) -> Position:
    """The same, for the calls that know only one board with a fixed answer."""
    return any_position(where)._plain()


def typed_words(position: Position, words: Iterable[str]) -> tuple[str, ...]:
    """Words as the game spells them."""
    return tuple(map(position.game.word, as_words(words)))


def check_effort(effort: float) -> None:
    """Refuse what cannot multiply a budget."""
    if not 0 < effort < _MOST_EFFORT:
        raise InputError(f"The effort must be a positive number under a million, not {effort}.")
