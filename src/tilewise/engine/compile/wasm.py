"""Building entries as WebAssembly, for `browser` to load.

Numba only knows the host, and what it optimises takes pointers to be 64 bits wide. So it runs
here with its optimiser off, which takes a process of its own, and LLVM then optimises for wasm32.
"""

import os
import pickle
import re
import subprocess
import sys
from collections.abc import Callable
from functools import partial
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

import llvmlite.binding as llvm

from tilewise.base import progress
from tilewise.base.errors import TilewiseError
from tilewise.engine.compile.browser import file_name
from tilewise.engine.compile.cache import cached
from tilewise.engine.compile.calls import RESULT_FORMAT, RUN, Signature, code_name
from tilewise.engine.compile.emit import object_code
from tilewise.engine.compile.jit import ENTRIES, EntryPoint
from tilewise.engine.compile.native import toolchain
from tilewise.engine.compile.sources import digest_of

_TRIPLE = "wasm32-unknown-emscripten"
_FEATURES = "+simd128,+bulk-memory,+mutable-globals,+sign-ext,+nontrapping-fptoint"
_LINKER = ("-m", "ziglang", "wasm-ld", "-shared", "--experimental-pic", "--strip-all")

# LLVM crashes on a mask of 64 lanes, so it is put together from WebAssembly's own masks of 16.
_WIDE_MASK = re.compile(r"bitcast (<64 x i1> \S+) to i64")
_QUARTER = """
    %lanes{n} = call <16 x i8> @llvm.vector.extract.v16i8.v64i8(<64 x i8> %bytes, i64 {first})
    %bits{n} = call i32 @llvm.wasm.bitmask.v16i8(<16 x i8> %lanes{n})
    %wide{n} = zext i32 %bits{n} to i64
    %moved{n} = shl i64 %wide{n}, {first}
    %mask{next} = or i64 %mask{n}, %moved{n}
"""
_MASK_IN_QUARTERS = f"""
define i64 @mask(<64 x i1> %lanes) alwaysinline {{
    %bytes = sext <64 x i1> %lanes to <64 x i8>
    %mask0 = add i64 0, 0
    {"".join(_QUARTER.format(n=n, next=n + 1, first=16 * n) for n in range(4))}
    ret i64 %mask4
}}
"""


def build_kernels(folder: Path, exercise: Callable[[], None]) -> list[Path]:
    """Write a file for each entry and signature that `exercise` calls."""
    if not find_spec("ziglang"):
        raise TilewiseError("Building the site needs a linker: pip install 'tilewise[site]'")
    for entry in ENTRIES:
        entry.codes.clear()
    exercise()
    called = [(entry, signature) for entry in ENTRIES for signature in entry.codes]
    jobs = [(e.function.__module__, e.function.__name__, signature) for e, signature in called]
    progress.report("Compiling the engine for browsers (slow only the first time)")
    folder.mkdir(parents=True, exist_ok=True)
    env = {name: value for name, value in os.environ.items() if not name.startswith("NUMBA_")}
    _python("-m", __name__, str(folder), given=pickle.dumps(jobs), env=env | {"NUMBA_OPT": "0"})
    return sorted(folder / file_name(entry, signature) for entry, signature in called)


def _write(folder: Path, entry: EntryPoint, signature: Signature) -> None:
    name = code_name(entry, signature, entry.sources, digest_of(__file__), toolchain())
    code = cached(name, partial(_build, entry, signature))
    (folder / file_name(entry, signature)).write_bytes(code)


def _build(entry: EntryPoint, signature: Signature) -> bytes:
    from tilewise.engine.compile.compiler import llvm_ir

    text = _WIDE_MASK.sub(r"call i64 @mask(\1)", llvm_ir(entry, signature)) + _MASK_IN_QUARTERS
    llvm.initialize_all_targets()
    llvm.initialize_all_asmprinters()
    machine = llvm.Target.from_triple(_TRIPLE).create_target_machine(
        features=_FEATURES, opt=3, reloc="pic", codemodel="default"
    )
    with TemporaryDirectory() as scratch:
        unlinked, linked = Path(scratch, "entry.o"), Path(scratch, "entry.wasm")
        unlinked.write_bytes(object_code(text, machine))
        exports = (f"--export={name}" for name in (RUN, RESULT_FORMAT))
        # Pyodide supplies the C library.
        options = ("--unresolved-symbols=import-dynamic", *exports)
        _python(*_LINKER, *options, str(unlinked), "-o", str(linked))
        return linked.read_bytes()


def _python(*arguments: str, given: bytes = b"", env: dict[str, str] | None = None) -> None:
    done = subprocess.run([sys.executable, *arguments], input=given, env=env, capture_output=True)
    if done.returncode:
        said = "\n".join(done.stderr.decode(errors="replace").splitlines()[-8:])
        raise TilewiseError(f"Cannot compile the engine for browsers:\n{said}")


if __name__ == "__main__":
    for module, function, wanted in pickle.load(sys.stdin.buffer):
        _write(Path(sys.argv[1]), getattr(import_module(module), function), wanted)
