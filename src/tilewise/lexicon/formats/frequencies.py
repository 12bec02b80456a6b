"""Which column of a table says how common its words are."""

import math
import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from tilewise.base.errors import FileError
from tilewise.base.wording import counted, quoted
from tilewise.lexicon.formats.entries import Entries
from tilewise.lexicon.formats.grid import Column, Grid, Kind
from tilewise.lexicon.formats.numbers import is_number, read_numbers

NO_COLUMN = "none"

_FREQUENCY = re.compile(
    r"freq|fréq|frec|(?<!letter.)count|weight|prob|occur|häufig|anzahl|sıklık|частот", re.IGNORECASE
)
_NO_FREQUENCY = re.compile(
    r"rank|index|^id$|[ _]id$|^n[or]\.?$|^#$|^row|puzzle|game|day|date|year|length|letters|unnamed",
    re.IGNORECASE,
)
_TOTAL = re.compile(r"(grand )?totals?:?|summe?|gesamt|toplam|итого|всего", re.IGNORECASE)


def with_frequencies(
    entries: Entries, grid: Grid, words: Column, name: str, wanted: str | None
) -> Entries:
    """The entries, one for each row of the grid's body, with the frequencies beside them."""
    columns = _frequency_columns(grid, words, name, wanted)
    if len(columns) > 1:
        either = " or ".join(map(grid.describe, columns))
        doubt = f"The frequencies could be {either}, so none is used. Add --frequency-column."
        return replace(entries, doubts=(doubt,))
    if not columns:
        return entries
    where = grid.describe(columns[0])
    cells = _whole_numbers(grid, columns[0], name)
    values, ambiguous = read_numbers(cells, grid.separator)
    # Logarithms are negative, and a column of 0 and 1 says yes or no.
    distinct = set(values) - {None}
    if distinct in ({0}, {0, 1}) or min(filter(None, values), default=-1) < 0:
        return replace(entries, doubts=(f"The numbers in {where} are not frequencies.",))
    kept, notes, doubts = entries.words, [f"The frequencies are in {where}."], []
    if ambiguous is not None:
        doubts.append(
            f"The frequency {quoted(cells[ambiguous])} can be read two ways, and is taken as "
            f"{values[ambiguous]:g}. If that is wrong, write it without a mark for thousands, "
            "or with a fourth decimal."
        )
    if _ends_in_a_total(kept, values):
        notes.append(f"The last row, {quoted(kept[-1])}, is a total.")
        kept, values = kept[:-1], values[:-1]
    if missing := values.count(None):
        doubts.append(f"No number is in {where} for {counted(missing, 'word')}, taken as rarest.")
    totals: defaultdict[str, float] = defaultdict(float)
    for word, value in zip(kept, values, strict=True):
        totals[word] += value or 0
    return Entries(kept, None, totals, (*entries.notes, *notes), tuple(doubts))


def _frequency_columns(grid: Grid, words: Column, name: str, wanted: str | None) -> list[Column]:
    numeric = grid.of_kind(Kind.NUMBERS)
    if wanted == NO_COLUMN or not numeric:
        return []
    if wanted:
        if (column := grid.named(wanted)) not in numeric:
            known = " and ".join(map(grid.describe, numeric))
            raise FileError(f"{name} has numbers in {known}, not in {quoted(wanted)}.")
        return [column] if column else []
    numeric = [column for column in numeric if not _NO_FREQUENCY.search(column.cell(grid.header))]
    # A count and its percentage give the same weights, so the first will do.
    headed = [column for column in numeric if _FREQUENCY.search(column.cell(grid.header))]
    return headed[:1] or [
        column
        for column in numeric
        if column.dense and not _runs_on(column, grid) and not _numbers_rows(column, grid, words)
    ]


def _runs_on(column: Column, grid: Grid) -> bool:
    """Whether the column may only be the later digits of numbers that were split up."""
    return any(len(row) == column.place and row[-1].isdecimal() for row in grid.body)


def _numbers_rows(column: Column, grid: Grid, words: Column) -> bool:
    """Whether the column is an index or a rank, or has the same number throughout."""
    cells = [column.cell(row).rstrip(".") for row in grid.body if is_number(column.cell(row))]
    if not all(map(str.isdecimal, cells)):
        return False
    numbers = [int(cell) for cell in cells]
    steps = {after - before for before, after in pairwise(numbers)}
    shuffled_ranks = sorted(numbers) in (list(range(n, n + len(numbers))) for n in (0, 1))
    if column.place < words.place:
        return steps == {0} or shuffled_ranks or all(step > 0 for step in steps)
    # 3, 2, 1 after three words may well be their counts.
    return steps == {1} or (steps == {0} and any(numbers)) or (shuffled_ranks and len(numbers) > 20)


def _whole_numbers(grid: Grid, column: Column, name: str) -> list[str]:
    """The column's cells. In `about 1 226 734` the separator has split a number up."""
    cells = [column.cell(row) for row in grid.body]
    widths = (len(row) for row, cell in zip(grid.body, cells, strict=True) if cell)
    width = len(grid.header) or min(widths, default=0)
    if grid.separator not in (" ", ",") or column.place != width - 1:
        return cells
    for number, row in enumerate(grid.body):
        if len(row) > width and row[width].isdecimal():
            if grid.separator == "," or any(len(group) not in (0, 3) for group in row[width:]):
                raise FileError(
                    f"In {name}, {quoted(grid.separator.join(row))} has more numbers than there "
                    "are columns. Put quotes around numbers, or add --frequency-column none."
                )
            cells[number] = "".join(row[column.place :])
    return cells


def _ends_in_a_total(words: Sequence[str], values: Sequence[float | None]) -> bool:
    """TOTAL is a word too, so the sum has to show that it is not meant as one."""
    others = sum(filter(None, values[:-1]))
    return bool(_TOTAL.fullmatch(words[-1])) and math.isclose(values[-1] or 0, others, rel_tol=1e-3)
