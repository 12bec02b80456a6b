"""Delimited text, spreadsheets and JSON as sheets."""

import csv
import io
import re
from collections import Counter
from itertools import chain, islice

from tilewise.base.errors import FileError
from tilewise.files.dates import find_date
from tilewise.files.documents import Origin, fetch
from tilewise.files.jsons import json_sheets, looks_like_json
from tilewise.files.sheets import Sheet, check_shape
from tilewise.files.workbooks import is_workbook, read_workbook
from tilewise.tiles.spelling import tidy

_USUAL_SEPARATORS = "\t;,|"
_SEPARATORS = _USUAL_SEPARATORS + ":=~^/\\!@#$&*+\x1f¦§，、；،"
_SEPARATOR = f"([{re.escape(_SEPARATORS)}])"
_LETTER = r"(?:[^\W\d]|[\u0300-\u036f\u0900-\u0eff])"  # with accents and vowel signs
# A mark between two digits may belong to a number or a date; one beside a letter does not.
_BESIDE_A_LETTER = re.compile(rf"(?<={_LETTER})'? *{_SEPARATOR}|{_SEPARATOR}(?= *'?{_LETTER})")
_QUOTED = re.compile(r'"[^"]*"')
_CELL_OF_LINES = re.compile(r'(?<=[,;\t])"[^"\n]*+\n[^"]*+"(?=[,;\t\n]|\Z)')  # such as a share
_EXCEL_HINT = re.compile(r'"?sep=([^"\n])"?(?=\n)')
_SAMPLE_LINES, _SAMPLE_WIDTH = 200, 400
_END = "\x04"


def read_sheets(origin: Origin, *, encoding: str | None = None, signs: bool = False) -> list[Sheet]:
    """The visible sheets of a workbook, the lists in JSON, or the one table of other text."""
    document = fetch(origin)
    if is_workbook(document):
        return read_workbook(document)
    text = document.bare_text(encoding)
    if looks_like_json(text):
        return json_sheets(text, document.name)
    return [parse_table(text, document.name, signs=signs)]


def parse_table(text: str, name: str, *, signs: bool = False) -> Sheet:
    """The cells of delimited text, whatever separates them. With `signs`, cells may hold + or =."""
    text = re.sub(r"\r\r\n|\r\n?|[\f\x85\u2028\u2029]", "\n", text).rstrip("\n")
    if hint := _EXCEL_HINT.match(text):
        separator, text = hint[1], text[hint.end() :]
    else:
        separator = _separator(text, _USUAL_SEPARATORS if signs else _SEPARATORS)
    height = text.count("\n") + 1
    check_shape(name, height, height + (text.count(separator) if separator != " " else 0))
    if separator == " ":
        text = re.sub(r"[ \t]+", " ", text)
        check_shape(name, height, height + text.count(" "))
    # A quotation mark that never closes swallows this last line.
    lines = chain(io.StringIO(text + "\n"), [_END])
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    rows: list[tuple[str, ...]] = []
    try:
        for row in reader:
            # The garbage collector soon stops visiting tuples of text, so time stays linear.
            rows.append(tuple(map(tidy, row)))
            if reader.line_num > len(rows) and not row[-1].endswith(_END):
                rows += [()] * (reader.line_num - len(rows))  # each row keeps its line's number
    except csv.Error as error:
        raise FileError(f"{name} cannot be read at line {reader.line_num}: {error}.") from None
    if rows.pop() != (_END,):
        raise FileError(
            f"{name} is cut short, or the quotation mark in row {len(rows) + 1} is never closed."
        )
    return Sheet(rows, separator=separator)


def _separator(text: str, possible: str) -> str:
    """The mark that most lines have beside their words; failing that, a space or a tab."""
    text = _CELL_OF_LINES.sub("q", text)
    filled = (line[0] for line in re.finditer(r"(?m)^(?!#|//).*?\w.*", text))
    sample = [line[:_SAMPLE_WIDTH] for line in islice(filled, _SAMPLE_LINES)]
    bare = [_QUOTED.sub("q", line) for line in sample]
    lines_with = Counter(mark for line in bare for mark in _marks(line))
    marks = [mark for mark in possible if 2 * lines_with[mark] > len(sample)]
    marks = [mark for mark in marks if mark in _USUAL_SEPARATORS] or marks
    if marks:
        # The separator is as frequent on one line as on the next, and a mark in the notes is not.
        return max(marks, key=lambda mark: max(Counter(s.count(mark) for s in bare).values()))
    return " " if 2 * sum(" " in line.strip() for line in bare) > len(sample) else "\t"


def _marks(line: str) -> set[str]:
    if date := find_date(line):
        line = line.replace(date[0], "0")  # a month's name is no word
    if re.search(_LETTER, line):
        return set(map("".join, _BESIDE_A_LETTER.findall(line)))
    return set(line) & set(_USUAL_SEPARATORS)
