"""The built-in strategies."""

import random
from collections.abc import Callable, Sequence
from dataclasses import replace

import numpy as np

from tilewise.base.errors import InputError
from tilewise.engine.groups import measure_splits
from tilewise.engine.node import Node
from tilewise.game import MOST_GUESSES, Game, Position
from tilewise.game.move import Move
from tilewise.proof import book
from tilewise.proof.tree import Tree
from tilewise.study.metrics import METRICS, Answers, Metric
from tilewise.study.playout import Player, Spot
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
}

_MOST_FOR_PERFECT_SPLIT = 20  # more answers than this are hardly ever all told apart


def built_in(name: str, start: Spot, seed: int, threads: int | None) -> Player:
    """The player of one of STRATEGIES."""
    if name == "random":
        return _at_random(random.Random(f"guesses {seed}"))
    if name == "optimal":
        return _in_every_game(_Optimal(threads))
    if name in _PRODUCTS:
        return _in_every_game(_best_candidate(METRICS[name], start))
    return _in_every_game(lambda spot: _best_guess(METRICS[name], spot, threads))


def _in_every_game(choose: Callable[[Spot], str]) -> Player:
    return lambda spot, games: [choose(spot)] * games


def _at_random(dice: random.Random) -> Player:
    def play(spot: Spot, games: int) -> Sequence[str]:
        return [spot.word(spot.answers[dice.randrange(len(spot.answers))]) for _ in range(games)]

    return play


def _best_candidate(metric: Metric, start: Spot) -> Callable[[Spot], str]:
    spellings = start.spellings
    listed = spellings.letters[spellings.indexes(start.start.game.lexicon.answers)]
    scores = metric.score(Answers(listed, len(spellings.alphabet)), start.letters)
    return lambda spot: spot.word(spot.answers[scores[spot.answers].argmax()])


def _best_guess(metric: Metric, spot: Spot, threads: int | None) -> str:
    """The word that `rank` would put first."""
    spellings, candidates = spot.spellings, np.sort(spot.indexes)
    if len(candidates) == 1:
        return spellings.words[int(candidates[0])]
    letters = spellings.letters[candidates]
    if metric.by_groups and len(candidates) <= _MOST_FOR_PERFECT_SPLIT:
        largest = measure_splits(letters, letters, np.arange(len(letters) + 1)).largest
        if largest.min() == 1:
            return spellings.words[int(candidates[largest.argmin()])]
    # Candidates are always legal. They come first so that they win ties.
    pool = np.concatenate([candidates, Node.of(spot.position, ()).legal])
    scores = metric.score(
        Answers(letters, len(spellings.alphabet), threads=threads), spellings.letters[pool]
    )
    return spellings.words[int(pool[metric.badness(scores).argmin()])]


class _Optimal:
    """Solves each position that it meets for the first time, and then follows that tree."""

    def __init__(self, threads: int | None) -> None:
        self._threads = threads
        self._planned: dict[tuple[Row, ...], Move] = {}

    def __call__(self, spot: Spot) -> str:
        if spot.start.widened:
            raise InputError("The optimal strategy needs a listed answer, and none fits the rows.")
        if len(spot.answers) <= 2:
            return spot.spellings.words[int(spot.indexes.min())]
        move = self._planned.pop(spot.played, None) or self._solve(spot.position).root
        for tiles, reply in move.branches.items():
            self._planned[*spot.played, Row(move.guess, tiles)] = reply
        return move.guess

    def _solve(self, position: Position) -> Tree:
        from tilewise.proof.solve import solve  # late, so that no other strategy waits for it

        if (booked := book.lookup(position)) and (tree := booked.tree.at(position)):
            return tree
        # Every game goes on until it is won, so a cap that cannot be kept gives way step by step.
        game = position.game
        for cap in range(max(game.max_guesses, len(position.rows) + 1), MOST_GUESSES + 1):
            relaxed = replace(position, game=Game(game.lexicon, mode=game.mode, max_guesses=cap))
            if tree := solve(relaxed, threads=self._threads).tree:
                return tree
        raise InputError(f"No strategy wins every game within {MOST_GUESSES} guesses.")
