"""Declaring a request's parameters and their limits, and reading them from a query string."""

import math
from collections.abc import Mapping
from dataclasses import MISSING, dataclass, field, fields
from functools import cache
from types import NoneType, UnionType
from typing import (
    Annotated,
    Any,
    Literal,
    Self,
    Union,
    dataclass_transform,
    get_args,
    get_origin,
    get_type_hints,
)
from urllib.parse import parse_qs

from tilewise.base.errors import InputError, LimitError
from tilewise.base.wording import quoted, series

_TRUTH = {
    **dict.fromkeys(("true", "t", "yes", "y", "on", "1"), True),
    **dict.fromkeys(("false", "f", "no", "n", "off", "0"), False),
}


@dataclass(frozen=True)
class Size:
    """Annotates `str` or `bytes`: what a player would call one, and how long it may be."""

    called: str
    longest: int
    example: str | None = None


@dataclass(frozen=True)
class Parameter:
    """All that is declared of one parameter. Reading and the OpenAPI document both follow it."""

    name: str
    kind: type
    default: Any
    repeated: bool
    choices: tuple[str, ...]
    size: Size | None
    about: str = ""
    called: str | None = None
    least: float | None = None
    most: float | None = None
    times: int = 1
    example: object = None

    def read(self, texts: list[str]) -> Any:
        """The value of these texts. Of a parameter that is not repeated, the last one counts."""
        if not self.repeated:
            return self._one(texts[-1])
        if len(texts) > self.times:
            things = self.called or f"values of {self.name}"
            raise LimitError(f"There can be at most {self.times} {things}, not {len(texts)}.")
        return tuple(map(self._one, texts))

    def check_length(self, length: int) -> None:
        """Refuse a text or a body that is past its size."""
        if self.size and length > self.size.longest:
            unit = "bytes" if self.kind is bytes else "characters"
            raise LimitError(f"{self.size.called} can have at most {self.size.longest:,} {unit}.")

    def _one(self, text: str) -> object:
        self.check_length(len(text))
        if self.choices and text not in self.choices:
            raise self._refusal(series(self.choices, "or"), text)
        if self.kind is bool:
            if text.lower() not in _TRUTH:
                raise self._refusal("true or false", text)
            return _TRUTH[text.lower()]
        return text if self.kind is str else self._number(text)

    def _number(self, text: str) -> float:
        assert self.least is not None and self.most is not None, f"{self.name} needs limits"
        try:
            number = float(text)
        except ValueError:
            number = math.nan
        if self.least <= number <= self.most and self.kind(number) == number:
            return int(number) if self.kind is int else number
        noun = "a whole number" if self.kind is int else "a number"
        raise self._refusal(f"{noun} from {self.least:,} to {self.most:,}", text)

    def _refusal(self, wanted: str, text: str) -> InputError:
        subject = self.called if self.called and not self.repeated else f"The value of {self.name}"
        return InputError(f"{subject} must be {wanted}, not {quoted(text)}.")


def parameter(
    default: Any = MISSING,
    about: str = "",
    *,
    called: str | None = None,
    least: float | None = None,
    most: float | None = None,
    example: object = None,
) -> Any:
    """A parameter that is given once. A number needs its limits; `called` begins a refusal."""
    facts = {"about": about, "called": called, "least": least, "most": most, "example": example}
    return field(default=default, metadata=facts)


def several(about: str, times: int, called: str | None = None, *, name: str | None = None) -> Any:
    """A parameter that may be repeated, or left out. `called` is a plural, such as "rows"."""
    facts = {"about": about, "times": times, "called": called}
    return field(default=(), metadata=facts | ({"name": name} if name else {}))


@dataclass_transform(kw_only_default=True)
class Query:
    """A request's parameters, as annotated fields. One of type `bytes` is the request's body."""

    def __init_subclass__(cls) -> None:
        dataclass(frozen=True, kw_only=True)(cls)

    @classmethod
    @cache
    def parameters(cls) -> Mapping[str, Parameter]:
        """The parameters, by the attributes that hold them."""
        return _declared_by(cls)

    @classmethod
    def read(cls, query_string: str, body: bytes = b"") -> Self:
        """Check a request against what this class declares."""
        given, values = parse_qs(query_string, keep_blank_values=True), dict[str, Any]()
        for attribute, declared in cls.parameters().items():
            if declared.kind is bytes:
                declared.check_length(len(body))
                values[attribute] = body
            elif declared.name in given:
                values[attribute] = declared.read(given.pop(declared.name))
            elif declared.default is MISSING:
                raise InputError(f"The request has no {declared.name}.")
        for name in given:
            raise InputError(f"The request has an unknown setting, {quoted(name)}.")
        return cls(**values)


def _declared_by(query: Any) -> Mapping[str, Parameter]:
    types = get_type_hints(query, include_extras=True)
    declared = {}
    for it in fields(query) if types else ():
        kind, size, choices = types[it.name], None, ()
        if get_origin(kind) in (Union, UnionType):
            [kind] = (option for option in get_args(kind) if option is not NoneType)
        if repeated := get_origin(kind) is tuple:
            kind = get_args(kind)[0]
        if get_origin(kind) is Annotated:
            kind, size = get_args(kind)
        if get_origin(kind) is Literal:
            kind, choices = str, get_args(kind)
        assert size or choices or kind not in (str, bytes), f"{it.name} needs a Size"
        facts = {"name": it.name, **it.metadata}
        declared[it.name] = Parameter(
            kind=kind, default=it.default, repeated=repeated, choices=choices, size=size, **facts
        )
    return declared
