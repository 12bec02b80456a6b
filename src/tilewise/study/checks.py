"""The checks of arguments that the study calls share."""

from collections.abc import Collection

from tilewise.base.doubts import warn
from tilewise.base.errors import InputError
from tilewise.base.wording import quoted

MOST_POINTS = 10**6


def known(name: object, names: Collection[str], kind: str) -> str:
    """The name as it is listed, whatever its case, and with `_` taken for `-`."""
    listed = str(name).strip().lower().replace("_", "-")
    if listed not in names:
        raise InputError(f"Unknown {kind} {quoted(str(name))}. Choose from {', '.join(names)}.")
    return listed


def check_points(green: float, yellow: float, *, counting: bool) -> None:
    """Refuse what a tile cannot be worth, and warn of points that nothing is `counting`."""
    if not (abs(green) <= MOST_POINTS and abs(yellow) <= MOST_POINTS):
        raise InputError(f"Points must be numbers from {-MOST_POINTS:,} to {MOST_POINTS:,}.")
    if (green, yellow) != (3, 1) and not counting:
        warn("Points for tiles count only when scoring by points.")
