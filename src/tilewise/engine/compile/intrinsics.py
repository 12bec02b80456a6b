"""Single machine instructions that Numba does not offer. LLVM picks them for the host."""

from collections.abc import Callable
from typing import Any

from tilewise.engine.compile.deferred import Deferred, cgutils, ir, numba, types


def intrinsic(define: Callable[..., Any]) -> Callable[..., Any]:
    """Numba's `intrinsic`: `define` gives the signature for some types, and writes the code."""
    return Deferred(define, lambda plain: numba.extending.intrinsic(plain))


def address(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    """A pointer to `array[index]`, where those are the first two arguments. It checks nothing."""
    array = context.make_array(signature.args[0])(context, builder, arguments[0])
    index = context.cast(builder, arguments[1], signature.args[1], types.intp)
    return builder.gep(array.data, [index])


@intrinsic
def atomic_load(_: Any, array: Any, index: Any) -> Any:
    """Read a value that another thread may change. A plain read could be moved out of its loop."""

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        pointer = address(context, builder, signature, arguments)
        return builder.load_atomic(pointer, "acquire", array.dtype.bitwidth // 8)

    return array.dtype(array, index), generate


@intrinsic
def atomic_store(_: Any, array: Any, index: Any, value: Any) -> Any:
    """Write a value, after which other threads see all that this one wrote before."""

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        pointer = address(context, builder, signature, arguments)
        builder.store_atomic(arguments[2], pointer, "release", array.dtype.bitwidth // 8)

    return types.void(array, index, array.dtype), generate


@intrinsic
def atomic_swap(_: Any, array: Any, index: Any, value: Any) -> Any:
    """Write a value and return the one that it replaced, in one step."""

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        pointer = address(context, builder, signature, arguments)
        return builder.atomic_rmw("xchg", pointer, arguments[2], "acquire")

    return array.dtype(array, index, array.dtype), generate


@intrinsic
def prefetch(_: Any, array: Any, index: Any) -> Any:
    """Start to bring `array[index]` into the cache. Any index is safe."""

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        pointer = builder.bitcast(
            address(context, builder, signature, arguments), cgutils.voidptr_t
        )
        for_reading, keep_close, as_data = map(cgutils.int32_t, (0, 3, 1))
        kind = ir.FunctionType(ir.VoidType(), [cgutils.voidptr_t, *[cgutils.int32_t] * 3])
        function = cgutils.get_or_insert_function(builder.module, kind, "llvm.prefetch.p0")
        builder.call(function, [pointer, for_reading, keep_close, as_data])

    return types.void(array, index), generate


@intrinsic
def popcount(_: Any, bits: Any) -> Any:
    """How many of 64 bits are set."""
    return types.int64(types.int64), lambda _, builder, __, args: builder.ctpop(args[0])


@intrinsic
def lowest_bit(_: Any, bits: Any) -> Any:
    """The index of the lowest of 64 bits that is set."""
    return (
        types.int64(types.int64),
        lambda _, builder, __, args: builder.cttz(args[0], cgutils.false_bit),
    )
