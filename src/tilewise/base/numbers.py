"""The check of an argument that counts something."""

from numbers import Real
from typing import Any

from tilewise.base.errors import InputError, LimitError


def whole(count: Any, what: str, most: int | None = None) -> int:
    """A count from 1 to `most` as a plain int, whichever type of number it came as."""
    is_number = isinstance(count, Real)
    if not is_number or count % 1 != 0:
        raise InputError(f"The number of {what} must be a whole number, not {count!r}.")
    number = int(count)
    if number < 1 or (most is not None and number > most):
        allowed = "at least 1" if most is None else f"from 1 to {most:,}"
        raise LimitError(f"The number of {what} must be {allowed}, not {number:,}.")
    return number
