"""What every result object has in common."""

from collections.abc import Mapping
from dataclasses import fields, is_dataclass
from typing import Any

from tilewise.base.wording import counted

_LINE = 100


class Result:
    """The base of results, which are frozen dataclasses."""

    def __init_subclass__(cls) -> None:
        # A dataclass keeps a repr that its class already has. Its own could fill many screens.
        if "__repr__" not in vars(cls):
            cls.__repr__ = short_repr  # type: ignore[method-assign]

    def to_dict(self) -> dict[str, Any]:
        """The result as plain data, which is what `--json` prints."""
        return _public_fields(self)


def short_repr(result: Any) -> str:
    """A dataclass's repr, with each long collection shown by its size."""
    shown = (f"{f.name}={_short(getattr(result, f.name))}" for f in fields(result) if f.repr)
    return f"{type(result).__name__}({', '.join(shown)})"


def _short(value: Any) -> str:
    """A value's repr, or just the size of a collection that would take more than a line."""
    if isinstance(value, Mapping | tuple | list) and (len(value) > _LINE or repr(value)[_LINE:]):
        return f"<{counted(len(value), 'item')}>"
    return repr(value)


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
