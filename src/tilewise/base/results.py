"""What every result object has in common."""

import datetime
from collections.abc import Mapping
from dataclasses import dataclass, field, fields, is_dataclass
from typing import Any, dataclass_transform

from tilewise.base.wording import counted

_LINE = 100


@dataclass_transform(kw_only_default=True, frozen_default=True, field_specifiers=(field,))
class Result:
    """The base of results. Each is a frozen dataclass, which users read and need not build.

    A name has one meaning, in every result that has it:

    remaining: How many likely words fit: the listed answers.
    rare: How many other allowed words fit.
    widened: Whether only rare words fit, so that they take the place of the likely ones.
    total: A total of guesses, the winning ones included.
    distribution: How many games took each number of guesses.
    guesses_left: How many more guesses the game allows.
    feedback: A row's tiles, as in `yg.g.`.
    """

    def __init_subclass__(cls, *, eq: bool = True, kw_only: bool = True) -> None:
        dataclass(frozen=True, repr=False, eq=eq, kw_only=kw_only)(cls)

    def __repr__(self) -> str:
        return short_repr(self)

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
    if isinstance(value, datetime.date):
        return value.isoformat()
    if isinstance(value, Mapping):
        return {str(key): _plain(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_plain(item) for item in value]
    return value
