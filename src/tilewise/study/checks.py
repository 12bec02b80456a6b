"""The check of a name that the study calls share."""

from collections.abc import Collection

from tilewise.base.errors import InputError
from tilewise.base.wording import quoted


def known(name: str, names: Collection[str], kind: str) -> str:
    """The name as it is listed, whatever its case, and with `_` taken for `-`."""
    listed = name.strip().lower().replace("_", "-")
    if listed not in names:
        raise InputError(f"Unknown {kind} {quoted(name)}. Choose from {', '.join(names)}.")
    return listed
