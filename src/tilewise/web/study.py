"""The routes that mirror the commands for study, and the walk down the best strategy's tree."""

from dataclasses import dataclass
from typing import Literal

from pydantic import Field

import tilewise as tw
from tilewise.base.errors import LimitError
from tilewise.base.results import Result
from tilewise.proof import book
from tilewise.study.checks import known
from tilewise.study.strategies import STRATEGIES
from tilewise.web.queries import (
    MOST_SHOWN,
    MOST_STRATEGIES,
    MOST_WORDS,
    GameQuery,
    Name,
    PositionQuery,
    Words,
    charts,
    several,
)
from tilewise.web.routes import Routes
from tilewise.web.shelf import Shelf

routes = Routes()

# The same work either way: a proof's usual budget is ten times that of swapping words.
_PROOF_EFFORT, _SWAP_EFFORT = 0.02, 0.2
_MOST_GAMES = 5000
_UNBOOKED = "This server holds no best strategy for that game. `tilewise solve` can find one."


class WordsQuery(GameQuery):
    word: Words = several("Say whether this is an answer, a guess or unknown.")


@routes.add("quick")
def words(shelf: Shelf, query: WordsQuery) -> tw.Inventory:
    """A game's lists."""
    return tw.words(query.game(shelf), query.word)


class LettersQuery(GameQuery):
    compare: tuple[Name, ...] = several("A list's name, `guesses` or `everyday`.", 3)
    vowels: str = Field("aeiou", max_length=20)
    chart: tuple[Literal["overall", "positions", "heatmap", "vowels", "all"], ...] = charts()


@routes.add("study")
def letters(shelf: Shelf, query: LettersQuery) -> tw.LetterCounts:
    """How often each letter occurs in the answers, overall and by position."""
    game = query.game(shelf)

    def other(name: str) -> str | tw.Game:
        # The library would take any other name for a file.
        if name in ("guesses", "everyday"):
            return name
        _, length = shelf.choose(name, None)
        if game.lexicon.length in shelf.lists[name].lengths:
            length = game.lexicon.length
        return shelf.game(name, length, "normal", 6)

    return tw.letters(game, compare=[other(name) for name in query.compare], vowels=query.vowels)


class RankQuery(PositionQuery):
    by: Name = Field("entropy", description="One of `metrics` in `options`.", examples=["points"])
    top: int = Field(10, ge=1, le=MOST_SHOWN)
    green: float = Field(3, ge=-1000, le=1000)
    yellow: float = Field(1, ge=-1000, le=1000)
    answers_only: bool = False
    tries: Words = several("Also give this word's score and place.", alias="try")
    chart: tuple[Literal["leaders", "histogram", "all"], ...] = charts()


@routes.add("search")
def rank(shelf: Shelf, query: RankQuery) -> tw.Ranking:
    """The legal guesses, in order of a metric."""
    return tw.rank(
        query.position(shelf),
        by=query.by,
        top=query.top,
        green=query.green,
        yellow=query.yellow,
        answers_only=query.answers_only,
        tries=query.tries,
    )


class OpenersQuery(GameQuery):
    word: Words = several("A word that the set must have.")
    count: int | None = Field(None, ge=1, le=MOST_WORDS)
    best: bool = Field(False, description="Search for the best set as a whole, within a budget.")
    by: Name = Field("coverage", description="One of `set_metrics`.", examples=["position"])
    chart: tuple[Literal["stages", "letters", "all"], ...] = charts()

    def typed(self) -> Words:
        return self.word


@routes.add("study")
def openers(shelf: Shelf, query: OpenersQuery) -> tw.OpeningSet:
    """Score a set of opening words, or complete one."""
    game = query.game(shelf)
    return tw.openers(
        game,
        query.word,
        count=query.count,
        best=query.best,
        by=query.by,
        effort=_PROOF_EFFORT if query.by == "coverage" else _SWAP_EFFORT,
    )


class SimulateQuery(GameQuery):
    strategy: tuple[Name, ...] = several("One of `strategies` in `options`.", MOST_STRATEGIES)
    opener: Words = several("Play this first. Repeat it for later guesses.")
    games: int | None = Field(None, ge=1, le=_MOST_GAMES, description="Default: every answer.")
    seed: int = Field(0, ge=0, lt=2**32)
    chart: tuple[Literal["all"], ...] = charts()

    def typed(self) -> Words:
        return self.opener


@routes.add("study")
def simulate(shelf: Shelf, query: SimulateQuery) -> tw.Simulation:
    """Play strategies against the answers. `optimal` needs one of `trees`, and no opener."""
    game = query.game(shelf)
    optimal = any(known(name, STRATEGIES, "strategy") == "optimal" for name in query.strategy)
    if optimal and not book.lookup(game):
        raise LimitError(_UNBOOKED)
    if optimal and query.opener:
        raise LimitError("Perfect play after your own opener is too long a search for the server.")
    return tw.simulate(
        game, *query.strategy, openers=query.opener, games=query.games, seed=query.seed, threads=1
    )


@dataclass(frozen=True)
class Step:
    word: str
    tiles: str


@dataclass(frozen=True)
class TreeNode(Result):
    """The best strategy's guess after `rows`, and its next guess for each feedback."""

    rows: tuple[Step, ...]
    guess: str
    answers: int
    total: int
    mean: float
    worst: int
    proven: bool
    replies: tuple[tw.Reply, ...]


@routes.add("quick")
def tree(shelf: Shelf, query: PositionQuery) -> TreeNode:
    """One node of the best strategy, from the opening book. The rows must follow that strategy."""
    position = query.position(shelf)
    known_best = book.lookup(position)
    if not known_best:
        raise LimitError(_UNBOOKED)
    node = known_best.tree.after(*position.rows)
    return TreeNode(
        tuple(Step(*row) for row in position.rows),
        node.guess,
        len(node.answers),
        node.total,
        node.mean,
        node.worst,
        proven=known_best.proven or bool(position.rows),
        replies=node.cheat_sheet().replies,
    )
