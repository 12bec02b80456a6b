"""A user's own function as a strategy."""

import random
import runpy
import sys
import traceback
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import numpy as np

from tilewise.base.errors import FileError, RowError
from tilewise.base.wording import quoted
from tilewise.game import Position
from tilewise.study.playout import Spot, StrategyError

Strategy = Callable[[Position], str]


class OwnPlayer:
    """Asks a function once for each position or, if it rolled dice there, once for each game."""

    def __init__(self, function: Strategy, name: str) -> None:
        self.function = function
        self.name = name
        self.uses_chance = False

    def __call__(self, spot: Spot, games: int) -> Sequence[str]:
        before = _dice_state()
        word = self._ask(spot)
        if _dice_state() == before:
            return [word] * games
        self.uses_chance = True
        return [word, *(self._ask(spot) for _ in range(games - 1))]

    def _ask(self, spot: Spot) -> str:
        position = spot.position
        try:
            word: object = self.function(position)
        except (Exception, SystemExit) as error:
            raise self._fault(spot, f"it raised {_describe(error)}") from error
        if not isinstance(word, str):
            raise self._fault(spot, f"it returned {quoted(repr(word))[1:-1]}, which is not a word")
        try:
            objection = position.objection(word)
        except RowError as error:
            objection = str(error).removesuffix(".")
        if objection:
            raise self._fault(spot, objection)
        return position.game.word(word)

    def _fault(self, spot: Spot, cause: str) -> StrategyError:
        return StrategyError(f"The strategy {self.name} failed {spot}: {cause}.", spot.position)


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


def load_strategy(reference: str) -> Strategy:
    """Run the file of `FILE.py:FUNCTION`, and return that function."""
    file, _, name = reference.rpartition(":")
    if not file.lower().endswith(".py") or not name:
        raise FileError(f"Name the function too, as in {reference.removesuffix(':')}:choose.")
    if not Path(file).is_file():
        raise FileError(f"There is no file {file}.")
    # As when Python runs a script, the file may import its neighbours.
    sys.path.append(str(Path(file).resolve().parent))
    try:
        names = runpy.run_path(file, run_name=Path(file).stem)
    except (Exception, SystemExit) as error:
        raise FileError(f"Running {file} raised {_describe(error)}.") from error
    if not callable(names.get(name)):
        raise FileError(f"{file} has no function {quoted(name)}.")
    function: Strategy = names[name]
    return function


def _describe(error: BaseException) -> str:
    """The error, and the line of the user's code that it came from."""
    text = f"{type(error).__name__}: {error}".removesuffix(": ")
    frames = traceback.extract_tb(error.__traceback__)[1:]
    own = next((frame for frame in frames if "runpy" not in frame.filename), None)
    return f"{text} ({Path(own.filename).name}, line {own.lineno})" if own else text
