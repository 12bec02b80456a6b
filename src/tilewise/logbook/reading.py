"""Reading a file of games. What kind of file it is, is decided once, and the rest is reported."""

import datetime
import re
from collections import Counter
from collections.abc import Sequence
from itertools import chain
from operator import itemgetter

from tilewise.base.doubts import warn
from tilewise.base.errors import FileError, LimitError, RowError
from tilewise.base.wording import counted, quoted, series
from tilewise.files import Origin, Sheet, fetch, read_sheets
from tilewise.files.dates import SAY_THE_ORDER, find_date, read_dates
from tilewise.files.jsons import looks_like_json
from tilewise.files.workbooks import is_workbook
from tilewise.lexicon import Lexicon
from tilewise.logbook.drafts import UNREAD_DATE, Draft
from tilewise.logbook.lines import LINE_BREAK, VERSION_LINE, drafts_in_lines
from tilewise.logbook.model import Games, LoggedGame, Problem
from tilewise.logbook.sense import objections
from tilewise.logbook.tables import GamesTable, table_in

MOST_LINES = 200_000
_PROBLEMS_NAMED = 10
_PICTURE = re.compile(rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|\0...ftyp", re.DOTALL)
_TOTALS = "games played", "current streak", "max streak", "total games"


def read_games(
    path: Origin,
    *,
    lexicon: Lexicon | None = None,
    day_first: bool | None = None,
    max_guesses: int | None = None,
    encoding: str | None = None,
) -> Games:
    """The games in text, a spreadsheet or JSON. An entry that cannot be read harms no other.

    `lexicon` and `max_guesses` are for the games that name no list. `day_first` settles what
    01/02/2025 means.
    """
    document = fetch(path)
    if _PICTURE.match(document.data):
        raise FileError(f"{document.name} is a picture, not a file of games.")
    if not is_workbook(document) and not looks_like_json(text := document.bare_text(encoding)):
        return parse_games(text, lexicon=lexicon, day_first=day_first, max_guesses=max_guesses)
    sheets = read_sheets(document, encoding=encoding)
    _check_size(sum(len(sheet.filled) for sheet in sheets))
    tables = [table for sheet in sheets if (table := GamesTable.of(sheet))]
    if not tables and is_workbook(document):
        lines = ("\t".join(row) for sheet in sheets for row in sheet.rows)
        text = "\n".join(lines)
        return parse_games(text, lexicon=lexicon, day_first=day_first, max_guesses=max_guesses)
    if not tables:
        raise FileError(f"{document.name} {_what_it_holds(sheets)}")
    # Lists under several keys of JSON are several players'. A workbook's tabs may be months.
    keyed = len(tables) > 1 and (not is_workbook(document) or _share_their_days(tables))
    drafts = [draft for table in tables for draft in table.drafts(key_is_player=keyed)]
    return _games(drafts, tables, lexicon, day_first, max_guesses)


def parse_games(
    text: str,
    *,
    lexicon: Lexicon | None = None,
    day_first: bool | None = None,
    max_guesses: int | None = None,
) -> Games:
    """The same for a text: a table, or else lines of words, blocks of guesses and share texts."""
    lines = LINE_BREAK.split(text.rstrip(",;\t\r\n "))  # a sheet may end in a million empty rows
    _check_size(len(lines))
    own_from = next((at for at, line in enumerate(lines) if VERSION_LINE.match(line)), len(lines))
    if table := table_in("\n".join(lines[:own_from])):
        drafts = [*table.drafts(), *drafts_in_lines([""] * own_from + lines[own_from:])]
        return _games(drafts, [table], lexicon, day_first, max_guesses)
    return _games(drafts_in_lines(lines), [], lexicon, day_first, max_guesses)


def checked(games: Games, name: str) -> Games:
    """The games of a file, after a warning for each problem. A file without any is refused."""
    problems = games.problems
    if games.ignored:
        warn(f"In {name} these columns are not read: {series([*map(quoted, games.ignored)])}.")
    if not games.games and problems:
        # A title is the likeliest first problem, and says least of what went wrong.
        telling = problems[len(problems) // 2]
        raise FileError(f"{name} holds no game. On {telling}", *telling.mends)
    if not games.games:
        raise FileError(f"{name} holds no game.")
    for problem in problems[:_PROBLEMS_NAMED]:
        warn(f"In {name}, {problem}", *problem.mends)
    if more := problems[_PROBLEMS_NAMED:]:
        warn(f"{name} has {counted(len(more), 'more problem')}, from line {more[0].line}.")
    return games


def _check_size(lines: int) -> None:
    if lines > MOST_LINES:
        raise LimitError(f"A games file can have {MOST_LINES:,} lines, not {lines:,}.")


def _share_their_days(tables: Sequence[GamesTable]) -> bool:
    """Whether most days of some table are in another too."""
    days = [{it.date or it.puzzle_day for it in table.drafts()} - {None} for table in tables]
    counts = Counter(chain.from_iterable(days))
    return any(2 * sum(counts[day] > 1 for day in some) > len(some) for some in days)


def _what_it_holds(sheets: Sequence[Sheet]) -> str:
    if any(sheet.headed(total=_TOTALS) for sheet in sheets):
        return "holds only totals, such as streaks, and no games."
    return "holds no games: they would be records with a date or an answer, and guesses or a score."


def _games(
    drafts: Sequence[Draft],
    tables: Sequence[GamesTable],
    lexicon: Lexicon | None,
    day_first: bool | None,
    max_guesses: int | None,
) -> Games:
    days, doubts = read_dates([draft.written_date for draft in drafts], day_first)
    read, faults = {}, {}
    for at, (draft, day) in enumerate(zip(drafts, days, strict=True)):
        try:
            if draft.written_date and not day and at not in doubts:
                if find_date(draft.date):
                    raise RowError(f"There is no such day as {quoted(draft.date)}.")
                raise RowError(UNREAD_DATE.format(quoted(draft.date)))
            read[at] = draft.finished(day, max_guesses)
        except RowError as error:
            faults[at] = draft.fault = draft.fault or error
    faults |= objections(drafts, read, lexicon)
    games = [game for at, game in read.items() if at not in faults]
    unsure = next((at for at in doubts if at not in faults and not read[at].date), None)
    if unsure is not None:
        cause = f"{doubts[unsure]}, so such games count without their dates."
        faults[unsure] = RowError(cause, *SAY_THE_ORDER)
    return Games(
        games=_oldest_first(games),
        problems=tuple(
            Problem(line=drafts[at].line, text=drafts[at].text, reason=it.cause, mends=it.mends)
            for at, it in sorted(faults.items())
        ),
        ignored=tuple(dict.fromkeys(name for table in tables for name in table.ignored)),
        ambiguous=None if unsure is None else doubts[unsure],
    )


def _oldest_first(games: Sequence[LoggedGame]) -> tuple[LoggedGame, ...]:
    """A game without a date stays behind the one before it."""
    days = [datetime.date.min]
    for game in games:
        days.append(game.date or days[-1])
    return tuple(game for _, game in sorted(zip(days[1:], games, strict=True), key=itemgetter(0)))
