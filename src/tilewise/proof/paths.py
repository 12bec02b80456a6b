"""Where a long search may write."""

from pathlib import Path

from tilewise.base.errors import FileError
from tilewise.base.files import StrPath, check_writable
from tilewise.game import Position
from tilewise.lexicon.model import was_read_from


def require_writable(path: StrPath, position: Position) -> None:
    """Refuse, before the search, a path that cannot be written or that holds a word list."""
    check_writable(path)
    if was_read_from(position.game.lexicon, Path(path)):
        raise FileError(f"Cannot write {path}: it is one of the word lists.")
