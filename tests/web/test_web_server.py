"""The parts of the server that need no running one. tests/web drives the real thing."""

import asyncio
import http.client
import platform
import re
import socket
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from types import SimpleNamespace

import httpx
import pytest
from starlette.applications import Starlette

import tilewise as tw
from tilewise.api import Catalogue, Served, routing
from tilewise.api.routes.reading import Pasted, PasteQuery
from tilewise.base import progress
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
        return Pasted(tiles=(), words=(query.text,), hard=False)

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


def test_work_stops_only_when_its_last_caller_has_gone():
    running, stopped, started = threading.Event(), threading.Event(), []

    def endless(name):
        started.append(name)
        running.set()
        try:
            while not stopped.wait(0.01):
                progress.report("Working")
        finally:
            stopped.set()

    async def leave():
        lane = Lane(threads=1, waiting=1)
        callers = [asyncio.create_task(lane.run(it, partial(endless, it))) for it in "aab"]
        await asyncio.to_thread(running.wait, 30)
        callers.pop().cancel()
        callers.pop().cancel()
        assert not await asyncio.to_thread(stopped.wait, 0.2)
        callers.pop().cancel()
        assert await asyncio.to_thread(stopped.wait, 30)
        return await lane.run("c", lambda: Served(200, "{}"))

    try:
        assert in_own_loop(leave()).status == 200
    finally:
        stopped.set()
    assert started == ["a"]


# A real server, whose one slow route never ends by itself.
ENDLESS_SERVER = """if True:
    import time, tilewise.web.app
    from tilewise.api import Catalogue
    from tilewise.api.parameters import Query, parameter
    from tilewise.api.routing import route
    from tilewise.base import progress
    from tilewise.web import server
    import dataclasses

    class Numbered(Query):
        n: int = parameter(0, least=0, most=99)

    @route("study")
    def endless(catalogue: Catalogue, query: Numbered) -> dataclasses.make_dataclass("No", []):
        print("working", flush=True)
        while True:
            progress.report("Working")
            time.sleep(0.01)

    tilewise.web.app.warm_up = lambda _: None
    with server.listen("127.0.0.1", 0) as listener:
        app = tilewise.web.app.create_app()
        print(listener.getsockname()[1], flush=True)
        server.run(app, listener)
"""


def test_studies_end_with_their_clients_and_with_the_server():
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen([sys.executable, "-c", ENDLESS_SERVER], **pipes) as process:
        try:
            port = int(process.stdout.readline())
            clients = [http.client.HTTPConnection("127.0.0.1", port) for _ in range(11)]
            for number, client in enumerate(clients[:10]):
                client.request("GET", f"/api/v1/endless?n={number}")
            assert process.stdout.readline() == "working\n"
            for client in clients[:10]:
                client.close()
            letters = f"http://127.0.0.1:{port}/api/v1/letters?length=3"
            # With retries as the page makes them: the server may not yet have seen the clients go.
            statuses = (httpx.get(letters, timeout=60, trust_env=False).status_code for _ in "123")
            assert 200 in statuses
            clients[10].request("GET", "/api/v1/endless?n=10")
            httpx.get(letters, trust_env=False)
            process.terminate()
            assert process.communicate(timeout=30)[1] == ""
        finally:
            process.kill()


@pytest.mark.skipif(platform.libc_ver()[0] != "glibc", reason="The habit is glibc's")
def test_tables_that_threads_have_freed_go_back_to_the_system():
    script = """if True:
        import pathlib, threading, numpy as np
        from tilewise.web.memory import return_large_blocks

        def search():
            for _ in range(3):
                table = np.ones(20 << 20, np.uint8)
                together.wait()
                del table

        return_large_blocks()
        together = threading.Barrier(8)
        threads = [threading.Thread(target=search) for _ in range(8)]
        [thread.start() for thread in threads], [thread.join() for thread in threads]
        print(pathlib.Path("/proc/self/status").read_text())
    """
    status = subprocess.check_output([sys.executable, "-c", script], text=True)
    assert int(re.search(r"VmRSS:\s*(\d+)", status)[1]) < 100 << 10


def test_a_crash_is_not_remembered_and_its_reply_has_the_policy():
    outcomes = iter([None, Pasted(tiles=(), words=(), hard=True)])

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
                key, lambda key=key, size=size: runs.append(key) or Served(200, " " * size)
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
