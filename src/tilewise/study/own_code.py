"""Users' own functions: loading them, naming them, and saying where they failed."""

import runpy
import sys
import traceback
from collections.abc import Callable
from pathlib import Path
from typing import Any

from tilewise.base.errors import FileError
from tilewise.base.wording import quoted


def name_of(function: Callable[..., Any]) -> str:
    """What to call a function in a result."""
    return str(getattr(function, "__name__", type(function).__name__)).strip("<>")


def named_or_loaded(name: str) -> str | Callable[..., Any]:
    """A built-in's name as it is, or the function that `FILE.py:FUNCTION` stands for."""
    return _load(name) if ".py" in name.lower() else name


def _load(reference: str) -> Callable[..., Any]:
    file, _, name = reference.rpartition(":")
    if not file.lower().endswith(".py") or not name:
        raise FileError(f"Name the function too, as in {reference.removesuffix(':')}:choose.")
    if not Path(file).is_file():
        raise FileError(f"There is no file {file}.")
    # As when Python runs a script, the file may import its neighbours.
    sys.path.append(str(Path(file).resolve().parent))
    try:
        names = runpy.run_path(file, run_name=Path(file).stem)
    except (Exception, SystemExit) as error:
        raise FileError(f"Running {file} raised {describe(error)}.") from error
    if not callable(names.get(name)):
        raise FileError(f"{file} has no function {quoted(name)}.")
    function: Callable[..., Any] = names[name]
    return function


def describe(error: BaseException) -> str:
    """The error, and the line of the user's code that it came from."""
    text = f"{type(error).__name__}: {error}".removesuffix(": ")
    frames = traceback.extract_tb(error.__traceback__)[1:]
    own = next((frame for frame in frames if "runpy" not in frame.filename), None)
    return f"{text} ({Path(own.filename).name}, line {own.lineno})" if own else text
