"""What every result object has in common."""

from collections.abc import Mapping
from dataclasses import fields, is_dataclass
from typing import Any


class Result:
    """The base of results, which are frozen dataclasses."""

    def to_dict(self) -> dict[str, Any]:
        """The result as plain data, which is what `--json` prints."""
        return _public_fields(self)


def _public_fields(record: Any) -> dict[str, Any]:
    # A field kept out of the repr is working state, and no part of the result.
    return {f.name: _plain(getattr(record, f.name)) for f in fields(record) if f.repr}


def _plain(value: Any) -> Any:
    if isinstance(value, Result):
        return value.to_dict()
    if is_dataclass(value):
        return _public_fields(value)
    if isinstance(value, Mapping):
        return {str(key): _plain(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_plain(item) for item in value]
    return value
