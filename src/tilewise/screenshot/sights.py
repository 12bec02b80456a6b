"""What a picture shows, before any word list has a say: steps 1 to 5, and the choice of a board."""

from collections.abc import Iterator
from operator import eq
from typing import NamedTuple

import numpy as np

from tilewise.base.errors import InputError
from tilewise.screenshot.boards import FULL_BOARD, SeenBoard, find_board
from tilewise.screenshot.colours import TILES, read_colours
from tilewise.screenshot.glyphs import cut_glyphs
from tilewise.screenshot.grids import Lattice, find_grids
from tilewise.screenshot.letters import OTHER, SYMBOLS, recognise
from tilewise.screenshot.pixels import Flags, Floats, brightness, working_copy
from tilewise.screenshot.squares import find_squares
from tilewise.tiles.feedback import GREEN
from tilewise.tiles.spelling import LONGEST_WORD, SHORTEST_WORD

NO_BOARD = (
    "No board with letters from A to Z was found in the picture. "
    "Take a screenshot that shows whole rows of the game, or type the rows."
)
_MOST_GRIDS = 8
_KEYS = "qwertyuiop qwertzuiop azertyuiop asdfghjkl qsdfghjklm zxcvbnm yxcvbnm"
_KEYS_IN_NO_WORD = 5


class SeenRow(NamedTuple):
    """For each tile: the chance of each symbol, its possible colours, and if anything hides it."""

    symbols: Floats
    colours: Flags
    hidden: Flags
    line: int
    """The row's place on the board, from 0."""

    @property
    def won(self) -> bool:
        """Whether every tile may be green, and most can be nothing else."""
        plain = self.colours.sum(axis=1) == 1
        return bool(self.colours[:, TILES.index(GREEN)].all() and plain.mean() > 0.5)

    @property
    def text(self) -> str:
        """The likeliest symbols."""
        return "".join(SYMBOLS[symbol] for symbol in self.symbols.argmax(axis=1))

    @property
    def legibility(self) -> Floats:
        """The chance of each tile's likeliest known symbol."""
        return np.asarray(self.symbols[:, :OTHER].max(axis=1))


class Sight(NamedTuple):
    """The rows that can be read, the lines that cannot, and whether there is a second board."""

    rows: tuple[SeenRow, ...]
    left_out: tuple[int, ...] = ()
    rivalled: bool = False
    lone: bool = False
    """Whether there is one row and no other, not even an empty one."""

    @property
    def length(self) -> int | None:
        """The tiles in a row, if there is a row."""
        return len(self.rows[0].hidden) if self.rows else None


def see(pixels: np.ndarray) -> Sight:
    """The largest board in a picture, which is rows of RGB or RGBA bytes."""
    picture = working_copy(pixels)
    boards = list(_boards(picture))
    read = [(board, rows) for board in boards if (rows := _rows(picture, board))]
    if not read:
        return _without_rows(boards)
    board, rows = max(read, key=lambda pair: _worth(pair[0].grid, pair[1]))
    rivalled = any(_rivals(other.grid, board.grid) for other, _ in read)
    lone = board.grid.down.tiles + board.around.empty_below == 1
    return _with_hidden_rows(board, rows)._replace(rivalled=rivalled, lone=lone)


def _with_hidden_rows(board: SeenBoard, rows: tuple[SeenRow, ...]) -> Sight:
    """Each line up to the last that was begun is a row or is left out. None follows a win."""
    won = bool(rows) and rows[-1].won
    lines = rows[-1].line + 1 if won else int(np.flatnonzero(board.begun).max(initial=-1)) + 1
    above = _rows_above(board, won)
    if rows and len(board.begun) + board.around.empty_below - rows[0].line == FULL_BOARD:
        above = -rows[0].line  # What looks like tiles above a whole board is its title.
    rows = tuple(row._replace(line=row.line + above) for row in rows)
    return Sight(rows, tuple(sorted(set(range(above + lines)) - {row.line for row in rows})))


def _rows_above(board: SeenBoard, won: bool) -> int:
    """How many rows are hidden above those that show, on a board that has too few."""
    covered, empty, ends = board.around
    lacking = max(FULL_BOARD - len(board.begun) - empty, 0)
    if covered:
        return min(covered, lacking)
    # Some boards, like this app's on a phone, draw only one row ahead until the game is won.
    ahead = empty + int((~board.begun).sum())
    return lacking if ends and ahead > (0 if won else 1) else 0


def _boards(picture: Floats) -> Iterator[SeenBoard]:
    seeds = [
        (grid, bright)
        for bright, squares in zip((False, True), find_squares(brightness(picture)), strict=True)
        for grid in find_grids(squares, picture.shape)
        if grid.across.tiles <= LONGEST_WORD
    ]
    for seed, bright in sorted(seeds, key=lambda pair: -pair[0].area)[:_MOST_GRIDS]:
        board = find_board(picture, seed, bright=bright)
        if SHORTEST_WORD <= board.grid.across.tiles <= LONGEST_WORD:
            yield board


def _rows(picture: Floats, board: SeenBoard) -> tuple[SeenRow, ...]:
    if not board.lettered.any():
        return ()
    colours = read_colours(picture, board)
    if colours.plain[board.lettered].mean() < 0.25:
        return ()  # Bold text can stand in a grid too.
    glyphs, hidden, are_print = cut_glyphs(picture, board, colours)
    if not are_print:
        return ()
    symbols, lines = recognise(glyphs), np.flatnonzero(board.lettered).tolist()
    seen = (SeenRow(symbols[at], colours.possible[at], hidden[at], at) for at in lines)
    rows = [row for row in seen if _is_legible(row)]
    words = tuple(row for row in rows if not _is_keys(row))
    # A keyboard's rows are staggered, so only one of the three may be recognised.
    return words if 3 * len(words) > 2 * len(rows) else ()


def _is_legible(row: SeenRow) -> bool:
    # Stripes, such as the gaps in a keyboard, look like nothing but I and J.
    return (row.legibility > 0.5).mean() >= 0.4 and not set(row.text) <= set("ij")


def _is_keys(row: SeenRow) -> bool:
    matches = (sum(map(eq, row.text, _KEYS[at:].partition(" ")[0])) for at in range(len(_KEYS)))
    return max(matches) >= _KEYS_IN_NO_WORD


def _worth(grid: Lattice, rows: tuple[SeenRow, ...]) -> float:
    """Large tiles count for more than small ones, and clear ones for more than doubtful ones."""
    return grid.across.pitch**2 * sum(
        float((row.legibility / row.colours.sum(axis=1)).sum()) for row in rows
    )


def _rivals(other: Lattice, grid: Lattice) -> bool:
    alike = other.across.tiles == grid.across.tiles and other.down.size > 0.8 * grid.down.size
    return alike and not other.overlaps(grid)


def _without_rows(boards: list[SeenBoard]) -> Sight:
    """An empty board has no rows. Anything else is refused."""
    if boards and not boards[0].lettered.any():
        if boards[0].around.empty_below or not boards[0].grid.down.tiles:
            return _with_hidden_rows(boards[0], ())
        raise InputError(
            "The picture has squares but no row of letters, like a shared result. "
            "Take a screenshot of the game itself, or give the share text and the words."
        )
    raise InputError(NO_BOARD)
