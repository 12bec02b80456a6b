"""Step 5: each tile's letter, cut out at the size and contrast that the letter model expects."""

from typing import NamedTuple

import numpy as np

from tilewise.screenshot.boards import SeenBoard
from tilewise.screenshot.colours import Colours
from tilewise.screenshot.letters import CAPITAL_HEIGHT, GLYPH_HEIGHT, GLYPH_WIDTH
from tilewise.screenshot.pixels import Flags, Floats, brightness

_FACE = np.linspace(0.12, 0.88, 48)
_CORE = slice(8, -8)
# This app, and others, put a mark for the colour-blind in a tile's top right corner.
_OFF_MARK = (_FACE[:, None] > 0.3) | (_FACE < 0.66)
_SHORTEST_CAPITAL, _TALLEST_CAPITAL = 0.2, 0.74
_SAME_COLOUR = 0.17  # Of the board's contrast.
_UNSEEN = -1.0  # As under a dark message.
_USUAL_BOX = (0.31, 0.69, 0.31, 0.69)


class Glyphs(NamedTuple):
    """What stands on each tile."""

    images: Floats
    hidden: Flags
    """Whether it is covered or cropped."""
    are_print: bool
    """Whether most have one ink, as letters do and photographs do not."""


def cut_glyphs(picture: Floats, board: SeenBoard, colours: Colours) -> Glyphs:
    """The glyphs of every row."""
    grid = board.grid
    fills = colours.shades[..., None, None]
    looks = grid.look(picture, _FACE, _FACE)
    faces = brightness(looks) - fills
    whole = colours.plain & grid.shows(picture, _FACE[_CORE], _FACE[_CORE]).all(axis=(2, 3))
    whole &= board.lettered[:, None]
    inks = _inks(faces[..., _CORE, _CORE], colours.shades, whole)[..., None, None]

    strokes = ((faces / inks)[whole] > 0.5) & _OFF_MARK
    top, bottom, left, right = _letter_box(strokes)
    step = (bottom - top) / CAPITAL_HEIGHT
    downs = _points((top + bottom) / 2, step, GLYPH_HEIGHT)
    acrosses = _points((left + right) / 2, step * grid.down.size / grid.across.size, GLYPH_WIDTH)

    shown = grid.shows(picture, downs, acrosses)
    fine = np.where(
        shown, (brightness(grid.look(picture, downs, acrosses)) - fills) / inks, _UNSEEN
    )
    glyphs = fine.reshape(*whole.shape, GLYPH_HEIGHT, 2, GLYPH_WIDTH, 2).mean(axis=(3, 5))
    hidden = colours.covered | (shown.mean(axis=(2, 3)) < 0.8)
    are_print = _have_one_ink(looks[whole], strokes, _SAME_COLOUR * board.contrast)
    return Glyphs(glyphs.clip(-1, 1), hidden, are_print)


def _have_one_ink(faces: Floats, strokes: Flags, tolerance: float) -> bool:
    """Whether most pairs of tiles of one colour have strokes of one colour."""

    def alike(where: Flags) -> Flags:
        means = (faces * where[..., None]).sum((1, 2)) / where.sum((1, 2)).clip(1)[:, None]
        return np.asarray(np.abs(means[:, None] - means).max(axis=2) < tolerance)

    pairs = np.triu(alike(~strokes), 1)
    return bool(2 * (pairs & alike(strokes)).sum() >= pairs.sum())


def _inks(faces: Floats, shades: Floats, whole: Flags) -> Floats:
    """How much brighter each letter is than its tile. A covered one is like the rest."""
    darkest, lightest = faces.min(axis=(2, 3)), faces.max(axis=(2, 3))
    inks = np.where(faces.mean(axis=(2, 3)) > 0, lightest, darkest)
    usual = np.median((inks + shades)[whole]) if whole.any() else (lightest + shades).max()
    inks = np.where(whole, inks, usual - shades)
    return np.where(np.abs(inks) < 1, 1, inks)


def _letter_box(strokes: Flags) -> tuple[float, ...]:
    """The top, bottom, left and right of most letters, as shares of a tile."""
    boxes = np.hstack([_extents(strokes.max(axis=2)), _extents(strokes.max(axis=1))])
    # A speck, a minus sign or the gap between two keys is no measure of a capital.
    heights = boxes[:, 1] - boxes[:, 0]
    boxes = boxes[(heights > _SHORTEST_CAPITAL) & (heights < _TALLEST_CAPITAL)]
    return tuple(np.median(boxes, axis=0)) if len(boxes) else _USUAL_BOX


def _extents(inked: Flags) -> Floats:
    half = (_FACE[1] - _FACE[0]) / 2
    starts, ends = _FACE[inked.argmax(axis=1)], _FACE[::-1][inked[:, ::-1].argmax(axis=1)]
    return np.stack([starts - half, ends + half], axis=1)


def _points(middle: float, step: float, pixels: int) -> Floats:
    """Two points for each pixel of a glyph, kept off the tile's edges."""
    return (middle + step * (np.arange(2 * pixels) + 0.5 - pixels) / 2).clip(0.1, 0.9)
