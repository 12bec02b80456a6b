"""Writing the site into a folder, where only what an earlier build wrote is ever replaced."""

import json
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path

from tilewise.base.errors import FileError
from tilewise.base.files import write_whole
from tilewise.site.archives import Files

RECORD = ".tilewise-site.json"
_VERSION = 1


def earlier_files(folder: Path) -> set[str]:
    """What an earlier build wrote there. A folder that holds something else is refused."""
    if not folder.exists():
        return set()
    if not folder.is_dir():
        raise FileError(f"Cannot write the site to {folder}: it is a file.")
    if not (folder / RECORD).exists():
        # A fresh checkout of a host's branch has .git, and perhaps the name of a domain.
        if all(it.name.startswith(".") or it.name == "CNAME" for it in folder.iterdir()):
            return set()
        raise FileError(f"{folder} holds other files. Name a new or empty folder for the site.")
    try:
        record = json.loads((folder / RECORD).read_bytes())
        if record["version"] == _VERSION and all(_is_inside(it, folder) for it in record["files"]):
            return set(record["files"])
    except (ValueError, LookupError, TypeError):
        pass
    raise FileError(f"{folder / RECORD} is damaged. Name a new or empty folder for the site.")


def write_folder(folder: Path, files: Files) -> None:
    """Write the files in their order, and then remove those of the earlier build."""
    earlier = earlier_files(folder)
    for name in files.keys() - earlier:
        if (folder / name).exists() or not _is_inside(name, folder):
            raise FileError(f"{folder / name} is in the site's way, and tilewise did not write it.")
    folder.mkdir(parents=True, exist_ok=True)
    # Recorded first, so that the next build can clear up after one that is cut short.
    _record(folder, earlier | files.keys())
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        write_whole(folder / name, content)
    for name in earlier - files.keys():
        (folder / name).unlink(missing_ok=True)
        for parent in Path(name).parents[:-1]:
            with suppress(OSError):  # it still holds something
                (folder / parent).rmdir()
    _record(folder, files.keys())


def _is_inside(name: str, folder: Path) -> bool:
    return folder.resolve() in (folder / name).resolve().parents


def _record(folder: Path, names: Collection[str]) -> None:
    write_whole(folder / RECORD, json.dumps({"version": _VERSION, "files": sorted(names)}))
