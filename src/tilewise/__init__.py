"""Advice, analysis and provably best strategies for Wordle and its relatives."""

import re
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

__version__ = "0.1.0"

# These imports are the one list of public names. Type checkers follow them. At run time they are
# only read, and a name loads on first use, so that a quick command never waits for the engine.
if TYPE_CHECKING:
    from tilewise.advice.advised import Advice as Advice
    from tilewise.advice.advised import FamiliarCost as FamiliarCost
    from tilewise.advice.advised import Suggestion as Suggestion
    from tilewise.advice.chances import Candidates as Candidates
    from tilewise.advice.chances import Chance as Chance
    from tilewise.advice.chances import candidates as candidates
    from tilewise.advice.hints import Clue as Clue
    from tilewise.advice.hints import Hint as Hint
    from tilewise.advice.hints import hint as hint
    from tilewise.advice.reviews import Review as Review
    from tilewise.advice.reviews import review as review
    from tilewise.advice.splits import Split as Split
    from tilewise.advice.suggestions import suggest as suggest
    from tilewise.advice.traps import Trap as Trap
    from tilewise.advice.turns import Turn as Turn
    from tilewise.base.errors import Correction as Correction
    from tilewise.base.errors import FileError as FileError
    from tilewise.base.errors import InputError as InputError
    from tilewise.base.errors import LimitError as LimitError
    from tilewise.base.errors import NoFitError as NoFitError
    from tilewise.base.errors import RowError as RowError
    from tilewise.base.errors import TilewiseError as TilewiseError
    from tilewise.base.errors import TilewiseWarning as TilewiseWarning
    from tilewise.base.progress import Progress as Progress
    from tilewise.base.progress import watch as watch
    from tilewise.base.results import Result as Result
    from tilewise.game import Game as Game
    from tilewise.game import Position as Position
    from tilewise.game.inventory import Inventory as Inventory
    from tilewise.game.inventory import words as words
    from tilewise.game.move import Move as Move
    from tilewise.lexicon import Lexicon as Lexicon
    from tilewise.lexicon.games import Games as Games
    from tilewise.lexicon.games import LoggedGame as LoggedGame
    from tilewise.lexicon.games import Problem as Problem
    from tilewise.lexicon.games import read_games as read_games
    from tilewise.lexicon.history import History as History
    from tilewise.lexicon.history import PastAnswer as PastAnswer
    from tilewise.lexicon.history import read_history as read_history
    from tilewise.proof.solution import Interrupted as Interrupted
    from tilewise.proof.solution import Solution as Solution
    from tilewise.proof.solve import solve as solve
    from tilewise.proof.sweep import Opener as Opener
    from tilewise.proof.sweep import Pair as Pair
    from tilewise.proof.sweep import Sweep as Sweep
    from tilewise.proof.sweep import sweep as sweep
    from tilewise.proof.tree import CheatSheet as CheatSheet
    from tilewise.proof.tree import Reply as Reply
    from tilewise.proof.tree import Tree as Tree
    from tilewise.proof.tree import Verdict as Verdict
    from tilewise.proof.tree import VerifyError as VerifyError
    from tilewise.proof.tree import verify as verify
    from tilewise.screenshot import read_screenshot as read_screenshot
    from tilewise.study.backtesting import Backtest as Backtest
    from tilewise.study.backtesting import PlayedGame as PlayedGame
    from tilewise.study.backtesting import backtest as backtest
    from tilewise.study.counting import LetterCounts as LetterCounts
    from tilewise.study.counting import letters as letters
    from tilewise.study.opening import OpeningSet as OpeningSet
    from tilewise.study.opening import OpeningStep as OpeningStep
    from tilewise.study.opening import openers as openers
    from tilewise.study.playout import StrategyError as StrategyError
    from tilewise.study.ranking import RankedWord as RankedWord
    from tilewise.study.ranking import Ranking as Ranking
    from tilewise.study.ranking import rank as rank
    from tilewise.study.record import OwnGame as OwnGame
    from tilewise.study.record import OwnOpener as OwnOpener
    from tilewise.study.record import Stats as Stats
    from tilewise.study.record import stats as stats
    from tilewise.study.reporting import report as report
    from tilewise.study.simulation import Outcome as Outcome
    from tilewise.study.simulation import SimulatedGame as SimulatedGame
    from tilewise.study.simulation import Simulation as Simulation
    from tilewise.study.simulation import simulate as simulate
    from tilewise.study.splitting import Group as Group
    from tilewise.study.splitting import Groups as Groups
    from tilewise.study.splitting import groups as groups
    from tilewise.study.tables import TileTable as TileTable
    from tilewise.study.tables import table as table
    from tilewise.tiles.feedback import Row as Row
    from tilewise.tiles.feedback import score as score
    from tilewise.tiles.rules import Mode as Mode
else:
    _IMPORTS = re.findall(r"from (\S+) import (\w+) as", Path(__file__).read_text(encoding="utf-8"))
    _HOMES = {name: home for home, name in _IMPORTS}
    __all__ = sorted(_HOMES)

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module 'tilewise' has no attribute {name!r}")
        value = globals()[name] = getattr(import_module(_HOMES[name]), name)
        return value

    def __dir__() -> list[str]:
        return __all__
