"""How the library says that something is odd, and how a face hears of it."""

import sys
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from tilewise.base.errors import TilewiseWarning
from tilewise.base.messages import Mend

Listener = Callable[[TilewiseWarning], object]

# Python's own filters are shared by all threads, so they would give one visitor another's warnings.
_listener: ContextVar[Listener | None] = ContextVar("listener", default=None)


def warn(cause: str, *mends: Mend) -> None:
    """Tell the face that listens or, without one, warn the program that called tilewise."""
    warning = TilewiseWarning(cause, *mends)
    if listener := _listener.get():
        listener(warning)
    else:
        warnings.warn(warning, stacklevel=_depth_of_the_caller())


@contextmanager
def warnings_to(listener: Listener) -> Iterator[None]:
    """Send the warnings of this block, and of its worker threads, to `listener`."""
    token = _listener.set(listener)
    try:
        yield
    finally:
        _listener.reset(token)


@contextmanager
def gathered_warnings() -> Iterator[list[TilewiseWarning]]:
    """A list that takes the warnings of this block, so that nobody else hears them."""
    gathered: list[TilewiseWarning] = []
    with warnings_to(gathered.append):
        yield gathered


def _depth_of_the_caller() -> int:
    frame, depth = sys._getframe(1), 1
    while frame.f_back and frame.f_globals.get("__name__", "").startswith("tilewise."):
        frame, depth = frame.f_back, depth + 1
    return depth
