"""The decorators that compile kernels, and where compiled code is kept."""

import functools
import hashlib
import tempfile
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar, cast

import filelock
import numba
import numpy as np
import platformdirs
from numba.core import caching, event

from tilewise.base import progress
from tilewise.engine.compile.sources import digest_of

Function = TypeVar("Function", bound=Callable[..., Any])


int64 = cast(Callable[[Any], int], np.int64)
"""Widens a number. Numba compiles a kernel anew for each narrower type or constant passed to it,
and a cached kernel that passes itself a constant crashes the next process."""
boolean = cast(Callable[[bool], bool], np.bool_)
"""The same for True and False."""


@functools.cache
def _cache_folder(module: str) -> Path | None:
    """A writable folder named after the sources that a module depends on, or None.

    Numba's own check sees only a kernel's own file, so it would keep stale callees.
    """
    folder = platformdirs.user_cache_path("tilewise") / f"engine-{digest_of(module)[:16]}"
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError:
        return None
    return folder


class _Cache(caching.FunctionCache):  # type: ignore[misc]
    """Numba's cache, less three habits. It leans on internals, so pyproject.toml pins Numba."""

    def load_overload(self, signature: Any, context: Any) -> Any:
        self._turn_to(signature, context.codegen())
        # Numba would first import all that it knows how to compile, which doubles the start-up.
        return self._load_overload(signature, context)

    def save_overload(self, signature: Any, compiled: Any) -> None:
        self._turn_to(signature, compiled.codegen)
        # A full disk is no reason to stop.
        with suppress(OSError):
            self._save_overload(signature, compiled)

    def _turn_to(self, signature: Any, codegen: Any) -> None:
        # With one index for all signatures and processors, two processes that compile different
        # ones at once could each put its code under the same number.
        digest = hashlib.sha256(repr(self._index_key(signature, codegen)).encode()).hexdigest()
        name = f"{self._impl.filename_base}-{digest[:16]}"
        self._cache_file = caching.IndexDataCacheFile(self._cache_path, name, 0)


# Kernels work in arrays that their callers own. Without Numba's runtime they cannot allocate,
# and in return they count no references, which threads would otherwise fight over.
_OPTIONS = {"nogil": True, "error_model": "numpy", "_nrt": False, "no_cfunc_wrapper": True}


def kernel(function: Function) -> Function:
    """Compile a function that only other compiled functions call."""
    return cast(Function, numba.njit(no_cpython_wrapper=True, **_OPTIONS)(function))


def inlined(function: Function) -> Function:
    """A kernel for an inner loop, where even a call would cost too much."""
    compiled = numba.njit(no_cpython_wrapper=True, forceinline=True, **_OPTIONS)(function)
    return cast(Function, compiled)


def interpreted(function: Function) -> Function:
    """The plain Python of a kernel, which is the only way to call one from Python."""
    return cast(Function, vars(function)["py_func"])


def entry(function: Function) -> Function:
    """Compile a function that Python calls, and keep it for the next process."""
    compiled = numba.njit(**_OPTIONS)(function)
    if folder := _cache_folder(function.__module__):
        usual, numba.config.CACHE_DIR = numba.config.CACHE_DIR, str(folder)
        try:
            compiled._cache = _Cache(function)
        finally:
            numba.config.CACHE_DIR = usual
        # Numba names a subfolder after the checkout, but the sources already name the code.
        compiled._cache._cache_path = str(folder)
        compile_now, lock = compiled.compile, filelock.FileLock(folder / "lock")

        def compile_in_turn(signature: Any) -> Any:
            with lock:
                return compile_now(signature)

        compiled.compile = compile_in_turn
    return cast(Function, compiled)


class _CompileNotice(event.Listener):  # type: ignore[misc]
    def on_start(self, _: object) -> None:
        when = "first run only" if _cache_folder(__name__) else "no cache folder can be written"
        progress.report(f"Compiling the engine ({when})")

    def on_end(self, _: object) -> None:
        pass


event.register("numba:compile", _CompileNotice())
