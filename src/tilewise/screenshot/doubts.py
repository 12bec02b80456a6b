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
    "left-out": "is covered, cut off or still turning, and was left out",
    "boards": "The picture shows more than one board, and only the largest was read.",
}


class Doubt(NamedTuple):
    """Something to check on one `line` of the board, from 0, or else in the whole picture.

    Unless the line was left out, it was read as `read`, which is at index `row` of the rows.
    `columns` are the tiles in doubt, and `others` are its other readings, likeliest first.
    """

    kind: Kind
    line: int | None = None
    row: int | None = None
    columns: tuple[int, ...] = ()
    others: tuple[Row, ...] = ()
    read: Row | None = None

    def __str__(self) -> str:
        if self.line is None:
            return _SENTENCES[self.kind]
        if self.read is None:
            return f"Row {self.line + 1} of the picture {_SENTENCES[self.kind]}."
        others = [self._name(other) for other in self.others]
        advice = f"It may be {series(others, 'or')}." if others else "Check it."
        name = self._name(self.read)
        return f"Row {self.line + 1} of the picture, {name}, {_SENTENCES[self.kind]}. {advice}"

    def _name(self, row: Row) -> str:
        """The word alone, unless the readings differ in their tiles."""
        tiles = {each.tiles for each in (*self.others, self.read) if each}
        return capitals(row.word) if len(tiles) == 1 else f"{capitals(row.word)} ({row.tiles})"


class Reading(NamedTuple):
    """The finished rows in a picture, and the doubts about them."""

    rows: tuple[Row, ...]
    doubts: tuple[Doubt, ...]
