"""What is at each place of a grid: a solid tile, an outline, the page, or something else."""

from typing import NamedTuple

import numpy as np

from tilewise.screenshot.grids import Lattice
from tilewise.screenshot.pixels import Flags, Floats, brightness

MIDDLE = np.linspace(0.28, 0.72, 12)
"""Where a tile's letter is."""
_RIM = np.linspace(0.14, 0.86, 5)
_ON_RIM = np.pad(np.zeros((3, 3), bool), 1, constant_values=True)
# A grid may have been fitted to the inside of outlines, or to their outside.
_ACROSS_EDGE = np.linspace(-0.04, 0.05, 7)
_ALONG_EDGE = np.array([0.3, 0.5, 0.7])


class Survey(NamedTuple):
    """Each array is by row and column."""

    cover: Floats
    """The share of the place's rim that differs from the page."""
    edged: Flags
    """Whether its top and sides differ from the page. A crop may have taken its bottom."""
    inked: Flags
    cropped: Flags
    clefts: Floats
    """The share of its height at which the page shows between it and the next in its row."""

    @property
    def filled(self) -> Flags:
        """Whether the place is mostly not the page."""
        return self.cover > 0.5

    @property
    def outlined(self) -> Flags:
        """Whether it holds a tile through which the page shows."""
        return self.edged & ~self.filled

    @property
    def seams(self) -> Flags:
        """Whether the page shows anywhere between it and the next in its row."""
        return self.clefts > 0


def rims(picture: Floats, grid: Lattice) -> Floats:
    """The colours at 16 spots around each tile's letter."""
    nudges = (-0.03, 0, 0.03)
    looks = [grid.look(picture, _RIM + down, _RIM + across) for down in nudges for across in nudges]
    spots: Floats = np.mean(looks, axis=0)
    return spots[:, :, _ON_RIM]


def survey_of(picture: Floats, grid: Lattice, page: float, faint: float) -> Survey:
    """Differences from the brightness of the `page` count if they are more than `faint`."""

    def off_page(downs: Floats, acrosses: Floats) -> Floats:
        return np.asarray(np.abs(brightness(grid.look(picture, downs, acrosses)) - page))

    gap = grid.across.gap
    around_gaps = off_page(_RIM, np.array([0.9, 1 + gap / 2, 1.1 + gap]))[:, :-1]
    before, between, after = np.moveaxis(around_gaps, 3, 0)
    sides = np.minimum(before, after)
    edges = (
        off_page(_ACROSS_EDGE, _ALONG_EDGE).max(axis=2),
        off_page(_ALONG_EDGE, _ACROSS_EDGE).max(axis=3),
        off_page(_ALONG_EDGE, 1 - _ACROSS_EDGE).max(axis=3),
    )
    return Survey(
        cover=(np.abs(brightness(rims(picture, grid)) - page) > faint).mean(axis=2),
        # Blur takes more from a thin line than from a tile.
        edged=np.median(edges, axis=3).min(axis=0) > faint / 3,
        inked=np.ptp(brightness(grid.look(picture, MIDDLE, MIDDLE)), axis=(2, 3)) > 1.5 * faint,
        cropped=(~grid.shows(picture, MIDDLE, MIDDLE)).sum(axis=(2, 3)) > 0,
        clefts=((sides > faint) & (between < 0.75 * sides)).mean(axis=2),
    )
