"""Step 5: each tile's letter, cut out at the size and contrast that the letter model expects."""

import numpy as np

from tilewise.screenshot.boards import Board
from tilewise.screenshot.colours import Colours
from tilewise.screenshot.letters import CAPITAL_HEIGHT, GLYPH_HEIGHT, GLYPH_WIDTH
from tilewise.screenshot.pixels import Flags, Floats, brightness

_FACE = np.linspace(0.12, 0.88, 48)
_USUAL_EXTENT = (0.31, 0.69)


def cut_glyphs(picture: Floats, board: Board, colours: Colours) -> tuple[Floats, Flags]:
    """The glyphs, and which of them are covered or cropped."""
    grid = board.grid
    fills = colours.shades[..., None, None]
    faces = brightness(grid.look(picture, _FACE, _FACE)) - fills
    whole = colours.plain & grid.shows(picture, _FACE[8:-8], _FACE[8:-8]).all(axis=(2, 3))
    whole &= board.lettered[:, None]
    inks = _inks(faces, colours.shades, whole)[..., None, None]

    strokes = (faces / inks)[whole] > 0.5
    top, bottom = _extent(strokes.max(axis=2))
    left, right = _extent(strokes.max(axis=1))
    step = (bottom - top) / CAPITAL_HEIGHT
    downs = _points((top + bottom) / 2, step, GLYPH_HEIGHT)
    acrosses = _points((left + right) / 2, step * grid.down.size / grid.across.size, GLYPH_WIDTH)

    shown = grid.shows(picture, downs, acrosses)
    fine = np.where(shown, (brightness(grid.look(picture, downs, acrosses)) - fills) / inks, -1)
    glyphs = fine.reshape(*whole.shape, GLYPH_HEIGHT, 2, GLYPH_WIDTH, 2).mean(axis=(3, 5))
    return glyphs.clip(-1, 1), colours.covered | (shown.mean(axis=(2, 3)) < 0.8)


def _inks(faces: Floats, shades: Floats, whole: Flags) -> Floats:
    """How much brighter each letter is than its tile. A covered one is like the rest."""
    darkest, lightest = faces.min(axis=(2, 3)), faces.max(axis=(2, 3))
    inks = np.where(lightest > -darkest, lightest, darkest)
    usual = np.median((inks + shades)[whole]) if whole.any() else (lightest + shades).max()
    inks = np.where(whole, inks, usual - shades)
    return np.where(np.abs(inks) < 1, 1, inks)


def _extent(inked: Flags) -> tuple[float, float]:
    """Where the ink of most tiles starts and ends, as shares of a tile."""
    if not len(inked):
        return _USUAL_EXTENT
    half = (_FACE[1] - _FACE[0]) / 2
    starts, ends = _FACE[inked.argmax(axis=1)], _FACE[::-1][inked[:, ::-1].argmax(axis=1)]
    return float(np.median(starts) - half), float(np.median(ends) + half)


def _points(middle: float, step: float, pixels: int) -> Floats:
    """Two points for each pixel of a glyph, kept off the tile's edges."""
    return (middle + step * (np.arange(2 * pixels) + 0.5 - pixels) / 2).clip(0.1, 0.9)
