"""From an entry to LLVM's language, by way of Numba. Only a miss in the cache imports this."""

import functools
from collections.abc import Iterable, Iterator
from typing import Any

import numba
import numpy as np
from llvmlite import ir
from numba import types
from numba.core.compiler_lock import global_compiler_lock
from numba.extending import typeof_impl
from numba.np.numpy_support import as_dtype

from tilewise.engine.compile.calls import RESULT_FORMAT, RUN, Signature
from tilewise.engine.compile.deferred import Deferred
from tilewise.engine.compile.vectors import define_operators

_I32, _I64, _POINTER = ir.IntType(32), ir.IntType(64), ir.PointerType()
_NUMBERS = {bool: types.boolean, int: types.int64, float: types.float64}
_FORMATS = {
    **{"bool": "?", "float32": "f", "float64": "d"},
    **{"int8": "b", "int16": "h", "int32": "i", "int64": "q"},
    **{"uint8": "B", "uint16": "H", "uint32": "I", "uint64": "Q"},
}


@functools.cache
def _decorated(deferred: Deferred) -> Any:
    return deferred.decorate(deferred.function)


@functools.cache
def _teach_numba() -> None:
    define_operators()
    typing = numba.core.registry.cpu_target.typing_context

    def type_of(deferred: Deferred, _: object) -> Any:
        decorated = _decorated(deferred)
        typing.refresh()  # an intrinsic is known only from the next refresh on
        return typing.resolve_value_type(decorated)

    typeof_impl.register(Deferred)(type_of)


def llvm_ir(entry: Deferred, signature: Signature) -> str:
    """A module with the entry, all that it calls, and the two functions that `Code` calls."""
    with global_compiler_lock:
        _teach_numba()
        dispatcher, arguments = _decorated(entry), tuple(map(_numba_type, signature[1:]))
        dispatcher.compile(arguments)
        compiled = dispatcher.overloads[arguments]
        text: str = dispatcher.inspect_llvm(arguments)
    run = _run(compiled.fndesc.llvm_func_name, arguments)
    return text + run + _result_format(compiled.signature.return_type)


def _numba_type(kind: Any) -> Any:
    if not isinstance(kind, tuple):
        return _NUMBERS[kind]
    if kind[0] is np.ndarray:
        _, dtype, dimensions, contiguous = kind
        return types.Array(numba.from_dtype(dtype), dimensions, "C" if contiguous else "A")
    return types.BaseTuple.from_types([_numba_type(item) for item in kind[1:]], kind[0])


def _leaves(kinds: Iterable[Any]) -> Iterator[Any]:
    for kind in kinds:
        yield from _leaves(kind) if isinstance(kind, types.BaseTuple) else [kind]


def _run(name: str, arguments: Iterable[Any]) -> str:
    """A function that unpacks the words, and calls the entry as Numba's own code would."""
    run = ir.Function(ir.Module(), ir.FunctionType(_I32, [_POINTER, _POINTER]), RUN)
    builder = ir.IRBuilder(run.append_basic_block())
    words, result = run.args
    values = [result, builder.alloca(_POINTER)]  # the second is for an exception
    for index, kind in enumerate(_leaves(arguments)):
        word = _item(builder, words, index, _I64)
        if isinstance(kind, types.Array):
            values += _array(builder, builder.inttoptr(word, _POINTER), kind)
        elif kind == types.float64:
            values.append(builder.bitcast(word, ir.DoubleType()))
        else:
            values.append(builder.trunc(word, ir.IntType(8)) if kind == types.boolean else word)
    entry = ir.Function(run.module, ir.FunctionType(_I32, [value.type for value in values]), name)
    builder.ret(builder.call(entry, values))
    return str(run)


def _array(builder: Any, record: Any, kind: Any) -> list[Any]:
    """Numba's fields for an array, from the start of NumPy's `PyArrayObject`.

    That holds the data, the number of dimensions, the shape and the strides. Each, like each
    length and stride, takes the room of a pointer, be that 32 bits or 64.
    """
    data, shape_at, strides_at = (_item(builder, record, field, _POINTER) for field in (0, 2, 3))
    shape, strides = (
        [builder.ptrtoint(_item(builder, row, axis, _POINTER), _I64) for axis in range(kind.ndim)]
        for row in (shape_at, strides_at)
    )
    size = functools.reduce(builder.mul, shape, _I64(1))
    item_bytes = _I64(as_dtype(kind.dtype).itemsize)
    return [_POINTER(None), _POINTER(None), size, item_bytes, data, *shape, *strides]  # no owners


def _item(builder: Any, row: Any, index: int, kind: Any) -> Any:
    return builder.load(builder.gep(row, [_I32(index)], source_etype=kind), typ=kind, align=1)


def _result_format(result: Any) -> str:
    """The code says how `struct` is to read its result, so that no second file is needed."""
    items = result if isinstance(result, types.BaseTuple) else [result]
    letters = "".join(_FORMATS[str(types.unliteral(item))] for item in items if item != types.none)
    return f"""
        @format = private constant [{len(letters) + 1} x i8] c"{letters}\\00"
        define ptr @{RESULT_FORMAT}() {{ ret ptr @format }}
    """
