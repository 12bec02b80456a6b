"""The past answers in a user's file, with a warning for each line that is left out."""

import datetime

from tilewise.base.doubts import warn
from tilewise.base.errors import FileError, LimitError
from tilewise.base.wording import counted, quoted
from tilewise.files import Document, Origin, Table, fetch, read_tables
from tilewise.files.tables import parse_table
from tilewise.files.workbooks import is_workbook
from tilewise.lexicon.dates import Order, both_readings, possible_orders, read_date
from tilewise.lexicon.model import Lexicon
from tilewise.lexicon.records import Record, find_records
from tilewise.lexicon.signs import masked, masked_table, masked_text, unmasked
from tilewise.logbook import Games, is_games_file, parse_games
from tilewise.tiles.spelling import is_word

MOST_LINES = 100_000
_LINES_NAMED = 8

Answers = list[tuple[datetime.date | None, str]]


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
    text = "" if is_workbook(document) else document.text(encoding)
    if is_games_file(text):
        return _logged(parse_games(text, day_first=day_first), document.name, lexicon)
    if not (lexicon and lexicon.symbols):
        tables = read_tables(document, encoding=encoding)
        return _listed(tables, document, lexicon, dated, day_first)

    def is_allowed(token: str, _: int) -> bool:
        return token.lower() in lexicon

    if text:
        tables = [parse_table(masked_text(text, is_allowed), document.name)]
    else:
        tables = [masked_table(sheet, is_allowed) for sheet in read_tables(document)]
    words = tuple(map(masked, lexicon.guesses))
    found = _listed(tables, document, Lexicon(lexicon.name, words, words), dated, day_first)
    return [(date, unmasked(word)) for date, word in found]


def _logged(games: Games, name: str, lexicon: Lexicon | None) -> Answers:
    """One file may hold games on several lists, so the words of other lists need no warning."""
    if games.problems:
        lines = _named([(problem.line, problem.text) for problem in games.problems])
        _warn(f"In {name} these are no games, and are left out: {lines}.")
    return [(date, word) for date, word in games.past if not lexicon or word in lexicon]


def _listed(
    tables: list[Table],
    document: Document,
    lexicon: Lexicon | None,
    dated: bool,
    day_first: bool | None,
) -> Answers:
    if sum(len(table.rows) for table in tables) > MOST_LINES:
        raise LimitError(f"{document.name} has more lines than a history's limit, {MOST_LINES:,}.")
    entries: Answers = []
    for table in tables:
        name = f"{document.name} (sheet {table.sheet})" if len(tables) > 1 else document.name
        records = find_records(table, name, lexicon)
        unknown = [r for r in records if not (r.word in lexicon if lexicon else is_word(r.word))]
        if 2 * len(unknown) > len(records) and len(tables) > 1:
            continue  # a sheet of notes
        what = f"not allowed in {lexicon.name}" if lexicon else "not words"
        lines = _named([(record.line, record.word) for record in unknown])
        if unknown and len(unknown) == len(records):
            raise FileError(f"{name} holds no past answer. These are {what}: {lines}.")
        if unknown:
            _warn(f"In {name} these are {what}, and are left out: {lines}.")
        left_out = set(unknown)
        records = [record for record in records if record not in left_out]
        dates = _dates(records, name, dated, day_first)
        entries += zip(dates, (record.word for record in records), strict=True)
    if not entries:
        raise FileError(f"{document.name} holds no past answer.")
    return entries


def _dates(
    records: list[Record], name: str, required: bool, day_first: bool | None
) -> list[datetime.date | None]:
    def complain(problem: str) -> None:
        if required:
            raise FileError(problem)
        _warn(f"{problem} The words are used all the same.")

    if not any(record.date for record in records):
        if required and records:
            raise FileError(f"{name} has no dates. Each answer needs one, as in 2025-01-31,crane.")
        return [None] * len(records)
    orders: list[Order] = ["dmy" if day_first else "mdy"]
    if day_first is None:
        orders = possible_orders(record.date for record in records)
    doubts = ((r.line, doubt) for r in records if (doubt := both_readings(r.date)))
    if len(orders) > 1 and (first := next(doubts, None)):
        complain(
            f"In {name} day and month are ambiguous: on line {first[0]}, {first[1]}. "
            "Say which comes first with --day-first or --month-first."
        )
        return [None] * len(records)
    dates = [read_date(record.date, orders[0]) for record in records]
    unread = [(r.line, r.date) for r, date in zip(records, dates, strict=True) if not date]
    if unread:
        complain(f"In {name} {counted(len(unread), 'date')} cannot be read: {_named(unread)}.")
    return dates


def _named(cells: list[tuple[int, str]]) -> str:
    named = [f"line {n} ({quoted(text) if text else 'none'})" for n, text in cells[:_LINES_NAMED]]
    more = len(cells) - len(named)
    return ", ".join(named) + (f" and {more:,} more" if more else "")


def _warn(message: str) -> None:
    warn(message)
