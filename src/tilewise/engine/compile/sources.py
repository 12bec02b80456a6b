"""Which source files a kernel's machine code can depend on."""

import functools
import hashlib
import re
from pathlib import Path

_ENGINE = Path(__file__).parents[1]
_IMPORT = re.compile(rb"^ *(?:from|import) (tilewise\.engine[\w.]*)", re.MULTILINE)


@functools.cache
def digest_of(module: str) -> str:
    """Names the text of an engine module, of all that it imports there, and of this package."""
    texts: dict[Path, bytes] = {}
    waiting = [*_files_of(module), *_files_of("tilewise.engine.compile")]
    while waiting:
        path = waiting.pop()
        if path not in texts:
            texts[path] = path.read_bytes()
            for imported in _IMPORT.findall(texts[path]):
                waiting += _files_of(imported.decode())
    return hashlib.sha256(b"".join(texts[path] for path in sorted(texts))).hexdigest()


def _files_of(module: str) -> list[Path]:
    """A module's file, or all files of a package, any of which an import from it may name."""
    path = _ENGINE.joinpath(*module.split(".")[2:])
    return list(path.rglob("*.py")) if path.is_dir() else [path.with_suffix(".py")]
