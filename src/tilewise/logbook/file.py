"""Keeping a game in a file on disk."""

import codecs
import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from tilewise.base.errors import FileError
from tilewise.base.files import StrPath, check_writable, write_whole
from tilewise.files.jsons import looks_like_json
from tilewise.lexicon import Lexicon
from tilewise.logbook.book import Change, Logbook
from tilewise.logbook.lines import is_games_file
from tilewise.logbook.model import LoggedGame
from tilewise.logbook.reading import parse_games
from tilewise.logbook.tables import table_in

# These keep the byte-order mark as text, so every earlier byte is written back as it was.
_UTF_16 = {codecs.BOM_UTF16_LE: "utf-16-le", codecs.BOM_UTF16_BE: "utf-16-be"}
_LONGEST_WAIT = 30  # seconds


def check_games_file(path: StrPath) -> None:
    """Refuse, before a game is played, a file that it could not be added to."""
    _text_so_far(path)


@contextmanager
def _one_at_a_time() -> Iterator[None]:
    """Between reading a file and writing it, no other tilewise of this user adds a game."""
    import filelock  # the browser has neither of these
    import platformdirs

    with ExitStack() as held:
        # A game is kept even where no lock can be had.
        with suppress(OSError, NotImplementedError):
            folder = platformdirs.user_cache_path("tilewise", ensure_exists=True)
            held.enter_context(filelock.FileLock(folder / "games.lock", timeout=_LONGEST_WAIT))
        yield


@_one_at_a_time()
def add_game(path: StrPath, game: LoggedGame, *, replacing: LoggedGame | None = None) -> Change:
    """Keep a game in a file, which is made if need be. If that fails, the file is as it was."""
    text, encoding = _text_so_far(path)
    book, target = Logbook(text), Path(path).expanduser()
    change = book.mend(str(replacing), game) if replacing else book.keep(game)
    if not change.text.startswith(text):
        write_whole(target, change.text.encode(encoding))
        return change
    addition = change.text.removeprefix(text).encode(encoding)
    try:
        # One appending write cannot undo what another program adds meanwhile.
        with target.open("ab", buffering=0) as file:
            size = file.tell()
            if file.write(addition) < len(addition):
                file.truncate(size)
                raise FileError(f"Cannot write {path}: the disk is full.")
            os.fsync(file.fileno())
    except OSError as error:
        raise FileError(f"Cannot write {path}: {error.strerror}.") from error
    return change


@_one_at_a_time()
def merge_doubles(
    path: StrPath, lexicon: Lexicon | None = None, day_first: bool | None = None
) -> int:
    """Leave one entry of each game in a file, and say how many were taken out."""
    text, encoding = _text_so_far(path)
    book = Logbook(text, lexicon, day_first)
    change = book.without_doubles()
    if change.text != text:
        write_whole(Path(path).expanduser(), change.text.encode(encoding))
    return len(book.games) - len(change.games)


def _text_so_far(path: StrPath) -> tuple[str, str]:
    """What the file holds, and the encoding to go on in."""
    target = Path(path).expanduser()
    check_writable(target)
    try:
        # Opened as for writing, so that a read-only file is found out now.
        with target.open("r+b") as file:
            data = file.read()
        encoding = _UTF_16.get(data[:2], "utf-8")
        text = data.decode(encoding)
    except FileNotFoundError:
        return "", "utf-8"
    except OSError as error:
        raise FileError(f"Cannot write {path}: {error.strerror}.") from error
    except UnicodeError:
        text = "\0"
    if "\0" in text:
        raise FileError(f"{path} is not text in UTF-8, so it is left as it is.")
    if not is_games_file(text):
        if looks_like_json(text.lstrip("\ufeff")) or table_in(text):
            raise FileError(
                f"{path} is a table or JSON, and no games file, so it is left as it is."
            )
        found = parse_games(text)
        # A problem that an option would mend is a game, of a list that is not known here.
        if found.problems and not found.games and not all(it.mends for it in found.problems):
            raise FileError(f"{path} holds something other than games, so it is left as it is.")
    return text, encoding
