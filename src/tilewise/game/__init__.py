"""Games and their positions: on one board, on several, and against a host."""

from tilewise.game.model import (
    MOST_GUESSES,
    Boards,
    Game,
    Position,
    any_position,
    position_of,
    positions_along,
)

__all__ = [
    "MOST_GUESSES",
    "Boards",
    "Game",
    "Position",
    "any_position",
    "position_of",
    "positions_along",
]
