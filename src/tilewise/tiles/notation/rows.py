"""Rows as people type them."""

import re
from collections import deque
from collections.abc import Iterable
from itertools import islice, takewhile

from tilewise.base.errors import RowError
from tilewise.base.messages import Mend
from tilewise.base.wording import counted, quoted
from tilewise.tiles.feedback import BETWEEN_BOARDS, Row
from tilewise.tiles.notation.marks import MARKS, SHAPE, is_tiles, with_shapes, without_gaps
from tilewise.tiles.spelling import SHORTEST_WORD, check_length

_TOKEN = re.compile(r"[^\s,;]+")
_BEFORE_SHAPES = re.compile(rf"(?P<word>[\w=+*/-]*\w)(?P<marks>{SHAPE}+)")
_EXAMPLE = Mend("A row is written as in noted=yg.g.")


def parse_rows(texts: Iterable[str | Row], *, after: int = 0) -> tuple[Row, ...]:
    """The rows in some arguments or lines. Messages number them from `after` + 1.

    >>> [str(row) for row in parse_rows(["noted:12020", "money", "🟩🟩🟩🟩🟩"])]
    ['noted=yg.g.', 'money=ggggg']
    """
    tokens = deque(row for text in texts for token in words_in(text) for row in _undotted(token))
    rows: list[Row] = []
    while tokens:
        typed = tokens.popleft()
        alone = _stands_alone(typed, tokens)
        word, tiles = (typed, "") if alone else _split(typed)
        if not tiles and tokens and tokens[0] in ("=", ":"):
            tokens.popleft()
        if not tiles and tokens and (alone or tokens[0][0] in "=:" or _mostly_tiles(tokens[0])):
            tiles = tokens.popleft().lstrip("=:")
            typed = f"{typed} {tiles}"
        try:
            rows.append(_row(word, tiles))
        except RowError as error:
            raise RowError(
                f"Row {after + len(rows) + 1}, {quoted(typed)}: {error.cause}", *error.mends
            ) from None
    return tuple(rows)


def words_in(given: object) -> list[str]:
    """The parts of a text, a row, a pair like `("noted", "yg.g.")` or a list of those."""
    if isinstance(given, list | tuple) and not isinstance(given, Row):
        return [word for part in given for word in words_in(part)]
    return _TOKEN.findall(without_gaps(with_shapes(str(given))))


def _undotted(token: str) -> list[str]:
    """Other solvers write a whole game as parse.BBYBB.clint.BBYYB."""
    parts = token.split(".")
    if len(parts) < 3 or len(parts[0]) < SHORTEST_WORD or len(set(map(len, parts))) > 1:
        return [token]
    return ["=".join(parts[start : start + 2]) for start in range(0, len(parts), 2)]


def _stands_alone(token: str, later: deque[str]) -> bool:
    """Whether a token such as 25693 or 48-32=16 is a word whose tiles follow."""
    if _is_whole_row(token) or not later:
        return False
    tiles = later[0].lstrip("=:") or "".join(islice(later, 1, 2))
    return is_tiles(tiles) and _is_whole_row(f"{token}={tiles}")


def _is_whole_row(token: str) -> bool:
    word, marks = _split(token)
    return is_tiles(marks) and {len(tiles) for tiles in _boards(marks) if tiles} == {len(word)}


def _mostly_tiles(text: str) -> bool:
    # Tiles with a slip in them get a better message as tiles than as the next row's word.
    word, tiles = _split(text)
    starts_a_row = len(word) >= SHORTEST_WORD and len(tiles) >= len(word)
    return not starts_a_row and 2 * sum(mark in MARKS for mark in text) > len(text)


def _split(token: str) -> tuple[str, str]:
    """A token's word and its marks. A word may hold an = itself."""
    if before_shapes := _BEFORE_SHAPES.fullmatch(token):
        return before_shapes["word"], before_shapes["marks"]
    if (last := max(map(token.rfind, "=:"))) >= 0:
        return token[:last], token[last + 1 :]
    word = "".join(takewhile(lambda mark: mark.isalpha() or not is_tiles(f".{mark}"), token))
    marks = token[len(word) :]
    # In noted.YGBGB the dot only separates; in crane..y.. it is a tile.
    separated = len(marks.partition(BETWEEN_BOARDS)[0]) > len(word)
    return word, marks.removeprefix(".") if separated else marks


def _boards(marks: str) -> list[str]:
    return ["".join(map(MARKS.__getitem__, part)) for part in marks.split(BETWEEN_BOARDS)]


def _row(word: str, marks: str) -> Row:
    if not word:
        raise RowError("The guess comes before its tiles.", _EXAMPLE)
    check_length(word)
    if not marks.strip(BETWEEN_BOARDS):
        raise RowError("The tiles are missing.", _EXAMPLE)
    for mark in marks:
        if mark not in MARKS and mark != BETWEEN_BOARDS:
            raise RowError(f"{mark!r} is not a tile. Use g for green, y for yellow and . for grey.")
    boards = _boards(marks)
    for number, tiles in enumerate(boards, 1):
        if tiles and len(tiles) != len(word):
            where = f" on board {number}" if boards[1:] else ""
            raise RowError(f"It has {len(word)} letters but {counted(len(tiles), 'tile')}{where}.")
    return Row(word, BETWEEN_BOARDS.join(boards))
