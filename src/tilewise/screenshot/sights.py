"""What a picture shows, before any word list has a say: steps 1 to 5, and the choice of a board."""

from collections.abc import Iterator
from itertools import compress
from operator import eq
from typing import NamedTuple

import numpy as np

from tilewise.base.errors import InputError
from tilewise.screenshot.boards import Board, find_board
from tilewise.screenshot.colours import read_colours
from tilewise.screenshot.glyphs import cut_glyphs
from tilewise.screenshot.grids import Grid, find_grids
from tilewise.screenshot.letters import OTHER, SYMBOLS, recognise
from tilewise.screenshot.pixels import Flags, Floats, brightness, working_copy
from tilewise.screenshot.squares import find_squares
from tilewise.tiles.spelling import LONGEST_WORD, SHORTEST_WORD

_MOST_GRIDS = 8
_KEYS = "qwertyuiop qwertzuiop azertyuiop asdfghjkl qsdfghjklm zxcvbnm yxcvbnm"
_KEYS_IN_NO_WORD = 5


class SeenRow(NamedTuple):
    """For each tile: the chance of each symbol, its possible colours, and if anything hides it."""

    symbols: Floats
    colours: Flags
    hidden: Flags

    @property
    def text(self) -> str:
        """The likeliest symbols."""
        return "".join(SYMBOLS[symbol] for symbol in self.symbols.argmax(axis=1))

    @property
    def legibility(self) -> Floats:
        """The chance of each tile's likeliest known symbol."""
        return np.asarray(self.symbols[:, :OTHER].max(axis=1))


class Sight(NamedTuple):
    """The rows that can be read, whether another cannot, and whether there is a second board."""

    rows: tuple[SeenRow, ...]
    left_out: bool = False
    rivalled: bool = False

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
    return Sight(rows, int(board.begun.sum()) > len(rows), rivalled)


def _boards(picture: Floats) -> Iterator[Board]:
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


def _rows(picture: Floats, board: Board) -> tuple[SeenRow, ...]:
    if not board.lettered.any():
        return ()
    colours = read_colours(picture, board)
    if colours.plain[board.lettered].mean() < 0.25:
        return ()  # Bold text can stand in a grid too.
    glyphs, hidden = cut_glyphs(picture, board, colours)
    seen = compress(map(SeenRow, recognise(glyphs), colours.possible, hidden), board.lettered)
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


def _worth(grid: Grid, rows: tuple[SeenRow, ...]) -> float:
    """Large tiles count for more than small ones, and clear ones for more than doubtful ones."""
    return grid.across.pitch**2 * sum(
        float((row.legibility / row.colours.sum(axis=1)).sum()) for row in rows
    )


def _rivals(other: Grid, grid: Grid) -> bool:
    alike = other.across.tiles == grid.across.tiles and other.down.size > 0.8 * grid.down.size
    return alike and not other.overlaps(grid)


def _without_rows(boards: list[Board]) -> Sight:
    """An empty board has no rows. Anything else is refused."""
    if boards and not boards[0].grid.down.tiles:
        return Sight(())
    if boards and not boards[0].lettered.any():
        raise InputError(
            "The picture has squares but no row of letters, like a shared result. "
            "Take a screenshot of the game itself, or give the share text and the words."
        )
    raise InputError(
        "No board with letters from A to Z was found in the picture. "
        "Take a screenshot that shows whole rows of the game, or type the rows."
    )
