"""Strategies played against the answers."""

import random
from collections.abc import Iterable, Sequence
from dataclasses import field
from typing import TYPE_CHECKING, Any

from tilewise.base.doubts import warn
from tilewise.base.errors import InputError
from tilewise.base.numbers import whole
from tilewise.base.results import Result
from tilewise.base.summary import Summary, interval_of
from tilewise.base.wording import counted
from tilewise.charts.charted import Charted
from tilewise.engine.threads import thread_count
from tilewise.game import Game, Position, any_position, position_of
from tilewise.game.openers import Openers
from tilewise.study.checks import known
from tilewise.study.names import TITLES
from tilewise.study.own_code import name_of
from tilewise.study.own_strategy import OwnPlayer, Strategy, seeded
from tilewise.study.playout import Played, play_out, warn_if_cut_short
from tilewise.study.strategies import STRATEGIES, built_in

if TYPE_CHECKING:
    from tilewise.charts.theme import Chart

MOST_GAMES = 200_000
USUAL_GAMES_ON_BOARDS = 100


class SimulatedGame(Result):
    """An answer, and the guesses that found it. Several boards' answers have spaces between."""

    answer: str
    guesses: tuple[str, ...]
    lost: bool


class Outcome(Summary, eq=False):
    """How one strategy did. A lost game is played to its end, and counts in full."""

    strategy: str
    opener: str | None
    """The first word played, or None if that differs from game to game."""
    interval: tuple[float, float] | None
    """A 95% confidence interval for the mean, where chance is involved."""
    lost_words: tuple[str, ...]
    worst_game: tuple[str, ...]
    played: tuple[SimulatedGame, ...] = field(repr=False)


class Simulation(Charted, eq=False):
    """Strategies side by side, on the same answers. Index it by a strategy's name or number."""

    results: tuple[Outcome, ...]
    openers: tuple[str, ...]
    _start: Position = field(repr=False)

    def __getitem__(self, strategy: str | int) -> Outcome:
        if isinstance(strategy, int):
            return self.results[strategy]
        return {outcome.strategy: outcome for outcome in self.results}[strategy]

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
            raise InputError(f"Choose a strategy, as in [{self.results[0].strategy!r}].mean.")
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
        players = {
            f"{TITLES.get(each.strategy, each.strategy)} (mean {each.mean:.3f})": bars_of(
                each.distribution, self._start.guesses_left, longest
            )
            for each in self.results
        }
        about = f"{game.lexicon.title}, {game.mode} mode: {counted(self[0].games, 'game')}"
        if self.openers:
            about += f", opening with {' '.join(map(game.capitals, self.openers))}"
        lines = [about] if len(players) > 1 else [*players, about]
        return finish(guesses_chart(players, "How many guesses the games took", lines))


def simulate(
    where: Game | Position,
    *strategies: str | Strategy,
    openers: Iterable[str] = (),
    games: int | None = None,
    seed: int = 0,
    threads: int | None = None,
    familiar: bool | None = None,
    loss_cost: float | None = None,
) -> Simulation:
    """Play each strategy (`entropy` by default) against every answer, or `games` drawn by `seed`.

    A strategy is a name, or a function from a position to a word. The `openers` are played
    first, for as long as the mode allows them. `familiar` and `loss_cost` are for `advice`,
    which is the default on several boards.
    """
    start = any_position(where)
    one_board = start.game.boards == 1
    if one_board:
        position_of(start)  # refuses Absurdle, which has no answers to draw
    if start.won:
        raise InputError("The game is already won, so there is nothing to play.")
    count = None if games is None else whole(games, "games", MOST_GAMES)
    named = _named(strategies or ["entropy" if one_board else "advice"])
    if (familiar, loss_cost) != (None, None) and "advice" not in named:
        message = "The choice of words and the loss cost count only for the strategy advice."
        warn(message)
    fixed = Openers.of(start, openers)
    dice = random.Random(f"answers {seed}")
    answers = _draw(start, count, dice) if one_board else _draw_for_boards(start, count, dice)
    sampled = not one_board or len(answers) % len(start.candidates) != 0

    results = []
    for name, strategy in named.items():
        if isinstance(strategy, str):
            style = {"familiar": familiar, "loss_cost": loss_cost}
            player = built_in(strategy, start, seed, thread_count(threads), style)
            played = play_out(start, player, answers, fixed, name)
            by_chance = strategy == "random"
        else:
            own = OwnPlayer(strategy, name)
            with seeded(seed):
                played = play_out(start, own, answers, fixed, name)
            by_chance = own.uses_chance
        results.append(_outcome(name, answers, played, start.guesses_left, sampled or by_chance))
    warn_if_cut_short(fixed, played)
    return Simulation(results=tuple(results), openers=fixed.words, _start=start)


def _named(strategies: Iterable[str | Strategy]) -> dict[str, str | Strategy]:
    named: dict[str, str | Strategy] = {}
    for strategy in strategies:
        if isinstance(strategy, str):
            name = known(strategy, STRATEGIES, "strategy")
            named[name] = name
        elif callable(strategy):
            name = name_of(strategy)
            taken = name in named or name in STRATEGIES
            named[f"{name} ({len(named) + 1})" if taken else name] = strategy
        else:
            raise InputError("Give each strategy, a name or a function, as an argument of its own.")
    return named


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
    name: str, answers: Sequence[str], rows: Sequence[Played], allowed: int, by_chance: bool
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
        opener=first_words.pop() if len(first_words) == 1 else None,
        interval=interval_of(turns) if by_chance else None,
        lost_words=tuple(dict.fromkeys(game.answer for game in played if game.lost)),
        worst_game=max(games, key=len),
        played=played,
    )
