"""The route that says what this server offers."""

from collections.abc import Mapping
from dataclasses import dataclass

from tilewise.base.results import Result
from tilewise.proof import book
from tilewise.study.metrics import METRICS
from tilewise.study.sets import SET_METRICS
from tilewise.study.strategies import STRATEGIES
from tilewise.tiles.rules import MODES, Mode
from tilewise.web.queries import MOST_ROWS, MOST_STRATEGIES, MOST_WORDS, Query
from tilewise.web.routes import Routes
from tilewise.web.shelf import Shelf, WordList

routes = Routes()


@dataclass(frozen=True)
class BookedGame:
    """A game whose best strategy the server holds."""

    words: str
    length: int
    mode: Mode
    max_guesses: int


@dataclass(frozen=True)
class Options(Result):
    """The names that requests may use. Each metric and strategy comes with its meaning."""

    default: str
    lists: tuple[WordList, ...]
    metrics: Mapping[str, str]
    set_metrics: Mapping[str, str]
    strategies: Mapping[str, str]
    trees: tuple[BookedGame, ...]
    limits: Mapping[str, int]


@routes.add("quick")
def options(shelf: Shelf, query: Query) -> Options:
    """The lists, metrics, strategies and best strategies that this server has."""
    games = [(it.name, it.lengths[0], mode, 6) for it in shelf.lists.values() for mode in MODES]
    return Options(
        shelf.default,
        tuple(shelf.lists.values()),
        {name: metric.meaning for name, metric in METRICS.items()},
        SET_METRICS,
        STRATEGIES,
        tuple(BookedGame(*game) for game in games if book.lookup(shelf.game(*game))),
        {"rows": MOST_ROWS, "words": MOST_WORDS, "strategies": MOST_STRATEGIES},
    )
