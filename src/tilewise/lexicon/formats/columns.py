"""The words of a table: which column holds them, if it has columns at all."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from tilewise.base.errors import FileError
from tilewise.base.messages import Mend
from tilewise.base.wording import quoted
from tilewise.files.sheets import TITLE_ROWS, Cells, Sheet, cell_at
from tilewise.lexicon.formats.entries import ADD_SYMBOLS, LABELS, Choices, Entries, is_label
from tilewise.lexicon.formats.frequencies import Figures, with_frequencies
from tilewise.lexicon.formats.loose import below_any_title, loose_entries
from tilewise.lexicon.formats.numbers import is_number
from tilewise.tiles.spelling import SHORTEST_WORD

EVERY_COLUMN = "all"
_FEWEST_IN_A_GLOSSARY = 10
# A row with more cells than this is a run of words, not a record.
_MOST_COLUMNS = 200
_MISSING = re.compile(r"|[-?]|#?n/?a|nan|null|none|unknown|-?inf(inity)?|#.+[!?]", re.IGNORECASE)
_DIGIT = re.compile(r"\d")


@dataclass(frozen=True)
class _Column:
    """What most of a column's cells are, and whether most rows fill it."""

    place: int
    dense: bool
    words: bool
    length: int | None
    numbers: bool
    figures: bool
    """Numbers, or other text with digits, such as dates."""


def entries_in_table(sheet: Sheet, name: str, choices: Choices) -> Entries:
    """The entries of a table, with their frequencies if it gives any."""
    rows = list(sheet.filled.values())
    _check_body(rows, name, choices)
    sample = below_any_title(rows)
    width = min(_MOST_COLUMNS, max(map(len, [*rows[:TITLE_ROWS], *sample])))
    columns = [it for place in range(width) if (it := _profile(place, sample, choices))]
    start, header = _header(sheet, rows, columns, choices)
    body = [row for row in rows[start:] if row != header]
    column = _word_column(columns, header, body, sheet.separator == " ", name, choices.column)
    if column is None:
        return loose_entries(rows, choices, spaced=sheet.separator == " ")
    body = [row for row in body if cell_at(row, column.place)]
    notes = [
        f"{quoted(' '.join(row).strip())} is a {'header' if row is header else 'title'}."
        for row in rows[:start]
    ]
    figures = Figures(header, body, sheet.separator, column.place)
    notes.append(f"The words are in {figures.describe(column.place)}.")
    entries = Entries([row[column.place].strip("'") for row in body], notes=tuple(notes))
    numeric = {it.place: it.dense for it in columns if it.numbers and it is not column}
    return with_frequencies(entries, figures, numeric, name, choices.frequency_column)


def _check_body(rows: Sequence[Cells], name: str, choices: Choices) -> None:
    if not rows:
        raise FileError(f"{name} holds no words.")
    top = [cell.lower() for cell in rows[0] if cell]
    below = (cell for row in rows[1:] for cell in row if cell)
    if len(rows) == 1:
        bare = "word" in top and (len(top) == 1 or choices.usual_length(top) is None)
    else:
        bare = not choices.symbols and all(map(str.isalpha, top)) and all(map(is_number, below))
    if bare:
        cause = f"{name} holds no words below its header, {quoted(', '.join(rows[0]))}."
        raise FileError(cause, *[ADD_SYMBOLS] * (len(rows) > 1))


def _profile(place: int, sample: Sequence[Cells], choices: Choices) -> _Column | None:
    if not (cells := [cell for row in sample if (cell := cell_at(row, place).strip("'"))]):
        return None
    words = [cell for cell in cells if len(cell) >= SHORTEST_WORD and choices.is_word(cell)]
    given = [cell for cell in cells if not _MISSING.fullmatch(cell)]
    numbers = 2 * sum(map(is_number, given)) > len(given)
    # A few words over and over are parts of speech or the like.
    wordy = 2 * len(set(words)) >= len(cells) and (len(set(words)) > 1 or len(words) == 1)
    # Numbers are words, as in Primel, only if all have one length.
    wordy &= not numbers or (choices.symbols and len({*map(len, given)}) == 1)
    figures = not wordy and 2 * sum(map(bool, map(_DIGIT.search, given))) > len(given)
    dense = 2 * len(cells) > len(sample)
    return _Column(place, dense, wordy, choices.usual_length(words), numbers, figures)


def _header(
    sheet: Sheet, rows: Sequence[Cells], columns: Sequence[_Column], choices: Choices
) -> tuple[int, Cells]:
    """How many rows come before the first record, and which of them is the header, if any."""
    wordy = [column for column in columns if column.words]
    figures = [column.place for column in columns if column.dense and column.figures]

    def holds_words(row: Cells) -> list[bool]:
        cells = ((cell_at(row, it.place).strip("'"), it.length) for it in wordy)
        return [choices.is_word(cell) and length in (None, len(cell)) for cell, length in cells]

    def is_record(row: Cells, below_a_header: bool) -> bool:
        cells = [cell_at(row, place) for place in figures]
        if cells and all(map(_DIGIT.search, cells)):
            return any(choices.is_word(cell_at(row, it.place).strip("'")) for it in wordy)
        heads = not all(_DIGIT.search(cell) or _MISSING.fullmatch(cell) for cell in cells)
        return any(holds_words(row)) and (below_a_header or not heads)

    top = rows[: min(TITLE_ROWS, len(rows) - 1)]
    wanted = (choices.column or "").casefold()
    named = [row for row in top if wanted in map(str.casefold, row) and wanted.strip("0123456789")]
    if not named and (found := sheet.headed(word=LABELS)) and found.headings[1:]:
        # WORDS and GUESS may stand in a list that has several words on each line.
        amid = any(all(holds_words(row)) for row in top[: rows.index(found.headings)] if row[1:])
        in_a_run = len(wordy) > 2 and all(holds_words(found.headings))
        named = [] if (amid and not figures) or in_a_run else [found.headings]
    first = rows.index(named[0]) + 1 if named else 0
    below = range(first, len(top) + 1)
    start = next((at for at in below if is_record(rows[at], bool(named))), first)
    headers = named[:1] or [row for row in rows[:start] if figures and all(row[1:2] or [""])]
    return start, headers[-1] if headers else ()


def _word_column(
    columns: Sequence[_Column],
    header: Cells,
    body: Sequence[Cells],
    spaced: bool,
    name: str,
    wanted: str | None,
) -> _Column | None:
    """The one column of words, or None if every cell's words count."""
    table = Figures(header, body)
    for column in columns:
        if wanted and column.place == table.named(wanted):
            return column
    wordy = [column for column in columns if column.words]
    if wanted == EVERY_COLUMN or not columns:
        return None
    if spaced and not header and len(body) >= _FEWEST_IN_A_GLOSSARY and _is_glossary(columns):
        return columns[0]
    if not _has_columns(columns, header, body, spaced):
        return None
    labelled = [column for column in columns if is_label(cell_at(header, column.place))]
    if len(labelled) == 1 and not labelled[0].figures and not wanted:
        rivals = [it for it in wordy if it.length == labelled[0].length and not it.numbers]
        wordy = rivals if len(rivals) > 1 and labelled[0].length else labelled
    if len(wordy) > 1:
        missing = f"has no column {quoted(wanted)}, and " if wanted else ""
        either = " and ".join(table.describe(column.place) for column in wordy)
        raise FileError(
            f"{name} {missing}has words in {either}.",
            Mend("Choose one with {column}, by number or heading.", column=...),
            Mend("For every word, add {column}.", column=EVERY_COLUMN),
        )
    return wordy[0] if wordy else None


def _is_glossary(columns: Sequence[_Column]) -> bool:
    """Whether each line is a word of one length, and then free text such as its meaning."""
    first, *later = columns
    alike = [column.length == first.length for column in later if column.dense]
    return first.words and bool(first.length) and 2 * sum(alike) < len(alike)


def _has_columns(
    columns: Sequence[_Column], header: Cells, body: Sequence[Cells], spaced: bool
) -> bool:
    """Whether the rows are records, as against lines that each hold some of the words."""
    wordy = sum(column.words for column in columns)
    others = sum(column.dense and not column.words for column in columns)
    if header:
        return not spaced or bool(others) or len(header) == len(columns) == 2
    if len(body) == 1:
        return wordy == 1 and any(column.numbers for column in columns)
    if others:
        return wordy <= max(2, others)
    # Wrapped text ends its lines in a comma, or has more than two words on them.
    pairs = wordy == 2 and not spaced and sum(len(row) == 2 for row in body) > 1
    return pairs and all(len(row) <= 2 for row in body)
