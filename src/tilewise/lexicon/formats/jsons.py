"""The words in a JSON value: arrays of words or of records, and objects keyed by word."""

import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from numbers import Real
from typing import Any

from tilewise.base.errors import FileError
from tilewise.base.wording import counted, quoted
from tilewise.files import Cell, Table
from tilewise.files.cells import check_shape
from tilewise.files.documents import parse_json
from tilewise.lexicon.formats.columns import entries_in_table
from tilewise.lexicon.formats.entries import ADD_SYMBOLS, Choices, Entries, check_count
from tilewise.lexicon.formats.roles import (
    Found,
    Listed,
    paired,
    two_lists,
    with_other_lengths,
    word_lists,
)
from tilewise.lexicon.model import HEAVIEST
from tilewise.tiles.spelling import is_word, tidy

_Rows = Sequence[Sequence[Cell]]

_COMMENT = r"//[^\n]*+|/\*(?:[^*]|\*(?!/))*+(?:\*/)?"
_GAP = rf"(?:\s++|{_COMMENT})*+"
_START = re.compile(rf"""{_GAP}(?:\{{{_GAP}["'}}]|\[{_GAP}(?:["'\[\]{{]|\Z))""")
_LOOSE = re.compile(
    r"""(?P<double>"(?:[^"\\]|\\.)*+"?)|'(?P<single>(?:[^'\\]|\\.)*+)'?"""
    rf"|[,;]{_GAP}(?=[\]}}]|\Z)|(?<=[\]}}])(?P<between>\s++)(?=[\[{{])|{_COMMENT}"
)
_ANSWERS = re.compile("answer|solution|target|secret", re.IGNORECASE)
_GUESSES = re.compile("guess|allowed|valid|accepted|other", re.IGNORECASE)
# An object with more arrays than this is one list in groups, as by first letter or by length.
_MOST_ROLES = 4


def looks_like_json(text: str) -> bool:
    """Whether the text starts as an array or an object does, and a title in brackets does not."""
    return _START.match(text) is not None


def entries_in_json(text: str, name: str, choices: Choices) -> Entries:
    """The entries of the one list in the text, or of its answers and its guesses."""
    value = _parse(text, name)
    found = [one for one in _lists_in(value, "", name, choices) if one.entries.words]
    wanted = [one for one in found if choices.column and one.label == _label(choices.column)]
    if len(wanted or found) == 1:
        return (wanted or found)[0].entries
    answers, guesses = (
        [Listed(one, list(one.entries.words)) for one in found if role.search(one.label)]
        for role in (_ANSWERS, _GUESSES)
    )
    if len(answers) == len(guesses) == 1 and answers[0].found is not guesses[0].found:
        return paired(answers[0], guesses[0], "its key says so")
    lists = word_lists(found, choices)
    if len(lists) == 2:
        return with_other_lengths(two_lists(*lists), found, choices)
    if len(lists) == 1:
        entries = replace(lists[0].found.entries, notes=(f"The words are {lists[0]}.",))
        return with_other_lengths(entries, found, choices)
    if not found:
        raise FileError(f"{name} holds no list of words. {ADD_SYMBOLS}")
    labels = ", ".join(one.label for one in found[:_MOST_ROLES])
    raise FileError(
        f"{name} has {counted(len(found), 'list')}: {labels}. Name one key with --column."
    )


def _parse(text: str, name: str) -> Any:
    """JSON, also once cut from a script or edited by hand, or with a value on each line."""
    try:
        return parse_json(text, name)
    except FileError as error:
        try:
            values = parse_json(f"[{_LOOSE.sub(_strict, text)}]", name)
        except FileError:
            raise error from None
    return values[0] if len(values) == 1 else values


def _strict(loose: re.Match[str]) -> str:
    if loose["single"] is not None:
        return json.dumps(loose["single"].replace("\\'", "'"))
    return loose["double"] or ("," if loose["between"] else "")


def _label(key: str) -> str:
    return f"the list {quoted(key)}" if key else "the list"


def _lists_in(value: Any, key: str, name: str, choices: Choices) -> Iterator[Found]:
    if not isinstance(value, list | dict) or not value:
        return
    check_count(name, len(value))
    members = list(value.values()) if isinstance(value, dict) else value
    if isinstance(value, list) and not any(map(_is_nested, members)):
        if any(isinstance(member, str) for member in members):
            yield Found(_label(key), Entries([str(as_cell(member)) for member in members]))
    elif _is_grouped(members):
        words = [word for group in members for word in group]
        yield from _lists_in(words, key, name, choices)
    elif rows := _records(value, name):
        yield Found(_label(key), entries_in_table(Table(rows), name, choices))
    else:
        keys = value if isinstance(value, dict) else map(str, range(1, len(value) + 1))
        for inner, member in zip(keys, members, strict=True):
            yield from _lists_in(member, inner, name, choices)


def _is_nested(value: Any) -> bool:
    return isinstance(value, (list, dict))


def _is_grouped(members: list[Any]) -> bool:
    if len(members) <= _MOST_ROLES or not all(isinstance(group, list) for group in members):
        return False
    # Arrays of one size are a table's rows.
    uneven = len(set(map(len, members))) > 1
    return uneven and all(isinstance(w, str) and is_word(w) for group in members for w in group)


def _records(value: list[Any] | dict[str, Any], name: str) -> _Rows | None:
    """The value as the rows of a table, if it is one."""
    if isinstance(value, dict):
        if not any(map(_is_nested, value.values())):
            return _pairs(value)
        if len(value) <= _MOST_ROLES or not all(isinstance(v, dict) for v in value.values()):
            return _parallel_arrays(value)
        value = [{"word" if is_word(key) else "key": key} | row for key, row in value.items()]
    if all(isinstance(row, dict) for row in value):
        header = list(dict.fromkeys(key for row in value for key in row))
        check_shape(name, len(value), len(value) * len(header))
        if any(isinstance(cell, str) for cell in value[0].values()):
            return [list(header), *([as_cell(row.get(key)) for key in header] for row in value)]
    elif all(isinstance(row, list) for row in value):
        has_numbers = any(isinstance(cell, int | float) for cell in value[-1])
        if has_numbers or len(value) > _MOST_ROLES:
            return [list(map(as_cell, row)) for row in value]
    return None


def _pairs(value: dict[str, Any]) -> _Rows | None:
    """`{"cigar": 120}`, `{"cigar": true}` or `{"2021-06-19": "cigar"}`, but not settings."""
    if len({type(as_cell(member)) for member in value.values() if member is not None}) > 1:
        return None
    if all(member is None or member is True for member in value.values()):
        return [(tidy(key),) for key in value]
    return [(tidy(key), as_cell(member)) for key, member in value.items()]


def _parallel_arrays(value: dict[str, Any]) -> _Rows | None:
    """`{"word": [...], "count": [...]}`, or the same with each column keyed by row."""
    columns = [list(v.values()) if isinstance(v, dict) else v for v in value.values()]
    if not all(isinstance(c, list) and c and len(c) == len(columns[0]) for c in columns):
        return None
    if {type(as_cell(column[0])) for column in columns} != {str, float}:
        return None
    return [list(value), *(list(map(as_cell, row)) for row in zip(*columns, strict=True))]


def as_cell(value: Any) -> Cell:
    """A value as a table would hold it."""
    if isinstance(value, str):
        return tidy(value)
    if isinstance(value, bool):
        # A spreadsheet has been here, and took FALSE or TRUE for a truth value.
        return str(value).lower()
    if isinstance(value, Real):
        return float(value) if value < HEAVIEST and not value <= -HEAVIEST else ""
    return ""
