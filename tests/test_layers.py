"""The folders show the design: imports point one way, late ones included."""

import ast
import graphlib
import os
import shutil
import subprocess
import sys
from collections import Counter
from importlib import import_module

import pytest

import tilewise as tw

from support import ROOT, run

SOURCE = ROOT / "src"
ROOMS = [
    "base",
    "tiles",
    "files",
    "lexicon",
    "game",
    "logbook",
    "screenshot",
    "charts",
    "engine",
    "proof",
    "advice",
    "study",
    "coaching",
    "friends",
    "__init__",
    "api",
    "web",
    "site",
    "cli",
    "__main__",
]
MODULES = {
    ".".join(path.relative_to(SOURCE).with_suffix("").parts).removesuffix(".__init__"): path
    for path in SOURCE.rglob("*.py")
}


def imports_of(module):
    """The modules that one imports, at any depth of its code."""
    found = set()
    for node in ast.walk(ast.parse(MODULES[module].read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            found |= {alias.name for alias in node.names}
        elif isinstance(node, ast.ImportFrom):
            assert not node.level, f"{module} has a relative import"
            names = (f"{node.module}.{alias.name}" for alias in node.names)
            found |= {name if name in MODULES else node.module for name in names}
    return found


IMPORTS = {module: imports_of(module) & MODULES.keys() for module in MODULES}


def room_of(module):
    return f"{module}.__init__".split(".")[1]


def test_the_top_holds_only_rooms_and_two_entry_files():
    assert {room_of(module) for module in MODULES} <= set(ROOMS)
    assert {path.stem for path in SOURCE.glob("tilewise/*.py")} == {"__init__", "__main__"}


def test_no_import_runs_upwards():
    upward = [
        f"{module} imports {other}"
        for module, others in IMPORTS.items()
        for other in others
        if ROOMS.index(room_of(other)) > ROOMS.index(room_of(module))
    ]
    assert upward == []


@pytest.mark.parametrize(("package", "lowest"), [("starlette", "web"), ("typer", "cli")])
def test_a_framework_stays_in_its_face(package, lowest):
    users = [m for m in MODULES if any(name.split(".")[0] == package for name in imports_of(m))]
    assert min(ROOMS.index(room_of(module)) for module in users) == ROOMS.index(lowest)


def test_no_import_runs_in_a_circle():
    assert set(graphlib.TopologicalSorter(IMPORTS).static_order()) == MODULES.keys()


@pytest.mark.parametrize("name", tw.__all__)
def test_public_name_loads(name):
    assert getattr(tw, name)


def test_type_checkers_see_the_same_public_names():
    stub = ast.parse((SOURCE / "tilewise/__init__.pyi").read_text(encoding="utf-8"))
    homes = {it.names[0].name: it.module for it in stub.body if isinstance(it, ast.ImportFrom)}
    assert sorted(homes) == tw.__all__
    assert all(
        getattr(import_module(home), name) is getattr(tw, name) for name, home in homes.items()
    )


def test_the_package_imports_from_a_zip(tmp_path):
    archive = shutil.make_archive(tmp_path / "package", "zip", SOURCE, "tilewise")
    code = "import tilewise as tw; print(tw.score('noted', 'money'), '.zip' in tw.__file__)"
    done = subprocess.run(
        [sys.executable, "-c", code], env=os.environ | {"PYTHONPATH": archive}, capture_output=True
    )
    assert done.stdout.split() == [b"yg.g.", b"True"]


def test_no_public_class_name_has_two_meanings():
    trees = (ast.parse(path.read_text(encoding="utf-8")) for path in MODULES.values())
    names = Counter(it.name for tree in trees for it in tree.body if isinstance(it, ast.ClassDef))
    assert [name for name, count in names.items() if count > 1 and name[0] != "_"] == []


@pytest.mark.parametrize(
    "command", ["score noted money", "candidates crane=..y..", "hint crane=..y.."]
)
def test_a_quick_command_imports_nothing_heavy(command):
    done = run(*command.split(), env={"PYTHONPROFILEIMPORTTIME": "1"})
    imported = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert done.returncode == 0
    assert "typer" in imported
    assert not imported & {"numba", "numpy", "altair", "starlette"}
