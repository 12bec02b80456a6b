"""Compiled code must be reused, must never be stale, and must not need a writable folder."""

import os
import shutil
import subprocess
import sys

import pytest

from support import ROOT

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="moves the cache by XDG_CACHE_HOME")

PROGRAM = """
import tilewise as tw
from tilewise.engine.node import Node

tasks = set()
with tw.watch(lambda progress: tasks.add(progress.task)):
    print(Node.of(tw.Game(["noted", "money"]).start).table()[0, 0], *tasks)
"""


def output(cache, source=ROOT / "src"):
    env = {**os.environ, "XDG_CACHE_HOME": str(cache), "PYTHONPATH": str(source)}
    return subprocess.check_output([sys.executable, "-c", PROGRAM], env=env, text=True).strip()


def test_code_is_compiled_once_and_again_when_a_callee_changes(tmp_path):
    source = shutil.copytree(ROOT / "src", tmp_path / "src")
    assert output(tmp_path, source) == "242 Compiling the engine (first run only)"
    assert output(tmp_path, source) == "242"
    lanes = source / "tilewise/engine/compile/lanes.py"
    lanes.write_text(lanes.read_text().replace("IRBuilder.mul", "IRBuilder.add"))
    assert output(tmp_path, source) == "25 Compiling the engine (first run only)"


def test_the_engine_runs_where_no_cache_folder_can_be_made(tmp_path):
    (tmp_path / "file").touch()
    assert output(tmp_path / "file") == "242 Compiling the engine (no cache folder can be written)"
