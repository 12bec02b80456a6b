"""The words of a table: which column holds them, if it has columns at all."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import islice

from tilewise.base.errors import FileError
from tilewise.base.wording import quoted
from tilewise.files import Cell, Table
from tilewise.lexicon.formats.entries import (
    ADD_SYMBOLS,
    Choices,
    Entries,
    check_count,
    is_label,
    usual_length,
)
from tilewise.lexicon.formats.frequencies import with_frequencies
from tilewise.lexicon.formats.grid import Column, Grid, Kind, Line, grid_of
from tilewise.lexicon.formats.loose import TITLE_ROWS, loose_entries
from tilewise.lexicon.formats.numbers import is_number
from tilewise.tiles.spelling import is_word

EVERY_COLUMN = "all"
_FEWEST_ON_A_SHEET = 5
_FEWEST_IN_A_GLOSSARY = 10


def entries_in_sheets(sheets: Sequence[Table], name: str, choices: Choices) -> Entries:
    """The entries of the sheet that holds words. `--column` may name a sheet."""
    wanted = (choices.column or "").casefold()
    for sheet in sheets:
        if (sheet.sheet or "").casefold() == wanted and len(sheets) > 1:
            return entries_in_table(sheet, name, replace(choices, column=None))
    counts = [sum(isinstance(c, str) and is_word(c) for r in s.rows for c in r) for s in sheets]
    if not any(counts):
        raise FileError(f"{name} holds no words. {ADD_SYMBOLS}")
    # A cover or a sheet of notes has a word or two of its own.
    enough = min(max(counts), max(_FEWEST_ON_A_SHEET, max(counts) // 100))
    wordy = [sheet for sheet, count in zip(sheets, counts, strict=True) if count >= enough]
    if len(wordy) > 1:
        names = ", ".join(quoted(sheet.sheet or "") for sheet in wordy)
        raise FileError(f"{name} has words on several sheets: {names}. Name one with --column.")
    entries = entries_in_table(wordy[0], name, choices)
    note = f"The words are on the sheet {quoted(wordy[0].sheet or '')}."
    return replace(entries, notes=(note, *entries.notes))


def entries_in_table(table: Table, name: str, choices: Choices) -> Entries:
    """The entries of a table, with their frequencies if it gives any."""
    rows = _filled(table)
    if not rows:
        raise FileError(f"{name} holds no words.")
    if _is_only_a_header(rows):
        header, hint = quoted(", ".join(rows[0])), f" {ADD_SYMBOLS}" if rows[1:] else ""
        raise FileError(f"{name} holds no words below its header, {header}.{hint}")
    grid = grid_of(rows, table.separator, choices.column)
    column = _word_column(grid, name, choices.column)
    if column is None:
        return loose_entries(rows, spaced=grid.separator == " ")
    body = [row for row in grid.body if row != grid.header and column.cell(row)]
    titles = 0 if grid.header else _leading_titles(body, column)
    grid = replace(grid, titles=[*grid.titles, *body[:titles]], body=body[titles:])
    check_count(name, len(grid.body) - 1)  # the last row may turn out to be a total
    notes = [f"{quoted(' '.join(row).strip())} is a title." for row in grid.titles]
    if grid.header:
        notes.append(f"{quoted(', '.join(grid.header))} is a header.")
    notes.append(f"The words are in {grid.describe(column)}.")
    words = [column.cell(row).strip("'") for row in grid.body]
    entries = Entries(words, notes=tuple(notes))
    return with_frequencies(entries, grid, column, name, choices.frequency_column)


def _filled(table: Table) -> list[Line]:
    """The rows, as text, but for comments, empty rows and the rule under a header."""
    rows = (tuple(map(_text, row)) for row in table.rows)
    return [row for row in rows if "".join(row).strip("-=:") and not _is_comment(row)]


def _is_only_a_header(rows: Sequence[Line]) -> bool:
    top = [cell.lower() for cell in rows[0] if cell]
    if len(rows) == 1:
        return "word" in top and (len(top) == 1 or usual_length(top) is None)
    below = (cell for row in islice(rows, 1, None) for cell in row)
    return all(map(is_word, top)) and all(is_number(cell) for cell in below if cell)


def _is_comment(row: Line) -> bool:
    # A lone # is also the usual heading of an index column.
    return row[0].startswith(("#", "//")) and not (row[0] == "#" and any(map(is_label, row)))


def _text(cell: Cell) -> str:
    # An exponent keeps a true 1.234 from being read as a thousand and more.
    if isinstance(cell, float):
        return f"{cell:.0f}" if cell.is_integer() else f"{cell:.15e}"
    return str(cell)


def _word_column(grid: Grid, name: str, wanted: str | None) -> Column | None:
    """The one column of words, or None if every cell's words count."""
    if wanted and (column := grid.named(wanted)):
        return column
    wordy = grid.of_kind(Kind.WORDS)
    if wanted == EVERY_COLUMN or not grid.columns:
        return None
    if _is_glossary(grid):
        return wordy[0]
    if not _has_columns(grid):
        return None
    labelled = [column for column in grid.columns if is_label(column.cell(grid.header))]
    if len(labelled) == 1 and labelled[0].kind is not Kind.NUMBERS and not wanted:
        rivals = [column for column in wordy if column.length == labelled[0].length]
        wordy = rivals if len(rivals) > 1 and labelled[0].length else labelled
    if len(wordy) > 1:
        choices = " or ".join(map(grid.describe, wordy))
        missing = f"has no column {quoted(wanted)}, and " if wanted else ""
        raise FileError(
            f"{name} {missing}has {len(wordy)} columns of words. Choose {choices} with --column, "
            f"by number or heading, or take every word with --column {EVERY_COLUMN}."
        )
    return wordy[0] if wordy else None


def _is_glossary(grid: Grid) -> bool:
    """Whether each line is a word of one length, and then free text such as its meaning."""
    if grid.separator != " " or grid.header or len(grid.body) < _FEWEST_IN_A_GLOSSARY:
        return False
    first, *later = grid.columns
    alike = [column.length == first.length for column in later if column.dense]
    return first.kind is Kind.WORDS and bool(first.length) and 2 * sum(alike) < len(alike)


def _has_columns(grid: Grid) -> bool:
    """Whether the rows are records, as against lines that each hold some of the words."""
    wordy = grid.of_kind(Kind.WORDS)
    spaced = grid.separator == " "
    others = [column for column in grid.columns if column.dense and column.kind is not Kind.WORDS]
    if grid.header:
        return not spaced or bool(others) or len(grid.header) == len(grid.columns) == 2
    if len(grid.body) == 1:
        return len(wordy) == 1 and bool(grid.of_kind(Kind.NUMBERS))
    if others:
        return len(wordy) <= max(2, len(others))
    # Wrapped text ends its lines in a comma, or has more than two words on them.
    pairs = len(wordy) == 2 and not spaced and sum(len(row) == 2 for row in grid.body) > 1
    return pairs and all(len(row) <= 2 for row in grid.body)


def _leading_titles(rows: Sequence[Line], column: Column) -> int:
    """How many rows of a table with no header come before its first word."""
    top = rows[:TITLE_ROWS]
    return next((n for n, row in enumerate(top) if is_word(column.cell(row).strip("'"))), 0)
