"""How far the past answers reach, and the fetching of later ones."""

import datetime
import json
import re
import time

from tilewise.base import progress
from tilewise.base.doubts import warn
from tilewise.base.errors import FileError, InputError
from tilewise.base.files import write_whole
from tilewise.base.messages import Mend
from tilewise.base.results import Result
from tilewise.base.wording import counted, quoted
from tilewise.lexicon import known
from tilewise.lexicon.builtin import LIVE_GAME, builtin, forget_answers

SOURCE = "https://www.nytimes.com/svc/wordle/v2"
_LAST_TIME_ZONE = datetime.timezone(datetime.timedelta(hours=-12))
_DAY, _MONTH = datetime.timedelta(days=1), datetime.timedelta(days=31)
_MOST_BYTES = 10_000
_LONGEST_PAUSE_SECONDS = 1.0


class KnownAnswers(Result):
    """The live game's past answers that are known here."""

    count: int
    """How many there are."""
    last: datetime.date
    """The last day whose answer is known."""
    added: int
    """How many of them this call fetched."""
    stale: bool
    """Whether the last day is over a month ago."""


def answers(*, update: bool = False, source: str | None = None) -> KnownAnswers:
    """How far the past answers of `nyt` reach. With `update`, first fetch the missing days.

    `source` is the address of a folder with a file for each day, such as `2025-04-23.json`, and by
    default the game's own. An update that is stopped raises `FileError`, and keeps what it got.
    """
    if source is not None and not update:
        raise InputError("Only an update reads a source.", Mend("Add {update}.", update=True))
    added = _update(SOURCE if source is None else source) if update else 0
    dated = known.known_answers()
    last = dated[-1][0]
    return KnownAnswers(count=len(dated), last=last, added=added, stale=_today() - last > _MONTH)


def _today() -> datetime.date:
    """The first day that has not ended everywhere. Its answer would spoil somebody's game."""
    return datetime.datetime.now(_LAST_TIME_ZONE).date()


def _update(source: str) -> int:
    if not re.match("https?://.", source, re.IGNORECASE):
        raise InputError(f"The source must be an http or https address, not {quoted(source)}.")
    fetched, added = known.read_fetched(), 0
    last = known.embedded_answers()[-1][0]
    days = (last + n * _DAY for n in range(1, (_today() - last).days))
    missing = [day for day in days if day not in fetched]
    try:
        for done, day in enumerate(missing):
            progress.report("Fetching past answers", done / len(missing))
            word = _answer_of(day, f"{source.rstrip('/')}/{day}.json")
            # The game may allow a new word, and that must not hold back every later day.
            if word not in builtin(LIVE_GAME):
                warn(f"The answer for {day}, {quoted(word)}, is not in the list, and is left out.")
                continue
            _keep(fetched | {day: word})
            fetched[day], added = word, added + 1
    except FileError as error:
        got = f"It had added {counted(added, 'answer')}" if added else "It had added nothing"
        raise FileError(
            f"{error.cause} The update stopped at {day}. {got}, and the next one goes on from here."
        ) from error
    finally:
        forget_answers()
    return added


def _answer_of(day: datetime.date, url: str) -> str:
    from tilewise.files.download import download

    started = time.monotonic()
    with progress.watch(None):
        body, _ = download(url, _MOST_BYTES)
    # The server gets as long a rest as it took to reply.
    time.sleep(min(time.monotonic() - started, _LONGEST_PAUSE_SECONDS))
    try:
        record = json.loads(body)
        word, printed = record["solution"], record["print_date"]
    except (ValueError, LookupError, TypeError, RecursionError) as error:
        raise FileError(f"{url} is not a day's record, with a solution and a date.") from error
    if printed != day.isoformat():
        raise FileError(f"{url} is dated {quoted(str(printed))}.")
    if not isinstance(word, str) or not re.fullmatch("[A-Za-z]{5}", word):
        raise FileError(f"{url} gives {quoted(str(word))}, which is no word of five letters.")
    return word.lower()


def _keep(fetched: known.Days) -> None:
    path = known.fetched_file()
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise FileError(f"Cannot make the folder {path.parent}: {error.strerror}.") from error
    write_whole(path, known.fetched_text(fetched))
