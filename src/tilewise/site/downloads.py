"""What the site is built from, fetched by the user's own npm and pip and checked against pins.

data/pins.json names each file and its SHA-256. A file's name says what to ask the client for.
"""

import hashlib
import json
import shutil
import subprocess
import sys
import tarfile
from collections.abc import Callable, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

import platformdirs

from tilewise.base import progress
from tilewise.base.errors import FileError

DATA = Path(__file__).parent / "data"
PINS: dict[str, str] = json.loads((DATA / "pins.json").read_text(encoding="utf-8"))
PACKAGES = {file.partition("-")[0]: file for file in PINS}

_PYTHON = "3.14"  # Pyodide's


def pyodide_folder() -> Path:
    """The files of the npm package `pyodide`."""

    def unpack(folder: Path) -> None:
        folder.mkdir()
        with tarfile.open(_pinned(PACKAGES["pyodide"])) as archive:
            for member in archive:
                if content := archive.extractfile(member):
                    (folder / Path(member.name).name).write_bytes(content.read())

    return cached(PACKAGES["pyodide"].removesuffix(".tgz"), unpack)


def wheel(package: str) -> Path:
    """The pinned wheel of a package."""
    return _pinned(PACKAGES[package])


def cached(name: str, make: Callable[[Path], object]) -> Path:
    """A file or folder in the user's cache. If it is missing, `make` writes it, whole or not."""
    path = platformdirs.user_cache_path("tilewise") / "site" / name
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=path.parent) as drafts:
            make(Path(drafts, name))
            if not path.exists():  # another build may have been quicker
                Path(drafts, name).replace(path)
    return path


def program(name: str) -> str:
    """Where `node` or `npm` is."""
    if found := shutil.which(name):
        return found
    raise FileError(f"Building the site needs Node.js 20 or later, and `{name}` is not on PATH.")


def run(purpose: str, command: Sequence[str | Path], folder: Path | None = None) -> None:
    """Run a program in silence. If it fails, the error has its last words."""
    done = subprocess.run(
        command, cwd=folder, capture_output=True, encoding="utf-8", errors="replace"
    )
    if done.returncode:
        said = "\n".join(line[:200] for line in done.stderr.strip().splitlines()[-6:])
        raise FileError(f"Cannot {purpose}. {Path(command[0]).stem} said:\n{said}")


def _pinned(file: str) -> Path:
    path = cached(file, _download)
    if hashlib.sha256(path.read_bytes()).hexdigest() != PINS[file]:
        path.unlink()
        raise FileError(f"{file} does not have its pinned checksum, and is deleted. Try again.")
    return path


def _download(path: Path) -> None:
    package, version, *tags = path.stem.split("-")
    progress.report(f"Downloading {package} {version}")
    if tags:
        command = [sys.executable, "-m", "pip", "download", f"{package}=={version}", "--no-deps"]
        command += ["--only-binary", ":all:", "--platform", tags[-1], "--python-version", _PYTHON]
    else:
        command = [program("npm"), "pack", "--ignore-scripts", f"{package}@{version}"]
    run(f"download {package} {version}", command, path.parent)
    if not path.exists():
        raise FileError(f"The package index has {package} {version}, but not as {path.name}.")
