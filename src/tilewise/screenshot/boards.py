"""Step 3: from a grid of some tiles to all the played rows of a board.

A message, a crop or blur hides some tiles from the search for squares. So the grid is carried on
in every direction, and each place is asked whether it holds a tile.
"""

from typing import NamedTuple

import numpy as np

from tilewise.screenshot.grids import Grid
from tilewise.screenshot.pixels import Flags, Floats, brightness

_FURTHEST = 6
_FULL_BOARD = 6  # Under so many rows, buttons and keys are likelier than another.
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
    begun: Flags
    """Whether each row has a letter, or may have. Some games fill their empty tiles too."""


class _Survey(NamedTuple):
    """What is at each place of a grid."""

    cover: Floats
    """The share of its rim that differs from the page."""
    inked: Flags
    cropped: Flags
    seams: Flags
    """Whether the page shows between the place and the next in its row."""

    @property
    def filled(self) -> Flags:
        return self.cover > 0.5


def rims(picture: Floats, grid: Grid) -> Floats:
    """The colours at 16 spots around each tile's letter."""
    nudges = (-0.03, 0, 0.03)
    looks = [grid.look(picture, _RIM + down, _RIM + across) for down in nudges for across in nudges]
    spots: Floats = np.mean(looks, axis=0)
    return spots[:, :, _ON_RIM]


def find_board(picture: Floats, seed: Grid, *, bright: bool) -> Board:
    """The board that `seed` is part of. Its tiles are brighter than the page, or darker."""
    ground = _ground(picture, seed, bright)
    page = float(brightness(ground))
    # The seed may be the empty rows, whose contrast is that of the rows above them.
    near = seed.part(slice(-2, seed.down.tiles), slice(0, seed.across.tiles))
    faint = max(_FAINTEST * _contrast(picture, near, page), 3)

    rows = seed.down.reach(picture.shape[0], _FURTHEST)
    columns = seed.across.reach(picture.shape[1], _FURTHEST)
    wide = seed.part(rows, columns)
    survey = _survey(picture, wide, page, faint)
    rows = slice(-rows.start, seed.down.tiles - rows.start)
    columns = slice(-columns.start, seed.across.tiles - columns.start)
    columns = _all_columns(survey, _played_rows(survey, rows, columns), columns)
    rows = _with_stirring_row(survey, _played_rows(survey, rows, columns), columns)

    filled, inked = survey.filled[rows, columns], survey.inked[rows, columns]
    lettered = filled.all(axis=1) & (inked.mean(axis=1) > 0.5)
    begun = (inked | survey.cropped[rows, columns]).sum(axis=1) > 0
    grid = wide.part(rows, columns)
    return Board(grid, ground, _contrast(picture, grid, page), lettered, begun)


def _contrast(picture: Floats, grid: Grid, page: float) -> float:
    return float(np.ptp(np.append(brightness(grid.look(picture, _MIDDLE, _MIDDLE)), page)))


def _ground(picture: Floats, grid: Grid, bright: bool) -> Floats:
    """The page's colour, from where gaps cross. Blur tints most of these with the tiles'."""
    downs, acrosses = (np.array([-axis.gap / 2, 1 + axis.gap / 2]) for axis in grid)
    shown = grid.shows(picture, downs, acrosses)
    corners = grid.look(picture, downs, acrosses)
    colours = corners[shown] if shown.any() else corners[:, :-1, :, 1].reshape(-1, 3)
    order = np.argsort(brightness(colours) * (1 if bright else -1))
    return np.asarray(colours[order[len(order) // 5]])


def _survey(picture: Floats, grid: Grid, page: float, faint: float) -> _Survey:
    """Differences of brightness count if they are more than `faint`."""
    gap = grid.across.gap
    looks = grid.look(picture, _RIM, np.array([0.9, 1 + gap / 2, 1.1 + gap]))[:, :-1]
    before, between, after = np.moveaxis(np.abs(brightness(looks) - page), 3, 0)
    sides = np.minimum(before, after)
    return _Survey(
        cover=(np.abs(brightness(rims(picture, grid)) - page) > faint).mean(axis=2),
        inked=np.ptp(brightness(grid.look(picture, _MIDDLE, _MIDDLE)), axis=(2, 3)) > 1.5 * faint,
        cropped=(~grid.shows(picture, _MIDDLE, _MIDDLE)).sum(axis=(2, 3)) > 0,
        seams=((sides > faint) & (between < 0.75 * sides)).sum(axis=2) > 0,
    )


def _all_columns(survey: _Survey, rows: slice, columns: slice) -> slice:
    """A column joins if most played rows have a tile there, with a seam on one side."""
    seamed = np.pad(survey.seams, ((0, 0), (1, 0))) | np.pad(survey.seams, ((0, 0), (0, 1)))
    tiles = (survey.filled & (survey.inked | survey.cropped) & seamed)[rows]
    # Keys as large as the tiles can make the seed too wide.
    solid = np.flatnonzero(2 * survey.filled[rows, columns].sum(axis=0) >= len(tiles))
    if len(solid) > 1:
        columns = slice(columns.start + int(solid[0]), columns.start + int(solid[-1]) + 1)
    return _grown(columns, tiles.sum(axis=0) >= max(len(tiles) / 2, 1))


def _played_rows(survey: _Survey, rows: slice, columns: slice) -> slice:
    """The coloured rows among these and next to them."""
    coloured = survey.filled[:, columns].mean(axis=1) > 0.5
    seams = survey.seams[:, columns.start : columns.stop - 1].mean(axis=1)
    # Above the board, a message may hide seams. Below it are the keys, which lack some.
    above = (seams > 0.5) | (survey.filled & survey.inked)[:, columns].all(axis=1)
    below = (seams == 1) & coloured[rows.stop - 1]
    rows = _grown(rows, coloured & np.where(np.arange(len(seams)) < rows.start, above, below))
    played = np.flatnonzero(coloured[rows]) + rows.start
    # Keys that happen to line up with the tiles still reach past them on both sides.
    flanked = np.pad(survey.filled, ((0, 0), (1, 1)))[played][:, [columns.start, columns.stop + 1]]
    if len(played) > 1 and flanked[-1].all() and not flanked[-2].any():
        played = played[:-1]
    if not len(played):
        return slice(rows.start, rows.start)
    return slice(int(played[0]), int(played[-1]) + 1)


def _with_stirring_row(survey: _Survey, rows: slice, columns: slice) -> slice:
    """A row whose tiles are still turning or jumping has only some colour in its place.

    It follows the played rows or, if only empty ones were found, comes before those.
    """
    if rows.start == rows.stop:
        # Seams tell it from the title.
        above = slice(max(rows.start - 1, 0), rows.start)
        return above if survey.seams[above, columns.start : columns.stop - 1].any() else rows
    stirring = (survey.cover[rows.stop : rows.stop + 1, columns] > 0.3).any()
    full = rows.stop - rows.start >= _FULL_BOARD
    return slice(rows.start, rows.stop + 1) if stirring and not full else rows


def _grown(span: slice, joins: Flags) -> slice:
    """The span, with all that joins it at either end."""
    start, stop = span.start, span.stop
    while start > 0 and joins[start - 1]:
        start -= 1
    while stop < len(joins) and joins[stop]:
        stop += 1
    return slice(start, stop)
