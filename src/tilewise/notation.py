"""Rows as people type them."""

from collections.abc import Iterable

from tilewise.errors import RowError
from tilewise.feedback import Row, clean_word


def parse_rows(texts: Iterable[str | Row]) -> tuple[Row, ...]:
    """The rows in a list of arguments such as `noted=yg.g.`."""
    return tuple(_parse_row(str(text)) for text in texts)


def _parse_row(text: str) -> Row:
    word, _, tiles = text.lower().partition("=")
    row = Row(clean_word(word), tiles.replace("b", "."))
    if len(row.tiles) != len(row.word) or set(row.tiles) - set("gy."):
        raise RowError(f"Row {text!r} needs one tile, g, y or ., for each letter.")
    return row
