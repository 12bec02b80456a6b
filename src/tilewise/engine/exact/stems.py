"""Bundling the root's moves by a stem: a few questions that all the moves of a bundle ask.

Each group that such a move leaves lies within one of the few that the stem leaves. Pools for
those are made once for the bundle, and their tight caps cut most of every scan.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tilewise.engine.exact.state import Words
from tilewise.engine.node import Indexes

NO_STEM = np.empty(0, np.uint32)

# Pools pay for themselves over so many moves, and so many answers in all those moves together.
_FEWEST_MOVES, _FEWEST_ANSWERS = 100, 200_000


class Bundle(NamedTuple):
    """Moves, in their given order, and questions that they all ask."""

    stem: Words
    moves: Indexes


class _Terms(NamedTuple):
    asked: Words  # [move]
    evenness: NDArray[np.float64]  # [question]
    fewest: int  # moves in a bundle
    longest: int  # questions in a stem


def longest_stem(answers: int) -> int:
    """The most questions in a stem: four, or as many as leave groups of about 128 answers."""
    return max(4, (answers // 128).bit_length() - 1)


def bundles(moves: Indexes, asked: Words, affirmed: Words) -> list[Bundle]:
    """Share the moves out. `asked` has the questions of every move, `affirmed` of each answer."""
    fewest = max(_FEWEST_MOVES, _FEWEST_ANSWERS // len(affirmed))
    if len(moves) < fewest:
        return [Bundle(NO_STEM, moves)]
    questions = int(max(asked.max(), affirmed.max())) + 1
    yes = np.bincount(affirmed.ravel(), minlength=questions) / len(affirmed)
    terms = _Terms(asked, (yes * (1 - yes)) ** 3, fewest, longest_stem(len(affirmed)))
    return _divide([], moves, terms)


def _divide(stem: list[int], moves: Indexes, terms: _Terms) -> list[Bundle]:
    """Lengthen the stem by what many moves ask, and what splits the answers evenly."""
    asked, evenness, fewest, longest = terms
    found = []
    while len(stem) < longest:
        questions = asked.take(moves, axis=0)
        askers = np.bincount(questions.ravel(), minlength=len(evenness))
        merit = askers * evenness * (askers >= fewest)
        merit[stem] = 0
        if not merit.any():
            break
        question = int(merit.argmax())
        asks = (questions == question).any(axis=1)
        found += _divide([*stem, question], moves[asks], terms)
        moves = moves[~asks]
    return [*found, Bundle(np.array(stem, np.uint32), moves)]


def stem_groups(stem: Words, affirmed: Words) -> Indexes:
    """For each answer, a number whose bits say how it answers the stem's questions."""
    yes = (affirmed[:, :, np.newaxis] == stem).any(axis=1)
    return np.asarray(yes @ (1 << np.arange(len(stem))), np.intp)
