"""Reading a games file whole, and adding to it."""

import codecs
import datetime
import os
import re
from collections.abc import Iterable, Iterator, Sequence
from operator import itemgetter
from pathlib import Path

from tilewise.base.errors import FileError, LimitError, RowError
from tilewise.base.files import StrPath, check_writable
from tilewise.base.wording import quoted
from tilewise.files import Origin, read_text
from tilewise.files.dates import Order, read_date
from tilewise.files.dates import _both_readings as both_readings
from tilewise.files.dates import _possible_orders as possible_orders
from tilewise.logbook.drafts import Draft
from tilewise.logbook.entries import read_share, read_words
from tilewise.logbook.lines import VERSION_LINE, entries_in
from tilewise.logbook.model import Games, LoggedGame, Problem

VERSION = 1
MOST_LINES = 200_000
LONGEST_LINE = 10_000
_MOST_LONE_WORDS = 10
_LONGEST_TITLE = 150

_UTF_16 = {codecs.BOM_UTF16_LE: "utf-16-le", codecs.BOM_UTF16_BE: "utf-16-be"}


def is_games_file(text: str) -> bool:
    """Whether tilewise has written games in this text."""
    return VERSION_LINE.search(text) is not None


def read_games(
    path: Origin,
    *,
    day_first: bool | None = None,
    max_guesses: int | None = None,
    encoding: str | None = None,
) -> Games:
    """The games in a file. `max_guesses` is for those that state no rules."""
    text = read_text(path, encoding=encoding)
    return parse_games(text, day_first=day_first, max_guesses=max_guesses)


def parse_games(
    text: str, *, day_first: bool | None = None, max_guesses: int | None = None
) -> Games:
    """The games in a text. An entry that cannot be read is a problem, and harms no other."""
    lines = re.split(r"\r*\n|\r", text)
    if len(lines) > MOST_LINES:
        raise LimitError(f"A games file can have {MOST_LINES:,} lines, not {len(lines):,}.")
    reasons = {n: "It is too long." for n, it in enumerate(lines, 1) if len(it) > LONGEST_LINE}
    drafts = list(_drafts([it if len(it) <= LONGEST_LINE else "" for it in lines], reasons))
    order = _order(drafts, day_first, reasons)
    lengths = {len(draft.guesses[0]) for draft in drafts[1:] if draft.guesses[1:]}
    games = []
    for draft in drafts:
        try:
            date = read_date(draft.date, order or "ymd") if draft.date else None
            if draft.date and not date and order:
                raise RowError(f"There is no such day as {quoted(draft.date)}.")
            may_be_title = draft is drafts[0] or len(draft.guesses) == 1
            if may_be_title and _is_title(draft, lines[draft.line - 1], lengths):
                raise RowError("It looks like a title. Put a # sign before it.")
            games.append(draft.finished(date, max_guesses))
        except RowError as error:
            reasons[draft.line] = str(error)
    problems = (
        Problem(line=n, text=lines[n - 1].strip()[:200], reason=reasons[n]) for n in sorted(reasons)
    )
    return Games(_oldest_first(games), tuple(problems))


def _drafts(lines: list[str], reasons: dict[int, str]) -> Iterator[Draft]:
    earlier = None
    for entry in entries_in(lines):
        draft = Draft(entry.line, last_line=entry.last_line)
        try:
            if entry.version > VERSION:
                raise RowError(f"It is in version {entry.version}, which needs a newer tilewise.")
            (read_share if entry.is_share else read_words)(entry.text, draft)
        except RowError as error:
            reasons[entry.line] = str(error)
            # Its date, if that had a line of its own, belongs to no later game.
            earlier = earlier if earlier and earlier.turns else None
            continue
        both = earlier.joined(draft) if earlier else None
        if earlier and not both:
            yield earlier
        earlier = both or draft
    if earlier:
        yield earlier


def _order(drafts: list[Draft], day_first: bool | None, reasons: dict[int, str]) -> Order | None:
    """How the dates are written. If that cannot be told, the games do without them."""
    if day_first is not None:
        return "dmy" if day_first else "mdy"
    order, *others = possible_orders(draft.date for draft in drafts)
    doubts = [(draft, doubt) for draft in drafts if others and (doubt := both_readings(draft.date))]
    for draft, doubt in [it for it in doubts if not it[0].puzzle_day][:1]:
        reasons[draft.line] = (
            f"{doubt}, so such games count without their dates. "
            "Say which comes first with --day-first or --month-first."
        )
    for draft, _ in doubts:
        draft.date = ""
    return order


def _is_title(draft: Draft, line: str, lengths: set[int]) -> bool:
    """Whether these are bare words with the capitals of a title, and unlike the other games."""
    typed = re.findall(r'[^\s,;"]+', line)
    if draft.tiles or draft.date or not typed or [*map(str.lower, typed)] != [*draft.guesses]:
        return False
    unlike = bool(lengths) and len(typed[0]) not in lengths
    return unlike and typed[0].istitle() if typed[1:] else unlike or typed[0].istitle()


def _oldest_first(games: Sequence[LoggedGame]) -> tuple[LoggedGame, ...]:
    """A game without a date stays behind the one before it."""
    days = [datetime.date.min]
    for game in games:
        days.append(game.date or days[-1])
    return tuple(game for _, game in sorted(zip(days[1:], games, strict=True), key=itemgetter(0)))


def with_games(text: str, games: Iterable[LoggedGame]) -> str:
    """The text with a line for each game at its end. Nothing that it held is changed."""
    lines = [*map(str, games)]
    if lines and VERSION_LINE.findall(text)[-1:] != [str(VERSION)]:
        lines.insert(0, f"# tilewise games, version {VERSION}")
    end = "\r\n" if "\r\n" in text else "\n"
    unended = lines and text and not text.endswith(("\n", "\r"))
    return text + (end if unended else "") + "".join(line + end for line in lines)


def check_games_file(path: StrPath) -> None:
    """Refuse, before a game is played, a file that it could not be added to."""
    _text_so_far(path)


def add_game(path: StrPath, game: LoggedGame) -> None:
    """Add a line to a file, which is made if need be. If that fails, the file is as it was."""
    text, encoding = _text_so_far(path)
    addition = with_games(text, [game]).removeprefix(text).encode(encoding)
    try:
        # One appending write cannot undo what another program adds meanwhile.
        with Path(path).expanduser().open("ab", buffering=0) as file:
            size = file.tell()
            if file.write(addition) < len(addition):
                file.truncate(size)
                raise FileError(f"Cannot write {path}: the disk is full.")
            os.fsync(file.fileno())
    except OSError as error:
        raise FileError(f"Cannot write {path}: {error.strerror}.") from error


def _text_so_far(path: StrPath) -> tuple[str, str]:
    """What the file holds, and the encoding to go on in."""
    target = Path(path).expanduser()
    check_writable(target)
    try:
        data = target.read_bytes() if target.exists() else b""
        encoding = _UTF_16.get(data[:2], "utf-8")
        text = data.decode(encoding)
    except OSError as error:
        raise FileError(f"Cannot read {path}: {error.strerror}.") from error
    except UnicodeError:
        text = "\0"
    if "\0" in text:
        raise FileError(f"{path} is not text in UTF-8, so no game is added to it.")
    if not is_games_file(text):
        found = parse_games(text)
        entries = len(found.games) + len(found.problems)
        # JSON, or a script, can be all on one line.
        dense = any(len(problem.text) > _LONGEST_TITLE for problem in found.problems)
        if (entries > _MOST_LONE_WORDS or dense) and all(game.turns == 1 for game in found.games):
            raise FileError(f"{path} holds something other than games, so none is added to it.")
    return text, encoding
