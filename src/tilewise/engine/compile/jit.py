"""The decorators that make kernels of functions."""

import sys
import threading
from collections.abc import Callable
from typing import Any, TypeVar, cast

import numpy as np

from tilewise.engine.compile.calls import Code, Signature, flatten
from tilewise.engine.compile.deferred import Deferred, njit
from tilewise.engine.compile.sources import digest_of

if sys.platform == "emscripten":
    from tilewise.engine.compile.browser import load
else:
    from tilewise.engine.compile.native import load

Function = TypeVar("Function", bound=Callable[..., Any])

int64 = cast(Callable[[Any], int], np.int64)
"""Widens a number. Numba compiles a kernel anew for each narrower type or constant passed to it,
and cannot link a kernel that passes itself a constant."""
boolean = cast(Callable[[bool], bool], np.bool_)
"""The same for True and False."""


class EntryPoint(Deferred):
    """A kernel that Python calls, with its code for each signature that it has met."""

    def __init__(self, function: Callable[..., Any]) -> None:
        super().__init__(function, njit)
        # Taken now, since the files may be replaced while this process runs.
        self.sources = digest_of(function.__code__.co_filename)
        self.codes: dict[Signature, Code] = {}
        self._loading = threading.Lock()

    def __call__(self, *arguments: Any) -> Any:
        words: list[int] = []
        signature = flatten(arguments, words)
        return (self.codes.get(signature) or self._load(signature)).run(words)

    def _load(self, signature: Signature) -> Code:
        with self._loading:
            if signature not in self.codes:
                self.codes[signature] = load(self, signature, self.sources)
            return self.codes[signature]


ENTRIES: list[EntryPoint] = []
"""All that have been defined, so that a build can see which of them some work calls."""


def kernel(function: Function) -> Function:
    """Compile a function that only other compiled functions call."""
    return cast(Function, Deferred(function, njit))


def inlined(function: Function) -> Function:
    """A kernel for an inner loop, where even a call would cost too much."""
    return cast(Function, Deferred(function, lambda plain: njit(plain, forceinline=True)))


def interpreted(function: Function) -> Function:
    """The plain Python of a kernel, which is the only way to call one from Python."""
    return cast(Function, cast(Deferred, function).function)


def entry(function: Function) -> Function:
    """Compile a function that Python calls, and keep it for the next process.

    It takes arrays, numbers and tuples of these, by position, and runs without the GIL.
    It returns nothing, a number or a tuple of numbers.
    """
    ENTRIES.append(made := EntryPoint(function))
    return cast(Function, made)
