"""The engine's kernels for the browser: those that a server would have ready."""

from pathlib import Path

from tilewise.api import Catalogue
from tilewise.engine.compile.wasm import build_kernels
from tilewise.web.warmth import warm_up


def write_kernels(folder: Path) -> list[Path]:
    """Write the files that the browser's copy of the package needs in engine/compile/wasm32."""
    return build_kernels(folder, lambda: warm_up(Catalogue()))
