"""Advice, analysis and provably best strategies for Wordle and its relatives."""

from importlib import import_module

from tilewise.base.version import __version__ as __version__

# A name loads on first use, so that a quick command never waits for the engine.
_PUBLIC = {
    "advice.advised": "Advice Suggestion",
    "advice.causes": "Reason",
    "advice.chances": "Candidates Chance candidates",
    "advice.hints": "Clue Hint hint",
    "advice.reviews": "Review review",
    "advice.splits": "Split",
    "advice.suggestions": "suggest",
    "advice.traps": "Trap",
    "advice.turns": "Turn",
    "base.errors": "Correction FileError InputError LimitError NoFitError RowError TilewiseError "
    "TilewiseWarning",
    "base.progress": "Progress watch",
    "base.results": "Result",
    "coaching.attempts": "Attempt",
    "coaching.drills": "Drill",
    "coaching.form": "Trend",
    "coaching.report": "Coaching FirstGuess Habit HabitExample coach",
    "friends.league": "League LeaguePlayer league",
    "friends.standings": "HardDay HeadToHead",
    "game": "Game Position",
    "game.inventory": "Inventory words",
    "game.move": "Move",
    "lexicon": "Lexicon",
    "lexicon.history": "History PastAnswer",
    "lexicon.updating": "KnownAnswers answers",
    "logbook": "Games LoggedGame Problem read_games",
    "logbook.history": "read_history",
    "proof.claim": "Claim",
    "proof.solution": "Interrupted Solution",
    "proof.solve": "solve",
    "proof.sweep": "Opener Pair Sweep sweep",
    "proof.tree": "CheatSheet Reply Tree Verdict VerifyError verify",
    "screenshot": "read_screenshot",
    "study.backtesting": "Backtest PlayedGame backtest",
    "study.counting": "LetterCounts letters",
    "study.opening": "OpeningSet OpeningStep openers",
    "study.planning": "Plan PlanRule plan",
    "study.playout": "StrategyError",
    "study.ranking": "RankedWord Ranking rank",
    "study.record": "OwnGame OwnOpener Stats stats",
    "study.reporting": "report",
    "study.simulation": "Outcome SimulatedGame Simulation simulate",
    "study.splitting": "Group Groups groups",
    "study.tables": "TileTable table",
    "tiles.feedback": "Row score",
    "tiles.rules": "Mode",
}
_HOMES = {name: home for home, names in _PUBLIC.items() for name in names.split()}
__all__ = sorted(_HOMES)


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module 'tilewise' has no attribute {name!r}")
    value = globals()[name] = getattr(import_module(f"tilewise.{_HOMES[name]}"), name)
    return value


def __dir__() -> list[str]:
    return __all__
