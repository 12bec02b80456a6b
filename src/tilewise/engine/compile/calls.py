"""Calling machine code. Arguments go in as a row of 64-bit words, on any kind of processor."""

import ctypes
import hashlib
import struct
from array import array
from collections.abc import Callable
from typing import Any

import numpy as np
from numpy import ndarray

from tilewise.engine.compile.deferred import Deferred

Signature = tuple[Any, ...]
"""A tuple's class, then the kind of each item: bool, int, float, another Signature, or
(ndarray, its dtype, its dimensions, whether it is contiguous)."""

RUN, RESULT_FORMAT = "tilewise_run", "tilewise_result_format"
"""The two functions that each piece of code exports."""

_OBJECT_HEADER = object.__basicsize__


def flatten(values: tuple[Any, ...], words: list[int]) -> Signature:
    """Add a word to `words` for each array or number among the values, and say what they are.

    An array's word is the address of NumPy's own record of it, from which the code reads its data
    and shape. To fetch those here would take ten times as long.
    """
    kinds: list[Any] = [type(values)]
    for value in values:
        if isinstance(value, ndarray):
            kinds.append((ndarray, value.dtype, value.ndim, value.flags.c_contiguous))
            words.append(id(value) + _OBJECT_HEADER)
        elif isinstance(value, tuple):
            kinds.append(flatten(value, words))
        elif isinstance(value, (int, np.integer, np.bool_)):
            kinds.append(bool if isinstance(value, (bool, np.bool_)) else int)
            words.append(int(value))
        elif isinstance(value, (float, np.floating)):
            kinds.append(float)
            words += struct.unpack("q", struct.pack("d", value))
        else:
            raise TypeError(f"Compiled code cannot take a {type(value).__name__}.")
    return tuple(kinds)


def code_name(entry: Deferred, signature: Signature, *more: object) -> str:
    """A file name for an entry's code, the same on every platform unless `more` differs."""
    function = entry.function
    text = repr((function.__module__, _spelt(signature), more))
    return f"{function.__name__.lstrip('_')}-{hashlib.sha256(text.encode()).hexdigest()[:24]}"


def _spelt(kind: Any) -> object:
    if isinstance(kind, tuple):
        return [_spelt(part) for part in kind]
    if isinstance(kind, np.dtype):
        return kind.descr
    return (kind.__name__, getattr(kind, "_fields", ())) if isinstance(kind, type) else kind


class Code:
    """An entry's machine code for one signature, once it is in memory."""

    def __init__(self, name: str, address_of: Callable[[str], int]) -> None:
        self._name = name
        pointer = ctypes.c_char_p
        self._run = ctypes.CFUNCTYPE(ctypes.c_int32, pointer, pointer)(address_of(RUN))
        self._result = struct.Struct(ctypes.CFUNCTYPE(pointer)(address_of(RESULT_FORMAT))())
        # Whole words, with room for the pointer that Numba writes in place of None.
        self._room = ctypes.c_char * (self._result.size // 8 * 8 + 8)

    def run(self, words: list[int]) -> Any:
        """Run on flattened arguments, whose arrays the caller keeps alive."""
        room = self._room()
        if self._run(array("q", words).tobytes(), room):
            raise RuntimeError(f"The compiled function {self._name} raised an exception.")
        values = self._result.unpack_from(room)
        return values[0] if len(values) == 1 else values or None
