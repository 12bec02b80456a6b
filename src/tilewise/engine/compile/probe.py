"""A kernel with a known answer. It leans on each private part of Numba that the others do."""

from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from tilewise.engine.compile.calls import Code, Signature, flatten
from tilewise.engine.compile.deferred import Deferred, njit
from tilewise.engine.compile.lanes import WIDTH, above, load


class _Sample(NamedTuple):
    cells: NDArray[np.uint8]
    grid: NDArray[np.int32]
    scale: float


def _corner_of(grid: NDArray[np.int32]) -> Any:
    return grid[len(grid) - 1, 1]


_corner = Deferred(_corner_of, njit)


def _probe(sample: _Sample, wanted: bool, floor: int) -> tuple[int, float]:
    return above(load(sample.cells, 0) * 3 + 1, floor), _corner(sample.grid) * sample.scale * wanted


def answers_rightly(build: Callable[[Deferred, Signature], Code]) -> bool:
    """Whether the code that `build` makes of the probe works."""
    grid = np.arange(12, dtype=np.int32).reshape(3, 4).T
    arguments = _Sample(np.arange(WIDTH, dtype=np.uint8), grid, 0.5), True, 3 * 40
    words: list[int] = []
    code = build(Deferred(_probe, njit), flatten(arguments, words))
    return bool(code.run(words) == (-1 << 40, 3.5))
