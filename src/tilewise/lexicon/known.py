"""The live game's past answers: those that come with tilewise, and those fetched since."""

import datetime
import json
import os
from collections.abc import Mapping
from functools import cache
from pathlib import Path

from tilewise.base.doubts import warn
from tilewise.base.errors import FileError

Dated = tuple[tuple[datetime.date, str], ...]
"""Answers with their days, oldest first."""
Days = dict[datetime.date, str]

_EMBEDDED = Path(__file__).parent / "data" / "answers.tsv"
_VERSION = 1


@cache
def known_answers() -> Dated:
    """Every answer that is known here. A damaged file of fetched ones only warns."""
    try:
        fetched = read_fetched()
    except FileError as error:
        warn(f"{error.cause} Only the built-in answers are used.")
        fetched = {}
    embedded = embedded_answers()
    return embedded + tuple(sorted(it for it in fetched.items() if it[0] > embedded[-1][0]))


@cache
def embedded_answers() -> Dated:
    """The answers that come with tilewise. A few days had two."""
    cells = _EMBEDDED.read_text(encoding="utf-8").split()
    return tuple(zip(map(datetime.date.fromisoformat, cells[::2]), cells[1::2], strict=True))


def fetched_file() -> Path:
    """Where fetched answers are kept. The file need not exist."""
    folder = os.environ.get("TILEWISE_DATA")
    if not folder:
        import platformdirs  # the browser has none, and names the folder

        folder = platformdirs.user_data_dir("tilewise", appauthor=False)
    return Path(folder) / "answers.json"


def read_fetched() -> Days:
    """What that file holds."""
    path = fetched_file()
    try:
        stored = json.loads(path.read_bytes())
        if stored["version"] == _VERSION:
            days = stored["answers"].items()
            return {datetime.date.fromisoformat(day): word.lower() for day, word in days}
    except FileNotFoundError:
        return {}
    except OSError as error:
        raise FileError(f"Cannot read {path}: {error.strerror}.") from error
    except (ValueError, LookupError, TypeError, AttributeError) as error:
        raise FileError(f"{path} is damaged: delete it, and fetch the answers again.") from error
    raise FileError(f"{path} was written by a later version of tilewise.")


def fetched_text(days: Mapping[datetime.date, str] | None = None) -> str:
    """The file's text for these answers, or for those that it has now."""
    days = read_fetched() if days is None else days
    answers = {day.isoformat(): days[day] for day in sorted(days)}
    return json.dumps({"version": _VERSION, "answers": answers}, indent=0) + "\n"
