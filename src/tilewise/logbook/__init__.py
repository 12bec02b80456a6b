"""A player's finished games: reading them strictly, telling them apart, and keeping them."""

from tilewise.logbook.book import Change, Logbook
from tilewise.logbook.file import add_game, check_games_file
from tilewise.logbook.identity import doubles, is_same_game
from tilewise.logbook.model import GameKind, Games, LoggedGame, Problem
from tilewise.logbook.reading import parse_games, read_games

__all__ = [
    "Change",
    "GameKind",
    "Games",
    "Logbook",
    "LoggedGame",
    "Problem",
    "add_game",
    "check_games_file",
    "doubles",
    "is_same_game",
    "parse_games",
    "read_games",
]
