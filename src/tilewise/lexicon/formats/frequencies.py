"""Which column of a table says how common its words are."""

import math
import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from tilewise.base.errors import FileError
from tilewise.base.messages import Mend, Message
from tilewise.base.wording import counted, quoted
from tilewise.files.sheets import Cells, cell_at
from tilewise.lexicon.formats.entries import Entries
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


@dataclass(frozen=True)
class Figures:
    """The records of a list, whose words stand in the column `words`."""

    header: Cells
    body: Sequence[Cells]
    separator: str | None = None
    words: int = 0

    def named(self, name: str) -> int | None:
        """The column with this heading, or with this number, counted from 1."""
        headed = (at for at, cell in enumerate(self.header) if cell.casefold() == name.casefold())
        return next(headed, int(name[:9]) - 1 if name.isdecimal() else None)

    def describe(self, place: int) -> str:
        """A column as a message names it."""
        heading = cell_at(self.header, place)
        return f"column {place + 1}" + (f" ({quoted(heading)})" if heading else "")


def with_frequencies(
    entries: Entries, table: Figures, numeric: Mapping[int, bool], name: str, wanted: str | None
) -> Entries:
    """The entries with their frequencies. `numeric` says if most rows fill each such column."""
    places = _frequency_columns(table, numeric, name, wanted)
    where = " or ".join(map(table.describe, places))
    if len(places) > 1:
        mend = Mend("Add {frequency_column}.", frequency_column=...)
        doubt = Message(f"The frequencies could be {where}, so none is used.", mend)
        return replace(entries, doubts=(doubt,))
    if not places:
        return entries
    cells = _whole_numbers(table, places[0], name)
    values, ambiguous = read_numbers(cells, table.separator)
    # Logarithms are negative, and a column of 0 and 1 says yes or no.
    distinct = set(values) - {None}
    if distinct in ({0}, {0, 1}) or min(filter(None, values), default=-1) < 0:
        return replace(entries, doubts=(Message(f"The numbers in {where} are not frequencies."),))
    kept, notes, doubts = entries.words, [f"The frequencies are in {where}."], []
    if ambiguous is not None:
        doubts.append(
            f"The frequency {quoted(cells[ambiguous])} can be read two ways, and is taken as "
            f"{values[ambiguous]:g}. If that is wrong, write it without a mark for thousands, "
            "or with a fourth decimal."
        )
    # TOTAL is a word too, so the sum has to show that it is not meant as one.
    others = sum(filter(None, values[:-1]))
    if _TOTAL.fullmatch(kept[-1]) and math.isclose(values[-1] or 0, others, rel_tol=1e-3):
        notes.append(f"The last row, {quoted(kept[-1])}, is a total.")
        kept, values = kept[:-1], values[:-1]
    if missing := values.count(None):
        doubts.append(f"No number is in {where} for {counted(missing, 'word')}, taken as rarest.")
    totals: defaultdict[str, float] = defaultdict(float)
    for word, value in zip(kept, values, strict=True):
        totals[word] += value or 0
    return Entries(kept, None, totals, (*entries.notes, *notes), tuple(map(Message, doubts)))


def _frequency_columns(
    table: Figures, numeric: Mapping[int, bool], name: str, wanted: str | None
) -> list[int]:
    if wanted == NO_COLUMN or not numeric:
        return []
    if wanted:
        if (place := table.named(wanted)) is None or place not in numeric:
            known = " and ".join(map(table.describe, numeric))
            raise FileError(f"{name} has numbers in {known}, not in {quoted(wanted)}.")
        return [place]
    places = [at for at in numeric if not _NO_FREQUENCY.search(cell_at(table.header, at))]
    # A count and its percentage give the same weights, so the first will do.
    headed = [at for at in places if _FREQUENCY.search(cell_at(table.header, at))]
    return headed[:1] or [at for at in places if numeric[at] and _may_count(table, at)]


def _may_count(table: Figures, place: int) -> bool:
    """False for an index, a rank, one number throughout, and the later digits of split numbers."""
    if any(len(row) == place and row[-1].isdecimal() for row in table.body):
        return False
    cells = [cell.rstrip(".") for row in table.body if is_number(cell := cell_at(row, place))]
    if not all(map(str.isdecimal, cells)):
        return True
    numbers = [int(cell) for cell in cells]
    steps = {after - before for before, after in pairwise(numbers)}
    ranks = sorted(numbers) in (list(range(n, n + len(numbers))) for n in (0, 1))
    if place < table.words:
        return not (steps == {0} or ranks or all(step > 0 for step in steps))
    # 3, 2, 1 after three words may well be their counts.
    return not (steps == {1} or (steps == {0} and any(numbers)) or (ranks and len(numbers) > 20))


def _whole_numbers(table: Figures, place: int, name: str) -> list[str]:
    """The column's cells. In `about 1 226 734` the separator has split a number up."""
    cells = [cell_at(row, place) for row in table.body]
    widths = (len(row) for row, cell in zip(table.body, cells, strict=True) if cell)
    width = len(table.header) or min(widths, default=0)
    if table.separator not in (" ", ",") or place != width - 1:
        return cells
    for number, row in enumerate(table.body):
        if len(row) > width and row[width].isdecimal():
            if table.separator == "," or any(len(group) not in (0, 3) for group in row[width:]):
                raise FileError(
                    f"In {name}, {quoted(table.separator.join(row))} has more numbers than there "
                    "are columns. Put quotes around numbers.",
                    Mend("To do without them, add {frequency_column}.", frequency_column=NO_COLUMN),
                )
            cells[number] = "".join(row[place:])
    return cells
