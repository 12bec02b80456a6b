"""Step 3: from a grid of some tiles to all the played rows of a board.

A message, a crop or blur hides some tiles from the search for squares. So the grid is carried on
in every direction, and each place is asked whether it holds a tile.
"""

from typing import NamedTuple

import numpy as np

from tilewise.screenshot.grids import Grid
from tilewise.screenshot.pixels import Flags, Floats, brightness

_FURTHEST = 6
_RIM = np.linspace(0.14, 0.86, 5)
_ON_RIM = np.pad(np.zeros((3, 3), bool), 1, constant_values=True)
_MIDDLE = np.linspace(0.28, 0.72, 12)
_FAINTEST = 0.09  # Of the board's contrast. A dark theme's grey tile has 0.17.


class Board(NamedTuple):
    """The rows from the first that was played to the last. There may be none."""

    grid: Grid
    ground: Floats
    """The colour of the page."""
    contrast: float
    """The range of brightness among the page, tiles and letters."""
    lettered: Flags
    """Whether each row is coloured from end to end, and shows letters."""


def rims(picture: Floats, grid: Grid) -> Floats:
    """The colours at 16 spots around each tile's letter."""
    nudges = (-0.03, 0, 0.03)
    looks = [grid.look(picture, _RIM + down, _RIM + across) for down in nudges for across in nudges]
    return np.mean(looks, axis=0)[:, :, _ON_RIM]  # type: ignore[no-any-return]


def find_board(picture: Floats, seed: Grid, *, bright: bool) -> Board:
    """The board that `seed` is part of. Its tiles are brighter than the page, or darker."""
    ground = _ground(picture, seed, bright)
    page = float(brightness(ground))
    middles = brightness(seed.look(picture, _MIDDLE, _MIDDLE))
    contrast = max(middles.max(), page) - min(middles.min(), page)
    faint = max(_FAINTEST * contrast, 3)

    top, bottom = seed.down.reach(picture.shape[0], _FURTHEST)
    left, right = seed.across.reach(picture.shape[1], _FURTHEST)
    wide = Grid(seed.down.part(top, bottom), seed.across.part(left, right))
    rows = slice(-top, seed.down.tiles - top)
    columns = slice(-left, seed.across.tiles - left)

    filled = (np.abs(brightness(rims(picture, wide)) - page) > faint).mean(axis=2) > 0.5
    inked = np.ptp(brightness(wide.look(picture, _MIDDLE, _MIDDLE)), axis=(2, 3)) > 1.5 * faint
    cut = ~wide.shows(picture, _MIDDLE, _MIDDLE).all(axis=(2, 3))
    tiles = filled & (inked | cut)
    seams = _seams(picture, wide, page, faint)

    # A column joins if most of the known rows have a tile there, with a seam on either side.
    known = np.flatnonzero(filled[rows, columns].all(axis=1)) + rows.start
    beside = np.pad(seams, ((0, 0), (1, 0))) | np.pad(seams, ((0, 0), (0, 1)))
    columns = _grown(columns, (tiles & beside)[known].sum(axis=0) >= max(len(known) / 2, 1))
    # Keys are spaced otherwise, so they lack the seams. No keyboard is above the board.
    joins = seams[:, columns.start : columns.stop - 1].mean(axis=1) > 0.6
    joins[: rows.start] |= (filled & inked)[: rows.start, columns].all(axis=1)
    rows = _grown(rows, joins)

    coloured = filled[rows, columns].mean(axis=1) > 0.5
    played = np.flatnonzero(coloured) + rows.start
    rows = slice(played[0], played[-1] + 1) if len(played) else slice(0, 0)
    grid = Grid(
        wide.down.part(rows.start, rows.stop), wide.across.part(columns.start, columns.stop)
    )
    lettered = filled[rows, columns].all(axis=1) & (inked[rows, columns].mean(axis=1) > 0.5)
    return Board(grid, ground, contrast, lettered)


def _ground(picture: Floats, grid: Grid, bright: bool) -> Floats:
    """The page's colour, from where gaps cross. Blur tints most of these with the tiles'."""
    downs, acrosses = (np.array([-axis.gap / 2, 1 + axis.gap / 2]) for axis in grid)
    shown = grid.shows(picture, downs, acrosses)
    corners = grid.look(picture, downs, acrosses)
    colours = corners[shown] if shown.any() else corners[:, :-1, :, 1].reshape(-1, 3)
    order = np.argsort(brightness(colours) * (1 if bright else -1))
    return colours[order[len(order) // 5]]  # type: ignore[no-any-return]


def _seams(picture: Floats, grid: Grid, page: float, faint: float) -> Flags:
    """Whether the page shows, at any height, between each tile and the next in its row."""
    gap = grid.across.gap
    looks = grid.look(picture, _RIM, np.array([0.9, 1 + gap / 2, 1.1 + gap]))[:, :-1]
    before, between, after = np.moveaxis(np.abs(brightness(looks) - page), 3, 0)
    sides = np.minimum(before, after)
    return ((sides > faint) & (between < 0.75 * sides)).any(axis=2)  # type: ignore[no-any-return]


def _grown(span: slice, joins: Flags) -> slice:
    """The span, with all that joins it at either end."""
    start, stop = span.start, span.stop
    while start > 0 and joins[start - 1]:
        start -= 1
    while stop < len(joins) and joins[stop]:
        stop += 1
    return slice(start, stop)
