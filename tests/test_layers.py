import ast

import pytest

import tilewise as tw

from support import ROOT, run

PACKAGE = ROOT / "src/tilewise"
LAYERS = [
    {"errors", "progress", "results", "files", "display", "lazy"},
    {"spelling"},
    {"feedback", "rules", "reading"},
    {"notation"},
    {"lexicon"},
    {"corrections"},
    {"game", "arguments", "tree", "inventory"},
    {"engine"},
    {"solver"},
    {"play"},
    {"study"},
    {"charts", "reporting"},
    {"__init__"},
    {"web"},
    {"cli", "__main__"},
]
HEIGHT = {part: height for height, parts in enumerate(LAYERS) for part in parts}


def imported_parts(node, late=False):
    """Each part of tilewise that the code imports, and whether it does so only on demand."""
    if isinstance(node, ast.Import | ast.ImportFrom):
        prefix = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
        for alias in node.names:
            package, part, *_ = f"{prefix}{alias.name}.".split(".")
            if package == "tilewise":
                yield (part if part in HEIGHT else "__init__"), late
    for child in ast.iter_child_nodes(node):
        yield from imported_parts(child, late or isinstance(node, ast.FunctionDef | ast.If))


def test_imports_point_one_way():
    upward = []
    for path in PACKAGE.rglob("*.py"):
        own = path.relative_to(PACKAGE).parts[0].removesuffix(".py")
        for part, late in imported_parts(ast.parse(path.read_text(encoding="utf-8"))):
            if HEIGHT[part] > HEIGHT[own] and not (part == "charts" and late):
                upward.append(f"{path.relative_to(PACKAGE)} imports {part}")
    assert upward == []


@pytest.mark.parametrize("name", tw.__all__)
def test_public_name_loads_and_is_known_to_type_checkers(name):
    assert getattr(tw, name).__doc__
    assert f"import {name} as {name}\n" in (PACKAGE / "__init__.py").read_text()


@pytest.mark.parametrize(
    "command", ["score noted money", "candidates crane=..y..", "hint crane=..y.. --level 2"]
)
def test_a_quick_command_imports_nothing_heavy(command):
    done = run(*command.split(), env={"PYTHONPROFILEIMPORTTIME": "1"})
    imported = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert done.returncode == 0
    assert "typer" in imported
    assert not imported & {"numba", "numpy", "altair", "fastapi", "clevercsv"}
