"""The built-in strategies."""

import random
from collections.abc import Callable, Iterable, Sequence, Set
from dataclasses import replace
from functools import partial

import numpy as np

from tilewise.advice.preferences import Preferences
from tilewise.base import progress
from tilewise.base.errors import InputError
from tilewise.engine.groups import measure_splits
from tilewise.engine.node import Node, spellings_of
from tilewise.engine.threads import thread_count
from tilewise.game import MOST_GUESSES, Game, Position
from tilewise.game.move import Move
from tilewise.study.checks import known
from tilewise.study.metrics import METRICS, Answers, Metric
from tilewise.study.own_code import name_of
from tilewise.study.own_strategy import Strategy
from tilewise.study.planning import Plan
from tilewise.study.playout import Player, always
from tilewise.tiles.feedback import Row

_PRODUCTS = ("letter-product", "position-product")
STRATEGIES = {
    "random": "Any word that can still be the answer, chosen at random.",
    "person": "An everyday word that fits, and a well-known one more often.",
    **{name: f"The legal guess with the best {name} score." for name in METRICS},
    **{
        name: f"The possible answer with the best {name}, by counts from the whole answer list."
        for name in _PRODUCTS
    },
    "optimal": "The guesses that give the least total.",
    "advice": "The guess that the advice puts first.",
}
ON_SEVERAL_BOARDS = ("advice", "random")

_MOST_FOR_PERFECT_SPLIT = 20  # more answers than this are hardly ever all told apart


def named_strategies(
    strategies: Iterable[str | Strategy | Plan], start: Position, *, comparing: bool
) -> dict[str, str | Strategy | Plan]:
    """Each strategy under a name of its own. With none, the usual one for the game."""
    several_boards = start.hidden > 1
    usual = "advice" if several_boards else "person" if comparing else "entropy"
    named: dict[str, str | Strategy | Plan] = {}
    for strategy in [*strategies] or [usual]:
        if isinstance(strategy, str):
            name = strategy = known(strategy, STRATEGIES, "strategy")
        elif isinstance(strategy, Plan) or callable(strategy):
            name = "plan" if isinstance(strategy, Plan) else name_of(strategy)
            name += f" ({len(named) + 1})" if name in named or name in STRATEGIES else ""
        else:
            raise InputError("Give each strategy, a name or a function, as an argument of its own.")
        if several_boards and not callable(strategy) and name not in ON_SEVERAL_BOARDS:
            raise InputError(
                f"The strategy {name} plays one board only. "
                f"For several, choose {', '.join(ON_SEVERAL_BOARDS)} or a function of your own."
            )
        named[name] = strategy
    return named


def built_in(
    name: str, start: Position, dice: random.Random, wanted: Preferences, everyday: Set[str] | None
) -> Player:
    """The player of one of STRATEGIES but `person`. Simple ones keep to `everyday`, if given."""
    if name == "advice":
        return following_advice(wanted)
    threads = thread_count(wanted.threads)
    if name == "optimal":
        return always(_Optimal(threads))
    if name == "random":
        return partial(at_random, dice, everyday=everyday)
    if name in _PRODUCTS:
        return always(_best_candidate(METRICS[name], start, everyday))
    return always(_best_guess(METRICS[name], start, everyday, threads))


def following_advice(wanted: Preferences) -> Player:
    """The player that does what `suggest` says. It remembers what it has asked."""
    from tilewise.advice.suggestions import best_guess

    advised: dict[tuple[Row, ...], str] = {}

    def choose(position: Position) -> str:
        if position.rows not in advised:
            with progress.watch(None):
                advised[position.rows] = best_guess(position, wanted)
        return advised[position.rows]

    return always(choose)


def at_random(
    dice: random.Random, position: Position, games: int, everyday: Set[str] | None = None
) -> Sequence[str]:
    """For each game, any word that can still be the answer."""
    words = _preferred(position, everyday)
    return [dice.choice(words) for _ in range(games)]


def _preferred(position: Position, everyday: Set[str] | None) -> Sequence[str]:
    """The possible answers: just the everyday ones, if those are wanted and any is left."""
    words = [word for word in position.candidates if word in everyday] if everyday else None
    return words or position.candidates


def _best_candidate(
    metric: Metric, start: Position, everyday: Set[str] | None
) -> Callable[[Position], str]:
    spellings = spellings_of(start.game.lexicon)
    listed = spellings.letters[spellings.indexes(start.game.lexicon.answers)]
    scores = metric.score(Answers(listed, len(spellings.alphabet)), spellings.letters)
    by_word = dict(zip(spellings.words, scores.tolist(), strict=True))
    return lambda position: max(_preferred(position, everyday), key=by_word.__getitem__)


def _best_guess(
    metric: Metric, start: Position, everyday: Set[str] | None, threads: int
) -> Callable[[Position], str]:
    """The word that `rank` would put first."""
    spellings = spellings_of(start.game.lexicon)
    playable = np.array([everyday is None or word in everyday for word in spellings.words])

    def choose(position: Position) -> str:
        if len(position.candidates) == 1:
            return position.candidates[0]
        letters = spellings.letters[spellings.indexes(position.candidates)]
        winners = np.sort(spellings.indexes(_preferred(position, everyday)))
        if metric.by_groups and len(letters) <= _MOST_FOR_PERFECT_SPLIT:
            sizes = np.arange(len(letters) + 1)
            largest = measure_splits(letters, spellings.letters[winners], sizes).largest
            if largest.min() == 1:
                return spellings.words[int(winners[largest.argmin()])]
        # Possible answers are always legal. They come first so that they win ties.
        legal = Node.of(position, ()).legal
        pool = np.concatenate([winners, legal[playable[legal]]])
        answers = Answers(letters, len(spellings.alphabet), threads=threads)
        scores = metric.score(answers, spellings.letters[pool])
        return spellings.words[int(pool[metric.badness(scores).argmin()])]

    return choose


class _Optimal:
    """Solves each position that it meets for the first time, and then follows that tree."""

    def __init__(self, threads: int | None) -> None:
        self._threads = threads
        self._planned: dict[tuple[Row, ...], Move] = {}

    def __call__(self, position: Position) -> str:
        if position.widened:
            raise InputError("The optimal strategy needs a listed answer, and none fits the rows.")
        if len(position.answers) <= 2:
            return min(position.answers, key=spellings_of(position.game.lexicon).index.__getitem__)
        move = self._planned.pop(position.rows, None) or self._solve(position)
        for tiles, reply in move.branches.items():
            self._planned[*position.rows, Row(move.guess, tiles)] = reply
        return move.guess

    def _solve(self, position: Position) -> Move:
        # Late, so that no other strategy waits for them.
        from tilewise.proof import book
        from tilewise.proof.solve import solve

        if (booked := book.lookup(position)) and (tree := booked.tree.at(position)):
            return tree.root
        # Every game goes on until it is won, so a cap that cannot be kept gives way step by step.
        game = position.game
        for cap in range(max(game.max_guesses, len(position.rows) + 1), MOST_GUESSES + 1):
            relaxed = replace(position, game=Game(game.lexicon, mode=game.mode, max_guesses=cap))
            if tree := solve(relaxed, weighted=False, threads=self._threads).tree:
                return tree.root
        raise InputError(f"No strategy wins every game within {MOST_GUESSES} guesses.")
