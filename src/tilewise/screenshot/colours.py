"""Step 4: the colour of each tile, in any theme and under any tint."""

from typing import NamedTuple

import numpy as np

from tilewise.screenshot.boards import SeenBoard
from tilewise.screenshot.pixels import Flags, Floats, Ints, brightness
from tilewise.screenshot.surveys import rims
from tilewise.tiles.feedback import GREEN, GREY, YELLOW

TILES = GREY + YELLOW + GREEN
_GREY, _YELLOW, _GREEN, _ORANGE, _BLUE = range(5)

# Each hue up to so many degrees. Games of sums have purple for yellow.
_HUES = {33: _ORANGE, 68: _YELLOW, 178: _GREEN, 260: _BLUE, 345: _YELLOW, 361: _ORANGE}
# Shares of white. Many games' greys are bluish, so blue must be stronger.
_LEAST_CHROMA, _LEAST_BLUE_CHROMA = 0.065, 0.19
_SAME_SHADE = 0.1  # Of the board's contrast.
_FACE = np.linspace(0.2, 0.8, 16)


class Colours(NamedTuple):
    """What is known of each tile."""

    possible: Flags
    """Which of TILES it may be."""
    shades: Floats
    """Its brightness."""
    plain: Flags
    """Whether it has one colour all round."""
    covered: Flags


def read_colours(picture: Floats, board: SeenBoard) -> Colours:
    """Spots around each letter vote. Those under a message match no tile, and have no vote."""
    spots = rims(picture, board.grid)
    shades = brightness(spots)
    tolerance = _SAME_SHADE * board.contrast
    own = np.median(shades, axis=2)
    plain = (np.abs(shades - own[..., None]) < tolerance).sum(axis=2) >= 14
    solid = board.lettered[:, None] & ~board.hollow
    white = _white(picture, board, np.median(spots, axis=2), plain, solid)
    # A chat's bubble has a strong colour too, but it is no measure of the tiles'.
    typical = plain & solid if (plain & solid).any() else solid
    kinds = _as_tiles(_kinds(spots / white, typical), typical)
    kinds[board.hollow] = _GREY
    # A dark theme's messages are white, like nobody's grey.
    usable = (kinds != _GREY) | (shades < brightness(white) - tolerance) | board.hollow[..., None]

    votes, usual = np.zeros((*own.shape, len(TILES)), int), np.zeros(len(TILES))
    reliable = (plain & board.lettered[:, None])[..., None]
    for kind in np.unique(kinds[usable]):
        voters = usable & (kinds == kind)
        trusted = voters & reliable
        usual[kind] = np.quantile(shades[trusted if trusted.any() else voters], 0.5, method="lower")
        votes[..., kind] = (voters & (np.abs(shades - usual[kind]) < tolerance)).sum(axis=2)
    if not (reliable & (kinds == _GREY)).any():
        # With no grey tile to go by, the grey on a coloured one is a message's.
        votes[votes[..., _YELLOW:].max(axis=2) >= 4, _GREY] = 0
    most = votes.max(axis=2)
    return Colours(
        possible=(4 * votes > most[..., None]) | (most < 2)[..., None],
        shades=np.where(plain | (most == 0), own, usual[votes.argmax(axis=2)]),
        plain=plain,
        covered=~plain | (most < 8),
    )


def _white(picture: Floats, board: SeenBoard, fills: Floats, plain: Flags, solid: Flags) -> Floats:
    """What white has become, dimmed or under a night light: the page, or a letter."""
    white = board.ground
    if brightness(white) < (np.median(brightness(fills[solid])) if solid.any() else 128):
        faces = board.grid.look(picture, _FACE, _FACE).reshape(plain.size, -1, 3)
        peaks = faces[np.arange(plain.size), brightness(faces).argmax(axis=1)]
        light_ink = brightness(peaks) > brightness(fills).ravel() + 0.25 * board.contrast
        white = np.full(3, peaks.max())
        if (suitable := (plain & board.lettered[:, None]).ravel() & light_ink).any():
            # The dullest tile lends its letter the least colour.
            tint = peaks[suitable][np.ptp(fills, axis=2).ravel()[suitable].argmin()]
            white = tint * brightness(peaks).max() / brightness(tint)
    # Such a light takes blue first and then green. Any other tint has bled from the tile.
    return np.minimum.accumulate(white) + 1


def _kinds(colours: Floats, typical: Flags) -> Ints:
    """The name of each colour, where white is 1."""
    red, green, blue = np.moveaxis(colours, -1, 0)
    hue = np.degrees(np.arctan2(3**0.5 * (green - blue), 2 * red - green - blue)) % 360
    kinds = np.array(list(_HUES.values()))[np.searchsorted(list(_HUES), hue)]
    chroma = np.ptp(colours, axis=-1)
    # JPEG spills strong colours onto their grey neighbours.
    spilt = 0.3 * np.median(chroma, axis=2)[typical].max(initial=0)
    least = np.where(kinds == _BLUE, _LEAST_BLUE_CHROMA, _LEAST_CHROMA).clip(spilt)
    return np.where(chroma < least, _GREY, kinds)


def _as_tiles(kinds: Ints, typical: Flags) -> Ints:
    """High contrast has orange for green and blue for yellow, and so no green of its own."""
    has_green = ((kinds == _GREEN).mean(axis=2) > 0.5)[typical].any()
    orange, blue = (_YELLOW, _GREY) if has_green else (_GREEN, _YELLOW)
    return np.array([_GREY, _YELLOW, _GREEN, orange, blue])[kinds]
