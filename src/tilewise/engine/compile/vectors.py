"""What lanes are to Numba and to LLVM."""

import operator
from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import lower_builtin, models, register_model, type_callable

from tilewise.engine.compile.lanes import WIDTH


class LanesType(types.Type):  # type: ignore[misc]
    """Numba's type for lanes of `dtype`."""

    def __init__(self, dtype: Any) -> None:
        self.dtype = dtype
        super().__init__(f"lanes({dtype})")


def of(dtype: Any) -> Any:
    """LLVM's type for lanes of `dtype`."""
    return ir.VectorType(ir.IntType(dtype.bitwidth), WIDTH)


class _LanesModel(models.PrimitiveModel):  # type: ignore[misc]
    def __init__(self, manager: Any, lanes: LanesType) -> None:
        super().__init__(manager, lanes, of(lanes.dtype))


register_model(LanesType)(_LanesModel)


def convert(context: Any, builder: Any, value: Any, given: Any, dtype: Any) -> Any:
    """Lanes or a number, as a vector of `dtype`."""
    vector = of(dtype)
    if not isinstance(given, LanesType):
        number = context.cast(builder, value, given, dtype)
        first = builder.insert_element(vector(None), number, cgutils.int32_t(0))
        return builder.shuffle_vector(first, first, of(types.int32)(None))
    if given.dtype.bitwidth > dtype.bitwidth:
        return builder.trunc(value, vector)
    return builder.zext(value, vector)


def binary(build: Any) -> Any:
    """The code for lanes with lanes or a number, from how to build it on two vectors."""

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        left, right = signature.args
        other = convert(context, builder, arguments[1], right, left.dtype)
        return build(builder, arguments[0], other)

    return generate


def _define(build: Any, *symbols: Any) -> None:
    def result_type(left: Any, right: Any) -> Any:
        return left if isinstance(left, LanesType) else None

    for symbol in symbols:
        type_callable(symbol)(lambda _: result_type)
        lower_builtin(symbol, LanesType, types.Any)(binary(build))


def define_operators() -> None:
    """Give lanes their arithmetic."""
    _define(ir.IRBuilder.add, operator.add, operator.iadd)
    _define(ir.IRBuilder.sub, operator.sub, operator.isub)
    _define(ir.IRBuilder.mul, operator.mul)
    _define(ir.IRBuilder.and_, operator.and_, operator.iand)
    _define(ir.IRBuilder.or_, operator.or_, operator.ior)
    _define(ir.IRBuilder.shl, operator.lshift)
    _define(ir.IRBuilder.lshr, operator.rshift)
