"""Rows of text, and the one way to find the columns that a reader wants in them."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from numbers import Real
from typing import Literal

from tilewise.base.errors import LimitError
from tilewise.base.lazy import cached_property
from tilewise.tiles.spelling import tidy

MOST_ROWS = 1 << 20
MOST_CELLS = 5_000_000
TITLE_ROWS = 15
_WIDEST_TABLE = 1 << 14  # as in a spreadsheet; a longer row is a run of words

Cells = Sequence[str]

# Neither a puzzle's number nor a spreadsheet's #N/A or #REF! starts a comment.
_COMMENT = re.compile(r"#(?!\d|N/A|[A-Z/0]+[!?])|//")
_FIGURE = re.compile(r"[-+#]?\d[\d\WeE]*")
_PART_OF_A_HEADING = re.compile(r"\d+|[^\W\d_]+|^#$")


@dataclass(frozen=True)
class Sheet:
    """Rows of tidy text, of any widths. Empty ones are kept, so `rows[0]` is line 1."""

    rows: Sequence[Cells] = field(repr=False)
    name: str = ""
    """Its tab in a workbook, or its key in JSON."""
    separator: str | None = None
    shape: Literal["table", "records", "array", "object"] = "table"
    """JSON gives `records`, an `array` with a value in each row, or an `object` as one record."""

    @cached_property
    def filled(self) -> dict[int, Cells]:
        """The rows by line, but for empty ones, comments and the rule under a header."""
        rows = enumerate(self.rows, 1)
        return {n: row for n, row in rows if "".join(row).strip("-=:") and not self._remarks(row)}

    def _remarks(self, row: Cells) -> bool:
        heads_an_index = row[0] == "#" and self.separator != " " and any(row[1:])
        return _COMMENT.match(row[0]) is not None and not heads_an_index

    def headed(self, **wanted: Sequence[str]) -> "Headed | None":
        """The columns that have these headings, or None if no row near the top has any.

        Each keyword gives patterns, likeliest first. `Print_Date` and `printDate` are both matched
        as `print date`. A title may look like a header, so the row that names the most is taken.

        >>> sheet = Sheet([["My games"], ["Day", "Notes", "Score"], ["1 May 2025", "", "4"]])
        >>> table = sheet.headed(date=["date", "day"], score=["scores?"])
        >>> list(table), table.ignored
        ([(3, {'date': '1 May 2025', 'score': '4'})], ['Notes'])
        """
        best = None
        for _, (line, row) in zip(range(TITLE_ROWS), self.filled.items(), strict=False):
            if len(row) > _WIDEST_TABLE:
                continue
            names = list(map(_plain_heading, row))
            places = {key: at for key in wanted if (at := _places(names, wanted[key]))}
            found = Headed(self, line, row, places)
            figures = sum(_FIGURE.fullmatch(cell) is not None for cell in row)
            if figures >= max(1, found.size):
                if best and len(best.headings) > 1:
                    break
            elif found.size > (best.size if best else 0) or (places and best and best.is_title):
                best = found
        return best


@dataclass(frozen=True)
class Headed:
    """A sheet below its header. Iterating gives each line with its likeliest cell for each key."""

    sheet: Sheet
    line: int
    headings: Cells
    places: Mapping[str, Sequence[int]]
    """For each key that was found, its columns, the likeliest first."""

    @property
    def size(self) -> int:
        """How many columns were wanted."""
        return sum(map(len, self.places.values()))

    @property
    def is_title(self) -> bool:
        """Whether the header is a single cell."""
        return sum(map(bool, self.headings)) == 1

    @property
    def ignored(self) -> list[str]:
        """The headings that nobody asked for."""
        taken = {place for places in self.places.values() for place in places}
        return [name for place, name in enumerate(self.headings) if name and place not in taken]

    @property
    def body(self) -> dict[int, Cells]:
        """The rows by line. Where files were joined the header comes again, and is left out."""
        rows = self.sheet.filled.items()
        return {line: row for line, row in rows if line > self.line and row != self.headings}

    def __iter__(self) -> Iterator[tuple[int, dict[str, str]]]:
        for line, row in self.body.items():
            yield line, {key: cell_at(row, places[0]) for key, places in self.places.items()}


def cell_at(row: Cells, place: int) -> str:
    """A cell of a row that may be too short to have it."""
    return row[place] if place < len(row) else ""


def _plain_heading(cell: str) -> str:
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z][a-z])| \(.*\)$", " ", cell[:80])
    return " ".join(_PART_OF_A_HEADING.findall(spaced.lower()))


def _places(names: Cells, patterns: Sequence[str]) -> list[int]:
    """Numbered headings, such as `guess 2`, come in the order of their numbers."""
    ordered = sorted(enumerate(names), key=lambda it: int(re.sub(r"\D", "", it[1]) or 0))
    found = (at for pattern in patterns for at, name in ordered if re.fullmatch(pattern, name))
    return list(dict.fromkeys(found))


def as_cell(value: object) -> str:
    """A value from a spreadsheet, JSON or a data frame, as text that reads only one way."""
    if isinstance(value, str):
        return tidy(value)
    if isinstance(value, bool):
        # A spreadsheet takes the words FALSE and TRUE for truth values.
        return str(value).lower()
    if isinstance(value, Real):
        # An exponent keeps a true 1.234 from being read as a thousand and more.
        return str(value).removesuffix(".0") if value % 1 == 0 else f"{value:.15e}"
    return value.isoformat()[:10] if isinstance(value, date) else ""


def check_shape(name: str, rows: int, cells: int) -> None:
    """Refuse a table that is too large, before it is built."""
    if rows > MOST_ROWS:
        raise LimitError(f"{name} has more rows than the limit of {MOST_ROWS:,}.")
    if cells > MOST_CELLS:
        raise LimitError(f"{name} has more cells than the limit of {MOST_CELLS:,}.")
