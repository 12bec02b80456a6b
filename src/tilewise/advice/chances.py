"""What can still be the answer, and how likely each word is. Nothing here needs the engine."""

import heapq
import math
from collections import Counter
from collections.abc import Callable, Mapping, Set
from dataclasses import field, replace
from functools import lru_cache
from typing import Any

from tilewise.base.results import Result
from tilewise.game import Game, Position, any_position
from tilewise.lexicon import Lexicon
from tilewise.lexicon.history import Past, past_words
from tilewise.lexicon.vocabulary import vocabulary
from tilewise.lexicon.weights import given_history

_MOST_NAMED = 8


class Chance(Result):
    """A word that may be the answer."""

    word: str
    chance: float
    past: bool
    """Whether it has been an answer before."""


class Candidates(Result):
    """The words that fit the rows, likeliest first, and offensive ones last.

    `words` are the listed answers and `others` the other allowed words. When no listed answer
    fits, the others take their place and `widened` is true.
    """

    count: int
    words: tuple[str, ...]
    others: tuple[str, ...]
    widened: bool
    weighted: bool
    """Whether some words are likelier than others."""
    chances: Mapping[str, float] = field(hash=False)
    """For each of `words` and `others`. A list without weights gives the others no chance."""
    total: int = 0
    """How many words have a chance."""
    ranked: tuple[str, ...] = ()
    """`words` and `others` in one order."""
    past: tuple[str, ...] = ()
    """Those of them that have been answers before."""
    boards: tuple["Candidates", ...] = ()

    @property
    def rows(self) -> list[dict[str, Any]]:
        """One row for each word that fits, on each board."""
        if self.boards:
            boards = enumerate(self.boards, 1)
            return [{"board": number, **row} for number, board in boards for row in board.rows]
        listed, past = set() if self.widened else set(self.words), set(self.past)
        return [
            {"word": w, "chance": self.chances[w], "listed": w in listed, "past": w in past}
            for w in self.ranked or self.words + self.others
        ]


def candidates(where: Game | Position, *, history: Past = ()) -> Candidates:
    """What can still be the answer. The words of `history` become unlikely, never impossible."""
    position = any_position(where)
    past = past_words(history, position.game.lexicon)
    each = {}
    for board in set(position.boards):
        weights = weights_in(board, past)
        each[board] = _candidates(board, weights, math.fsum(weights.values()), past)
    if position.game.boards == 1:
        return each[position]
    # Over several boards, a word's chance is that of being the answer of one that is still open.
    chances: dict[str, float] = {}
    for board, copies in Counter(board for board in position.boards if not board.won).items():
        chances |= {w: min(1.0, copies * it) for w, it in each[board].chances.items() if it}
    boards = tuple(each[board] for board in position.boards)
    return replace(_candidates(position, chances, 1, past), boards=boards)


def _candidates(
    position: Position, weights: Mapping[str, float], total: float, past: Set[str]
) -> Candidates:
    listed = set(position.candidates)
    fitting = dict.fromkeys(position.answers + position.others)
    ranked = tuple(sorted(fitting, key=_likeliest_first(position.game.lexicon, weights)))
    return Candidates(
        count=len(listed),
        words=tuple(word for word in ranked if word in listed),
        others=tuple(word for word in ranked if word not in listed),
        widened=position.widened,
        weighted=len(set(weights.values())) > 1,
        chances={word: weights.get(word, 0) / total for word in ranked},
        total=len(weights),
        ranked=ranked,
        past=tuple(word for word in ranked if word in past),
    )


def weights_in(position: Position, past: Set[str] = frozenset()) -> Mapping[str, float]:
    """Each word that has a chance of being the answer, with a weight in proportion to it."""
    return _weights_in(position, frozenset(past))


@lru_cache(maxsize=8)  # one piece of advice, or one review, asks several times
def _weights_in(position: Position, past: frozenset[str]) -> Mapping[str, float]:
    if not position.hidden:
        return dict.fromkeys(position.candidates, 1.0)
    lexicon = position.game.lexicon
    if lexicon.weights:
        weight_of = given_history(lexicon, past)
        fitting = position.answers + position.others
        if weights := {word: weight for word in fitting if (weight := weight_of(word)) > 0}:
            return weights
    weight_of = given_history(replace(lexicon, weights={}), past)
    return {word: weight_of(word) for word in position.candidates}


def likeliest(lexicon: Lexicon, weights: Mapping[str, float], past: Set[str]) -> tuple[Chance, ...]:
    """The few words to name. An offensive one is named only if nothing else fits."""
    offensive, total = vocabulary(lexicon).offensive, math.fsum(weights.values())
    clean = {word: it for word, it in weights.items() if word not in offensive} or weights
    least = min(heapq.nlargest(_MOST_NAMED, clean.values()), default=0)
    words = sorted((w for w in clean if clean[w] >= least), key=_likeliest_first(lexicon, weights))
    return tuple(
        Chance(word=word, chance=weights[word] / total, past=word in past)
        for word in words[:_MOST_NAMED]
    )


def _likeliest_first(
    lexicon: Lexicon, weights: Mapping[str, float]
) -> Callable[[str], tuple[object, ...]]:
    """Of words with the same weight the better known leads. A plain list keeps its own order."""
    known = vocabulary(lexicon)
    if not lexicon.weights:
        return lambda word: (word in known.offensive, -weights.get(word, 0))
    return lambda word: (word in known.offensive, -weights.get(word, 0), known.obscurity(word))
