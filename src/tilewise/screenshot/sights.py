"""What a picture shows, before any word list has a say: steps 1 to 5, and the choice of a board."""

from collections.abc import Iterator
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
_KEYBOARDS = "qwertyuiop qwertzuiop azertyuiop asdfghjkl qsdfghjklm zxcvbnm yxcvbnm"
_KEYS_IN_NO_WORD = 5


class SeenRow(NamedTuple):
    """For each tile: the chance of each symbol, its possible colours, and if anything hides it."""

    symbols: Floats
    colours: Flags
    hidden: Flags


class Sight(NamedTuple):
    """The rows that can be read, how many cannot, and whether there is a second board."""

    rows: tuple[SeenRow, ...]
    left_out: int = 0
    rivalled: bool = False

    @property
    def length(self) -> int | None:
        """The tiles in a row, if there is a row."""
        return len(self.rows[0].hidden) if self.rows else None


def see(pixels: np.ndarray) -> Sight:
    """The largest board in a picture, which is rows of RGB or RGBA bytes."""
    picture = working_copy(pixels)
    boards = list(_boards(picture))
    read = [(board.grid, rows) for board in boards if (rows := _rows(picture, board))]
    if not read:
        return _without_rows(boards)
    grid, rows = max(read, key=lambda pair: pair[0].area / pair[0].down.tiles * len(pair[1]))
    rivalled = any(_rivals(other, grid) for other, _ in read)
    return Sight(rows, grid.down.tiles - len(rows), rivalled)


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
    glyphs, hidden = cut_glyphs(picture, board.grid, colours)
    rows = map(SeenRow, recognise(glyphs), colours.possible, hidden)
    return tuple(
        row
        for row, lettered in zip(rows, board.lettered, strict=True)
        if lettered and _is_word(row)
    )


def _is_word(row: SeenRow) -> bool:
    """Whether enough of the row can be read, and it is no row of keys."""
    likeliest = row.symbols.argmax(axis=1)
    text = "".join(SYMBOLS[symbol] for symbol in likeliest)
    stretches = (text[at : at + _KEYS_IN_NO_WORD] for at in range(len(text) - _KEYS_IN_NO_WORD + 1))
    legible = (likeliest != OTHER) & (row.symbols.max(axis=1) > 0.5)
    return legible.mean() >= 0.4 and not any(stretch in _KEYBOARDS for stretch in stretches)


def _rivals(other: Grid, grid: Grid) -> bool:
    return not other.overlaps(grid) and other.down.size > 0.7 * grid.down.size


def _without_rows(boards: list[Board]) -> Sight:
    """An empty board has no rows. Anything else is refused."""
    if any(board.grid.down.tiles and not board.lettered.any() for board in boards[:1]):
        raise InputError(
            "The picture has squares but no letters, like a shared result. "
            "Take a screenshot of the game itself, or give the share text and the words."
        )
    if boards and not boards[0].grid.down.tiles:
        return Sight(())
    raise InputError(
        "No board with letters from A to Z was found in the picture. "
        "Take a screenshot that shows whole rows of the game, or type the rows."
    )
