"""The result of reading a picture: rows, and what a player should check."""

from typing import Literal, NamedTuple

from tilewise.base.wording import series
from tilewise.tiles.feedback import Row
from tilewise.tiles.spelling import capitals

Kind = Literal["unclear", "unlisted", "clash", "left-out", "boards"]

_SENTENCES: dict[Kind, str] = {
    "unclear": "is hard to read",
    "unlisted": "is not in the word list",
    "clash": "fits no answer together with the other rows",
    "left-out": "A row of the picture is cut off, covered or still turning, and was left out.",
    "boards": "The picture shows more than one board, and only the largest was read.",
}


class Doubt(NamedTuple):
    """Something to check in the row at index `row`, or in the whole picture if that is None.

    The row was read as `read`. `columns` are the tiles in doubt, and `others` are the row's
    other readings, likeliest first.
    """

    kind: Kind
    row: int | None = None
    columns: tuple[int, ...] = ()
    others: tuple[Row, ...] = ()
    read: Row | None = None

    def __str__(self) -> str:
        if self.row is None or self.read is None:
            return _SENTENCES[self.kind]
        others = [self._name(other) for other in self.others]
        advice = f"It may be {series(others, 'or')}." if others else "Check it."
        name = self._name(self.read)
        return f"Row {self.row + 1} of the picture, {name}, {_SENTENCES[self.kind]}. {advice}"

    def _name(self, row: Row) -> str:
        """The word alone, unless the readings differ in their tiles."""
        tiles = {each.tiles for each in (*self.others, self.read) if each}
        return capitals(row.word) if len(tiles) == 1 else f"{capitals(row.word)} ({row.tiles})"


class Reading(NamedTuple):
    """The finished rows in a picture, and the doubts about them."""

    rows: tuple[Row, ...]
    doubts: tuple[Doubt, ...]
