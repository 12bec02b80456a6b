"""Games and their positions: on one board, on several, and against a host."""

from tilewise.game.arguments import any_position, position_of
from tilewise.game.model import (
    MOST_GUESSES,
    Boards,
    Dodged,
    Game,
    Position,
    as_played,
    positions_along,
)

__all__ = [
    "MOST_GUESSES",
    "Boards",
    "Dodged",
    "Game",
    "Position",
    "any_position",
    "as_played",
    "position_of",
    "positions_along",
]
