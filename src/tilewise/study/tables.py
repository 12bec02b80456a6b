"""Many guesses against many answers, as an array."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from importlib import import_module
from typing import Any

import numpy as np
from numpy.typing import DTypeLike, NDArray

from tilewise.base.errors import InputError, LimitError
from tilewise.base.wording import counted
from tilewise.engine.node import Spellings
from tilewise.engine.table import pattern_table, tiles_of
from tilewise.game import Game, Position, position_of
from tilewise.game.arguments import typed_words
from tilewise.study.checks import check_points, known
from tilewise.tiles.feedback import GREEN, YELLOW

MOST_CELLS = 50_000_000
MOST_CODES = 500_000_000


@dataclass(frozen=True, eq=False, repr=False)
class TileTable:
    """`values` has a row for each guess and a column for each answer."""

    of: str
    """What the cells hold: `tiles`, `points` or `codes`."""
    guesses: tuple[str, ...]
    """The word of each row."""
    answers: tuple[str, ...]
    """The word of each column."""
    values: NDArray[Any]
    """The cells, as a NumPy array."""

    def __array__(self, dtype: DTypeLike | None = None, copy: bool | None = None) -> NDArray[Any]:
        return np.array(self.values, dtype) if copy else np.asarray(self.values, dtype)

    def __iter__(self) -> Iterator[NDArray[Any]]:
        return iter(self.values)

    def to_pandas(self) -> Any:
        """A DataFrame with the words as its labels. It needs pandas, which tilewise does not."""
        frame = import_module("pandas").DataFrame
        return frame(self.values, index=list(self.guesses), columns=list(self.answers))

    def __repr__(self) -> str:
        guesses, answers = self.values.shape
        sizes = counted(guesses, "guess", "guesses"), counted(answers, "answer")
        return f"<TileTable of {self.of}: {' by '.join(sizes)}>"


def table(
    where: Game | Position,
    guesses: Iterable[str] | None = None,
    answers: Iterable[str] | None = None,
    *,
    of: str = "tiles",
    green: float = 3,
    yellow: float = 1,
) -> TileTable:
    """What each guess gets against each answer: by default, all that are still possible.

    `of` is `tiles` as text, their `points`, or `codes`: the tiles as the digits of a number in
    base 3, with 0 for grey, 1 for yellow and 2 for green.
    """
    position = position_of(where)
    of = known(of, ("tiles", "points", "codes"), "kind of table")
    check_points(green, yellow, counting=of == "points")
    rows = position.legal_guesses if guesses is None else typed_words(position, guesses)
    columns = position.candidates if answers is None else typed_words(position, answers)
    if not rows or not columns:
        raise InputError("A table needs at least one guess and one answer.")
    if len(rows) * len(columns) > (most := MOST_CODES if of == "codes" else MOST_CELLS):
        raise LimitError(
            f"A table of {of} can have {most:,} cells, and {len(rows):,} guesses by "
            f"{len(columns):,} answers make more. Give fewer words."
        )
    letters = Spellings(columns + rows).letters
    codes = pattern_table(letters[: len(columns)], letters[len(columns) :]).T
    if of == "codes":
        return TileTable(of, rows, columns, codes)
    length = position.game.lexicon.length
    tiles = [tiles_of(code, length) for code in range(3**length)]
    points = [green * it.count(GREEN) + yellow * it.count(YELLOW) for it in tiles]
    by_code = np.array(tiles, object) if of == "tiles" else np.array(points)
    return TileTable(of, rows, columns, by_code[codes])
