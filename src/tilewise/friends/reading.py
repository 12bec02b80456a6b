"""From the files that a group has to their scores."""

import io
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path, PurePath
from typing import IO

from tilewise.base.doubts import gathered_warnings, warn
from tilewise.base.errors import FileError, InputError
from tilewise.base.progress import report
from tilewise.base.wording import counted
from tilewise.files import Document, Origin, fetch, read_json
from tilewise.files.dates import SAY_THE_ORDER
from tilewise.friends.chats import LARGEST_CHAT, messages_in
from tilewise.friends.logged import scores_of
from tilewise.friends.scores import STORED_FORM, Scoresheet, combined, from_json
from tilewise.friends.shares import read_shares
from tilewise.logbook import read_games
from tilewise.logbook.lines import is_games_file
from tilewise.logbook.reading import checked

_PROBLEMS_NAMED = 5
_HEAD = 4096
_GZIP = b"\x1f\x8b"


def read_scoresheets(
    origins: Sequence[Origin], *, day_first: bool | None = None, encoding: str | None = None
) -> Scoresheet:
    """The scores of several files, which may overlap."""
    sheets = [read_scoresheet(it, day_first=day_first, encoding=encoding) for it in origins]
    # Of two exports of one chat, the one that starts earlier has the first share.
    return combined(sorted(sheets, key=lambda sheet: [it.day for it in sheet.scores[:1]]))


def read_scoresheet(
    origin: Origin,
    *,
    day_first: bool | None = None,
    encoding: str | None = None,
    largest: int = LARGEST_CHAT,
) -> Scoresheet:
    """The scores of a chat's export, a table, a games file or a saved league."""
    name, file, origin = _opened(origin)
    report(f"Reading {name}")
    with file:
        messages = messages_in(file, name, day_first=day_first, encoding=encoding, largest=largest)
        sheet = read_shares(messages) if messages else _not_a_chat(origin, day_first, encoding)
    for problem in sheet.problems[:_PROBLEMS_NAMED]:
        sender = f", from {problem.text}" if problem.text else ""
        warn(f"{name}, line {problem.line:,}{sender}: {problem.reason}")
    if more := sheet.problems[_PROBLEMS_NAMED:]:
        warn(f"{name} has {counted(len(more), 'more problem')}, from line {more[0].line:,}.")
    if not sheet.scores:
        raise FileError(f"{name} holds no result of the daily Wordle.")
    return sheet


def _opened(origin: Origin) -> tuple[str, IO[bytes], Origin]:
    """A file on disk is never held whole: a zip may be mostly photographs."""
    if isinstance(origin, Document):
        if not origin.data.startswith(_GZIP):
            return origin.name, io.BytesIO(origin.data), origin
    else:
        with suppress(OSError, RuntimeError, ValueError):  # `fetch` names the cause
            if (path := Path(origin).expanduser()).is_file() and path.suffix != ".gz":
                return str(origin), path.open("rb"), origin
    document = fetch(origin)
    return document.name, io.BytesIO(document.data), document


def _not_a_chat(origin: Origin, day_first: bool | None, encoding: str | None) -> Scoresheet:
    document = fetch(origin)
    if STORED_FORM.search(document.data, 0, _HEAD):
        return from_json(read_json(document), document.name)
    refusal = FileError(
        f"{document.name} is neither a table of players, days and scores, nor an export from "
        "WhatsApp, Telegram (as JSON), Discord or Slack."
    )
    # It may be a chat of an unknown kind, whose words the logbook's messages would quote.
    try:
        with gathered_warnings():
            games = read_games(document, day_first=day_first, encoding=encoding)
    except InputError as error:
        raise (error if error.mends else refusal) from None
    is_own = is_games_file(document.data.decode(errors="replace"))
    if not games.players and not is_own:
        raise refusal
    if games.ambiguous:
        raise FileError(f"In {document.name}, {games.ambiguous}.", *SAY_THE_ORDER)
    checked(replace(games, problems=()), document.name)  # a problem would show its line's words
    return scores_of(games, PurePath(document.name).stem if is_own else None)
