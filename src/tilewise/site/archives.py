"""The Python that the browser runs, as four archives of compiled modules.

Compiling at each start would take longer than all the rest of it, so Pyodide does it here, once.
"""

import ast
import gzip
import hashlib
import io
import json
import re
import zipfile
from collections.abc import Callable, Mapping
from pathlib import Path
from tempfile import TemporaryDirectory

from tilewise.base import progress
from tilewise.site import downloads
from tilewise.site.kernels import write_kernels

Files = Mapping[str, bytes]
"""Contents by path, with forward slashes."""

_HERE = Path(__file__).parent
_UNUSED_STANDARD = re.compile(
    r"(_pyrepl|dbm|multiprocessing|sqlite3|unittest|wsgiref|xml|xmlrpc)/"
    r"|(doctest|ftplib|imaplib|mailbox|optparse|pdb|pickletools|poplib|pydoc|smtplib)\.py"
)
_UNUSED_NUMPY = re.compile(
    r"numpy/(_pyinstaller|conftest|f2py|fft|polynomial|random|testing)"
    r"|.*/(tests|_examples)/|.*(_tests|lapack_lite)\."
)
_UNUSED_LIBRARY = re.compile(
    r"altair/datasets/_metadata/|narwhals/_(arrow|dask|duckdb|ibis|pandas_like|polars|spark_like|sql)/"
    r"|.*\.(pyi|so|c)$|.*/(RECORD$|licenses/|tests/|benchmarks/)"
)
_UNUSED_ROOMS = re.compile(r"tilewise/(web|site|cli)/|.*__pycache__")

_NODE = """
const [runtime, folder, python] = process.argv.slice(1);
import(runtime).then(async ({ loadPyodide }) => {
  const pyodide = await loadPyodide();
  pyodide.mountNodeFS("/stage", folder);
  pyodide.runPython(python);
}).catch((error) => { console.error(error.message); process.exit(1); });
"""
# Pyodide and Altair read their own docstrings, and dataclasses are slow to make up missing ones.
_COMPILE = """
import pathlib, py_compile
for source in pathlib.Path("/stage").rglob("*.py"):
    name = source.relative_to("/stage")
    level = 0 if name.parts[0] in ("pyodide", "_pyodide", "altair", "tilewise") else 2
    unchecked = py_compile.PycInvalidationMode.UNCHECKED_HASH
    py_compile.compile(source, f"{source}c", str(name), True, level, unchecked)
"""


def python_archives() -> Files:
    """The standard library, NumPy, tilewise with its kernels, and the libraries that load late."""
    return {
        "python_stdlib.zip": _kept("Python", _standard_library(), _zip),
        "numpy.pack": _kept("NumPy", _numpy(), _pack),
        "tilewise.pack": _pack(_compiled("tilewise", _tilewise())),
        "libraries.zip": _kept("Altair", _libraries(), _zip),
    }


def files_in(folder: Path, prefix: str = "") -> dict[str, bytes]:
    """Every file below a folder."""
    found = (path for path in sorted(folder.rglob("*")) if path.is_file())
    return {prefix + path.relative_to(folder).as_posix(): path.read_bytes() for path in found}


def unzipped(path: Path) -> Files:
    """Every file in an archive."""
    with zipfile.ZipFile(path) as archive:
        return {it.filename: archive.read(it) for it in archive.infolist() if not it.is_dir()}


def _standard_library() -> Files:
    return _without(_UNUSED_STANDARD, unzipped(downloads.pyodide_folder() / "python_stdlib.zip"))


def _numpy() -> Files:
    files = _without(_UNUSED_NUMPY, unzipped(downloads.wheel("numpy")))
    return {name: content for name, content in files.items() if name.endswith((".py", ".so"))}


def _libraries() -> Files:
    # MarkupSafe has no wheel for the browser, and falls back on Python without its compiled part.
    files = {"rpds.py": (_HERE / "rpds.py").read_bytes()}
    for package in downloads.PACKAGES:
        if package not in ("pyodide", "numpy"):
            files |= _without(_UNUSED_LIBRARY, unzipped(downloads.wheel(package)))
    schemas = (name for name in files if re.match(r"altair/vegalite/.*\.py$", name))
    return files | {name: _with_short_docstrings(files[name]) for name in schemas}


def _with_short_docstrings(source: bytes) -> bytes:
    """Altair's docstrings are half of its size, but it cannot be imported with none."""
    tree = ast.parse(source)
    for node in ast.walk(tree):
        if isinstance(node, ast.ClassDef | ast.FunctionDef) and ast.get_docstring(node):
            node.body[0] = ast.Expr(ast.Constant("Left out."))
    return ast.unparse(tree).encode()


def _tilewise() -> Files:
    with TemporaryDirectory() as folder:
        write_kernels(Path(folder))
        kernels = files_in(Path(folder), "tilewise/engine/compile/wasm32/")
    package = _without(_UNUSED_ROOMS, files_in(_HERE.parent, "tilewise/"))
    return {**package, **kernels, "in_browser.py": (_HERE / "in_browser.py").read_bytes()}


def _without(unused: re.Pattern[str], files: Files) -> Files:
    return {name: content for name, content in files.items() if not unused.match(name)}


def _kept(title: str, files: Files, archive: Callable[[Files], bytes]) -> bytes:
    """An archive that seldom changes, and so is kept in the user's cache."""
    digest = hashlib.sha256(f"{downloads.PACKAGES['pyodide']}{_COMPILE}".encode())
    for name, content in sorted(files.items()):
        digest.update(name.encode() + content)
    name = f"{title}-{digest.hexdigest()[:16]}.{archive.__name__.lstrip('_')}"
    path = downloads.cached(name, lambda it: it.write_bytes(archive(_compiled(title, files))))
    return path.read_bytes()


def _compiled(title: str, files: Files) -> Files:
    progress.report(f"Compiling {title} for the browser")
    sources = {name for name in files if name.endswith(".py")}
    contents = {name: files[name] for name in files.keys() - sources}
    with TemporaryDirectory() as stage:
        for name in sources:
            Path(stage, name).parent.mkdir(parents=True, exist_ok=True)
            Path(stage, name).write_bytes(files[name])
        runtime = (downloads.pyodide_folder() / "pyodide.mjs").as_uri()
        command = [downloads.program("node"), "-e", _NODE, runtime, stage, _COMPILE]
        downloads.run(f"compile {title} for the browser", command)
        contents |= {f"{name}c": Path(stage, f"{name}c").read_bytes() for name in sources}
    return contents


# Both kinds have no dates and a fixed order, so that an update downloads only what has changed.


def _pack(files: Files) -> bytes:
    """What js/engine/packs.js unpacks, which needs no Python to be running."""
    names = sorted(files)
    sizes = json.dumps({name: len(files[name]) for name in names}).encode()
    return gzip.compress(b"".join([sizes, b"\n", *(files[name] for name in names)]), mtime=0)


def _zip(files: Files) -> bytes:
    """What Python imports from, which needs an entry for each folder."""
    folders = {f"{folder.as_posix()}/": b"" for name in files for folder in Path(name).parents[:-1]}
    contents = {**files, **folders}
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name in sorted(contents):
            archive.writestr(zipfile.ZipInfo(name), contents[name], zipfile.ZIP_DEFLATED, 9)
    return buffer.getvalue()
