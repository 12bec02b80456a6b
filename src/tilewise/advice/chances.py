"""What can still be the answer, and how likely each word is. Nothing here needs the engine."""

import heapq
import math
from collections import Counter
from collections.abc import Callable, Mapping, Set
from dataclasses import field, replace
from functools import lru_cache
from typing import Any

from tilewise.advice import counts
from tilewise.base.errors import Correction
from tilewise.base.results import Result
from tilewise.game import Game, Position, any_position
from tilewise.lexicon import Lexicon
from tilewise.lexicon.history import Past, past_words
from tilewise.lexicon.vocabulary import vocabulary
from tilewise.lexicon.weights import given_history

_MOST_NAMED = 8
_NO_JUNK = 0.1  # the chance from which a rare word is named beside the likely ones


class Chance(Result):
    """A word that may be the answer."""

    word: str
    """The word."""
    chance: float
    """How likely it is, from 0 to 1."""
    past: bool
    """Whether it has been an answer before."""


class Candidates(Result):
    """The words that fit the rows, likeliest first, and offensive ones last."""

    remaining: int
    rare: int
    widened: bool
    tally: str
    """The counts in words, as in "7 likely words, and 37 rare"."""
    words: tuple[str, ...]
    """The likely words or, if none fits, the rare ones."""
    count: int
    """How many `words` there are."""
    others: tuple[str, ...]
    """The rare words, unless they have taken the place of the likely ones."""
    ranked: tuple[str, ...]
    """`words` and `others` in one order."""
    chances: Mapping[str, float] = field(hash=False)
    """For each of `words` and `others`. A list without weights gives the others no chance."""
    weighted: bool
    """Whether some words are likelier than others."""
    past: tuple[str, ...]
    """Those that have been answers before."""
    doubt: str | None
    """Where only rare words fit: a sentence that says so, and which row to check."""
    corrections: tuple[Correction, ...]
    """Where only rare words fit: each change of one tile after which a likely word would."""
    boards: tuple["Candidates", ...]
    """Of several boards, the words that fit each."""

    @property
    def rows(self) -> list[dict[str, Any]]:
        """One row for each word that fits, on each board."""
        if self.boards:
            boards = enumerate(self.boards, 1)
            return [{"board": number, **row} for number, board in boards for row in board.rows]
        listed, past = set() if self.widened else set(self.words), set(self.past)
        return [
            {"word": w, "chance": self.chances[w], "listed": w in listed, "past": w in past}
            for w in self.ranked
        ]


def candidates(where: Game | Position, *, history: Past = ()) -> Candidates:
    """What can still be the answer. The words of `history` become unlikely, never impossible."""
    position = any_position(where)
    return candidates_in(position, past_words(history, position.game.lexicon))


def candidates_in(position: Position, past: Set[str]) -> Candidates:
    """The same, for past answers that are already read."""
    chances, listed = chances_in(position, past), set(position.candidates)
    fitting = dict.fromkeys(position.answers + position.others)
    ranked = tuple(sorted(fitting, key=likeliest_first(position.game.lexicon, chances)))
    boards = [board for board in position.boards if board is not position]
    each = {board: candidates_in(board, past) for board in set(boards)}
    return Candidates(
        remaining=position.remaining,
        rare=position.rare,
        widened=position.widened,
        tally=counts.tally(position),
        words=tuple(word for word in ranked if word in listed),
        count=len(listed),
        others=tuple(word for word in ranked if word not in listed),
        ranked=ranked,
        chances={word: chances.get(word, 0.0) for word in ranked},
        weighted=is_weighted(position, past),
        past=tuple(word for word in ranked if word in past),
        doubt=counts.doubt(position),
        corrections=position.corrections,
        boards=tuple(each[board] for board in boards),
    )


def chances_in(position: Position, past: Set[str]) -> dict[str, float]:
    """Each word's chance, where it has one, of being the answer of a board that is still open."""
    chances: dict[str, float] = {}
    for board, copies in Counter(position.open_boards or position.boards).items():
        weights = weights_in(board, past)
        total = math.fsum(weights.values())
        chances |= {word: min(1.0, copies * weight / total) for word, weight in weights.items()}
    return chances


def is_weighted(position: Position, past: Set[str]) -> bool:
    """Whether some words are likelier than others on a board that is still open."""
    return any(len(set(weights_in(it, past).values())) > 1 for it in set(position.open_boards))


def weights_in(position: Position, past: Set[str] = frozenset()) -> Mapping[str, float]:
    """Each word that has a chance of being the answer, with a weight in proportion to it."""
    return _weights_in(position, frozenset(past))


@lru_cache(maxsize=64)  # one piece of advice, or one review, asks several times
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


def likeliest(position: Position, past: Set[str]) -> tuple[Chance, ...]:
    """The few words to name. An offensive one is named only if nothing else fits."""
    known, chances = vocabulary(position.game.lexicon), chances_in(position, past)
    likely = set(position.candidates)
    fit = [word for word, chance in chances.items() if word in likely or chance >= _NO_JUNK]
    clean = [word for word in fit if word not in known.offensive] or fit
    least = min(heapq.nlargest(_MOST_NAMED, map(chances.__getitem__, clean)), default=0)
    words = [word for word in clean if chances[word] >= least]
    words.sort(key=lambda word: (-chances[word], known.obscurity(word)))
    return tuple(
        Chance(word=word, chance=chances[word], past=word in past) for word in words[:_MOST_NAMED]
    )


def likeliest_first(
    lexicon: Lexicon, weights: Mapping[str, float]
) -> Callable[[str], tuple[object, ...]]:
    """Of words with the same weight the better known leads. A plain list keeps its own order."""
    known = vocabulary(lexicon)
    if not lexicon.weights:
        return lambda word: (word in known.offensive, -weights.get(word, 0))
    return lambda word: (word in known.offensive, -weights.get(word, 0), known.obscurity(word))
