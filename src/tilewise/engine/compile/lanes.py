"""Vectors of 64 small integers, so that a kernel can treat 64 guesses at once.

Numba vectorises only the simplest loops, and keeps nothing in registers between them. These
values become LLVM's own vectors, which it maps to whatever instructions the host has.
Lanes support + - * & | << >> with lanes or a number on the right, and wrap around.
"""

from typing import Any

import numpy as np
from numpy.typing import DTypeLike, NDArray

from tilewise.engine.compile.deferred import Late, cgutils, ir, types
from tilewise.engine.compile.intrinsics import address, intrinsic

WIDTH = 64
_LINE_BYTES = 64
Lanes = Any

vectors = Late("tilewise.engine.compile.vectors")


def aligned(count: int, dtype: DTypeLike, *, zeroed: bool = False) -> NDArray[Any]:
    """An array that starts on a cache line, so that no load of lanes straddles one more."""
    size = count * np.dtype(dtype).itemsize
    room = (np.zeros if zeroed else np.empty)(size + _LINE_BYTES, np.uint8)
    return room[-room.ctypes.data % _LINE_BYTES :][:size].view(dtype)


@intrinsic
def load(_: Any, array: Any, index: Any) -> Any:
    """The 64 values from `array[index]` on, all of which must exist."""

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        pointer = address(context, builder, signature, arguments)
        return builder.load(builder.bitcast(pointer, vectors.of(array.dtype).as_pointer()), align=1)

    return vectors.LanesType(array.dtype)(array, index), generate


@intrinsic
def store(_: Any, array: Any, index: Any, lanes: Any) -> Any:
    """Write 64 values from `array[index]` on."""

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        vector = vectors.convert(context, builder, arguments[2], lanes, array.dtype)
        pointer = address(context, builder, signature, arguments)
        builder.store(vector, builder.bitcast(pointer, vector.type.as_pointer()), align=1)

    return types.void(array, index, lanes), generate


@intrinsic
def like(_: Any, model: Any, value: Any) -> Any:
    """A number in every lane, or other lanes, in the element type of the array or lanes `model`."""

    def generate(context: Any, builder: Any, _: Any, arguments: Any) -> Any:
        return vectors.convert(context, builder, arguments[1], value, model.dtype)

    return vectors.LanesType(model.dtype)(model, value), generate


@intrinsic
def ones(_: Any, lanes: Any) -> Any:
    """How many bits are set in each lane."""

    def generate(_: Any, builder: Any, __: Any, arguments: Any) -> Any:
        vector = arguments[0].type
        name = f"llvm.ctpop.v{WIDTH}i{lanes.dtype.bitwidth}"
        kind = ir.FunctionType(vector, [vector])
        return builder.call(cgutils.get_or_insert_function(builder.module, kind, name), arguments)

    return lanes(lanes), generate


@intrinsic
def equal(_: Any, left: Any, right: Any) -> Any:
    """All bits set, which is -1, in the lanes that are equal; 0 in the others."""
    return left(left, right), vectors.binary(
        lambda builder, a, b: builder.sext(builder.icmp_unsigned("==", a, b), a.type)
    )


@intrinsic
def above(_: Any, left: Any, right: Any) -> Any:
    """One number, with a bit set for each lane that is greater on the left."""
    return types.int64(left, right), vectors.binary(
        lambda builder, a, b: builder.bitcast(builder.icmp_unsigned(">", a, b), ir.IntType(WIDTH))
    )
