"""The browser has every kernel that a request can need, and they give the library's answers."""

import importlib.util
import shutil
import subprocess
import sys

import pytest

from tilewise.api import Catalogue, dispatch
from tilewise.base.errors import FileError, LimitError, TilewiseError
from tilewise.engine import table
from tilewise.engine.compile import browser, jit, wasm
from tilewise.site import downloads
from tilewise.web.warmth import warm_up

from support import ROOT

REQUESTS = """
    suggest?hard=true&row=crane:bybgy
    suggest?words=original&strict=true&row=slate:bbybg&try=mound
    suggest?words=english&length=3&row=cat:bbb
    suggest?words=english&length=11&row=information:yybybbbyyyb
    suggest?words=nerdle&row=48-32%3D16:bybybgyb
    suggest?words=primel&row=12347:bybbg
    suggest?row=crane:bybgy/bbbyb
    suggest?words=english&length=7&row=painter:bbbybyb/gbbbybb
    suggest?absurdle=true&row=crane:bbbbb
    suggest?words=nerdle-mini&absurdle=true
    review?words=nerdle-mini&word=4*7%3D28&word=3*9%3D27
    rank?words=english&length=7&row=painter:bbbybyb&by=entropy
    openers?words=original&count=3&best=true
    openers?words=english&length=6&word=planet&word=chorus
    simulate?words=english&length=3&strategy=entropy&strategy=points&games=20
"""


def test_no_request_needs_a_kernel_that_the_warm_up_left_out(monkeypatch):
    for entry in jit.ENTRIES:
        monkeypatch.setattr(entry, "codes", {})
    catalogue = Catalogue()
    warm_up(catalogue)
    monkeypatch.setattr(jit, "load", browser.load)  # which finds no files here
    for request in REQUESTS.split():
        reply = dispatch(catalogue, *request.split("?"))
        assert reply.status == 200, f"{request}: {reply.json}"


def test_a_kernel_that_was_left_out_is_a_clear_refusal():
    with pytest.raises(LimitError, match="in a browser"):
        browser.load(table._fill, (tuple,), None)


def test_a_missing_linker_names_the_extra(tmp_path, monkeypatch):
    monkeypatch.setattr(wasm, "find_spec", lambda _: None)
    with pytest.raises(TilewiseError, match=r"tilewise\[site\]"):
        wasm.build_kernels(tmp_path, lambda: None)


@pytest.mark.skipif(not shutil.which("node"), reason="needs Node.js")
@pytest.mark.skipif(not importlib.util.find_spec("ziglang"), reason="needs the extra `site`")
def test_the_browser_gives_the_advice_of_the_library():
    try:
        downloads.pyodide_folder(), downloads.wheel("numpy")
    except FileError as error:
        pytest.skip(str(error))
    command = [sys.executable, ROOT / "benchmarks/agreement.py", "--positions", "8"]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    assert "replies that differ, of 8" in done.stdout
