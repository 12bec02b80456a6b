"""The checks of arguments that the study calls share."""

from collections.abc import Collection

from tilewise.base.errors import InputError
from tilewise.base.wording import quoted

MOST_POINTS = 10**6


def known(name: object, names: Collection[str], kind: str) -> str:
    """The name as it is listed, whatever its case, and with `_` taken for `-`."""
    listed = str(name).strip().lower().replace("_", "-")
    if listed not in names:
        raise InputError(f"Unknown {kind} {quoted(str(name))}. Choose from {', '.join(names)}.")
    return listed


def check_points(*points: float) -> None:
    """Refuse what a tile cannot be worth."""
    if not all(abs(worth) <= MOST_POINTS for worth in points):
        raise InputError(f"Points must be numbers from {-MOST_POINTS:,} to {MOST_POINTS:,}.")
