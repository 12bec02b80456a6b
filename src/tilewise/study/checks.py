"""The checks of arguments that the study calls share."""

from collections.abc import Collection

from tilewise.base.errors import InputError, LimitError
from tilewise.base.wording import quoted

MOST_OPENERS = 30


def known(name: str, names: Collection[str], kind: str) -> str:
    """The name as it is listed, whatever its case, and with `_` taken for `-`."""
    listed = name.strip().lower().replace("_", "-")
    if listed not in names:
        raise InputError(f"Unknown {kind} {quoted(name)}. Choose from {', '.join(names)}.")
    return listed


def check_count(count: int, what: str, most: int | None = None) -> None:
    """Refuse a count below 1, or past its limit."""
    if count < 1:
        raise InputError(f"The number of {what} must be at least 1, not {count}.")
    if most is not None and count > most:
        raise LimitError(f"The number of {what} can be at most {most:,}, not {count:,}.")
