"""Games and their positions."""

from tilewise.game.model import MOST_GUESSES, Game, Position, position_of, positions_along

__all__ = ["MOST_GUESSES", "Game", "Position", "position_of", "positions_along"]
