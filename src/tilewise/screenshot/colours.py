"""Step 4: the colour of each tile, in any theme and under any tint."""

from typing import NamedTuple

import numpy as np

from tilewise.screenshot.boards import Board, rims
from tilewise.screenshot.pixels import Flags, Floats, Ints, brightness
from tilewise.tiles.feedback import GREEN, GREY, YELLOW

TILES = GREY + YELLOW + GREEN
_GREY, _YELLOW, _GREEN, _ORANGE = range(4)

# Each hue up to so many degrees. High contrast has orange for green and blue for yellow, and
# games of sums have purple for yellow.
_HUES = {33: _ORANGE, 68: _YELLOW, 178: _GREEN, 345: _YELLOW, 361: _ORANGE}
# Shares of the board's contrast. Many games' greys are bluish, so blue must be stronger.
_LEAST_CHROMA, _LEAST_BLUE_CHROMA, _SAME_SHADE = 0.075, 0.19, 0.08
_FACE = np.linspace(0.2, 0.8, 16)


class Colours(NamedTuple):
    """For each tile: which of TILES it may be, its brightness, and whether it is covered."""

    possible: Flags
    shades: Floats
    covered: Flags


def read_colours(picture: Floats, board: Board) -> Colours:
    """Spots around each letter vote. Those under a message match no tile, and have no vote."""
    spots = rims(picture, board.grid)
    shades = brightness(spots)
    white = _white(picture, board, spots)
    kinds = _kinds(spots * white.max() / white, board.contrast)
    tolerance = _SAME_SHADE * board.contrast
    own = np.median(shades, axis=2)
    plain = (np.abs(shades - own[..., None]) < tolerance).sum(axis=2) >= 14
    # A dark theme's messages are white, like nobody's grey.
    usable = (kinds != _GREY) | (shades < brightness(white) - tolerance)

    votes, usual = np.zeros((*own.shape, 4), int), np.zeros(4)
    for kind in np.unique(kinds[usable]):
        voters = usable & (kinds == kind)
        trusted = voters & plain[..., None]
        usual[kind] = np.quantile(shades[trusted if trusted.any() else voters], 0.5, method="lower")
        votes[..., kind] = (voters & (np.abs(shades - usual[kind]) < tolerance)).sum(axis=2)
    # Messages have no colour, so on a tile that shows some, grey is theirs.
    votes[votes[..., _YELLOW:].max(axis=2) >= 4, _GREY] = 0
    most = votes.max(axis=2)
    fills = np.where(most > 0, usual[votes.argmax(axis=2)], own)
    # Beside green, orange can only be a game's yellow.
    votes[..., _YELLOW if (votes[..., _GREEN] > 8).any() else _GREEN] += votes[..., _ORANGE]
    possible = (3 * votes[..., :_ORANGE] > most[..., None]) | (most < 2)[..., None]
    return Colours(possible, np.where(plain, own, fills), ~plain | (most < 8))


def _white(picture: Floats, board: Board, spots: Floats) -> Floats:
    """What white has become under a night light: the page, or the dullest tile's letter."""
    fills = np.median(spots, axis=2)
    white = board.ground
    if brightness(white) < np.median(brightness(fills)):
        dullest = np.unravel_index(np.ptp(fills, axis=2).argmin(), fills.shape[:2])
        faces = board.grid.look(picture, _FACE, _FACE)
        face = faces[dullest].reshape(-1, 3)
        tint = face[np.argsort(brightness(face))[-4:]].mean(axis=0) + 1
        white = tint * brightness(faces).max() / brightness(tint)
    # Such a light takes blue first and then green. Any other tint has bled from the tile.
    return np.minimum.accumulate(white) + 1


def _kinds(colours: Floats, contrast: float) -> Ints:
    red, green, blue = np.moveaxis(colours, -1, 0)
    hue = np.degrees(np.arctan2(3**0.5 * (green - blue), 2 * red - green - blue)) % 360
    least = np.where((hue > 178) & (hue < 260), _LEAST_BLUE_CHROMA, _LEAST_CHROMA) * contrast
    kinds = np.array(list(_HUES.values()))[np.searchsorted(list(_HUES), hue)]
    return np.where(np.ptp(colours, axis=-1) < least, _GREY, kinds)
