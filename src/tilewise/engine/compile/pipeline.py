"""Numba's compiler, stopped at LLVM's language.

Left alone it optimises and assembles each kernel together with all that it calls. Only the whole
entry is ever run, and `emit` builds that once, in about a third of the time. This overrides members
that are private to Numba, which is one reason why pyproject.toml pins it.
"""

from types import SimpleNamespace
from typing import Any

from numba.core.codegen import JITCodeLibrary
from numba.core.compiler import Compiler


class _Unbuilt(JITCodeLibrary):  # type: ignore[misc]
    # Numba would store a pointer in the built code, for Python objects that kernels never use.
    codegen = SimpleNamespace(set_env=lambda *_: None)

    def _optimize_final_module(self) -> None:
        pass

    def _finalize_final_module(self) -> None:
        self._finalized = True

    def get_pointer_to_function(self, name: str) -> int:
        self._ensure_finalized()
        return id(self)  # never called, but Numba tells functions apart by it


class Pipeline(Compiler):  # type: ignore[misc]
    """For `njit`, so that no function but our own is affected."""

    def compile_extra(self, func: Any) -> Any:
        """Compile a function into a library that is never built."""
        self.state.library = _Unbuilt(self.state.targetctx.codegen(), func.__qualname__)
        return super().compile_extra(func)
