"""Strategies played against the answers."""

import random
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import field
from typing import TYPE_CHECKING, Any

from tilewise.advice.preferences import Preferences
from tilewise.base.doubts import warn
from tilewise.base.errors import InputError
from tilewise.base.numbers import whole
from tilewise.base.results import Result
from tilewise.base.summary import Summary, interval_of
from tilewise.base.wording import counted, series
from tilewise.charts.charted import Charted
from tilewise.game import Game, Position, any_position, position_of
from tilewise.game.arguments import typed_words
from tilewise.game.openers import Openers
from tilewise.lexicon.vocabulary import vocabulary
from tilewise.study.names import TITLES
from tilewise.study.own_strategy import OwnPlayer, Strategy, seeded
from tilewise.study.person import in_mind, person
from tilewise.study.planning import Plan
from tilewise.study.playout import Played, play_out, warn_if_cut_short
from tilewise.study.strategies import STRATEGIES, built_in, named_strategies

if TYPE_CHECKING:
    from tilewise.charts.theme import Chart

MOST_GAMES = 200_000
USUAL_GAMES_ON_BOARDS = 100


class SimulatedGame(Result):
    """One game of a simulation."""

    answer: str
    """The answer. Those of several boards have spaces between."""
    guesses: tuple[str, ...]
    """The guesses that found it."""
    lost: bool
    """Whether they were more than the rules allow."""


class Outcome(Summary, eq=False):
    """How one strategy did. A lost game is played to its end, and counts in full."""

    strategy: str
    """Its name."""
    openers: tuple[str, ...]
    """The words that it had to open with."""
    opener: str | None
    """The first word played, or None if that differs from game to game."""
    interval: tuple[float, float] | None
    """A 95% confidence interval for the mean, where chance is involved."""
    lost_words: tuple[str, ...]
    """The answers of the lost games."""
    worst_game: tuple[str, ...]
    """The guesses of the longest game."""
    played: tuple[SimulatedGame, ...] = field(repr=False)
    """Every game."""


class Simulation(Charted, eq=False):
    """Strategies and openers side by side, on the same answers.

    Index it by a result's number, by its strategy or, where openers are compared, by its opener.
    """

    results: tuple[Outcome, ...]
    """One for each strategy and opening."""
    openers: tuple[str, ...]
    """The words that were given to open with, apart from those compared."""
    _start: Position = field(repr=False)

    def __getitem__(self, key: str | int) -> Outcome:
        if isinstance(key, int):
            return self.results[key]
        found = [it for it in self.results if key in (it.strategy, *it.openers[:1])]
        if len(found) != 1:
            raise KeyError(key)
        return found[0]

    @property
    def mean(self) -> float:
        """The mean number of guesses of the only strategy."""
        return self._only().mean

    @property
    def total(self) -> int:
        """The total number of guesses of the only strategy."""
        return self._only().total

    def _only(self) -> Outcome:
        if len(self.results) > 1:
            raise InputError("Choose a strategy, as in [0].mean.")
        return self.results[0]

    @property
    def rows(self) -> list[dict[str, Any]]:
        """A row for each game of each strategy."""
        return [
            {
                "strategy": outcome.strategy,
                "answer": game.answer,
                "turns": len(game.guesses),
                "lost": game.lost,
                "guesses": game.guesses,
            }
            for outcome in self.results
            for game in outcome.played
        ]

    def chart(self) -> "Chart":
        """The guess distributions of the strategies together."""
        from tilewise.charts.guesses import bars_of, guesses_chart
        from tilewise.charts.theme import finish

        game, longest = self._start.game, max(each.worst for each in self.results)
        compared = len({each.openers for each in self.results}) > 1

        def label(each: Outcome) -> str:
            words = game.capitals(" ".join(each.openers))
            opening = f"{words}: " if compared and words else ""
            return f"{opening}{TITLES.get(each.strategy, each.strategy)} (mean {each.mean:.3f})"

        players = {
            label(each): bars_of(each.distribution, self._start.guesses_left, longest)
            for each in self.results
        }
        about = f"{game.lexicon.title}, {game.mode} mode: {counted(self[0].games, 'game')}"
        if self.openers and not compared:
            about += f", opening with {' '.join(map(game.capitals, self.openers))}"
        lines = [about] if len(players) > 1 else [*players, about]
        return finish(guesses_chart(players, "How many guesses the games took", lines))


def simulate(
    where: Game | Position,
    *strategies: str | Strategy | Plan,
    openers: Iterable[str] = (),
    compare: Iterable[str] = (),
    games: int | None = None,
    seed: int = 0,
    threads: int | None = None,
    familiar: bool | None = None,
    loss_cost: float | None = None,
) -> Simulation:
    """Play each strategy (`entropy` by default) against every answer, or `games` drawn by `seed`.

    A strategy is a name, a function from a position to a word, or a Plan, which `person`
    follows from its own opener. The `openers` are played first, for as long as the mode allows
    them. Each word of `compare` is another opener to set beside them, by default under `person`.
    `familiar` keeps to everyday words. `loss_cost` is for `advice`, which is the default on
    several boards.
    """
    start = any_position(where)
    if start.won:
        raise InputError("The game is already won, so there is nothing to play.")
    count = None if games is None else whole(games, "games", MOST_GAMES)
    dealer = random.Random(f"answers {seed}")
    if start.hidden > 1:
        answers, sampled = _draw_for_boards(start, count, dealer), True
    else:
        answers = _draw(position_of(start), count, dealer)
        sampled = len(answers) % len(start.candidates) != 0
    given = Openers.of(start, openers)
    compared = [Openers.of(start, [word]) for word in typed_words(start, compare)]
    openings = dict.fromkeys([given, *compared] if given.words or not compared else compared)
    named = named_strategies(strategies, start, comparing=bool(compared))
    _warn_of_idle_options(named, familiar, loss_cost)
    lexicon = start.game.lexicon
    wanted = Preferences.of(lexicon, familiar=familiar, loss_cost=loss_cost, threads=threads)
    # A list's own liking for everyday words is a matter of advice, so the others need to be asked.
    everyday = vocabulary(lexicon).everyday if familiar else None

    def play(name: str, fixed: Openers) -> Outcome:
        strategy, dice = named[name], random.Random(f"guesses {seed}")
        if callable(strategy):
            own = OwnPlayer(strategy, name)
            with seeded(seed):
                played = play_out(start, own, answers, fixed, name)
            by_chance = own.uses_chance
        elif isinstance(strategy, Plan) or strategy == "person":
            learnt, seen = {}, in_mind(start)
            if isinstance(strategy, Plan):
                learnt, fixed = strategy.second_words, Openers.of(start, [strategy.opener])
            played = play_out(seen, person(seen, dice, learnt), answers, fixed, name)
            by_chance = True
        else:
            player = built_in(strategy, start, dice, wanted, everyday)
            played, by_chance = play_out(start, player, answers, fixed, name), strategy == "random"
        if name == next(iter(named)):
            warn_if_cut_short(fixed, played)
        return _outcome(name, fixed, answers, played, start.guesses_left, sampled or by_chance)

    # A plan brings its own opener.
    results = tuple(
        play(name, fixed)
        for name, strategy in named.items()
        for fixed in ([given] if isinstance(strategy, Plan) else openings)
    )
    return Simulation(results=results, openers=given.words, _start=start)


def _warn_of_idle_options(
    named: Mapping[str, object], familiar: bool | None, loss_cost: float | None
) -> None:
    if loss_cost is not None and "advice" not in named:
        warn("The loss cost counts only for the strategy advice.")
    own_ways = {"optimal"} if familiar else {"person"}
    deaf = [name for name in named if name in own_ways or name not in STRATEGIES]
    if familiar is not None and deaf:
        warn(f"The choice of words does not count for {series(deaf)}.")


def _draw(start: Position, games: int | None, dice: random.Random) -> list[str]:
    """The answer of each game. None comes up twice until all have come up once."""
    words = start.candidates
    rounds, rest = divmod(games or len(words), len(words))
    return [*words * rounds, *(words[at] for at in sorted(dice.sample(range(len(words)), rest)))]


def _draw_for_boards(start: Position, games: int | None, dice: random.Random) -> list[str]:
    """The answers of each game, a different one on every board."""

    def deal() -> str:
        words: list[str] = []
        for board in start.boards:
            drawn = dice.sample(board.candidates, min(len(words) + 1, len(board.candidates)))
            words.append(next((word for word in drawn if word not in words), drawn[0]))
        return " ".join(words)

    return [deal() for _ in range(games or USUAL_GAMES_ON_BOARDS)]


def _outcome(
    name: str,
    fixed: Openers,
    answers: Sequence[str],
    rows: Sequence[Played],
    allowed: int,
    by_chance: bool,
) -> Outcome:
    games = [tuple(row.word for row in game) for game in rows]
    played = tuple(
        SimulatedGame(answer=answer, guesses=guesses, lost=len(guesses) > allowed)
        for answer, guesses in zip(answers, games, strict=True)
    )
    turns = [len(guesses) for guesses in games]
    first_words = {guesses[0] for guesses in games}
    return Outcome.of(
        turns,
        allowed,
        strategy=name,
        openers=fixed.words,
        opener=first_words.pop() if len(first_words) == 1 else None,
        interval=interval_of(turns) if by_chance else None,
        lost_words=tuple(dict.fromkeys(game.answer for game in played if game.lost)),
        worst_game=max(games, key=len),
        played=played,
    )
