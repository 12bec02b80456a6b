"""A user's own function as a strategy."""

import random
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

import numpy as np

from tilewise.base.errors import RowError
from tilewise.base.wording import quoted
from tilewise.game import Position
from tilewise.study.own_code import describe
from tilewise.study.playout import StrategyError, where_in

Strategy = Callable[[Position], str]

_POSITIONS_TRIED_TWICE = 20


class OwnPlayer:
    """Asks a function once for each position or, if it leaves things to chance, for each game."""

    def __init__(self, function: Strategy, name: str) -> None:
        self.function = function
        self.name = name
        self.uses_chance = False
        self._tried_twice = 0

    def __call__(self, position: Position, games: int) -> Sequence[str]:
        before = _dice_state()
        words = [self._ask(position)]
        self.uses_chance |= _dice_state() != before
        # A generator of the function's own shows only in a second answer that differs.
        if games > 1 and not self.uses_chance and self._tried_twice < _POSITIONS_TRIED_TWICE:
            self._tried_twice += 1
            words.append(self._ask(position))
            self.uses_chance = words[0] != words[1]
        if not self.uses_chance:
            return words[:1] * games
        return [*words, *(self._ask(position) for _ in range(games - len(words)))]

    def _ask(self, position: Position) -> str:
        try:
            word: object = self.function(position)
        except (Exception, SystemExit) as error:
            raise self._fault(position, f"it raised {describe(error)}") from error
        if not isinstance(word, str):
            raise self._fault(
                position, f"it returned {quoted(repr(word))[1:-1]}, which is not a word"
            )
        try:
            objection = position.objection(word)
        except RowError as error:
            objection = str(error).removesuffix(".")
        if objection:
            raise self._fault(position, objection)
        return position.game.word(word)

    def _fault(self, position: Position, cause: str) -> StrategyError:
        message = f"The strategy {self.name} failed {where_in(position)}: {cause}."
        return StrategyError(message, position)


def _dice_state() -> object:
    """What changes when `random` or `numpy.random` is drawn from."""
    twister = np.random.get_state(legacy=False)["state"]
    return random.getstate(), twister["key"].tobytes(), twister["pos"]


@contextmanager
def seeded(seed: int) -> Iterator[None]:
    """Seed `random` and `numpy.random` for a while, and then put them back."""
    python_state, numpy_state = random.getstate(), np.random.get_state()
    random.seed(seed)
    np.random.seed(seed % 2**32)
    try:
        yield
    finally:
        random.setstate(python_state)
        np.random.set_state(numpy_state)
