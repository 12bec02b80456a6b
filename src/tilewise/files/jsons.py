"""The arrays, records and objects in JSON, as sheets."""

import json
import re
from collections.abc import Iterator, Sequence
from typing import Any

from tilewise.base.errors import FileError
from tilewise.files.documents import parse_json
from tilewise.files.sheets import Cells, Sheet, as_cell, check_shape
from tilewise.tiles.spelling import is_word

_COMMENT = r"//[^\n]*+|/\*(?:[^*]|\*(?!/))*+(?:\*/)?"
_GAP = rf"(?:\s++|{_COMMENT})*+"
_START = re.compile(rf"""{_GAP}(?:\{{{_GAP}["'}}]|\[(?!\[\d+-){_GAP}(?:["'\[\]{{]|\Z))""")
_LOOSE = re.compile(
    r"""(?P<double>"(?:[^"\\]|\\.)*+"?)|'(?P<single>(?:[^'\\]|\\.)*+)'?"""
    rf"|[,;]{_GAP}(?=[\]}}]|\Z)|(?<=[\]}}])(?P<between>\s++)(?=[\[{{])|{_COMMENT}"
)
_FIELD = re.compile(r"[a-z]_[a-z]|[a-z][A-Z][a-z]")  # print_date or printDate, which no word is
# More members than this are rows or groups, as by first letter. Fewer each have a role.
_MOST_ROLES = 4
_MOST_IN_A_CELL = 64


def looks_like_json(text: str) -> bool:
    """Whether the text starts as an array or an object does, and a title in brackets does not."""
    return _START.match(text) is not None


def json_sheets(text: str, name: str) -> list[Sheet]:
    """The sheets of JSON, also once cut from a script or edited, or with a value on each line."""
    try:
        value = parse_json(text, name)
    except FileError as error:
        try:
            values = parse_json(f"[{_LOOSE.sub(_strict, text)}]", name)
        except FileError:
            raise error from None
        value = values[0] if len(values) == 1 else values
    return list(_sheets(value, "", name))


def _strict(loose: re.Match[str]) -> str:
    if loose["single"] is not None:
        return json.dumps(loose["single"].replace("\\'", "'"))
    return loose["double"] or ("," if loose["between"] else "")


def _sheets(value: Any, key: str, name: str) -> Iterator[Sheet]:
    if not _is_nested(value) or not value:
        return
    check_shape(name, len(value), len(value))
    members = list(value.values()) if isinstance(value, dict) else value
    if isinstance(value, list) and not any(map(_is_nested, members)):
        if any(isinstance(member, str) for member in members):
            yield Sheet([(as_cell(member),) for member in members], key, shape="array")
    elif _is_grouped(members):
        yield from _sheets([word for group in members for word in group], key, name)
    elif rows := _keyed_rows(value, name) if isinstance(value, dict) else _rows(value, name):
        yield Sheet(rows, key, shape="records")
    else:
        if isinstance(value, dict):
            yield Sheet([tuple(value), tuple(map(_cell, members))], key, shape="object")
        keys = value if isinstance(value, dict) else map(str, range(1, len(value) + 1))
        for inner, member in zip(keys, members, strict=True):
            yield from _sheets(member, inner, name)


def _is_nested(value: Any) -> bool:
    return isinstance(value, (list, dict))


def _cell(value: Any) -> str:
    """A short array, such as a game's guesses, is one cell."""
    is_short = isinstance(value, list) and len(value) <= _MOST_IN_A_CELL
    return " ".join(map(as_cell, value)).strip() if is_short else as_cell(value)


def _is_grouped(members: list[Any]) -> bool:
    if len(members) <= _MOST_ROLES or not all(isinstance(group, list) for group in members):
        return False
    # Arrays of one size are a table's rows.
    uneven = len(set(map(len, members))) > 1
    return uneven and all(isinstance(w, str) and is_word(w) for group in members for w in group)


def _rows(value: list[Any], name: str) -> Sequence[Cells] | None:
    if all(isinstance(row, dict) for row in value):
        header = tuple(dict.fromkeys(key for row in value for key in row))
        check_shape(name, len(value), len(value) * len(header))
        if not all(map(_is_nested, value[0].values())):
            return [header, *(tuple(_cell(row.get(key)) for key in header) for row in value)]
    elif all(isinstance(row, list) for row in value):
        has_numbers = any(isinstance(cell, int | float) for cell in value[-1])
        if has_numbers or len(value) > _MOST_ROLES:
            return [tuple(map(as_cell, row)) for row in value]
    return None


def _keyed_rows(value: dict[str, Any], name: str) -> Sequence[Cells] | None:
    members = list(value.values())
    if not any(map(_is_nested, members)):
        # `{"cigar": 120}`, `{"cigar": true}` or `{"2021-06-19": "cigar"}`, but not one record.
        if all(member is None or member is True for member in members):
            return [(as_cell(key),) for key in value]
        alike = len({isinstance(member, str) for member in members if member is not None}) == 1
        one_record = isinstance(members[0], str) and not any(map(str.isdecimal, "".join(value)))
        pairs = [(as_cell(key), as_cell(member)) for key, member in value.items()]
        has_fields = len(value) <= _MOST_ROLES or (
            len(value) <= _MOST_IN_A_CELL and any(map(_FIELD.search, value))
        )
        return pairs if alike and not (one_record and has_fields) else None
    if all(isinstance(member, dict) for member in members):
        dated = all(key[:1].isdecimal() and not key.isdecimal() for key in value)
        if dated or len(value) > _MOST_ROLES:
            heading = "date" if dated else "word" if all(map(is_word, value)) else "key"
            return _rows([{heading: key} | row for key, row in value.items()], name)
    # `{"word": [...], "count": [...]}`, or the same with each column keyed by row.
    columns = [list(member.values()) if isinstance(member, dict) else member for member in members]
    if not all(isinstance(it, list) and it and len(it) == len(columns[0]) for it in columns):
        return None
    if {type(it[0]) for it in columns} not in ({str, int}, {str, float}, {str, int, float}):
        return None
    return [tuple(value), *(tuple(map(as_cell, row)) for row in zip(*columns, strict=True))]
