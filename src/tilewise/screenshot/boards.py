"""Step 3: from a grid of some tiles to all the played rows of a board.

A message, a crop or blur hides some tiles from the search for squares. So the grid is carried on
in every direction, and each place is asked whether it holds a tile.
"""

from itertools import takewhile
from typing import NamedTuple

import numpy as np

from tilewise.screenshot.grids import Lattice
from tilewise.screenshot.pixels import Flags, Floats, brightness
from tilewise.screenshot.surveys import MIDDLE, Survey, survey_of

FULL_BOARD = 6
"""The rows of the usual board. Under so many, buttons and keys are likelier than another."""
_FURTHEST = 6
_FAINTEST = 0.09  # Of the board's contrast. A dark theme's grey tile has 0.17.
_FEWEST_CLEFTS = 0.24  # A line of text on a banner makes up to 0.2.


class Surroundings(NamedTuple):
    """What lies above and below the played rows."""

    covered_above: int
    """How many rows could lie under something that is right above the first."""
    empty_below: int
    ends: bool
    """Whether the picture goes on past the last empty row."""


class SeenBoard(NamedTuple):
    """The rows from the first that was played to the last. There may be none."""

    grid: Lattice
    ground: Floats
    """The colour of the page."""
    contrast: float
    """The range of brightness among the page, tiles and letters."""
    lettered: Flags
    """Whether each row is tiled from end to end, and shows letters."""
    begun: Flags
    """Whether each row has a letter, or may have. Some games fill their empty tiles too."""
    hollow: Flags
    """Which tiles are outlines, as grey ones are in some games."""
    around: Surroundings


def find_board(picture: Floats, seed: Lattice, *, bright: bool) -> SeenBoard:
    """The board that `seed` is part of. Its tiles are brighter than the page, or darker."""
    ground = _ground(picture, seed, bright)
    page = float(brightness(ground))
    # The seed may be the empty rows, whose contrast is that of the rows above them.
    near = seed.part(slice(-2, seed.down.tiles), slice(0, seed.across.tiles))
    faint = max(_FAINTEST * _contrast(picture, near, page), 3)

    rows = seed.down.reach(picture.shape[0], _FURTHEST)
    columns = seed.across.reach(picture.shape[1], _FURTHEST)
    wide = seed.part(rows, columns)
    survey = survey_of(picture, wide, page, faint)
    rows = slice(-rows.start, seed.down.tiles - rows.start)
    columns = slice(-columns.start, seed.across.tiles - columns.start)
    hollow = _hollow_tiles(survey, rows, columns)
    survey = survey._replace(
        cover=np.where(hollow, 1, survey.cover), clefts=_clefts(survey, hollow)
    )
    columns = _all_columns(survey, _played_rows(survey, rows, columns), columns)
    rows = _beyond_gaps(survey, _played_rows(survey, rows, columns), columns)
    rows = _with_unread_row(survey, rows, columns, bool(hollow.any()))

    filled, inked = survey.filled[rows, columns], survey.inked[rows, columns]
    covered = _covered_rows(survey, columns)[rows]
    lettered = filled.all(axis=1) & (inked.mean(axis=1) > 0.5) & ~covered
    begun = (inked | survey.cropped[rows, columns]).any(axis=1) | covered
    grid, around = wide.part(rows, columns), _surroundings(survey, rows, columns)
    contrast = _contrast(picture, grid, page)
    return SeenBoard(grid, ground, contrast, lettered, begun, hollow[rows, columns], around)


def _contrast(picture: Floats, grid: Lattice, page: float) -> float:
    return float(np.ptp(np.append(brightness(grid.look(picture, MIDDLE, MIDDLE)), page)))


def _ground(picture: Floats, grid: Lattice, bright: bool) -> Floats:
    """The page's colour, from where gaps cross. Blur tints most of these with the tiles'."""
    downs, acrosses = (np.array([-axis.gap / 2, 1 + axis.gap / 2]) for axis in grid)
    shown = grid.shows(picture, downs, acrosses)
    corners = grid.look(picture, downs, acrosses)
    colours = corners[shown] if shown.any() else corners[:, :-1, :, 1].reshape(-1, 3)
    order = np.argsort(brightness(colours) * (1 if bright else -1))
    return np.asarray(colours[order[len(order) // 5]])


def _hollow_tiles(survey: Survey, rows: slice, columns: slice) -> Flags:
    """The outlines that are grey tiles, and not letters that are typed or have yet to turn.

    Those come after every coloured tile. So one outline before a coloured tile, or above an empty
    row that is solid, shows that this game draws its greys so.
    """
    lettered = survey.outlined & survey.inked
    seamed = _clefts(survey, lettered)[:, columns.start : columns.stop - 1].min(axis=1) > 0
    tiled = (survey.filled | lettered)[:, columns].all(axis=1) & seamed
    tiled &= ~_covered_rows(survey, columns) & ~_flanks(survey, columns).all(axis=1)
    first = rows.start + int(tiled[rows].argmax())
    board = _grown(slice(first, first), tiled)
    solid = np.flatnonzero(survey.filled[board, columns])
    hollow = np.zeros_like(lettered)
    if len(solid) and lettered[board, columns].ravel()[: solid[-1]].any():
        played = slice(board.start, board.start + solid[-1] // (columns.stop - columns.start) + 1)
        hollow[played] = lettered[played]
    return hollow


def _clefts(survey: Survey, hollow: Flags) -> Floats:
    """An outline stands apart from its neighbours, though the page is on both sides of it."""
    return np.where(hollow[:, :-1] | hollow[:, 1:], 1, survey.clefts)


def _covered_rows(survey: Survey, columns: slice) -> Flags:
    """The rows across which something lies: it is not the page, and has hardly a seam."""
    clefts = survey.clefts[:, columns.start : columns.stop - 1].mean(axis=1)
    return np.asarray((survey.cover[:, columns].mean(axis=1) > 0.5) & (clefts < _FEWEST_CLEFTS))


def _empty_rows(survey: Survey, columns: slice) -> Flags:
    """The rows of outlines, which may hold typed letters."""
    return np.asarray(survey.outlined[:, columns].mean(axis=1) > 0.5)


def _all_columns(survey: Survey, rows: slice, columns: slice) -> slice:
    """A column joins if most played rows have a tile there, with a seam on one side."""
    seamed = np.pad(survey.seams, ((0, 0), (1, 0))) | np.pad(survey.seams, ((0, 0), (0, 1)))
    tiles = (survey.filled & (survey.inked | survey.cropped) & seamed)[rows]
    # Keys as large as the tiles can make the seed too wide.
    solid = np.flatnonzero(2 * survey.filled[rows, columns].sum(axis=0) >= len(tiles))
    if len(solid) > 1:
        columns = slice(columns.start + int(solid[0]), columns.start + int(solid[-1]) + 1)
    return _grown(columns, tiles.sum(axis=0) >= max(len(tiles) / 2, 1))


def _played_rows(survey: Survey, rows: slice, columns: slice) -> slice:
    """The coloured rows among these and next to them."""
    coloured = survey.filled[:, columns].mean(axis=1) > 0.5
    seams = survey.seams[:, columns.start : columns.stop - 1].mean(axis=1)
    # Above the board, a message may hide seams. Below it are the keys, which lack some.
    above = (seams > 0.5) | (survey.filled & survey.inked)[:, columns].all(axis=1)
    below = (seams == 1) & coloured[rows.stop - 1]
    rows = _grown(rows, coloured & np.where(np.arange(len(seams)) < rows.start, above, below))
    played = np.flatnonzero(coloured[rows]) + rows.start
    # Keys that happen to line up with the tiles still reach past them on both sides.
    flanked = _flanks(survey, columns)[played]
    if len(played) > 1 and flanked[-1].all() and not flanked[-2].any():
        played = played[:-1]
    if not len(played):
        return slice(rows.start, rows.start)
    return slice(int(played[0]), int(played[-1]) + 1)


def _beyond_gaps(survey: Survey, rows: slice, columns: slice) -> slice:
    """The rows, with any that line up with them on the far side of something that hides a row."""
    seamed = survey.seams[:, columns.start : columns.stop - 1].all(axis=1)
    lettered = (survey.filled & survey.inked)[:, columns].all(axis=1)
    keys = _flanks(survey, columns).all(axis=1)
    board = _grown(rows, ~_empty_rows(survey, columns))
    for row in np.flatnonzero(seamed & lettered & ~keys).tolist():
        wider = slice(min(rows.start, row), max(rows.stop, row + 1))
        if board.start <= row < board.stop and wider.stop - wider.start <= FULL_BOARD:
            rows = wider
    return rows


def _flanks(survey: Survey, columns: slice) -> Flags:
    """For each row, whether the places just left and right of the board are filled."""
    return np.pad(survey.filled, ((0, 0), (1, 1)))[:, [columns.start, columns.stop + 1]]


def _surroundings(survey: Survey, rows: slice, columns: slice) -> Surroundings:
    covered, empty = _covered_rows(survey, columns), _empty_rows(survey, columns)
    last = _grown(rows, empty | covered).stop
    below = int(np.flatnonzero(empty[rows.stop : last]).max(initial=-1)) + 1
    after = rows.stop + below
    # A blurred title covers half of a row's place, and a banner all of it.
    buried = covered & (survey.cover[:, columns].mean(axis=1) > 0.8)
    above = sum(takewhile(bool, buried[: rows.start][::-1].tolist()))
    return Surroundings(above, below, ends=after < len(empty) and not covered[after])


def _with_unread_row(survey: Survey, rows: slice, columns: slice, has_hollow: bool) -> slice:
    """The rows, with a next one that may have been played.

    A row whose tiles are still turning or jumping has only some colour in its place. It follows
    the played rows or, if only empty ones were found, comes before those.
    """
    seamed = survey.seams[:, columns.start : columns.stop - 1].any(axis=1)
    if rows.start == rows.stop > 0 and (seamed & ~_covered_rows(survey, columns))[rows.start - 1]:
        return slice(rows.start - 1, rows.stop)  # Seams tell it from the title.
    if rows.stop == len(survey.cover) or rows.stop - rows.start >= FULL_BOARD:
        return rows
    stirring = (survey.cover[rows.stop, columns] > 0.3).any()
    may_be_grey = has_hollow and survey.inked[rows.stop, columns].all()
    # What hides a row may have the page's own colour.
    is_gap = _empty_rows(survey, columns)[rows.stop : rows.stop + 2].tolist() == [False, True]
    return slice(rows.start, rows.stop + 1) if stirring or may_be_grey or is_gap else rows


def _grown(span: slice, joins: Flags) -> slice:
    """The span, with all that joins it at either end."""
    start, stop = span.start, span.stop
    while start > 0 and joins[start - 1]:
        start -= 1
    while stop < len(joins) and joins[stop]:
        stop += 1
    return slice(start, stop)
