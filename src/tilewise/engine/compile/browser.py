"""WebAssembly in Pyodide, which has no compiler and so loads what the site was built with."""

import ctypes
from pathlib import Path

from tilewise.base.errors import LimitError
from tilewise.engine.compile.calls import Code, Signature, code_name
from tilewise.engine.compile.deferred import Deferred

FOLDER = Path(__file__).with_name("wasm32")


def file_name(entry: Deferred, signature: Signature) -> str:
    """The file in `FOLDER` that holds an entry's code."""
    return f"{code_name(entry, signature)}.wasm"


def load(entry: Deferred, signature: Signature, sources: str | None) -> Code:
    """An entry's code. It cannot be stale, since it came in one archive with its sources."""
    path = FOLDER / file_name(entry, signature)
    if not path.exists():
        error = LimitError("This cannot be worked out in a browser. Use the tilewise command.")
        error.add_note(f"No code was built for {entry.function.__name__}{signature}")
        raise error
    library = ctypes.CDLL(str(path))
    return Code(path.stem, lambda name: ctypes.cast(library[name], ctypes.c_void_p).value or 0)
