"""Which source files a kernel's machine code can depend on."""

import functools
import hashlib
import re
from pathlib import Path

_ENGINE = Path(__file__).parents[1]
_IMPORT = re.compile(rb"from tilewise\.engine([\w.]*) import")


@functools.cache
def digest_of(file: str) -> str | None:
    """Names the text of a file and of all that it imports from the engine, if they can be read.

    That takes in the compiler, by way of the decorators.
    """
    digests: dict[Path, bytes] = {}
    waiting = [Path(file)]
    while waiting:
        path = waiting.pop()
        if path not in digests:
            try:
                digests[path], imported = _read(path)
            except OSError:
                return None
            waiting += imported
    return hashlib.sha256(b"".join(sorted(digests.values()))).hexdigest()


@functools.cache
def _read(path: Path) -> tuple[bytes, list[Path]]:
    text = path.read_bytes()
    imported = [file for module in _IMPORT.findall(text) for file in _files_of(module.decode())]
    return hashlib.sha256(text).digest(), imported


def _files_of(module: str) -> list[Path]:
    """A module's file, or all files of a package, any of which an import from it may name."""
    path = _ENGINE.joinpath(*module.split("."))
    return list(path.rglob("*.py")) if path.is_dir() else [path.with_suffix(".py")]
