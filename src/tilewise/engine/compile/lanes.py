"""Vectors of 64 small integers, so that a kernel can treat 64 guesses at once.

Numba vectorises only the simplest loops, and keeps nothing in registers between them. These
values become LLVM's own vectors, which it maps to whatever instructions the host has.
Lanes support + - * & | << >> with lanes or a number on the right, and wrap around.
"""

import operator
from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import lower_builtin, models, register_model, type_callable

from tilewise.engine.compile.intrinsics import address, intrinsic

WIDTH = 64
Lanes = Any


class _LanesType(types.Type):  # type: ignore[misc]
    def __init__(self, dtype: Any) -> None:
        self.dtype = dtype
        super().__init__(f"lanes({dtype})")


def _vector(dtype: Any) -> Any:
    return ir.VectorType(ir.IntType(dtype.bitwidth), WIDTH)


class _LanesModel(models.PrimitiveModel):  # type: ignore[misc]
    def __init__(self, manager: Any, lanes: _LanesType) -> None:
        super().__init__(manager, lanes, _vector(lanes.dtype))


register_model(_LanesType)(_LanesModel)


def _as_vector(context: Any, builder: Any, value: Any, given: Any, dtype: Any) -> Any:
    """Lanes or a number, as a vector of `dtype`."""
    vector = _vector(dtype)
    if not isinstance(given, _LanesType):
        number = context.cast(builder, value, given, dtype)
        first = builder.insert_element(vector(None), number, cgutils.int32_t(0))
        return builder.shuffle_vector(first, first, _vector(types.int32)(None))
    if given.dtype.bitwidth > dtype.bitwidth:
        return builder.trunc(value, vector)
    return builder.zext(value, vector)


@intrinsic
def load(_: Any, array: Any, index: Any) -> Any:
    """The 64 values from `array[index]` on, all of which must exist."""

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        pointer = address(context, builder, signature, arguments)
        return builder.load(builder.bitcast(pointer, _vector(array.dtype).as_pointer()), align=1)

    return _LanesType(array.dtype)(array, index), generate


@intrinsic
def store(_: Any, array: Any, index: Any, lanes: Any) -> Any:
    """Write 64 values from `array[index]` on."""

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        vector = _as_vector(context, builder, arguments[2], lanes, array.dtype)
        pointer = address(context, builder, signature, arguments)
        builder.store(vector, builder.bitcast(pointer, vector.type.as_pointer()), align=1)

    return types.void(array, index, lanes), generate


@intrinsic
def like(_: Any, model: Any, value: Any) -> Any:
    """A number in every lane, or other lanes, in the element type of the array or lanes `model`."""

    def generate(context: Any, builder: Any, _: Any, arguments: Any) -> Any:
        return _as_vector(context, builder, arguments[1], value, model.dtype)

    return _LanesType(model.dtype)(model, value), generate


@intrinsic
def ones(_: Any, lanes: Any) -> Any:
    """How many bits are set in each lane."""

    def generate(_: Any, builder: Any, __: Any, arguments: Any) -> Any:
        vector = arguments[0].type
        name = f"llvm.ctpop.v{WIDTH}i{lanes.dtype.bitwidth}"
        kind = ir.FunctionType(vector, [vector])
        return builder.call(cgutils.get_or_insert_function(builder.module, kind, name), arguments)

    return lanes(lanes), generate


def _binary(build: Any) -> Any:
    """The code for lanes with lanes or a number, from how to build it on two vectors."""

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        left, right = signature.args
        other = _as_vector(context, builder, arguments[1], right, left.dtype)
        return build(builder, arguments[0], other)

    return generate


@intrinsic
def equal(_: Any, left: Any, right: Any) -> Any:
    """All bits set, which is -1, in the lanes that are equal; 0 in the others."""
    return left(left, right), _binary(
        lambda builder, a, b: builder.sext(builder.icmp_unsigned("==", a, b), a.type)
    )


@intrinsic
def above(_: Any, left: Any, right: Any) -> Any:
    """One number, with a bit set for each lane that is greater on the left."""
    return types.int64(left, right), _binary(
        lambda builder, a, b: builder.bitcast(builder.icmp_unsigned(">", a, b), ir.IntType(WIDTH))
    )


def _define(build: Any, *symbols: Any) -> None:
    def result_type(left: Any, right: Any) -> Any:
        return left if isinstance(left, _LanesType) else None

    for symbol in symbols:
        type_callable(symbol)(lambda _: result_type)
        lower_builtin(symbol, _LanesType, types.Any)(_binary(build))


_define(ir.IRBuilder.add, operator.add, operator.iadd)
_define(ir.IRBuilder.sub, operator.sub, operator.isub)
_define(ir.IRBuilder.mul, operator.mul)
_define(ir.IRBuilder.and_, operator.and_, operator.iand)
_define(ir.IRBuilder.or_, operator.or_, operator.ior)
_define(ir.IRBuilder.shl, operator.lshift)
_define(ir.IRBuilder.lshr, operator.rshift)
