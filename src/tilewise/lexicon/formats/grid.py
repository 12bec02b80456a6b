"""The shape of a table: what each column holds, and where its header ends."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto

from tilewise.base.wording import quoted
from tilewise.lexicon.formats.entries import is_label, usual_length
from tilewise.lexicon.formats.loose import TITLE_ROWS, below_any_title
from tilewise.lexicon.formats.numbers import is_number
from tilewise.tiles.spelling import SHORTEST_WORD, is_word

Line = Sequence[str]

# A row with more cells than this is a run of words, not a record.
_MOST_COLUMNS = 200
_MISSING = re.compile(r"|[-?]|#?n/?a|nan|null|none|unknown|-?inf(inity)?|#.+[!?]", re.IGNORECASE)


class Kind(Enum):
    """What most of a column's cells are."""

    WORDS = auto()
    NUMBERS = auto()
    CODES = auto()
    """Other text with digits in it, such as dates."""
    TEXT = auto()
    """Phrases, or a few words over and over, such as parts of speech."""


@dataclass(frozen=True)
class Column:
    """A column's place, its kind, whether most rows fill it, and its words' usual length."""

    place: int
    kind: Kind
    dense: bool
    length: int | None

    def cell(self, row: Line) -> str:
        """This column's cell in a row, which may be too short to have one."""
        return row[self.place] if self.place < len(row) else ""

    def holds_a_word(self, row: Line) -> bool:
        """Whether the row has a word here, as long as the column's others."""
        return is_word(cell := self.cell(row)) and self.length in (None, len(cell))


@dataclass(frozen=True)
class Grid:
    """A table's columns, and its rows split into titles, a header (maybe empty) and the body."""

    columns: tuple[Column, ...]
    separator: str | None
    titles: Sequence[Line]
    header: Line
    body: Sequence[Line]

    def of_kind(self, kind: Kind) -> list[Column]:
        """The columns of one kind."""
        return [column for column in self.columns if column.kind is kind]

    def named(self, name: str) -> Column | None:
        """The column with this heading, or with this number, counted from 1."""
        headed = (c for c in self.columns if c.cell(self.header).casefold() == name.casefold())
        numbered = (c for c in self.columns if str(c.place + 1) == name)
        return next(headed, None) or next(numbered, None)

    def describe(self, column: Column) -> str:
        """A column as a message names it."""
        heading = column.cell(self.header)
        return f"column {column.place + 1}" + (f" ({quoted(heading)})" if heading else "")


def grid_of(rows: Sequence[Line], separator: str | None, heading: str | None) -> Grid:
    """The shape of rows that are not empty. A row near the top with `heading` is the header."""
    sample = below_any_title(rows)
    width = min(_MOST_COLUMNS, max(map(len, [*rows[:TITLE_ROWS], *sample])))
    columns = tuple(filter(None, (_column(place, sample) for place in range(width))))
    top = rows[: min(TITLE_ROWS, len(rows) - 1)]
    headers = _headers(top, columns)
    if heading and not heading.isdecimal():
        wanted = heading.casefold()
        headers += [n for n, row in enumerate(top) if wanted in map(str.casefold, row)][:1]
    if not headers:
        return Grid(columns, separator, (), (), rows)
    # Of a title, a header and a row of units, the header is the one that names the words.
    labelled = [n for n in headers if any(map(is_label, rows[n]))]
    chosen, start = (labelled or headers)[-1], max(headers) + 1
    titles = [row for n, row in enumerate(rows[:start]) if n != chosen]
    return Grid(columns, separator, titles, rows[chosen], rows[start:])


def _column(place: int, sample: Sequence[Line]) -> Column | None:
    cells = [row[place] for row in sample if place < len(row) and row[place]]
    if not cells:
        return None
    words = [cell for cell in cells if len(cell) >= SHORTEST_WORD and is_word(cell)]
    given = [cell for cell in cells if not _MISSING.fullmatch(cell)]
    if 2 * sum(map(is_number, given)) > len(given):
        kind = Kind.NUMBERS
    elif 2 * len(set(words)) >= len(cells) and (len(set(words)) > 1 or len(words) == 1):
        kind = Kind.WORDS
    elif 2 * sum(map(_has_digit, given)) > len(given):
        kind = Kind.CODES
    else:
        kind = Kind.TEXT
    return Column(place, kind, 2 * len(cells) > len(sample), usual_length(words))


def _headers(top: Sequence[Line], columns: Sequence[Column]) -> list[int]:
    """The rows, above the first full record, that cannot be records themselves."""
    wordy = [column for column in columns if column.kind is Kind.WORDS]
    numeric = [c for c in columns if c.dense and c.kind in (Kind.NUMBERS, Kind.CODES)]
    headers: list[int] = []
    for number, row in enumerate(top):
        figures = [column.cell(row) for column in numeric]
        has_word = any(column.holds_a_word(row) for column in wordy)
        below_a_label = any(is_label(cell) for above in headers for cell in top[above])
        labelled = any(map(is_label, row))
        if has_word and figures and all(map(_has_digit, figures)):
            break
        if has_word and below_a_label and not labelled:
            break
        if any(not _MISSING.fullmatch(cell) and not _has_digit(cell) for cell in figures):
            headers.append(number)
        elif len(row) > 1 and labelled and not _run_of_words(row, wordy):
            headers.append(number)
            break
        elif has_word and not figures and _is_full(row, columns):
            break
    return headers


def _is_full(row: Line, columns: Sequence[Column]) -> bool:
    return all(
        column.holds_a_word(row) if column.kind is Kind.WORDS else column.cell(row)
        for column in columns
        if column.dense
    )


def _run_of_words(row: Line, wordy: Sequence[Column]) -> bool:
    """Whether a row that holds WORDS or GUESS is just a line of a list with several on each."""
    lengths = {len(cell) for cell in row if cell}
    return len(wordy) > 2 and all(c.length is None or lengths == {c.length} for c in wordy)


def _has_digit(cell: str) -> bool:
    return any(map(str.isdecimal, cell))
