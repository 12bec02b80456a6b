"""A column of numbers, as any country's spreadsheet writes it."""

import math
import re
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

_PADDING = re.compile(r"[\s'’_%]")


def _style(thousands: str, point: str) -> re.Pattern[str]:
    # Groups of two are India's.
    whole = rf"[1-9]\d{{0,2}}(?:\{thousands}\d\d)*(?:\{thousands}\d{{3}})+|\d*"
    return re.compile(rf"[-+]?(?=\{point}?\d)(?:{whole})(?:\{point}\d*)?(?:[eE][-+]?\d+)?")


_STYLES = {".": _style(",", "."), ",": _style(".", ",")}
_AS_PYTHON = {".": str.maketrans("", "", ","), ",": str.maketrans(",", ".", ".")}
_LONGEST = 60


class Numbers(NamedTuple):
    """A column's values, None for each gap, and the place of one that reads two ways."""

    values: list[float | None]
    ambiguous: int | None = None


def read_numbers(cells: Sequence[str], separator: str | None) -> Numbers:
    """The numbers in a column. 1,234 can be read two ways, so the other cells decide."""
    point = [_number(cell, ".") for cell in cells]
    if all(map(str.isdecimal, cells)):
        return Numbers(point)
    comma = [_number(cell, ",") for cell in cells]
    if point == comma or point.count(None) != comma.count(None):
        return Numbers(min(point, comma, key=lambda values: values.count(None)))
    # Three digits after every mark suggest thousands, but a country that separates its cells
    # with commas has decimal points.
    thousands_first = sum(filter(None, point)) > sum(filter(None, comma))
    likely, other = (point, comma) if thousands_first or separator == "," else (comma, point)
    if _descending(likely) != _descending(other):
        return Numbers(likely if _descending(likely) else other)
    # In a column that mixes the styles, some cells have only one reading.
    differ = [a != b and None not in (a, b) for a, b in zip(point, comma, strict=True)]
    # If every number has the mark, both readings give the same weights.
    return Numbers(likely, differ.index(True) if any(differ) and not all(differ) else None)


def is_number(cell: str) -> bool:
    """Whether the cell is a number in either style."""
    return any(_number(cell, point) is not None for point in _STYLES)


def _number(cell: str, point: str) -> float | None:
    if len(cell) > _LONGEST:
        return None
    if cell.isdecimal():
        return float(cell)
    bare = _PADDING.sub("", cell)
    if not _STYLES[point].fullmatch(bare):
        return None
    value = float(bare.translate(_AS_PYTHON[point]))
    return value if math.isfinite(value) else None


def _descending(values: Sequence[float | None]) -> bool:
    return all(a >= b for a, b in pairwise(value for value in values if value is not None))
