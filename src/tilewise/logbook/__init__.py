"""A player's finished games, kept as text that a person can edit."""

from tilewise.logbook.file import (
    add_game,
    check_games_file,
    is_games_file,
    parse_games,
    read_games,
    with_games,
)
from tilewise.logbook.model import Games, LoggedGame, Problem

__all__ = [
    "Games",
    "LoggedGame",
    "Problem",
    "add_game",
    "check_games_file",
    "is_games_file",
    "parse_games",
    "read_games",
    "with_games",
]
