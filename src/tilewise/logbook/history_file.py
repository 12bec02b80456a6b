"""The past answers in a user's file, with a warning for each line that is left out."""

import datetime
import re
from collections import Counter
from collections.abc import Callable, Sequence
from typing import NamedTuple

from tilewise.base.doubts import warn
from tilewise.base.errors import FileError, LimitError
from tilewise.base.messages import Mend
from tilewise.base.wording import counted, quoted
from tilewise.files import Origin, Sheet, fetch, read_sheets
from tilewise.files.dates import DATE_HEADINGS, SAY_THE_ORDER, find_date, read_dates
from tilewise.files.workbooks import is_workbook
from tilewise.lexicon.model import Lexicon
from tilewise.logbook.lines import is_games_file
from tilewise.logbook.reading import parse_games
from tilewise.logbook.tables import ANSWER_HEADINGS
from tilewise.tiles.spelling import SHORTEST_WORD, is_word, lower

MOST_LINES = 100_000
_LINES_NAMED = 8
_TITLE = re.compile(r"(?i)\b(?:wordle|puzzle|history|answer|solution|word|date)s?\b")
_TOKEN = re.compile(r"""[^\s.,;:|*_=#/!?()\[\]{}"'`“”‘’–—-]+""")
_TOKEN_WITH_SIGNS = re.compile(r"""[^\s,;:|\[\]{}"'`]+""")

Answers = list[tuple[datetime.date | None, str]]


class _Given(NamedTuple):
    """What a line gives as an answer and as its date. Neither has been checked."""

    line: int
    word: str
    date: str


def read_answers(
    path: Origin,
    lexicon: Lexicon | None,
    *,
    dated: bool,
    day_first: bool | None,
    encoding: str | None,
) -> Answers:
    """Each answer and its date, in the file's order. `read_history` explains the arguments."""
    document = fetch(path)
    if not is_workbook(document) and is_games_file(text := document.text(encoding)):
        games = parse_games(text, lexicon=lexicon, day_first=day_first)
        if lines := _named([(problem.line, problem.text) for problem in games.problems]):
            warn(f"In {document.name} these are no games, and are left out: {lines}.")
        # One file may hold games on several lists, so the words of other lists need no warning.
        past = games.past(lexicon.name if lexicon else None)
        return [(date, word) for date, word in past if not lexicon or word in lexicon]
    sheets = read_sheets(document, encoding=encoding, signs=bool(lexicon and lexicon.symbols))
    if sum(len(sheet.filled) for sheet in sheets) > MOST_LINES:
        raise LimitError(f"{document.name} has more lines than a history's limit, {MOST_LINES:,}.")
    allowed = lexicon.__contains__ if lexicon else is_word
    answers: Answers = []
    for sheet in sheets:
        name = f"{document.name} (sheet {sheet.name})" if len(sheets) > 1 else document.name
        found = _under_a_header(sheet, lexicon) or _on_lines(sheet, name, lexicon)
        unknown = [(it.line, it.word) for it in found if not allowed(it.word)]
        if 2 * len(unknown) > len(found) and len(sheets) > 1:
            continue  # a sheet of notes
        what = f"not allowed in {lexicon.name}" if lexicon else "not words"
        if unknown and len(unknown) == len(found):
            raise FileError(f"{name} holds no past answer. These are {what}: {_named(unknown)}.")
        if unknown:
            warn(f"In {name} these are {what}, and are left out: {_named(unknown)}.")
        found = [it for it in found if allowed(it.word)]
        dates = _dates(found, name, dated, day_first)
        answers += zip(dates, (it.word for it in found), strict=True)
        if found and sheet is sheets[0] and sheet.shape == "object":
            break  # one day's record, whose other arrays are no answers
    if not answers:
        raise FileError(f"{document.name} holds no past answer.")
    return answers


def _under_a_header(sheet: Sheet, lexicon: Lexicon | None) -> list[_Given]:
    table = sheet.headed(word=ANSWER_HEADINGS, date=DATE_HEADINGS)
    if not table or "word" not in table.places or table.is_title or sheet.separator == " ":
        return []
    if any(any(row[len(table.headings) :]) for row in table.body.values()):
        return []  # the separator has cut dates up
    letters = lexicon.alphabet if lexicon else ""
    found = [
        _Given(line, lower(cells["word"].strip("*_`'"), letters), cells.get("date", ""))
        for line, cells in table
    ]
    if not any(find_date(it.date) or it.date.isdecimal() for it in found):
        rows = table.body.values()
        found = [
            it._replace(date=_date_and_rest(row)[0]) for it, row in zip(found, rows, strict=True)
        ]
    # A day may be yet to be filled in, and the last row may be a total.
    return [it for it in found if it.word and (is_word(it.word, letters) or find_date(it.date))]


def _date_and_rest(row: Sequence[str]) -> tuple[str, str]:
    text = ", ".join(row)
    found = find_date(text)
    return (
        (found["date"], f"{text[: found.start()]} {text[found.end() :]}") if found else ("", text)
    )


def _on_lines(sheet: Sheet, name: str, lexicon: Lexicon | None) -> list[_Given]:
    """The answers of a plain list, or the one on each line that has a date."""
    if sheet.shape == "object":
        return []
    signs, letters = (lexicon.symbols, lexicon.alphabet) if lexicon else (False, "")
    lines = []
    for line, row in sheet.filled.items():
        # An equation such as 12-3-4=5 may look like a date.
        words = [cell for cell in row if signs and lexicon and cell in lexicon]
        date, rest = _date_and_rest([cell for cell in row if cell not in words])
        tokens = (_TOKEN_WITH_SIGNS if signs else _TOKEN).findall(rest)
        words += [it for it in tokens if len(it) >= SHORTEST_WORD and (signs or not it.isdecimal())]
        lines.append((line, date, [lower(word, letters) for word in words]))
    # A label or an opener is the same on most lines.
    counts = Counter(word for *_, words in lines for word in set(words))
    usual = {word for word, count in counts.items() if 2 * count > max(3, len(lines))}
    lines = [
        (n, date, [w for w in words if w not in usual] or words[-1:]) for n, date, words in lines
    ]
    known = lexicon.__contains__ if lexicon else _has_the_usual_length(counts)
    if 2 * sum(bool(date) for _, date, _ in lines) < len(lines):
        titled = lines and not lines[0][1] and _TITLE.search(" ".join(sheet.filled[lines[0][0]]))
        body = lines[1:] if titled and not usual & {*lines[0][2], "wordle"} else lines
        return [_Given(n, word, date) for n, date, words in body for word in words]
    choices = [(n, date, [*filter(known, words)] or words[-1:]) for n, date, words in lines if date]
    if 2 * sum(len(words) > 1 for *_, words in choices) > len(choices):
        raise FileError(
            f"{name} has several columns of words. Put a header above them that calls one 'answer'."
        )
    undated = [(n, "", words) for n, date, words in lines[1:] if not date and len(words) == 1]
    choices += [line for line in undated if known(line[2][0])]
    return sorted(_Given(n, words[0], date) for n, date, words in choices if words)


def _has_the_usual_length(words: Counter[str]) -> Callable[[str], bool]:
    lengths = Counter(len(word) for word in words if not _TITLE.match(word))
    usual = max(lengths, key=lengths.__getitem__, default=0)
    return lambda word: len(word) == usual and word.isalpha()


def _dates(
    found: list[_Given], name: str, required: bool, day_first: bool | None
) -> list[datetime.date | None]:
    def complain(problem: str, *mends: Mend) -> None:
        if required:
            raise FileError(problem, *mends)
        warn(f"{problem} The words are used all the same.", *mends)

    if not any(it.date for it in found):
        if required and found:
            raise FileError(f"{name} has no dates. Each answer needs one, as in 2025-01-31,crane.")
        return [None] * len(found)
    days, doubts = read_dates([it.date for it in found], day_first)
    for at, doubt in doubts.items():
        where = f"on line {found[at].line}, {doubt}"
        complain(f"In {name} day and month are ambiguous: {where}.", *SAY_THE_ORDER)
        return [None] * len(found)
    if unread := [(it.line, it.date) for it, day in zip(found, days, strict=True) if not day]:
        complain(f"In {name} {counted(len(unread), 'date')} cannot be read: {_named(unread)}.")
    return days


def _named(cells: list[tuple[int, str]]) -> str:
    named = [f"line {n} ({quoted(text) if text else 'none'})" for n, text in cells[:_LINES_NAMED]]
    more = len(cells) - len(named)
    return ", ".join(named) + (f" and {more:,} more" if more else "")
