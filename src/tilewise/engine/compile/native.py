"""Machine code for this processor: from the cache into memory, with LLVM but without Numba."""

import functools
import os
from typing import Any

from tilewise.base.errors import TilewiseError
from tilewise.engine.compile.calls import Code, Signature, code_name
from tilewise.engine.compile.deferred import Deferred, Late

llvm = Late("llvmlite.binding")


def load(entry: Deferred, signature: Signature, sources: str | None) -> Code:
    """An entry's code, which is compiled if need be. With no `sources` to name it, it always is."""
    from tilewise.engine.compile.cache import cached

    def build() -> bytes:
        code = _compiled(entry, signature)
        if not _compiler_works():
            raise TilewiseError(
                f"Numba {toolchain()[0]} compiles tilewise wrongly on this machine, so nothing "
                "was kept. Install tilewise again, which brings the Numba that it needs."
            )
        return code

    settings = sorted(item for item in os.environ.items() if item[0].startswith("NUMBA_"))
    name = code_name(entry, signature, sources, _processor(), toolchain(), settings)
    return _linked(name, cached(name, build) if sources else build())


@functools.cache
def toolchain() -> tuple[str, tuple[int, ...]]:
    """The versions of Numba and LLVM. Numba itself takes too long to import."""
    from importlib.metadata import version

    return version("numba"), llvm.llvm_version_info


@functools.cache
def _compiler_works() -> bool:
    from tilewise.engine.compile.probe import answers_rightly

    return answers_rightly(lambda probe, signature: _linked("probe", _compiled(probe, signature)))


def _compiled(entry: Deferred, signature: Signature) -> bytes:
    from tilewise.engine.compile.compiler import llvm_ir
    from tilewise.engine.compile.emit import object_code

    return object_code(llvm_ir(entry, signature), _machine())


def _linked(name: str, code: bytes) -> Code:
    linker = llvm.create_mcjit_compiler(llvm.parse_assembly(""), _machine())
    linker.add_object_file(llvm.ObjectFileRef.from_data(code))
    linker.finalize_object()
    loaded = Code(name, linker.get_function_address)
    linker.detach()  # never freed, as a daemon thread may be running the code at exit
    return loaded


@functools.cache
def _processor() -> tuple[str, str, str]:
    llvm.initialize_native_target()
    llvm.initialize_native_asmprinter()
    try:
        features = llvm.get_host_cpu_features().flatten()
    except RuntimeError:  # LLVM cannot list them everywhere, and then goes by the name
        features = ""
    return llvm.get_process_triple(), llvm.get_host_cpu_name(), features


def _machine() -> Any:
    """The settings that Numba's own code is made with. A linker takes its machine for itself."""
    triple, name, features = _processor()
    target = llvm.Target.from_triple(triple)
    relocation = {"x86": "static", "ppc": "pic"}.get(target.name[:3], "default")
    return target.create_target_machine(name, features, opt=3, reloc=relocation, jit=True)
