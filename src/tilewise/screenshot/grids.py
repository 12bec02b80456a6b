"""Step 2: the regular grids that squares of one size stand in."""

import math
from typing import NamedTuple

import numpy as np

from tilewise.screenshot.pixels import Flags, Floats, Ints, sample
from tilewise.screenshot.squares import groups

_SLACK = 0.12  # Of a tile's side, for sizes and alignment.
_WIDEST_PITCH = 1.4
_USUAL_GAP = 0.08
_LEAST_SHOWN = 0.12


class Axis(NamedTuple):
    """Where a grid's rows or columns lie, in pixels."""

    start: float
    pitch: float
    size: float
    tiles: int

    @property
    def gap(self) -> float:
        """The space between tiles, as a share of one."""
        return self.pitch / self.size - 1

    def places(self, shares: Floats) -> Floats:
        """For each tile, the points at these shares of the way across it."""
        starts = self.start + self.pitch * np.arange(self.tiles)
        return np.asarray(starts[:, None] + self.size * shares)

    def part(self, span: slice) -> "Axis":
        """Some of the tiles. The span may reach past either end."""
        start = self.start + span.start * self.pitch
        return self._replace(start=start, tiles=span.stop - span.start)

    def reach(self, extent: int, most: int) -> slice:
        """The span of tiles that could show in the picture, at most so many past each end."""
        first = math.ceil((-self.start - (1 - _LEAST_SHOWN) * self.size) / self.pitch)
        last = math.floor((extent - self.start - _LEAST_SHOWN * self.size) / self.pitch)
        return slice(min(0, max(first, -most)), max(self.tiles, min(last + 1, self.tiles + most)))


class Lattice(NamedTuple):
    """Tiles in rows and columns."""

    down: Axis
    across: Axis

    def look(self, picture: Floats, downs: Floats, acrosses: Floats) -> Floats:
        """The same points of every tile, by row, column, share down, share across and channel."""
        ys, xs = self.down.places(downs), self.across.places(acrosses)
        return sample(picture, ys[:, None, :, None], xs[None, :, None, :])

    def shows(self, picture: Floats, downs: Floats, acrosses: Floats) -> Flags:
        """Which of those points lie inside the picture."""
        ys, xs = self.down.places(downs), self.across.places(acrosses)
        rows, columns = (ys >= 0) & (ys <= picture.shape[0]), (xs >= 0) & (xs <= picture.shape[1])
        return np.asarray(rows[:, None, :, None] & columns[None, :, None, :])

    def part(self, rows: slice, columns: slice) -> "Lattice":
        """Some of the rows and columns, which may reach past the grid."""
        return Lattice(self.down.part(rows), self.across.part(columns))

    @property
    def area(self) -> float:
        """The pixels in all tiles."""
        return math.prod(axis.size * axis.tiles for axis in self)

    def overlaps(self, other: "Lattice") -> bool:
        """Whether the two share any of the picture."""
        return all(
            a.start < b.start + b.pitch * b.tiles and b.start < a.start + a.pitch * a.tiles
            for a, b in zip(self, other, strict=True)
        )


def find_grids(squares: Ints, shape: tuple[int, ...]) -> list[Lattice]:
    """A grid for each group of squares that stand side by side in a picture of this shape."""
    sizes, centres = squares[:, 2:] - squares[:, :2], (squares[:, 2:] + squares[:, :2]) / 2
    scale = np.maximum(sizes[:, None], sizes)
    alike = (np.abs(sizes[:, None] - sizes) <= _SLACK * scale + 0.5).all(axis=2)
    apart = np.abs(centres[:, None] - centres) / scale
    level, next_to = apart <= _SLACK, (apart > 1) & (apart <= _WIDEST_PITCH)
    # For each axis, the pairs that are one step apart along it.
    steps = alike[..., None] & next_to & level[..., ::-1]
    group = groups(len(squares), *np.nonzero(steps.any(axis=2) | alike & level.all(axis=2)))

    grids = []
    for first in np.unique(group[steps[..., 1].any(axis=1)]):
        members = np.flatnonzero(group == first)
        width = float(np.median(sizes[members, 1]))
        across = _fit(squares[members, 1::2], shape[1], width, _USUAL_GAP)
        grids.append(
            Lattice(_fit(squares[members, ::2], shape[0], across.size, across.gap), across)
        )
    return grids


def _fit(spans: Ints, extent: int, size: float, gap: float) -> Axis:
    """The axis nearest to these starts and ends. The given size and gap fill in for a crop."""
    spans = spans[np.argsort(spans.sum(axis=1))]
    index = np.cumsum(np.diff(spans.mean(axis=1), prepend=spans[0].mean()) > size / 2)
    # Each edge is a sum of the start, so many pitches, and perhaps the size.
    edges = np.stack(np.broadcast_arrays(1, index[:, None], [0, 1]), axis=2).reshape(-1, 3)
    terms = np.vstack([edges, [0, 0, 1], [0, 1, -1 - gap]])
    # An edge on the picture's border may be the crop's, and not the tile's.
    trust = np.append(np.where((spans == 0) | (spans == extent), 0.001, 1), [0.1, 0.1])
    solution = np.linalg.lstsq(terms * trust[:, None], np.append(spans, [size, 0]) * trust)[0]
    start, pitch, size = map(float, solution)
    return Axis(start, pitch, size, int(index[-1]) + 1)
