"""The routes that mirror the commands for study."""

from typing import Annotated, Literal

import tilewise as tw
from tilewise.api.catalogue import Catalogue
from tilewise.api.parameters import Size, parameter, several
from tilewise.api.queries import (
    MOST_SHOWN,
    MOST_STRATEGIES,
    MOST_WORDS,
    GameQuery,
    Name,
    PositionQuery,
    Word,
    Words,
    charts,
)
from tilewise.api.routing import route
from tilewise.base.errors import LimitError
from tilewise.study.cues import MOST_RULES, USUAL_RULES

# The same work either way: a proof's usual budget is ten times that of swapping words.
_PROOF_EFFORT, _SWAP_EFFORT = 0.02, 0.2
_MOST_GAMES = 5000
_MOST_ADVISED_GAMES = 50
_MOST_RUNS = 12


class WordsQuery(GameQuery):
    word: Words = several("Say whether this is an answer, a guess or unknown.", MOST_WORDS, "words")


@route("quick")
def words(catalogue: Catalogue, query: WordsQuery) -> tw.Inventory:
    """A game's lists."""
    return tw.words(query.game(catalogue), query.word)


class LettersQuery(GameQuery):
    compare: tuple[Name, ...] = several(
        "A list's name, `guesses` or `everyday`.", 3, "lists to compare"
    )
    vowels: Annotated[str, Size("The vowels", 20)] | None = None
    chart: tuple[Literal["overall", "positions", "heatmap", "vowels", "all"], ...] = charts()


@route("study")
def letters(catalogue: Catalogue, query: LettersQuery) -> tw.LetterCounts:
    """How often each letter occurs in the answers, overall and by position."""
    game = query.game(catalogue)

    def other(name: str) -> str | tw.Game:
        # The library would take any other name for a file.
        if name in ("guesses", "everyday"):
            return name
        _, length = catalogue.choose(name, None)
        if game.lexicon.length in catalogue.lists[name].lengths:
            length = game.lexicon.length
        return catalogue.game(name, length, "normal", 6)

    return tw.letters(game, compare=[other(name) for name in query.compare], vowels=query.vowels)


class RankQuery(PositionQuery):
    by: Name = parameter("entropy", "One of `metrics` in `options`.", example="points")
    top: int = parameter(10, least=1, most=MOST_SHOWN)
    green: float = parameter(3, least=-1000, most=1000)
    yellow: float = parameter(1, least=-1000, most=1000)
    answers_only: bool = False
    tries: Words = several(
        "Also give this word's score and place.", MOST_WORDS, "words to look up", name="try"
    )
    chart: tuple[Literal["leaders", "histogram", "all"], ...] = charts()


@route("search")
def rank(catalogue: Catalogue, query: RankQuery) -> tw.Ranking:
    """The legal guesses, in order of a metric."""
    return tw.rank(
        query.position(catalogue),
        by=query.by,
        top=query.top,
        green=query.green,
        yellow=query.yellow,
        answers_only=query.answers_only,
        tries=query.tries,
    )


class OpenersQuery(GameQuery):
    word: Words = several("A word that the set must have.", MOST_WORDS, "words in a set")
    count: int | None = parameter(None, least=1, most=MOST_WORDS)
    best: bool = parameter(False, "Search for the best set as a whole, within a budget.")
    by: Name = parameter("coverage", "One of `set_metrics`.", example="position")
    chart: tuple[Literal["stages", "letters", "all"], ...] = charts()

    def typed(self) -> Words:
        return self.word


@route("study")
def openers(catalogue: Catalogue, query: OpenersQuery) -> tw.OpeningSet:
    """Score a set of opening words, or complete one."""
    effort = _PROOF_EFFORT if query.by == "coverage" else _SWAP_EFFORT
    return tw.openers(
        query.game(catalogue),
        query.word,
        count=query.count,
        best=query.best,
        by=query.by,
        effort=effort if query.best else 1,
    )


class SimulateQuery(GameQuery):
    strategy: tuple[Name, ...] = several(
        "One of `strategies` in `options`.", MOST_STRATEGIES, "strategies"
    )
    opener: Words = several("Play this first. Repeat it for later guesses.", MOST_WORDS, "openers")
    compare: Words = several("Also open with this word, side by side.", MOST_WORDS, "openers")
    games: int | None = parameter(None, "Default: every answer.", least=1, most=_MOST_GAMES)
    seed: int = parameter(0, least=0, most=2**32 - 1)
    chart: tuple[Literal["all"], ...] = charts()

    def typed(self) -> Words:
        return self.opener + self.compare


@route("study")
def simulate(catalogue: Catalogue, query: SimulateQuery) -> tw.Simulation:
    """Play strategies against the answers. `optimal` needs one of `trees`, and no opener."""
    from tilewise.study.best_play import book_for
    from tilewise.study.strategies import named_strategies

    game = query.game(catalogue)
    names = named_strategies(query.strategy, game.start, comparing=bool(query.compare))
    if len(names) * (len(query.compare) + bool(query.opener)) > _MOST_RUNS:
        raise LimitError("That is too many strategies and openers to play here at once.")
    if "advice" in names and (query.games or _MOST_GAMES) > _MOST_ADVISED_GAMES:
        raise LimitError(f"Here the advice plays at most {_MOST_ADVISED_GAMES} `games`.")
    if "optimal" in names:
        book_for(game)
    if "optimal" in names and query.typed():
        raise LimitError("Perfect play after your own opener is too long a search to run here.")
    return tw.simulate(
        game,
        *query.strategy,
        openers=query.opener,
        compare=query.compare,
        games=query.games,
        seed=query.seed,
        threads=1,
    )


class PlanQuery(GameQuery):
    opener: Word | None = parameter(None, "Default: the best for a person.", example="slate")
    rules: int = parameter(USUAL_RULES, "At most so many rules.", least=1, most=MOST_RULES)

    def typed(self) -> Words:
        return (self.opener,) if self.opener else ()


@route("study")
def plan(catalogue: Catalogue, query: PlanQuery) -> tw.Plan:
    """A card to remember: an opener, and a few rules for the second guess."""
    return tw.plan(query.game(catalogue), opener=query.opener, rules=query.rules)
