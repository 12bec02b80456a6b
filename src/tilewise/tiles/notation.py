"""Rows as people type them, and the squares that they share.

Words keep the case that they were typed in, since only a game's own letters can tell what a
capital I stands for.
"""

import re
import warnings
from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import takewhile

from tilewise.base.errors import RowError, TilewiseWarning
from tilewise.base.wording import counted, quoted
from tilewise.tiles.feedback import GREEN, GREY, YELLOW, Row
from tilewise.tiles.spelling import LONGEST_WORD, SHORTEST_WORD, clean_word, tidy

# Orange and blue are the high-contrast theme's green and yellow.
_SQUARES = {"🟩": GREEN, "🟧": GREEN, "🟨": YELLOW, "🟦": YELLOW} | dict.fromkeys("⬛⬜◼◻", GREY)
_TILES = (
    _SQUARES
    | dict.fromkeys("gG2", GREEN)
    | dict.fromkeys("yY1", YELLOW)
    | dict.fromkeys(".bBxXwW-_0·–", GREY)
    # What a phone makes of three dots and of two dashes.
    | {"…": GREY * 3, "—": GREY * 2}
)
_SQUARE_NAMES = {
    "green": "🟩",
    "orange": "🟧",
    "yellow": "🟨",
    "blue": "🟦",
    "black": "⬛",
    "white": "⬜",
}

_SQUARE = f"[{''.join(_SQUARES)}]"
_SHORTCODE = re.compile(rf":(?:large_)?({'|'.join(_SQUARE_NAMES)})_(?:large_)?square:")
_GAP_IN_SQUARES = re.compile(rf"(?<={_SQUARE})[^\S\r\n]+(?={_SQUARE})")
_RUN_OF_SQUARES = re.compile(f"{_SQUARE}+")
_TOKEN = re.compile(r"[^\s,;]+")
_HEADER = re.compile(r"(?<![\w/])(?P<used>\d\d?|[Xx])/(?P<allowed>\d\d?)(?![\w/])(?P<star>\\?\*)?")


def parse_rows(texts: Iterable[str | Row], *, after: int = 0) -> tuple[Row, ...]:
    """The rows in some arguments or lines. Messages number them from `after` + 1.

    >>> [str(row) for row in parse_rows(["noted:12020", "money", "🟩🟩🟩🟩🟩"])]
    ['noted=yg.g.', 'money=ggggg']
    """
    tokens = deque(token for text in texts for token in _tokens(_as_text(text)))
    rows: list[Row] = []
    while tokens:
        typed = tokens.popleft()
        word, tiles = _split(typed)
        if not tiles and tokens and tokens[0] in ("=", ":"):
            tokens.popleft()
        if not tiles and tokens and (tokens[0][0] in "=:" or _mostly_tiles(tokens[0])):
            tiles = tokens.popleft().lstrip("=:")
            typed = f"{typed} {tiles}"
        try:
            rows.append(_row(word, tiles))
        except RowError as error:
            raise RowError(f"Row {after + len(rows) + 1}, {quoted(typed)}: {error}") from None
    return tuple(rows)


def _as_text(given: object) -> str:
    """A row, a pair like `("noted", "yg.g.")` or a list of either, as it would be typed."""
    if isinstance(given, list | tuple) and not isinstance(given, Row):
        return " ".join(map(_as_text, given))
    return str(given)


def is_tiles(text: str) -> bool:
    """Whether the text is nothing but tiles, in any spelling."""
    return bool(text) and all(mark in _TILES for mark in text)


def _mostly_tiles(text: str) -> bool:
    # Tiles with a slip in them get a better message as tiles than as the next row's word.
    word, tiles = _split(text)
    starts_a_row = len(word) >= SHORTEST_WORD and len(tiles) >= len(word)
    return not starts_a_row and 2 * sum(mark in _TILES for mark in text) > len(text)


def _with_squares(text: str) -> str:
    return _SHORTCODE.sub(lambda code: _SQUARE_NAMES[code[1]], tidy(text))


def _tokens(text: str) -> list[str]:
    return _TOKEN.findall(_GAP_IN_SQUARES.sub("", _with_squares(text)))


def _split(token: str) -> tuple[str, str]:
    if len(parts := re.split("[=:]", token, maxsplit=1)) == 2:
        return parts[0], parts[1]
    word = "".join(takewhile(lambda mark: mark.isalpha() or mark not in _TILES, token))
    tiles = token[len(word) :]
    # In noted.YGBGB the dot only separates; in crane..y.. it is a tile.
    return word, tiles.removeprefix(".") if len(tiles) > len(word) else tiles


def _row(word: str, marks: str) -> Row:
    if not word:
        raise RowError("The guess comes before its tiles, as in noted=yg.g.")
    clean_word(word)
    if not marks:
        example = "yg".ljust(len(word), GREY)
        raise RowError(f"The tiles are missing. Write them as in {word}={example}")
    for mark in marks:
        if mark not in _TILES:
            raise RowError(f"{mark!r} is not a tile. Use g for green, y for yellow and . for grey.")
    tiles = "".join(_TILES[mark] for mark in marks)
    if len(tiles) != len(word):
        raise RowError(f"It has {len(word)} letters but {counted(len(tiles), 'tile')}.")
    return Row(word, tiles)


@dataclass(frozen=True)
class Share:
    """What a share text holds: rows of tiles, whether a star marked hard mode, and any words.

    `words` are those written beside the squares, if every row has one.
    """

    tiles: tuple[str, ...]
    hard: bool = False
    words: tuple[str, ...] = ()

    def rows(self, words: Iterable[str] = ()) -> tuple[Row, ...]:
        """The squares paired with the words played, in order.

        Fewer words give the game as it stood after them, with a warning unless only the
        winning word is left out.
        """
        played = [token for text in words for token in _tokens(text)] or self.words
        tally = f"{counted(len(self.tiles), 'row')} of squares and {counted(len(played), 'word')}"
        if not 0 < len(played) <= len(self.tiles):
            raise RowError(f"There are {tally}. Give the word that was played in each row.")
        if any(set(tiles) != {GREEN} for tiles in self.tiles[len(played) :]):
            _warn(f"There are {tally}, so the later squares are left out.")
        for word in played:
            if "=" in word:
                raise RowError("The share text gives the tiles. Give the words alone.")
            clean_word(word)
        return parse_rows(map(Row, played, self.tiles))


def has_squares(text: str) -> bool:
    """Whether the text holds coloured squares, or the codes that chat programs turn them into."""
    return _RUN_OF_SQUARES.search(_with_squares(text)) is not None


def is_share_header(line: str) -> bool:
    """Whether the line is like `Wordle 1,234 3/6*`."""
    return _HEADER.search(line) is not None


def parse_share(text: str) -> Share:
    """The squares in a share text, whatever a chat program has put around them.

    >>> parse_share("Wordle 1,234 2/6*\\n\\n🟨🟩⬛🟩⬛\\n🟩🟩🟩🟩🟩")
    Share(tiles=('yg.g.', 'ggggg'), hard=True, words=())
    """
    lines = _with_squares(text).splitlines()
    found = [(number, run) for number, line in enumerate(lines) for run in _runs(line)]
    if not found:
        raise RowError("The share text holds no row of squares, such as 🟨🟩⬛🟩⬛.")
    tiles = tuple("".join(_SQUARES[square] for square in run) for _, run in found)
    _check_one_game(tiles)
    words = tuple(_word_beside(lines[number], len(run)) for number, run in found)
    header = _header(lines[: found[0][0] + 1])
    if header:
        used = int(header["used"] if header["used"].isdigit() else header["allowed"])
        if used != len(tiles):
            _warn(f"The header says {header[0]}, but the grid has {counted(len(tiles), 'row')}.")
    one_a_line = len(dict(found)) == len(found)
    return Share(tiles, bool(header and header["star"]), words if all(words) and one_a_line else ())


def _runs(line: str) -> list[str]:
    """The rows on one line: chat programs both space squares out and join lines together."""
    runs = _RUN_OF_SQUARES.findall(line)
    if all(len(run) == 1 for run in runs):
        runs = _RUN_OF_SQUARES.findall(_GAP_IN_SQUARES.sub("", line))
    return [run for run in runs if len(run) >= SHORTEST_WORD]


def _check_one_game(tiles: tuple[str, ...]) -> None:
    for number, row in enumerate(tiles, 1):
        if len(row) > LONGEST_WORD:
            raise RowError(
                f"Row {number} of the share text has {len(row):,} squares, and words have at "
                f"most {LONGEST_WORD} letters. Put each row on a line of its own."
            )
        if len(row) != len(tiles[0]):
            raise RowError(
                f"Row {number} of the share text has {len(row)} squares, "
                f"but row 1 has {len(tiles[0])}."
            )
        if set(row) == {GREEN} and number < len(tiles):
            raise RowError(f"The share text goes on after a win in row {number}. Give one game.")


def _word_beside(line: str, length: int) -> str:
    words = re.findall(r"[^\W\d_]+", line)
    return words[0] if len(words) == 1 and len(words[0]) == length else ""


def _header(lines: list[str]) -> re.Match[str] | None:
    """The score nearest above the squares: a chat's own dates come earlier."""
    scores = deque((score for line in lines for score in _HEADER.finditer(line)), maxlen=1)
    return scores[0] if scores else None


def _warn(message: str) -> None:
    warnings.warn(message, TilewiseWarning, stacklevel=3)
