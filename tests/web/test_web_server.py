"""The parts of the server that need no running one. tests/web drives the real thing."""

import asyncio
import socket
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import httpx
import pytest
from starlette.applications import Starlette

import tilewise as tw
from tilewise.api import Catalogue, Reply, routing
from tilewise.api.routes.board import Pasted, PasteQuery
from tilewise.web import lanes, server
from tilewise.web.endpoints import FAILURES, endpoint
from tilewise.web.headers import with_headers
from tilewise.web.lanes import Lane

from support import invoke


@pytest.fixture(autouse=True)
def own_routes(monkeypatch):
    monkeypatch.setattr(routing, "_ROUTES", {it.name: it for it in routing.all_routes()})


def in_own_loop(coroutine):
    """Playwright keeps a loop running on the main thread."""
    with ThreadPoolExecutor(1) as pool:
        return pool.submit(asyncio.run, coroutine).result()


def client_of(handler, lane):
    route = routing.find_route(routing.route("search")(handler).__name__)
    app = Starlette(routes=[endpoint(route, Catalogue(), lane)], exception_handlers=FAILURES)
    transport = httpx.ASGITransport(with_headers(app), raise_app_exceptions=False)
    return httpx.AsyncClient(transport=transport, base_url="http://test/api/v1")


def test_equal_requests_share_one_job_and_a_full_queue_gives_503():
    release, started = threading.Event(), []

    def slow(catalogue: Catalogue, query: PasteQuery) -> Pasted:
        started.append(query.text)
        release.wait(60)
        return Pasted((), (query.text,), False)

    async def crowd():
        client = client_of(slow, Lane(threads=1, waiting=1))
        asked = [asyncio.create_task(client.get(f"/slow?text={text}")) for text in "aabac"]
        # This can come only if the event loop runs while the jobs are stuck.
        refused = await asked.pop()
        release.set()
        answers = await asyncio.gather(*asked)
        return refused, [
            *answers,
            await client.get("/slow?text=a"),
            await client.get("/slow?text=c"),
        ]

    refused, answers = in_own_loop(crowd())
    assert (refused.status_code, refused.headers["Retry-After"]) == (503, "2")
    assert [answer.json()["words"][0] for answer in answers] == list("aabaac")
    assert started == list("abc")


def test_a_crash_is_not_remembered_and_its_reply_has_the_policy():
    outcomes = iter([None, Pasted((), (), True)])

    def flaky(catalogue: Catalogue, query: PasteQuery) -> Pasted:
        return next(outcomes)

    async def twice():
        client = client_of(flaky, Lane(threads=1, waiting=0))
        return [await client.get("/flaky?text=a") for _ in range(2)]

    crash, retry = in_own_loop(twice())
    assert (crash.status_code, retry.status_code) == (500, 200)
    assert "default-src 'none'" in crash.headers["Content-Security-Policy"]


def test_old_answers_are_forgotten_once_the_cache_is_full():
    runs = []

    async def fill():
        lane = Lane(threads=1, waiting=0)
        for key, share in zip("abcbadd", [0.4] * 5 + [2, 2], strict=True):
            size = int(lanes._CACHE_BYTES * share)
            await lane.run(
                key, lambda key=key, size=size: runs.append(key) or Reply(200, " " * size)
            )

    in_own_loop(fill())
    assert runs == list("abcadd")


def test_the_first_list_is_the_default_and_never_hides_a_built_in_one():
    catalogue = Catalogue(
        [tw.Game("original", exclude=["crane"]).lexicon, tw.Game("nyt-2022").lexicon]
    )
    assert "crane" not in catalogue.game(*catalogue.choose(None, None), "hard", 6).lexicon
    assert "crane" in catalogue.game("original", 5, "normal", 6).lexicon
    assert len(catalogue.lists) == len(Catalogue().lists) + 1
    assert catalogue.choose(None, 7) == ("english", 7)
    assert Catalogue([tw.Game(length=7).lexicon]).choose(None, None) == ("english", 7)


def test_no_kernel_is_left_to_compile_after_the_warm_up():
    script = """if True:
        import numba.core.dispatcher, tilewise as tw
        from tilewise.api import Catalogue
        from tilewise.web.warmth import warm_up

        warm_up(Catalogue())
        numba.core.dispatcher.Dispatcher.compile = lambda kernel, _: exit(f"Cold: {kernel}")
        tw.suggest(tw.Game(mode="hard").after("crane=.y..y"), effort=0.1)
        tw.suggest(tw.Game("original").after("slate=....."), effort=0.3)
        tw.suggest(tw.Game(length=7).after("painter=...y..."), effort=0.1)
        tw.review(tw.Game("original"), ["salet", "sassy"])
        tw.simulate(tw.Game(length=3), "entropy", "points")
    """
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr


def test_a_port_in_use_is_named():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        done = invoke("serve", "--port", taken.getsockname()[1])
    assert done.exit_code == 2
    assert "It is in use" in done.stderr


@pytest.mark.parametrize(
    ("host", "for_phones"),
    [("0.0.0.0", ["192.168.1.20", "172.17.0.1"]), ("10.0.0.2", ["10.0.0.2"]), ("127.0.0.1", [])],
)
def test_addresses_for_a_phone_come_with_a_qr_code(monkeypatch, host, for_phones):
    own = ["127.0.0.1", "172.17.0.1", "169.254.3.4", ("fe80::1", 0, 2), "192.168.1.20"]
    adapters = [SimpleNamespace(ips=[SimpleNamespace(ip=ip) for ip in own])]
    monkeypatch.setattr(server.ifaddr, "get_adapters", lambda: adapters)
    monkeypatch.setattr(socket.socket, "getsockname", lambda _: (host, 8000))
    monkeypatch.setattr(server, "listen", lambda *_: socket.socket())
    monkeypatch.setattr(server, "run", lambda *_: None)
    monkeypatch.setattr("tilewise.web.create_app", lambda _: None)
    printed = invoke("serve", "--host", host).stdout
    assert " or ".join(f"http://{it}:8000/" for it in for_phones) in printed
    assert ("On a phone" in printed) == ("█" in printed) == bool(for_phones)
