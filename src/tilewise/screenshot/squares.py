"""Step 1: every solid square in a picture, at any brightness."""

import numpy as np

from tilewise.screenshot.pixels import Flags, Floats, Ints

_LEVELS = 20
_SMALLEST_SIDE = 9
_NARROWEST, _WIDEST = 0.7, 1.7
_LEAST_FILL = 0.65  # The letter takes the rest.
_MOST_SQUARES = 1000


def find_squares(shades: Floats) -> tuple[Ints, Ints]:
    """The squares that are darker than what is around them, and those that are brighter.

    Each is its top, left, bottom and right. No one threshold suits all themes and all tiles, so
    many are tried, and a tile is usually found several times.
    """
    levels = np.linspace(shades.min(), shades.max(), _LEVELS + 2, dtype=np.float32)[1:-1]
    found = np.concatenate([_squares_in(shades > level) for level in levels])
    found = np.unique(found, axis=0)
    found = found[np.argsort(found[:, 0] - found[:, 2], kind="stable")[:_MOST_SQUARES]]
    return found[found[:, 4] == 0, :4], found[found[:, 4] == 1, :4]


def _squares_in(mask: Flags) -> Ints:
    """The edges and the value of each square region of one value."""
    width = mask.shape[1]
    opens = np.ones_like(mask)
    np.not_equal(mask[:, 1:], mask[:, :-1], out=opens[:, 1:])
    # A run is a stretch of one value in one line. Places count along the lines.
    starts = np.flatnonzero(opens)
    lengths = np.diff(starts, append=mask.size)
    values = mask.ravel()[starts]
    regions = groups(len(starts), *_touching(starts, values, width))

    lines, lefts = np.divmod(starts, width)
    left, bottom, right = lefts.copy(), lines + 1, lefts + lengths
    np.minimum.at(left, regions, lefts)
    np.maximum.at(bottom, regions, lines + 1)
    np.maximum.at(right, regions, lefts + lengths)
    areas = np.bincount(regions, lengths, len(starts))
    tall, wide = bottom - lines, right - left
    square = (np.minimum(tall, wide) >= _SMALLEST_SIDE) & (areas >= _LEAST_FILL * tall * wide)
    square &= (wide >= _NARROWEST * tall) & (wide <= _WIDEST * tall)
    return np.stack([edge[square] for edge in (lines, left, bottom, right, values)], axis=1)


def _touching(starts: Ints, values: Flags, width: int) -> tuple[Ints, Ints]:
    """The pairs of runs of one value that touch. One of the two starts beside the other."""
    runs = np.tile(np.arange(len(starts)), 2)
    places = np.concatenate([starts - width, starts + width])
    others = np.searchsorted(starts, places, side="right") - 1
    inside = (places >= 0) & (places // width <= starts[-1] // width)
    touch = inside & (values[runs] == values[others])
    return runs[touch], others[touch]


def groups(count: int, these: Ints, those: Ints) -> Ints:
    """For each of `count` things, the first that a chain of the given pairs links it to."""
    first = np.arange(count)
    while len(these):
        np.minimum.at(first, np.maximum(these, those), np.minimum(these, those))
        while not np.array_equal(further := first[first], first):
            first = further
        apart = first[these] != first[those]
        these, those = first[these[apart]], first[those[apart]]
    return first
