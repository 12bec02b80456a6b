"""The static site's size and speed, in Chromium at a phone's size.

    python benchmarks/offline.py [FOLDER] [--runs 3] [--slowdown 1 4]

FOLDER is what `tilewise site` wrote; without it, one is built. Sizes are after gzip, as hosts send
them. A cached start runs from opening a link with one row until its advice is on the page. The bare
start loads the same Pyodide and imports the same NumPy, as they are published, in a worker. Later
advice is timed from question to reply, and natively on one thread.

Chromium's own throttle does not reach workers. So to slow the processor, the benchmark stops and
continues the browser's processes, which leaves them that share of every 20 ms.
"""

import argparse
import gzip
import os
import shutil
import signal
import statistics
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from measure import show
from playwright.sync_api import Browser, Page, sync_playwright

from tilewise.api import Catalogue, dispatch
from tilewise.site import downloads, write_site

FIRST = "?v=1&row=crane:bbybb"
LATER = (
    {"row": "adieu:bbbyb"},
    {"row": "audio:bbbbb"},
    {"row": "slate:bbybb"},
    {"row": "house:bybbb", "hard": "true"},
    {"row": "stare:bbbyb", "words": "original"},
    {"row": "train:bybbb", "words": "english"},
)
PERIOD = 0.02

BARE = """
import { loadPyodide } from "./pyodide.mjs";
const wheel = fetch("numpy.whl").then((response) => response.arrayBuffer());
const pyodide = await loadPyodide();
pyodide.unpackArchive(await wheel, "wheel");
pyodide.runPython("import numpy");
postMessage("ready");
"""
TIME_BARE = """() => new Promise((done) => {
    const start = performance.now();
    new Worker("bare.js", { type: "module" }).onmessage = () => done(performance.now() - start);
})"""
TIME_ADVICE = """() => new Promise((done) => {
    const look = () => document.querySelector(".pick") && done(performance.now());
    new MutationObserver(look).observe(document.body, { childList: true, subtree: true });
    look();
})"""
TIME_QUESTION = """async (values) => {
    const { ask } = await import(new URL("api.js", document.querySelector("script[src]").src));
    const start = performance.now();
    await ask("suggest", values);
    return performance.now() - start;
}"""


class Handler(SimpleHTTPRequestHandler):
    """A file server that notes what it sends, and can hold the engine back."""

    server: Any

    def do_GET(self) -> None:
        if "/engine/" in self.path and "/js/" not in self.path:
            self.server.has_engine.wait()
        path = Path(self.translate_path(self.path))
        self.server.sent.add(path / "index.html" if path.is_dir() else path)
        super().do_GET()

    def log_message(self, *_: object) -> None:
        pass


@contextmanager
def slowed(browser: Browser, times: float) -> Iterator[None]:
    """Let the processes that run pages have only one part in `times` of the processor."""
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    pids = [it["id"] for it in processes if it["type"] == "renderer"]
    ended = threading.Event()

    def throttle() -> None:
        while times > 1 and not ended.is_set():
            for order, share in ((signal.SIGSTOP, 1 - 1 / times), (signal.SIGCONT, 1 / times)):
                for pid in pids:
                    with suppress(ProcessLookupError):
                        os.kill(pid, order)
                time.sleep(PERIOD * share)

    thread = threading.Thread(target=throttle)
    thread.start()
    try:
        yield
    finally:
        ended.set()
        thread.join()


def sizes(page: Page, server: Any) -> None:
    """Make the first visit."""

    def sent() -> int:
        files = (path for path in list(server.sent) if path.is_file())
        return sum(len(gzip.compress(path.read_bytes(), 6)) for path in files)

    page.goto("app/")
    page.locator(".keyboard").get_by_text("Q", exact=True).tap()
    page.get_by_label("Row 1, letter 1:").get_by_text("Q").wait_for()
    show("Before the board takes typing, KB", sent() / 1e3, at_most=150)
    server.has_engine.set()
    page.evaluate("navigator.serviceWorker.ready")
    show("In all, MB", sent() / 1e6, at_most=14)


def times(page: Page, browser: Browser, runs: int, slowdown: float, native: float) -> None:
    """Time the starts side by side, and then later advice."""
    bare, first, later = [], [], []
    with slowed(browser, slowdown):
        for _ in range(runs):
            page.goto("bare/")
            bare.append(page.evaluate(TIME_BARE) / 1000)
            page.goto(f"app/{FIRST}")
            first.append(page.evaluate(TIME_ADVICE) / 1000)
            later.append(statistics.mean(page.evaluate(TIME_QUESTION, it) for it in LATER) / 1000)
    bare_start, first_advice, later_advice = map(statistics.median, (bare, first, later))
    print(f"With the processor slowed {slowdown:g} times" if slowdown > 1 else "At full speed")
    show("  Bare start of Pyodide and NumPy, seconds", bare_start)
    show("  Cached start to the first advice, seconds", first_advice)
    show("  First advice / bare start", first_advice / bare_start, at_most=1.5)
    show("  Later advice, seconds", later_advice)
    show("  Later advice / native, slowed alike", later_advice / native / slowdown, at_most=3)


def native_seconds() -> float:
    """The mean time of the later advice in this process, after the same first advice."""
    catalogue = Catalogue()
    for words in ("nyt", "nyt-2022"):
        dispatch(catalogue, "suggest", f"words={words}&row=crane:bbybb")
    start = time.perf_counter()
    for values in LATER:
        query = "&".join(map("=".join, values.items()))
        assert dispatch(catalogue, "suggest", query).status == 200
    return (time.perf_counter() - start) / len(LATER)


def lay_out(root: Path, site: Path | None) -> None:
    """Put the site and the bare runtime side by side."""
    if site:
        shutil.copytree(site, root / "app")
    else:
        write_site(root / "app")
    shutil.copytree(downloads.pyodide_folder(), root / "bare")
    shutil.copy(downloads.wheel("numpy"), root / "bare/numpy.whl")
    (root / "bare/bare.js").write_text(BARE)
    (root / "bare/index.html").write_text("<!doctype html>")


def main() -> None:
    """Serve the site on loopback, and visit it."""
    parser = argparse.ArgumentParser(description="Measure the static site in Chromium.")
    parser.add_argument("folder", nargs="?", type=Path)
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--slowdown", type=float, nargs="+", default=[1, 4])
    options = parser.parse_args()
    native = native_seconds()
    show("Later advice in the native library, seconds", native)
    with TemporaryDirectory() as root, sync_playwright() as playwright:
        lay_out(Path(root), options.folder)
        server: Any = ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=root))
        server.sent, server.has_engine = set(), threading.Event()
        threading.Thread(target=server.serve_forever, daemon=True).start()
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(
            base_url=f"http://127.0.0.1:{server.server_port}/",
            viewport={"width": 360, "height": 640},
            has_touch=True,
        )
        sizes(page, server)
        for slowdown in options.slowdown:
            times(page, browser, options.runs, slowdown, native)


if __name__ == "__main__":
    main()
