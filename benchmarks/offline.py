"""The static site's size and speed, in Chromium at a phone's size.

    python benchmarks/offline.py [FOLDER] [--runs 3] [--slowdown 1 4]

FOLDER is what `tilewise site` wrote; without it, one is built. Sizes are after gzip, as hosts send
them. A cached start runs from opening a link with one row until its count, and then its advice, is
on the page. The bare start loads the same Pyodide and imports the same NumPy, as they are
published, in a worker. Later advice is timed from question to reply, and natively on one thread.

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
from collections.abc import Iterable, Iterator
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
NOTE_TIMES = """
const when = (selector) => new Promise((done) => {
    const look = () => document.querySelector(selector) && done(performance.now());
    new MutationObserver(look).observe(document, { childList: true, subtree: true });
});
window.times = Promise.all([".tally h2:not(.stale)", ".pick"].map(when));
"""
WAIT_FOR_IMAGE = """async () => {
    const cache = await caches.open(`tilewise extras ${new URL(".", location)}`);
    while (!(await cache.keys()).some(({ url }) => url.includes("/image"))) {
        await new Promise((wake) => setTimeout(wake, 250));
    }
}"""
TIME_QUESTION = """async (values) => {
    const { ask } = await import(new URL("api.js", document.querySelector("[src$='main.js']").src));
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
    """Let the browser's processes have only one part in `times` of the processor."""
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    pids = [it["id"] for it in processes]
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

    def sent(paths: Iterable[Path]) -> int:
        return sum(len(gzip.compress(it.read_bytes(), 6)) for it in paths if it.is_file())

    page.goto("app/")
    page.locator(".keyboard").get_by_text("Q", exact=True).tap()
    page.get_by_label("Row 1, letter 1:").get_by_text("Q").wait_for()
    show("Before the board takes typing, KB", sent(list(server.sent)) / 1e3, at_most=150)
    server.has_engine.set()
    page.evaluate("times")
    show("Before the first advice, MB", sent(list(server.sent)) / 1e6, at_most=12)
    page.evaluate("navigator.serviceWorker.ready")
    page.evaluate(WAIT_FOR_IMAGE)
    show("In all, MB", sent(Path(server.root, "app").rglob("*")) / 1e6, at_most=16)
    show("Kept on the device, MB", page.evaluate("navigator.storage.estimate()")["usage"] / 1e6)


def times(page: Page, browser: Browser, runs: int, slowdown: float) -> None:
    """Time the starts side by side, and then later advice."""
    figures = []
    for _ in range(runs):
        with slowed(browser, slowdown):
            page.goto("bare/")
            bare = page.evaluate(TIME_BARE)
            page.goto(f"app/{FIRST}")
            count, first = page.evaluate("times")
            later = statistics.mean(page.evaluate(TIME_QUESTION, it) for it in LATER)
        figures.append([it / 1000 for it in (bare, count, first, later)] + [native_seconds()])
    bare, count, first, later, native = map(statistics.median, zip(*figures, strict=True))
    print(f"With the processor slowed {slowdown:g} times" if slowdown > 1 else "At full speed")
    show("  Bare start of Pyodide and NumPy, seconds", bare)
    show("  Cached start to the count and the row's check, seconds", count)
    show("  Count / bare start", count / bare, at_most=0.2)
    show("  Cached start to the first advice, seconds", first)
    show("  First advice / bare start", first / bare, at_most=0.35)
    show("  Later advice, seconds", later)
    show("  Later advice / native, slowed alike", later / native / slowdown, at_most=1.5)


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
    with TemporaryDirectory() as root, sync_playwright() as playwright:
        lay_out(Path(root), options.folder)
        server: Any = ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=root))
        server.root, server.sent, server.has_engine = root, set(), threading.Event()
        threading.Thread(target=server.serve_forever, daemon=True).start()
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(
            base_url=f"http://127.0.0.1:{server.server_port}/",
            viewport={"width": 360, "height": 640},
            has_touch=True,
        )
        page.add_init_script(NOTE_TIMES)
        sizes(page, server)
        for slowdown in options.slowdown:
            times(page, browser, options.runs, slowdown)


if __name__ == "__main__":
    main()
