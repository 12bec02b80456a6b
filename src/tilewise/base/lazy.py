"""A cached property that lets threads work side by side."""

import functools
from collections.abc import Callable
from contextlib import nullcontext
from typing import Any, TypeVar

Value = TypeVar("Value")


class cached_property(functools.cached_property[Value]):  # noqa: N801
    """The standard one as it is from Python 3.12 on.

    Python 3.11's holds one lock for all instances of the class, so the searches of unrelated
    positions would take turns on one core.
    """

    def __init__(self, compute: Callable[[Any], Value]) -> None:
        super().__init__(compute)
        self.lock = nullcontext()
