"""Stand-ins that let a module define kernels without importing Numba."""

from collections.abc import Callable
from importlib import import_module
from typing import Any


class Late:
    """A module that is imported when it is first used."""

    def __init__(self, name: str) -> None:
        self._name = name

    def __getattr__(self, attribute: str) -> Any:
        return getattr(import_module(self._name), attribute)


class Deferred:
    """A function, with a decorator of Numba's that is applied only if it must be compiled."""

    def __init__(self, function: Callable[..., Any], decorate: Callable[[Any], Any]) -> None:
        self.function, self.decorate = function, decorate

    def __call__(self, *arguments: Any) -> Any:
        raise TypeError(f"Only compiled code can call {self.function.__name__}.")


numba, ir = Late("numba"), Late("llvmlite.ir")
types, cgutils = Late("numba.types"), Late("numba.core.cgutils")


def njit(function: Callable[..., Any], **options: bool) -> Any:
    """Numba's decorator, as every kernel takes it."""
    from tilewise.engine.compile.pipeline import Pipeline

    # Kernels work in arrays that their callers own. Without Numba's runtime they cannot allocate,
    # and in return they count no references, and their code needs nothing of Numba's to run.
    bare = {"_nrt": False, "no_cpython_wrapper": True, "no_cfunc_wrapper": True}
    return numba.njit(pipeline_class=Pipeline, error_model="numpy", **bare, **options)(function)
