"""The folders show the design: imports point one way, late ones included."""

import ast
import graphlib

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


@pytest.mark.parametrize(
    "command", ["score noted money", "candidates crane=..y..", "hint crane=..y.. --level 2"]
)
def test_a_quick_command_imports_nothing_heavy(command):
    done = run(*command.split(), env={"PYTHONPROFILEIMPORTTIME": "1"})
    imported = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert done.returncode == 0
    assert "typer" in imported
    assert not imported & {"numba", "numpy", "altair", "starlette"}
