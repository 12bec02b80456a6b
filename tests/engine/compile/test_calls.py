"""What Python passes to an entry arrives as it is, and so does what the entry returns."""

import threading
from typing import NamedTuple

import numpy as np
import pytest

from tilewise.engine.compile.intrinsics import atomic_load, atomic_store
from tilewise.engine.compile.jit import entry, interpreted, kernel

RECORD = np.dtype([("flag", np.bool_), ("pair", np.int64, 2), ("small", np.int32)], align=True)


class Parcel(NamedTuple):
    grid: np.ndarray
    records: np.ndarray
    numbers: tuple[int, float]


@entry
def weigh(parcel, negate):
    whole, share = parcel.numbers
    for row in range(len(parcel.grid)):
        whole += (row + 1) * np.int64(parcel.grid[row, -1])
    last = parcel.records[-1]
    whole += last["pair"][1] * last["flag"] + parcel.grid.size
    return not negate, -whole if negate else whole, last["small"], share / 2


@pytest.mark.parametrize("view", [lambda grid: grid, lambda grid: grid[::-2, 1:], np.transpose])
@pytest.mark.parametrize("whole", [-(2**62), np.int32(-7)])
def test_an_entry_agrees_with_its_plain_python(view, whole):
    records = np.array([(False, (1, 2), 3), (True, (4, 2**40), -6)], RECORD)
    grid = view(np.arange(20, dtype=np.uint16).reshape(5, 4))
    for negate in (True, np.False_):
        parcel = Parcel(grid, records, (whole, 0.3))
        assert weigh(parcel, negate) == interpreted(weigh)(parcel, negate)


def test_what_compiled_code_cannot_do_is_an_error_and_no_crash():
    @entry
    def refuse(number):
        if number:
            raise ValueError

    @entry
    def fold(row):
        return row.reshape(2, -1)[1, 0]

    assert refuse(0) is None
    with pytest.raises(RuntimeError, match="refuse"):
        refuse(1)
    with pytest.raises(TypeError, match="cannot take a list"):
        refuse([1])
    with pytest.raises(TypeError, match="only Numba's runtime has"):
        fold(np.zeros(4))
    with pytest.raises(TypeError, match="Only compiled code can call"):
        kernel(abs)(1)


@entry
def wait_for_reply(flags):
    atomic_store(flags, 0, 1)
    patience = 10**10
    while patience and not atomic_load(flags, 1):
        patience -= 1
    return patience > 0


def test_python_runs_while_an_entry_does():
    flags = np.zeros(2, np.int64)

    def reply():
        while not flags[0]:
            threading.Event().wait(0.01)
        flags[1] = 1

    threading.Thread(target=reply, daemon=True).start()
    assert wait_for_reply(flags) is True
