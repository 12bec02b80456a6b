"""The lines of a games file, cut into entries."""

import csv
import re
from collections.abc import Iterator
from dataclasses import dataclass

from tilewise.logbook.entries import score_in
from tilewise.tiles.feedback import is_win
from tilewise.tiles.notation import is_share_header
from tilewise.tiles.notation.marks import SHAPE, SHAPES, with_shapes, without_gaps
from tilewise.tiles.rules import SPARE_GUESSES

VERSION_LINE = re.compile(r"(?im)^\W*tilewise games\W+version (\d{1,9})\b")

_WIDEST_LONE_BOARD = 8
_RUN = re.compile(rf"{SHAPE}{{3,}}")
_REMARK = re.compile(r"^\W*#(?!\d).*|\s#(?!\d).*|https?://\S+")
# What a spreadsheet, WordleBot, Quordle and a review's summary add.
_CHATTER = re.compile(
    r"(?i)\W*+(?:sep=.|wordlebot|(?:skill|luck) \d+/99|par \S+, .*|[\w-]+\.com\S*)?\W*"
    r"|[^a-z]*\u20e3.*"
)
_GUESS_COLUMN = re.compile(r"(?:guess(?:es)?|words?|try|tries|attempts?|rows?|turn)[\W_]*\d*")
_OTHER_COLUMNS = {
    "date": "{}",
    "day": "{}",
    "answer": "[answer {}]",
    "solution": "[answer {}]",
    "mode": "[{}]",
    "list": "[list {}]",
}


@dataclass
class Entry:
    """A line of words, or the lines of a share text, under a version of the format."""

    line: int
    last_line: int
    lines: list[str]
    is_share: bool
    version: int

    @property
    def text(self) -> str:
        """Its lines together."""
        return "\n".join(self.lines)

    def takes(self, line: str) -> bool:
        """Whether this line of squares continues the share text."""
        if not self.is_share or is_share_header(line):
            return False
        last, score = _RUN.findall(without_gaps(self.lines[-1])), score_in(self.lines[0])
        if not last or (
            not score and (len(last[-1]) > _WIDEST_LONE_BOARD or is_share_header(self.lines[0]))
        ):
            return True  # boards stand abreast, and go on below those that are won
        allowed = int(score["allowed"]) if score else 1 + SPARE_GUESSES
        won = is_win("".join(map(SHAPES.__getitem__, last[-1])))
        return not won and sum(map(_has_row, self.lines)) < allowed

    def add(self, number: int, line: str) -> None:
        """Take a later line. An empty one before it is kept, as it parts blocks of boards."""
        self.lines += [line] if number == self.last_line + 1 else ["", line]
        self.last_line = number


def entries_in(lines: list[str]) -> Iterator[Entry]:
    """Each entry. The rows of a table with a header become lines of words."""
    entry, version, table = None, 1, None
    for number, typed in enumerate(lines, 1):
        if stated := VERSION_LINE.match(typed):
            version, table = int(stated[1]), None
        line = _REMARK.sub("", with_shapes(typed)).strip()
        if stated or (_CHATTER.fullmatch(line) and not _has_row(line)):
            continue
        if header := _Table.under(line):
            table = header
        elif entry and _has_row(line) and entry.takes(line):
            entry.add(number, line)
        else:
            if entry:
                yield entry
            line = table.as_words(line) if table else line
            entry = Entry(number, number, [line], _starts_share(line), version)
    if entry:
        yield entry


def _has_row(line: str) -> bool:
    return _RUN.search(without_gaps(line)) is not None


def _starts_share(line: str) -> bool:
    """Whether this is a header or a row of squares, and not a whole game with its words."""
    if _has_row(line):
        return len(re.findall(rf"[^\W\d][ =:]*{SHAPE}", line)) < 2
    score = score_in(line)
    if score is None:
        return is_share_header(re.sub(r"(?<!\S)(?=\S*\d)\S+|\[.*", "", line))
    words = re.findall(r"[^\W\d]{3,}", line[score.end() :])
    named = re.search(r"(?i)dle\b|tilewise", line[: score.start()])
    return bool(named) and (len(words) < 2 or len({*map(len, words)}) > 1)


@dataclass(frozen=True)
class _Table:
    separator: str
    columns: tuple[tuple[int, str], ...]
    """The places of the cells that matter, each with how to write it in a line of words."""
    overflow: int | None
    """Where further guesses start, if the last column is one of guesses."""

    @classmethod
    def under(cls, line: str) -> "_Table | None":
        """The table that this line is the header of, if it is one."""
        separator = max("\t;,|", key=line.count)
        names = [name.strip('" ').lower() for name in line.split(separator)]
        guesses = [name for name in names if _GUESS_COLUMN.fullmatch(name)]
        if not guesses or not any(it in _OTHER_COLUMNS or it[-1:] == "1" for it in names):
            return None
        in_order = sorted(enumerate(names), key=lambda it: int(re.sub(r"\D", "", it[1])[:9] or 0))
        forms = dict.fromkeys(guesses, "{}") | _OTHER_COLUMNS
        columns = [(at, forms[name]) for at, name in in_order if name in forms]
        return cls(separator, tuple(columns), len(names) if names[-1] in guesses else None)

    def as_words(self, line: str) -> str:
        if self.separator not in line:
            return line
        cells = next(csv.reader([line], delimiter=self.separator, skipinitialspace=True))
        cells = [cell.strip() for cell in cells]
        parts = [form.format(cells[at]) for at, form in self.columns if any(cells[at : at + 1])]
        return " ".join(parts + (cells[self.overflow :] if self.overflow else []))
