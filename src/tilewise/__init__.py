"""Advice, analysis and provably best strategies for Wordle and its relatives."""

from importlib import import_module
from typing import TYPE_CHECKING

__version__ = "0.1.0"

# Names load on first use, so that a quick command never waits for Numba or Altair.
_HOMES = {
    "Correction": "errors",
    "FileError": "errors",
    "InputError": "errors",
    "LimitError": "errors",
    "NoFitError": "errors",
    "RowError": "errors",
    "TilewiseError": "errors",
    "TilewiseWarning": "errors",
    "Row": "feedback",
    "score": "feedback",
    "Game": "game",
    "Position": "game",
    "Inventory": "inventory",
    "words": "inventory",
    "Lexicon": "lexicon",
    "Advice": "play.advice",
    "FamiliarCost": "play.advice",
    "Suggestion": "play.advice",
    "Trap": "play.traps",
    "suggest": "play.advice",
    "Backtest": "play.backtesting",
    "PlayedGame": "play.backtesting",
    "backtest": "play.backtesting",
    "Candidates": "play.chances",
    "candidates": "play.chances",
    "History": "lexicon.history",
    "PastAnswer": "lexicon.history",
    "read_history": "lexicon.history",
    "Hint": "play.hints",
    "hint": "play.hints",
    "Review": "play.reviews",
    "Turn": "play.reviews",
    "review": "play.reviews",
    "Progress": "progress",
    "watch": "progress",
    "Interrupted": "solver.solve",
    "Solution": "solver.solve",
    "solve": "solver.solve",
    "Opener": "solver.sweep",
    "Sweep": "solver.sweep",
    "sweep": "solver.sweep",
    "report": "reporting",
    "LetterCounts": "study.counting",
    "letters": "study.counting",
    "OpeningSet": "study.opening",
    "OpeningStep": "study.opening",
    "openers": "study.opening",
    "StrategyError": "study.playout",
    "RankedWord": "study.ranking",
    "Ranking": "study.ranking",
    "rank": "study.ranking",
    "Outcome": "study.simulation",
    "SimulatedGame": "study.simulation",
    "Simulation": "study.simulation",
    "simulate": "study.simulation",
    "CheatSheet": "tree",
    "Move": "tree",
    "Reply": "tree",
    "Tree": "tree",
    "Verdict": "tree",
    "VerifyError": "tree",
    "verify": "tree",
}

if TYPE_CHECKING:
    from tilewise.errors import Correction as Correction
    from tilewise.errors import FileError as FileError
    from tilewise.errors import InputError as InputError
    from tilewise.errors import LimitError as LimitError
    from tilewise.errors import NoFitError as NoFitError
    from tilewise.errors import RowError as RowError
    from tilewise.errors import TilewiseError as TilewiseError
    from tilewise.errors import TilewiseWarning as TilewiseWarning
    from tilewise.feedback import Row as Row
    from tilewise.feedback import score as score
    from tilewise.game import Game as Game
    from tilewise.game import Position as Position
    from tilewise.inventory import Inventory as Inventory
    from tilewise.inventory import words as words
    from tilewise.lexicon import Lexicon as Lexicon
    from tilewise.lexicon.history import History as History
    from tilewise.lexicon.history import PastAnswer as PastAnswer
    from tilewise.lexicon.history import read_history as read_history
    from tilewise.play.advice import Advice as Advice
    from tilewise.play.advice import FamiliarCost as FamiliarCost
    from tilewise.play.advice import Suggestion as Suggestion
    from tilewise.play.advice import suggest as suggest
    from tilewise.play.backtesting import Backtest as Backtest
    from tilewise.play.backtesting import PlayedGame as PlayedGame
    from tilewise.play.backtesting import backtest as backtest
    from tilewise.play.chances import Candidates as Candidates
    from tilewise.play.chances import candidates as candidates
    from tilewise.play.hints import Hint as Hint
    from tilewise.play.hints import hint as hint
    from tilewise.play.reviews import Review as Review
    from tilewise.play.reviews import Turn as Turn
    from tilewise.play.reviews import review as review
    from tilewise.play.traps import Trap as Trap
    from tilewise.progress import Progress as Progress
    from tilewise.progress import watch as watch
    from tilewise.reporting import report as report
    from tilewise.solver.solve import Interrupted as Interrupted
    from tilewise.solver.solve import Solution as Solution
    from tilewise.solver.solve import solve as solve
    from tilewise.solver.sweep import Opener as Opener
    from tilewise.solver.sweep import Sweep as Sweep
    from tilewise.solver.sweep import sweep as sweep
    from tilewise.study.counting import LetterCounts as LetterCounts
    from tilewise.study.counting import letters as letters
    from tilewise.study.opening import OpeningSet as OpeningSet
    from tilewise.study.opening import OpeningStep as OpeningStep
    from tilewise.study.opening import openers as openers
    from tilewise.study.playout import StrategyError as StrategyError
    from tilewise.study.ranking import RankedWord as RankedWord
    from tilewise.study.ranking import Ranking as Ranking
    from tilewise.study.ranking import rank as rank
    from tilewise.study.simulation import Outcome as Outcome
    from tilewise.study.simulation import SimulatedGame as SimulatedGame
    from tilewise.study.simulation import Simulation as Simulation
    from tilewise.study.simulation import simulate as simulate
    from tilewise.tree import CheatSheet as CheatSheet
    from tilewise.tree import Move as Move
    from tilewise.tree import Reply as Reply
    from tilewise.tree import Tree as Tree
    from tilewise.tree import Verdict as Verdict
    from tilewise.tree import VerifyError as VerifyError
    from tilewise.tree import verify as verify
else:
    __all__ = sorted(_HOMES)

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module 'tilewise' has no attribute {name!r}")
        value = globals()[name] = getattr(import_module(f"tilewise.{_HOMES[name]}"), name)
        return value

    def __dir__() -> list[str]:
        return __all__
