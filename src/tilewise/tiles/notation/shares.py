"""The text that games give to share, as chat programs pass it on."""

import datetime
import re
from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass, field

from tilewise.base.doubts import warn
from tilewise.base.errors import RowError
from tilewise.base.wording import counted
from tilewise.tiles.feedback import BETWEEN_BOARDS, GREY, Row, is_win
from tilewise.tiles.notation.blocks import ABREAST, on_boards
from tilewise.tiles.notation.headings import HEADER, puzzle_day, wordle_headings
from tilewise.tiles.notation.marks import ROUND_SHAPES, SHAPE, SHAPES, with_shapes, without_gaps
from tilewise.tiles.notation.rows import parse_rows, words_in
from tilewise.tiles.spelling import LONGEST_WORD, SHORTEST_WORD, USUAL_LENGTH, check_length

_RUN = re.compile(f"{SHAPE}+")
_BOARDS_OF = {"dordle": 2, "quordle": 4, "octordle": 8, "sedecordle": 16}
_GAME_ON_BOARDS = re.compile(rf"\b({'|'.join(_BOARDS_OF)})\b", re.IGNORECASE)
_SEQUENCE = re.compile(r"(?i)\b(?:daily sequence|sequence \w+ordle|(?:qu|oct)ordle sequence)\b")


@dataclass(frozen=True)
class Share:
    """What a share text holds: rows of tiles, whether a star marked hard mode, and any words.

    `words` are those written beside the squares, if every row has one. Wordle's number gives `day`.
    """

    tiles: tuple[str, ...]
    hard: bool = False
    words: tuple[str, ...] = ()
    day: datetime.date | None = None
    archive: bool = field(default=False, repr=False)
    """Whether its heading says that the puzzle was played after its day."""

    @property
    def boards(self) -> int:
        """How many boards the game had."""
        return self.tiles[0].count(BETWEEN_BOARDS) + 1

    def rows(self, words: Iterable[str] = ()) -> tuple[Row, ...]:
        """The squares paired with the words played, in order.

        Fewer words give the game as it stood after them, with a warning unless only the
        winning word is left out.
        """
        played = words_in(list(words)) or self.words
        tally = f"{counted(len(self.tiles), 'row')} of squares and {counted(len(played), 'word')}"
        if not 0 < len(played) <= len(self.tiles):
            raise RowError(f"There are {tally}. Give the word that was played in each row.")
        for word in played:
            if "=" in word and len(word) != len(self.tiles[0].partition(BETWEEN_BOARDS)[0]):
                raise RowError("The squares give the tiles. Give the words alone.")
            check_length(word)
        if not all(is_win(tiles) for tiles in self.tiles[len(played) :]):
            warn(f"There are {tally}, so the later squares are left out.")
        return parse_rows(map(Row, played, self.tiles))


def is_share_header(line: str) -> bool:
    """Whether the line is like `Wordle 1,234 3/6*` or `Daily Quordle 1234`."""
    return bool(HEADER.search(line) or _GAME_ON_BOARDS.search(line))


def parse_share(text: str) -> Share:
    """The squares in a share text, whatever a chat program has put around them.

    >>> parse_share("Wordle 1,234 2/6*\\n\\n🟨🟩⬛🟩⬛\\n🟩🟩🟩🟩🟩")
    Share(tiles=('yg.g.', 'ggggg'), hard=True, words=(), day=datetime.date(2024, 11, 4))
    """
    texts = _without_ornaments(with_shapes(text)).splitlines()
    lines = {number: runs for number, line in enumerate(texts) if (runs := _runs(line))}
    if _SEQUENCE.search(text):
        raise RowError("This is a share of Sequence, whose boards open one by one. It is not read.")
    if not lines and (named := _GAME_ON_BOARDS.search(text)):
        raise RowError(
            f"This {named[1].title()} share has only the scores, and no squares for the guesses. "
            "Share the game again in the form that has them."
        )
    if not lines:
        raise RowError("The share text holds no row of squares, such as 🟨🟩⬛🟩⬛.")
    above = "\n".join(texts[: min(lines) + 1])
    # The score nearest above the squares, since a chat's own dates come earlier.
    header = next(iter(deque(HEADER.finditer(above), maxlen=1)), None)
    used = header and int(header["used"] if header["used"].isdigit() else header["allowed"])
    runs = [run for line in lines.values() for run in line]
    # A chat may well speak of Quordle above a grid of one board.
    if (named := _GAME_ON_BOARDS.search(above)) and sum(map(len, lines[min(lines)])) > USUAL_LENGTH:
        lines = {number: _cut(line, USUAL_LENGTH) for number, line in lines.items()}
        return Share(on_boards(lines, _BOARDS_OF[named[1].lower()]))
    if len(lines) > 1 and {*map(len, lines.values())} == {ABREAST} and used != len(runs):
        return Share(on_boards(lines))
    tiles = _unjoined(runs, used)
    _check_one_game(tiles)
    if header and used != len(tiles):
        warn(f"The header says {header[0]}, but the grid has {counted(len(tiles), 'row')}.")
    words = tuple(_word_beside(texts[number], len(tiles[0])) for number in lines)
    each_has_one = all(words) and len(words) == len(tiles)
    hard = bool(header and header["star"])
    archive = any(heading.archive for heading in wordle_headings(above))
    return Share(tiles, hard, words if each_has_one else (), puzzle_day(above), archive)


def _without_ornaments(text: str) -> str:
    """Hearts and circles are tiles only where the grid is not made of squares."""
    if set(ROUND_SHAPES).isdisjoint(text):
        return text
    grid = "".join(run for run in _RUN.findall(without_gaps(text)) if len(run) >= SHORTEST_WORD)
    coloured = [mark in ROUND_SHAPES for mark in grid if SHAPES.get(mark, GREY) != GREY]
    if 2 * sum(coloured) > len(coloured) or not coloured:
        return text
    return text.translate(dict.fromkeys(map(ord, ROUND_SHAPES), " "))


def _runs(line: str) -> list[str]:
    """Chat programs both space squares out and join lines together."""
    runs = _RUN.findall(line)
    if all(len(run) == 1 for run in runs):
        runs = _RUN.findall(without_gaps(line))
    return ["".join(map(SHAPES.__getitem__, run)) for run in runs if len(run) >= SHORTEST_WORD]


def _cut(runs: Iterable[str], length: int) -> list[str]:
    return [run[start : start + length] for run in runs for start in range(0, len(run), length)]


def _unjoined(runs: list[str], used: int | None) -> tuple[str, ...]:
    """The rows, where a form has dropped the line breaks between them."""
    total = sum(map(len, runs))
    length = total // used if used and total % used == 0 else USUAL_LENGTH
    if SHORTEST_WORD <= length <= LONGEST_WORD and all(len(run) % length == 0 for run in runs):
        rows = _cut(runs, length)
        # Two short rows look like one long one, unless the header and a win say otherwise.
        if max(map(len, runs)) > LONGEST_WORD or (len(rows) == used and is_win(rows[-1])):
            return tuple(rows)
    return tuple(runs)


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
        if is_win(row) and number < len(tiles):
            raise RowError(f"The share text goes on after a win in row {number}. Give one game.")


def _word_beside(line: str, length: int) -> str:
    words = re.findall(r"[^\W\d_]+", line) or re.findall(r"[\d=+*/-]+", line)
    return words[0] if len(words) == 1 and len(words[0]) == length else ""
