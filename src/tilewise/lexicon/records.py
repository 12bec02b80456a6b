"""Finding the answers and their dates in a table that was laid out for people."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from datetime import date
from itertools import islice
from typing import NamedTuple

from tilewise.base.errors import FileError
from tilewise.files import Cell, Table
from tilewise.lexicon.dates import CELL_BREAK, find_date
from tilewise.lexicon.model import Lexicon
from tilewise.tiles.spelling import SHORTEST_WORD, lower

# What heads a column of answers, likeliest first, and what else such a heading may say.
_ANSWER_NAMES = ("answer", "solution", "target", "lösung", "word", "wort", "mot", "palabra")
_FILLERS = {"wordle", "daily", "day", "the", "past", "correct", "secret", "today", "text"}
_DATE_NAMES = {"date", "datum", "fecha"}
_LABELS = {*_ANSWER_NAMES, *_DATE_NAMES, "wordle", "puzzle", "history"}
_HEADER_WITHIN = 20

_TOKEN = re.compile(r"""[^\s.,;:|*_=#/!?()\[\]{}"'`“”‘’–—-]+""")
# Neither a puzzle's number nor a spreadsheet's #N/A or #REF! starts a comment.
_COMMENT = re.compile(r"#(?!\s*\d|N/A|[A-Z/0]+[!?])|//")

Slot = tuple[int, int]
"""Where a word stands in a line: which cell, and which word of that cell."""


class Record(NamedTuple):
    """What a line gives as an answer and as its date. Neither has been checked."""

    line: int
    word: str
    date: str


class _Line(NamedTuple):
    number: int
    date: str
    words: dict[Slot, str]
    cells: list[str]


def find_records(table: Table, name: str, lexicon: Lexicon | None) -> list[Record]:
    """The table's answers, without its titles, header, comments and other columns."""
    letters = lexicon.alphabet if lexicon else ""
    rows = {
        number: cells
        for number, row in enumerate(table.rows, 1)
        if any(cells := [_text(cell) for cell in row])
    }
    header_line, header = _header(rows, lexicon)
    date_column = _date_column(header)
    lines = [
        _line(number, cells, date_column if len(cells) == len(header) else None, letters)
        for number, cells in rows.items()
        if number > header_line and cells != header and not _COMMENT.match(cells[0])
    ]
    lines = _without_headings(lines)
    known = lexicon.__contains__ if lexicon else _has_the_usual_length(lines)
    dated = date_column is not None or 2 * sum(bool(line.date) for line in lines) > len(lines)
    slots = _slots_of_answers(lines, known, _answer_column(header), dated)
    if dated and len(slots) > 1:
        raise FileError(
            f"{name} has several columns of words. Put a header above them that calls one 'answer'."
        )
    if dated:
        return [r for slot in slots for line in lines if (r := _dated_record(line, slot, known))]
    return [
        Record(line.number, word, line.date)
        for line in lines
        for slot, word in line.words.items()
        if slot in slots
    ]


def _dated_record(line: _Line, slot: Slot, known: Callable[[str], bool]) -> Record | None:
    """None for a day that is yet to be filled in, and for a title or a total."""
    column = slot[0]
    word = line.words.get(slot) or "".join(line.cells[column : column + 1]).strip()
    if known(word) or (word and find_date(line.date)):
        return Record(line.number, word, line.date)
    return None


def _text(cell: Cell) -> str:
    if isinstance(cell, date):
        return f"{cell:%Y-%m-%d}"
    return f"{cell:.0f}" if isinstance(cell, float) else " ".join(cell.split())


def _words(cell: str) -> Iterator[str]:
    for token in _TOKEN.findall(cell):
        if len(token) >= SHORTEST_WORD and any(map(str.isalpha, token)):
            yield token


def _names(cell: str) -> set[str]:
    return {word.lower().removesuffix("s") for word in _words(cell)}


def _answer_column(cells: list[str]) -> int | None:
    names = [_names(cell) - _FILLERS for cell in cells]
    return next((names.index({name}) for name in _ANSWER_NAMES if {name} in names), None)


def _date_column(cells: list[str]) -> int | None:
    """Of `date added` and `date`, the plainer name."""
    named = [index for index, cell in enumerate(cells) if _DATE_NAMES & _names(cell)]
    return min(named, key=lambda index: len(_names(cells[index]) - _LABELS), default=None)


def _header(rows: dict[int, list[str]], lexicon: Lexicon | None) -> tuple[int, list[str]]:
    """The header's line and cells, or 0 and none. A title above it may look like one too."""
    header: tuple[int, list[str]] = (0, [])
    for number, cells in islice(rows.items(), _HEADER_WITHIN):
        first, *rest = filter(None, cells)
        if _answer_column(cells) is not None and not any(map(find_date, cells)):
            header = number, cells
        elif header[0] and any(map(find_date, cells)):
            break
        elif not rest and (first.lower() in lexicon if lexicon else first.isalpha()):
            # A plain list has begun, and in it WORDS is just a word.
            break
    return header


def _line(number: int, cells: list[str], date_column: int | None, letters: str) -> _Line:
    if date_column is not None:
        written = cells[date_column]
        cells = [*cells[:date_column], "", *cells[date_column + 1 :]]
    elif found := find_date(joined := CELL_BREAK.join(cells)):
        written = found["date"].replace(CELL_BREAK, " ")
        cells = f"{joined[: found.start()]} {joined[found.end() :]}".split(CELL_BREAK)
    else:
        written = ""
    words = {
        (column, index): lower(word, letters)
        for column, cell in enumerate(cells)
        for index, word in enumerate(_words(cell))
    }
    return _Line(number, written, words, cells)


def _without_headings(lines: list[_Line]) -> list[_Line]:
    """Headings have no date, and say such things as "Wordle answers" where other lines do not."""
    counts = Counter(word for line in lines for word in set(line.words.values()))
    labels = {word for word in counts if word.removesuffix("s") in _LABELS}
    labels -= {word for word in labels if 2 * counts[word] > max(2, len(lines))}

    def is_heading(line: _Line) -> bool:
        words = list(line.words.values())
        # Alone in a list, or lost in a long line of them, a label is a word like any other.
        in_a_list = len(set(map(len, words))) == 1 and line is not lines[0]
        return not find_date(line.date) and not in_a_list and not labels.isdisjoint(words)

    return [line for line in lines if not is_heading(line)]


def _has_the_usual_length(lines: list[_Line]) -> Callable[[str], bool]:
    distinct = dict.fromkeys(word for line in lines for word in line.words.values())
    lengths = Counter(len(word) for word in distinct if word not in _LABELS)
    usual = max(lengths, key=lengths.__getitem__, default=0)
    return lambda word: len(word) == usual and word.isalpha()


def _slots_of_answers(
    lines: list[_Line], known: Callable[[str], bool], column: int | None, dated: bool
) -> set[Slot]:
    """The one slot that has the most different answers, or all if others hold answers too."""
    answers: dict[Slot, set[str]] = defaultdict(set)
    for line in lines:
        for slot, word in line.words.items():
            answers[slot].update([word] if known(word) else [])
    named = [slot for slot in answers if slot[0] == column and answers[slot]]
    ranked = sorted(named or answers, key=lambda slot: -len(answers[slot]))
    if len(ranked) < 2:
        return set(ranked)
    first, *others = ranked
    if dated:
        several = 2 * len(answers[others[0]]) > len(answers[first])
    else:
        # Notes are words of any length, and a label or an opener is always the same word.
        rivals = set(others)
        beside = sum(slot in rivals for line in lines for slot in line.words)
        several = 2 * sum(len(answers[slot]) for slot in others) > beside
    return set(ranked) if several else {first}
