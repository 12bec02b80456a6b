"""Pictures as arrays: shrinking them, and looking between their pixels."""

import math
from functools import partial

import numpy as np
from numpy.typing import NDArray

from tilewise.base.errors import InputError, LimitError

Floats = NDArray[np.floating]
Ints = NDArray[np.integer]
Flags = NDArray[np.bool_]

MOST_PIXELS = 50_000_000
WORKING_PIXELS = 1_000_000
"""A larger picture is shrunk to this, which leaves a whole desktop's tiles 20 pixels or more."""

_LONGEST_SHAPE = 50  # A scrolling screenshot of twenty screens has about 40.
_LUMA = np.array([0.299, 0.587, 0.114], np.float32)


def check_size(width: int, height: int) -> None:
    """Refuse more pixels than any screen has, and a shape that no screenshot has."""
    if max(width, height) > _LONGEST_SHAPE * min(width, height):
        raise LimitError(
            f"The picture is {width:,} by {height:,} pixels, and one side can be at most "
            f"{_LONGEST_SHAPE} times the other. Crop it to the board."
        )
    if width * height > MOST_PIXELS:
        raise LimitError(
            f"The picture is {width:,} by {height:,} pixels, and the limit is "
            f"{MOST_PIXELS // 10**6} million in all. Crop it to the board."
        )


def working_copy(pixels: NDArray[np.uint8]) -> Floats:
    """The red, green and blue of a picture, averaged in blocks until few enough are left."""
    if pixels.ndim != 3 or pixels.shape[2] not in (3, 4) or not pixels.size:
        raise InputError(f"Expected rows of RGB or RGBA pixels, not the shape {pixels.shape}.")
    height, width = pixels.shape[:2]
    check_size(width, height)
    step = min(math.ceil(math.sqrt(height * width / WORKING_PIXELS)), height, width)
    whole = pixels[: height - height % step, : width - width % step, :3]
    total = np.zeros((height // step, width // step, 3), np.float32)
    for down, across in np.ndindex(step, step):
        total += whole[down::step, across::step]
    return total / step**2


def brightness(colours: Floats) -> Floats:
    """What JPEG keeps sharp: it stores hues at half the resolution."""
    return colours @ _LUMA


def sample(picture: Floats, ys: Floats, xs: Floats) -> Floats:
    """The colours at some points, where pixel 0 spans 0 to 1. The edges go on for ever."""
    above, below, down = _neighbours(ys, picture.shape[0])
    left, right, across = _neighbours(xs, picture.shape[1])
    # `take` is several times quicker than a pair of indexes.
    pixel = partial(picture.reshape(-1, picture.shape[2]).take, axis=0)
    above, below = above * picture.shape[1], below * picture.shape[1]
    upper = pixel(above + left) * (1 - across) + pixel(above + right) * across
    lower = pixel(below + left) * (1 - across) + pixel(below + right) * across
    return upper * (1 - down) + lower * down


def _neighbours(places: Floats, size: int) -> tuple[Ints, Ints, Floats]:
    centred = np.clip(places - 0.5, 0, size - 1)
    before = centred.astype(np.intp)
    return before, np.minimum(before + 1, size - 1), (centred - before)[..., None]
