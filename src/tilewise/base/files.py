"""Writing a file so that it is either whole or untouched."""

import os
import secrets
import shutil
from contextlib import suppress
from pathlib import Path

from tilewise.base.errors import FileError

StrPath = str | os.PathLike[str]


def check_writable(path: StrPath) -> None:
    """Find a mistyped path before long work, and not after it."""
    target = Path(path).resolve()
    if target.is_dir():
        raise FileError(f"Cannot write {str(path)!r}: it is a folder.")
    if not target.parent.is_dir() or not os.access(target.parent, os.W_OK):
        raise FileError(f"Cannot write {path}: its folder is missing or read-only.")


def write_whole(path: StrPath, content: str | bytes) -> None:
    """Replace `path` in one step, so that a crash or a full disk leaves the old file."""
    target = Path(path).resolve()
    draft = target.parent / f".tilewise-{secrets.token_hex(4)}.tmp"
    try:
        with draft.open("xb") as file:
            with suppress(OSError):  # a private file stays private
                shutil.copymode(target, draft)
            file.write(content.encode() if isinstance(content, str) else content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)
    except OSError as error:
        raise FileError(f"Cannot write {path}: {error.strerror}.") from error
    finally:
        with suppress(OSError):
            draft.unlink()
