"""The route that says what is on offer."""

from collections.abc import Mapping
from dataclasses import dataclass

from tilewise.api.catalogue import Catalogue
from tilewise.api.parameters import Query
from tilewise.api.queries import MOST_ROWS, MOST_STRATEGIES, MOST_WORDS
from tilewise.api.routing import all_routes, route
from tilewise.base.results import Result
from tilewise.lexicon.builtin import WordList
from tilewise.study.names import TITLES
from tilewise.tiles.rules import MODES, Mode


@dataclass(frozen=True)
class BookedGame:
    """A game whose best strategy is stored."""

    words: str
    length: int
    mode: Mode
    max_guesses: int


class Options(Result):
    """The names that requests may use. Each metric and strategy comes with its meaning."""

    default: str
    lists: tuple[WordList, ...]
    metrics: Mapping[str, str]
    set_metrics: Mapping[str, str]
    strategies: Mapping[str, str]
    trees: tuple[BookedGame, ...]
    limits: Mapping[str, int]
    routes: tuple[str, ...]
    titles: Mapping[str, str]
    """What people call each metric and strategy."""


@route("quick")
def options(catalogue: Catalogue, query: Query) -> Options:
    """The lists, metrics, strategies and best strategies on offer, and the routes."""
    from tilewise.proof import book
    from tilewise.study.metrics import METRICS
    from tilewise.study.sets import SET_METRICS
    from tilewise.study.strategies import STRATEGIES

    games = [(it.name, it.lengths[0], mode, 6) for it in catalogue.lists.values() for mode in MODES]
    return Options(
        default=catalogue.default,
        lists=tuple(catalogue.lists.values()),
        metrics={name: metric.meaning for name, metric in METRICS.items()},
        set_metrics=SET_METRICS,
        strategies=STRATEGIES,
        trees=tuple(BookedGame(*game) for game in games if book.lookup(catalogue.game(*game))),
        limits={"rows": MOST_ROWS, "words": MOST_WORDS, "strategies": MOST_STRATEGIES},
        routes=tuple(it.name for it in all_routes()),
        titles=TITLES,
    )
