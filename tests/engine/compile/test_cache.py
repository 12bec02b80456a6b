"""Compiled code must be reused, must never be stale, and must not need a writable folder."""

import os
import shutil
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import platformdirs
import pytest

from tilewise.engine.compile import cache
from tilewise.engine.compile.sources import digest_of

from support import ROOT

moves_the_cache = pytest.mark.skipif(sys.platform != "linux", reason="uses XDG_CACHE_HOME")

PROGRAM = """
import sys
import tilewise as tw
from tilewise.engine.node import Node

tasks = set()
with tw.watch(lambda progress: tasks.add(progress.task)):
    print(Node.of(tw.Game(["noted", "money"]).start).table()[0, 0], "numba" in sys.modules, *tasks)
"""
COMPILED = "True Compiling the engine (first run only)"


def output(folder, source=ROOT / "src"):
    env = {**os.environ, "XDG_CACHE_HOME": str(folder), "PYTHONPATH": str(source)}
    return subprocess.check_output([sys.executable, "-c", PROGRAM], env=env, text=True).strip()


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setattr(platformdirs, "user_cache_path", lambda _: tmp_path)
    return tmp_path


@moves_the_cache
def test_code_is_compiled_once_and_again_when_a_callee_changes(tmp_path):
    source = shutil.copytree(ROOT / "src", tmp_path / "src")
    assert output(tmp_path) == f"242 {COMPILED}"
    (source / "tilewise/engine/cover.py").write_text("# The table does not import this.")
    assert output(tmp_path, source) == "242 False"
    vectors = source / "tilewise/engine/compile/vectors.py"
    vectors.write_text(vectors.read_text().replace("IRBuilder.and_", "IRBuilder.or_"))
    pattern, rest = output(tmp_path, source).split(" ", 1)
    assert pattern != "242"
    assert rest == COMPILED


@moves_the_cache
def test_another_numba_compiles_again(tmp_path):
    assert output(tmp_path) == f"242 {COMPILED}"
    (record := tmp_path / "newer/numba-9.dist-info").mkdir(parents=True)
    (record / "METADATA").write_text("Name: numba\nVersion: 9\n")
    assert output(tmp_path, f"{record.parent}:{ROOT / 'src'}") == f"242 {COMPILED}"


@moves_the_cache
def test_nothing_from_a_compiler_that_gets_the_known_answer_wrong_is_kept(tmp_path, capfd):
    source = shutil.copytree(ROOT / "src", tmp_path / "src")
    vectors = source / "tilewise/engine/compile/vectors.py"
    vectors.write_text(vectors.read_text().replace("IRBuilder.mul", "IRBuilder.add"))
    with pytest.raises(subprocess.CalledProcessError):
        output(tmp_path, source)
    assert "compiles tilewise wrongly" in capfd.readouterr().err
    assert {path.suffix for path in tmp_path.glob("tilewise/kernels/*")} <= {".lock"}


@moves_the_cache
def test_the_engine_runs_where_no_cache_folder_can_be_made(tmp_path):
    (tmp_path / "file").touch()
    assert output(tmp_path / "file").startswith("242 True Compiling the engine (no cache folder")


@pytest.mark.parametrize(
    "damage", [lambda _: b"", lambda whole: whole[:-1], lambda whole: whole[:-1] + b"!"]
)
def test_a_damaged_file_is_a_miss_and_is_replaced(folder, damage):
    assert cache.cached("name", lambda: b"first") == b"first"
    path = cache.path_of("name")
    path.write_bytes(damage(path.read_bytes()))
    assert cache.cached("name", lambda: b"second") == b"second"
    assert cache.cached("name", lambda: b"third") == b"second"


def test_code_that_cannot_be_saved_is_still_used(folder):
    cache.path_of("name").mkdir(parents=True)
    assert cache.cached("name", lambda: b"code") == b"code"


def test_one_builds_while_the_others_wait(folder):
    builds = []

    def build():
        builds.append(time.sleep(0.1))
        return b"code"

    with ThreadPoolExecutor(4) as pool:
        assert set(pool.map(cache.cached, ["name"] * 4, [build] * 4)) == {b"code"}
    assert len(builds) == 1


def test_only_code_that_nobody_has_used_for_a_month_is_removed(folder):
    for name in ("unused", "used"):
        cache.cached(name, lambda: b"code")
    (folder / "downloads").mkdir()
    long_ago = time.time() - 31 * 24 * 3600
    for path in list(folder.rglob("*")):
        os.utime(path, (long_ago, long_ago))
    cache.cached("used", lambda: b"other")
    cache.cached("new", lambda: b"code")
    assert {path.stem for path in folder.glob("kernels/*")} == {"used", "new"}
    assert {path.name for path in folder.iterdir()} == {"kernels", "downloads"}


def test_code_whose_source_cannot_be_read_has_no_name_to_be_kept_by():
    assert digest_of("<stdin>") is None
