"""Gathering the library's warnings for the request that caused them."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any

from tilewise.base.errors import TilewiseWarning

# `catch_warnings` is shared by all threads, so it would give one visitor another's warnings.
_gathered: ContextVar[list[str]] = ContextVar("gathered")
_show_as_before = warnings.showwarning


@contextmanager
def gathered_warnings() -> Iterator[list[str]]:
    """A list that takes the warnings of this block and its worker threads, each one once."""
    if warnings.showwarning is not _show:
        warnings.simplefilter("always", TilewiseWarning)
        warnings.showwarning = _show
    messages: list[str] = []
    token = _gathered.set(messages)
    try:
        yield messages
    finally:
        _gathered.reset(token)


def _show(message: Warning | str, category: type[Warning], *where: Any, **more: Any) -> None:
    messages = _gathered.get(None)
    if messages is None or not issubclass(category, TilewiseWarning):
        _show_as_before(message, category, *where, **more)
    elif str(message) not in messages:
        messages.append(str(message))
