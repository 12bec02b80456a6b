"""The files in which compiled code is kept for the next process."""

import hashlib
import os
import time
from collections.abc import Callable
from contextlib import ExitStack, suppress
from pathlib import Path

import platformdirs

from tilewise.base import progress
from tilewise.base.errors import FileError
from tilewise.base.files import write_whole

_UNUSED_SECONDS = 30 * 24 * 3600
_CHECKSUM_BYTES = 32


def path_of(name: str) -> Path:
    """Where the code of this name is kept."""
    return platformdirs.user_cache_path("tilewise") / "kernels" / name


def cached(name: str, build: Callable[[], bytes]) -> bytes:
    """The code of this name. If it is not kept yet, one process builds it while others wait."""
    path = path_of(name)
    if code := read(path):
        return code
    import filelock

    with ExitStack() as held:
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            writable = os.access(path.parent, os.W_OK)
        except OSError:
            writable = False
        when = "first run only" if writable else "no cache folder can be written"
        progress.report(f"Compiling the engine ({when})")
        # Neither a file system without locks nor a full one is a reason to stop.
        with suppress(OSError, NotImplementedError):
            held.enter_context(filelock.FileLock(path.with_suffix(".lock")))
        if not (code := read(path)):
            code = build()
            with suppress(FileError):
                write_whole(path, hashlib.sha256(code).digest() + code)
            _remove_unused(path.parent)
    return code


def read(path: Path) -> bytes | None:
    """The code in a file, or None if the file is missing, cut or damaged."""
    try:
        content = path.read_bytes()
    except OSError:
        return None
    with suppress(OSError):
        os.utime(path)
    checksum, code = content[:_CHECKSUM_BYTES], content[_CHECKSUM_BYTES:]
    return code if hashlib.sha256(code).digest() == checksum else None


def _remove_unused(folder: Path) -> None:
    """Go by age alone, since another installed version may be using code that this one is not."""
    oldest = time.time() - _UNUSED_SECONDS
    for path in folder.glob("*"):
        with suppress(OSError):
            if path.stat().st_mtime < oldest:
                path.unlink()
