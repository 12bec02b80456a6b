"""How long work says how far it has come, without knowing who listens."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import NamedTuple


class Progress(NamedTuple):
    """What is being done, and the share of it that is finished, where that is known."""

    task: str
    done: float | None = None


_listener: ContextVar[Callable[[Progress], None] | None] = ContextVar("listener", default=None)


@contextmanager
def watch(listener: Callable[[Progress], None] | None) -> Iterator[None]:
    """Send the progress of the work inside this block to `listener`; None silences it."""
    token = _listener.set(listener)
    try:
        yield
    finally:
        _listener.reset(token)


def report(task: str, done: float | None = None) -> None:
    """Tell the listener, if there is one."""
    if listener := _listener.get():
        listener(Progress(task, done))
