"""A model of how people play: always a word that fits, and a well-known one more often."""

import math
import random
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from tilewise.game import Position
from tilewise.lexicon.vocabulary import vocabulary
from tilewise.study.playout import Player
from tilewise.tiles import rules
from tilewise.tiles.feedback import Row

_LAST_RESORT = 1e-12  # so that an obscure answer comes to mind only when no everyday word fits


def in_mind(position: Position) -> Position:
    """The position for someone who has not learnt the list: any everyday word may be the answer."""
    lexicon = position.game.lexicon
    known = vocabulary(lexicon).everyday.union(position.candidates)
    words = tuple(filter(known.__contains__, lexicon.guesses))
    for row in position.rows:
        words = rules.fitting(words, row)
    return replace(position, answers=words)


def recall(position: Position, words: Iterable[str]) -> dict[str, float]:
    """How readily each word comes to mind: an everyday one by the square root of its frequency."""
    lexicon = position.game.lexicon
    everyday, uses = vocabulary(lexicon).everyday, lexicon.frequencies
    least = min(filter(None, uses.values()), default=1)
    return {
        word: math.sqrt((uses.get(word) or least) / least) if word in everyday else _LAST_RESORT
        for word in words
    }


def person(start: Position, dice: random.Random, second_words: Mapping[Row, str]) -> Player:
    """The player for games from `in_mind`, who may have learnt second words for some first rows."""
    ease = recall(start, start.candidates)

    def choose(position: Position, games: int) -> Sequence[str]:
        if len(position.rows) == 1 and (learnt := second_words.get(position.rows[0])):
            return [learnt] * games
        return dice.choices(position.candidates, [ease[it] for it in position.candidates], k=games)

    return choose
