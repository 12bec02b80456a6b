"""The built-in strategies."""

import random
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np

from tilewise.base import progress
from tilewise.base.errors import InputError
from tilewise.engine.groups import measure_splits
from tilewise.engine.node import Node, spellings_of
from tilewise.game import MOST_GUESSES, Game, Position
from tilewise.game.move import Move
from tilewise.study.metrics import METRICS, Answers, Metric
from tilewise.study.playout import Player, always
from tilewise.tiles.feedback import Row

_PRODUCTS = ("letter-product", "position-product")
STRATEGIES = {
    "random": "Any word that can still be the answer, chosen at random.",
    **{name: f"The legal guess with the best {name} score." for name in METRICS},
    **{
        name: f"The possible answer with the best {name}, by counts from the whole answer list."
        for name in _PRODUCTS
    },
    "optimal": "The guesses that give the least total.",
    "advice": "What `suggest` says.",
}
ON_SEVERAL_BOARDS = ("advice", "random")

_MOST_FOR_PERFECT_SPLIT = 20  # more answers than this are hardly ever all told apart


def built_in(
    name: str, start: Position, seed: int, threads: int, style: Mapping[str, Any]
) -> Player:
    """The player of one of STRATEGIES."""
    if start.game.boards > 1 and name not in ON_SEVERAL_BOARDS:
        raise InputError(
            f"The strategy {name} plays one board only. "
            f"For several, choose {', '.join(ON_SEVERAL_BOARDS)} or a function of your own."
        )
    if name == "advice":
        return following_advice(**style)
    if name == "random":
        return partial(at_random, random.Random(f"guesses {seed}"))
    if name == "optimal":
        return always(_Optimal(threads))
    if name in _PRODUCTS:
        return always(_best_candidate(METRICS[name], start))
    return always(partial(_best_guess, METRICS[name], threads))


def following_advice(
    familiar: bool | None = None, loss_cost: float | None = None, history: Iterable[str] = ()
) -> Player:
    """The player that does what `suggest` says. It remembers what it has asked."""
    from tilewise.advice.suggestions import best_guess

    advised: dict[tuple[Row, ...], str] = {}

    def choose(position: Position) -> str:
        if position.rows not in advised:
            with progress.watch(None):
                advised[position.rows] = best_guess(
                    position, familiar=familiar, loss_cost=loss_cost, history=history
                )
        return advised[position.rows]

    return always(choose)


def at_random(dice: random.Random, position: Position, games: int) -> Sequence[str]:
    """For each game, any word that can still be the answer."""
    return [dice.choice(position.candidates) for _ in range(games)]


def _best_candidate(metric: Metric, start: Position) -> Callable[[Position], str]:
    spellings = spellings_of(start.game.lexicon)
    listed = spellings.letters[spellings.indexes(start.game.lexicon.answers)]
    scores = metric.score(Answers(listed, len(spellings.alphabet)), spellings.letters)
    by_word = dict(zip(spellings.words, scores.tolist(), strict=True))
    return lambda position: max(position.candidates, key=by_word.__getitem__)


def _best_guess(metric: Metric, threads: int, position: Position) -> str:
    """The word that `rank` would put first."""
    if len(position.candidates) == 1:
        return position.candidates[0]
    spellings = spellings_of(position.game.lexicon)
    candidates = np.sort(spellings.indexes(position.candidates))
    letters = spellings.letters[candidates]
    if metric.by_groups and len(candidates) <= _MOST_FOR_PERFECT_SPLIT:
        largest = measure_splits(letters, letters, np.arange(len(letters) + 1)).largest
        if largest.min() == 1:
            return spellings.words[int(candidates[largest.argmin()])]
    # Candidates are always legal. They come first so that they win ties.
    pool = np.concatenate([candidates, Node.of(position, ()).legal])
    scores = metric.score(
        Answers(letters, len(spellings.alphabet), threads=threads), spellings.letters[pool]
    )
    return spellings.words[int(pool[metric.badness(scores).argmin()])]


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
            if tree := solve(relaxed, threads=self._threads).tree:
                return tree.root
        raise InputError(f"No strategy wins every game within {MOST_GUESSES} guesses.")
