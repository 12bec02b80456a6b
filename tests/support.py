"""What many test files need."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from typer.testing import CliRunner

from tilewise.cli import load_commands

ROOT = Path(__file__).parent.parent
QUORDLE = """Daily Quordle 1234
2️⃣3️⃣
4️⃣5️⃣
m-w.com/games/quordle/
🟨⬜🟩⬜⬜ ⬜⬜⬜⬜⬜
🟩🟩🟩🟩🟩 ⬜⬜⬜⬜⬜
⬛⬛⬛⬛⬛ 🟩🟩🟩🟩🟩

⬜⬜⬜🟨⬜ ⬜⬜⬜⬜🟨
⬜⬜⬜⬜⬜ ⬜🟨⬜⬜⬜
🟨⬜⬜⬜⬜ ⬜🟩⬜⬜⬜
🟩🟩🟩🟩🟩 ⬜⬜⬜⬜⬜
⬛⬛⬛⬛⬛ 🟩🟩🟩🟩🟩"""
"""CRANE, BLACK, MOIST, NYMPH and DOWEL, shared from four boards."""


def run(*arguments, stdin=None, env=None, cwd=None):
    """Run the real command in a process of its own."""
    return subprocess.run(
        [sys.executable, "-m", "tilewise", *map(str, arguments)],
        input=stdin,
        capture_output=True,
        encoding="utf-8",
        env={**os.environ, "COLUMNS": "200", **(env or {})},
        cwd=cwd,
        timeout=600,
    )


def run_json(*arguments, **options):
    done = run(*arguments, "--json", **options)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def invoke(*arguments, stdin=None):
    """Run a command in this process. The result has `exit_code`, `stdout` and `stderr`."""
    words = [str(argument) for argument in arguments]
    return CliRunner().invoke(load_commands(), words, input=stdin, catch_exceptions=False)


def invoke_json(*arguments, **options):
    done = invoke(*arguments, "--json", **options)
    assert done.exit_code == 0, done.stderr
    return json.loads(done.stdout)


def reference(name):
    """A file of published data, which is not part of the project; skips the test without it."""
    path = Path(os.environ.get("TILEWISE_REFERENCE_DATA", ROOT / "reference")) / name
    if not path.exists():
        pytest.skip(f"{name} is not in the folder that TILEWISE_REFERENCE_DATA names")
    return path


def random_words(rng, count, length, alphabet):
    """Up to `count` distinct words. A small alphabet makes repeats and near misses common."""
    return list(dict.fromkeys("".join(rng.choices(alphabet, k=length)) for _ in range(count)))
