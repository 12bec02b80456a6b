"""How long work says how far it has come, and learns that it is no longer wanted."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import NamedTuple


class Progress(NamedTuple):
    """A report from long work."""

    task: str
    """What is being done."""
    done: float | None = None
    """The share of it that is finished, where that is known."""


_listener: ContextVar[Callable[[Progress], None] | None] = ContextVar("listener", default=None)
_is_abandoned: ContextVar[Callable[[], bool]] = ContextVar("is_abandoned", default=lambda: False)


class AbandonedError(BaseException):
    """Nobody waits for this work any more. Like Ctrl-C, it is no fault for the work to handle."""


@contextmanager
def watch(listener: Callable[[Progress], None] | None) -> Iterator[None]:
    """Send the progress of the work inside this block to `listener`; None silences it."""
    token = _listener.set(listener)
    try:
        yield
    finally:
        _listener.reset(token)


@contextmanager
def until(is_abandoned: Callable[[], bool]) -> Iterator[None]:
    """End the work inside this block with AbandonedError, soon after `is_abandoned` says so."""
    token = _is_abandoned.set(is_abandoned)
    try:
        stop_if_abandoned()
        yield
    finally:
        _is_abandoned.reset(token)


def stop_if_abandoned() -> None:
    """A place at which work may end. Every report is one."""
    if _is_abandoned.get()():
        raise AbandonedError


def report(task: str, done: float | None = None) -> None:
    """Tell the listener, if there is one."""
    stop_if_abandoned()
    if listener := _listener.get():
        listener(Progress(task, done))
