"""The browser has every kernel and module that a request needs, and gives the library's replies."""

import importlib.util
import json
import os
import shutil
from functools import cache
from pathlib import Path

import pytest

from tilewise.api import Catalogue, dispatch
from tilewise.api.routing import all_routes
from tilewise.base.errors import LimitError, TilewiseError
from tilewise.engine import table
from tilewise.engine.compile import browser, jit, wasm
from tilewise.web.warmth import warm_up

import chatter
from painter import Scene, paint, played
from twin import differences, in_pyodide
from workbook import workbook

PICTURE = paint(Scene(played("crane", "moist", "quilt", "built"))).convert("RGBA")
PICTURE.thumbnail((600, 600))
GAMES = b"2024-03-05 stare shave shade shake shape\n2024-03-06 slate mound\n"
REQUESTS = f"""
    options?
    score?guess=noted&answer=money
    paste?text=crane:bbybb
    words?word=crane&word=zzzzz
    position?row=crane:gggbb&row=slate:ggggb
    candidates?row=crane:bybgy&history=nyt
    practice?seed=7&guess=crane&give_up=true
    practice?seed=7&boards=4&guess=crane&give_up=true
    practice?seed=7&absurdle=true&guess=crane
    tree?words=original&row=salet:bbybb
    hint?row=crane:bybgy&level=3
    suggest?history=nyt
    suggest?row=quirk:bbbbb&hard=true
    suggest?words=original&strict=true&row=slate:bbybg&try=mound
    suggest?words=english&length=3&row=cat:bbb
    suggest?words=english&length=11&row=information:yybybbbyyyb
    suggest?words=nerdle&row=48-32%3D16:bybybgyb
    suggest?words=primel&row=12347:bybbg
    suggest?row=crane:bybgy/bbbyb
    suggest?words=english&length=7&row=painter:bbbybyb/gbbbybb
    suggest?absurdle=true&row=crane:bbbbb
    suggest?words=nerdle-mini&absurdle=true
    review?word=crane&word=moist&word=built&chart=all
    review?words=nerdle-mini&word=4*7%3D28&word=3*9%3D27
    letters?compare=guesses
    rank?words=english&length=7&row=painter:bbbybyb&by=entropy
    openers?words=original&count=3&best=true
    openers?words=english&length=6&word=planet&word=chorus
    simulate?words=nerdle-mini&strategy=advice&games=3
    log?row=crane:bbbbb&row=moist:ggggg&date=2024-03-07
    merge?own=35
    games?reviews=1
    remove?entry=2024-03-06+slate+mound
    redate?entry=2024-03-06+slate+mound&date=2024-03-01
    undouble?
    chat?
    league?chart=form&chart=spread
    own_games?
    plan?words=original&opener=slate&rules=2
    marks?reviews=1
    coach?
    drill?seed=1&step=2
    attempt?row=stare:gbgbg&row=shave:gggbg&guess=shame&played=shade
    screenshot?width={PICTURE.width}
""".split()
LEAGUE = (Path(__file__).parent.parent / "samples/league-v1.json").read_bytes()
BODIES = {
    **dict.fromkeys(["log", "merge", "games", "remove", "redate", "undouble", "marks"], GAMES),
    **dict.fromkeys(["league", "own_games"], LEAGUE),
    "chat": chatter.iphone_zip(chatter.make_chat().messages),
    "screenshot": PICTURE.tobytes(),
}
CATALOGUE = Catalogue()
OPTIONS = json.loads(dispatch(CATALOGUE, "options").json)
# NumPy's default integer has 32 bits in a browser, which only large lists and long words overflow.
for game in ("words=original", "words=english&length=11"):
    REQUESTS += [f"rank?{game}&answers_only=true&by={it}" for it in OPTIONS["metrics"]]
    REQUESTS += [f"openers?{game}&count=2&by={it}" for it in OPTIONS["set_metrics"]]
SMALL = "words=english&length=3"
REQUESTS += [f"openers?{SMALL}&count=2&best=true&by={it}" for it in OPTIONS["set_metrics"]]
REQUESTS += [f"simulate?words=original&games=8&strategy={it}" for it in OPTIONS["strategies"]]
REQUESTS += [f"candidates?words={it['name']}" for it in OPTIONS["lists"]]


@cache
def marks():
    return json.loads(dispatch(CATALOGUE, "marks", "", GAMES).json)["marks"].encode()


def parts(request):
    route, query = request.split("?")
    if route in ("coach", "drill"):
        return route, f"own={len(marks())}&{query}", marks() + GAMES
    return route, query, BODIES.get(route, b"")


@pytest.fixture(scope="module")
def replies():
    """The library's replies, from no other kernels than those of the warm-up."""
    with pytest.MonkeyPatch.context() as patch:
        for entry in jit.ENTRIES:
            patch.setattr(entry, "codes", {})
        warm_up(CATALOGUE)
        patch.setattr(jit, "load", browser.load)  # which finds no files here
        return {request: dispatch(CATALOGUE, *parts(request)) for request in REQUESTS}


@pytest.fixture(scope="module")
def ask():
    if not (shutil.which("npm") and importlib.util.find_spec("ziglang")):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("needs Node.js and the extra `site`")
    with in_pyodide() as timed:
        yield lambda *request: timed(*request)[1]


def test_every_route_has_a_request_here():
    assert {it.split("?")[0] for it in REQUESTS} == {route.name for route in all_routes()}


def test_no_route_needs_a_kernel_that_the_warm_up_left_out(replies):
    assert {request: it.json for request, it in replies.items() if it.status != 200} == {}


def test_every_route_gives_the_same_reply_in_pyodide(replies, ask):
    found = {
        request: next(differences(json.loads(reply.json), ask(*parts(request))), None)
        for request, reply in replies.items()
    }
    differing = [f"{request} at {where}" for request, where in found.items() if where]
    assert not differing, "\n".join(differing)


def test_products_of_letter_counts_do_not_overflow_in_pyodide(ask):
    assert ask("rank", "by=position-product")["ranking"][0]["word"] == "sooey"


def test_a_spreadsheet_is_refused_in_pyodide_with_a_way_out(ask):
    assert "CSV" in ask("merge", "own=0", workbook(games=[["date", "score"]]))["error"]


def test_a_kernel_that_was_left_out_is_a_clear_refusal():
    with pytest.raises(LimitError, match="in a browser"):
        browser.load(table._fill, (tuple,), None)


def test_a_missing_linker_names_the_extra(tmp_path, monkeypatch):
    monkeypatch.setattr(wasm, "find_spec", lambda _: None)
    with pytest.raises(TilewiseError, match=r"tilewise\[site\]"):
        wasm.build_kernels(tmp_path, lambda: None)
