"""Rows of cells, and how many there may be."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date

from tilewise.base.errors import LimitError

MOST_ROWS = 1 << 20
MOST_CELLS = 5_000_000

Cell = str | float | date
"""Text is tidy, and an empty cell is "". Only a spreadsheet or JSON gives numbers and dates."""


@dataclass(frozen=True)
class Table:
    """Rows of any widths. Empty ones are kept, so `rows[0]` is the file's line 1, and so on."""

    rows: Sequence[Sequence[Cell]] = field(repr=False)
    sheet: str | None = None
    separator: str | None = None


def check_shape(name: str, rows: int, cells: int) -> None:
    """Refuse a table that is too large, before it is built."""
    if rows > MOST_ROWS:
        raise LimitError(f"{name} has more rows than the limit of {MOST_ROWS:,}.")
    if cells > MOST_CELLS:
        raise LimitError(f"{name} has more cells than the limit of {MOST_CELLS:,}.")
