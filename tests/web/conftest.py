import datetime
import os
import re
import shutil
import subprocess
import sys
import time

import httpx
import pytest
from playwright.sync_api import expect, sync_playwright

import tilewise as tw

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
DESK = {"viewport": {"width": 1280, "height": 800}}
TURKISH = "kırık kirik kısık kitap çiçek şeker güneş ırmak incir"
PATIENCE_MS = 30_000


@pytest.fixture(scope="package")
def server(tmp_path_factory):
    """The address of `tilewise serve`, with a history and a list of its own."""
    folder = tmp_path_factory.mktemp("private-folder")
    (folder / "past.txt").write_text("light\n")
    (folder / "turkish.txt").write_text(TURKISH.replace(" ", "\n"), encoding="utf-8")
    command = [sys.executable, "-m", "tilewise", "serve"]
    command += ["--history", folder / "past.txt", "--also", folder / "turkish.txt"]
    log = folder / "log.txt"
    with (
        log.open("w") as errors,
        subprocess.Popen(
            command, env={**os.environ, "PORT": "0"}, stdout=subprocess.PIPE, stderr=errors
        ) as process,
    ):
        try:
            ready = re.search(rb"ready at (http://127\.0\.0\.1:\d+)/", process.stdout.readline())
            assert ready, log.read_text()
            yield ready[1].decode()
        finally:
            process.terminate()
    assert not re.search("Traceback|Warning", log.read_text()), log.read_text()


@pytest.fixture(scope="package")
def client(server):
    with httpx.Client(base_url=server, timeout=PATIENCE_MS / 1000, trust_env=False) as client:
        yield client


@pytest.fixture(scope="package")
def browser():
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    if not chromium:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("Chromium is not on PATH")
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=["--disable-gpu"])


class Finger:
    """Real touch events at a place on the screen, whatever has come to lie there meanwhile."""

    def __init__(self, page):
        self._page = page
        self._session = page.context.new_cdp_session(page)

    def _send(self, kind, *points, **when):
        touches = [{"x": x, "y": y, "id": number} for number, (x, y) in enumerate(points)]
        event = {"type": kind, "touchPoints": touches, **when}
        self._session.send("Input.dispatchTouchEvent", event)

    @staticmethod
    def _middle(target):
        target.scroll_into_view_if_needed()
        box = target.bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def tap(self, *targets, times=1, gap_ms=120):
        """Tap, with a finger for each target. Later taps fall where the first did."""
        points = [self._middle(target) for target in targets]
        start = time.time()
        for number in range(times):
            # The touches carry their times, so a busy machine cannot stretch a double tap.
            moment = start + number * gap_ms / 1000
            self._send("touchStart", *points, timestamp=moment)
            self._send("touchEnd", timestamp=moment)
            self._page.wait_for_timeout(gap_ms)

    def rest(self):
        """Make the next tap one of its own, and not the second of a double tap."""
        self._page.evaluate("document.body.dispatchEvent(new PointerEvent('pointerdown'))")

    def swipe(self, target, right=0, down=0):
        """Touch a target, and slide off it."""
        x, y = self._middle(target)
        self._send("touchStart", (x, y))
        for step in range(1, 6):
            self._send("touchMove", (x + right * step / 5, y + down * step / 5))
        self._send("touchEnd")


class Visitor:
    """A page, and what a person does with it. Anything amiss is kept in `faults`."""

    def __init__(self, context, server, faults=None):
        self.page = page = context.new_page()
        self.finger = Finger(page)
        self.server, self.requests = server, []
        self.faults = [] if faults is None else faults
        own = (server, "blob:")
        page.set_default_timeout(PATIENCE_MS)
        page.on("pageerror", lambda error: self.faults.append(str(error)))
        # Chromium reports a breach of the security policy as a console error.
        page.on("console", lambda line: line.type == "error" and self.faults.append(line.text))
        page.on("request", lambda request: self.requests.append(request.url))
        page.on("request", lambda it: it.url.startswith(own) or self.faults.append(it.url))

    def open(self, path):
        self.page.goto(path)
        return self.settle()

    def settle(self):
        expect(self.page.locator("main > *:not(noscript)").first).to_be_visible()
        expect(self.page.locator("[aria-busy], vega-chart:empty")).to_have_count(0)
        return self.page

    def set_clock(self, moment):
        """Stop the device's clock at a moment such as `2026-03-02 08:00`."""
        self.page.clock.set_fixed_time(datetime.datetime.fromisoformat(moment).timestamp())

    def expect_refusals(self):
        """The browser logs each refused request as an error. So far, those were meant."""
        self.faults[:] = [fault for fault in self.faults if "422" not in fault]

    def another_tab(self):
        """A second page of the same browser."""
        return Visitor(self.page.context, self.server, self.faults)

    def games(self):
        """The lines of the games file on the device, once nothing waits to be kept."""
        self.page.wait_for_function(
            """() => !Object.values(JSON.parse(localStorage["tilewise.own-game.v1"] ?? "{}"))
                .some((record) => record.waiting)"""
        )
        text = self.page.evaluate("localStorage['tilewise.games.v1'] ?? ''")
        return [line for line in text.splitlines() if not line.startswith("#")]

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def go(self, name):
        """Follow the link of this name."""
        self.page.get_by_role("link", name=name, exact=True).tap()
        self.finger.rest()
        return self.settle()

    def press(self, name):
        """Tap a button, and wait for what follows."""
        self.button(name).tap()
        self.finger.rest()
        return self.settle()

    def choose(self, **choices):
        """Change some of the settings, by their labels."""
        self.press("Settings")
        for label, value in choices.items():
            if label == "Mode":
                self.page.get_by_role("radio", name=value, exact=True).check()
            else:
                self.page.get_by_role("combobox", name=label).select_option(value)
        self.press("Done")
        expect(self.page.locator("dialog")).to_have_count(0)
        return self.settle()

    def key(self, letter):
        return self.page.locator(".keyboard").get_by_text(letter, exact=True)

    def tile(self, row, place, board=None):
        name = f"Board {board}, row" if board else "Row"
        return self.page.get_by_label(f"{name} {row}, letter {place}:")

    def tap_word(self, word):
        for letter in word.upper():
            self.key(letter).tap()

    def tap_colours(self, row, tiles, board=None):
        for place, wanted in enumerate(tiles, 1):
            tile = self.tile(row, place, board)
            for _ in range(
                (".yg".index(wanted) - ".yg".index(tile.get_attribute("data-tile"))) % 3
            ):
                tile.tap()

    def play(self, word, answer):
        """Enter the next row by touch alone."""
        row = len(self.board()) + 1
        self.tap_word(word)
        self.tap_colours(row, tw.score(word, answer))
        self.finger.tap(self.key("Enter"))

    def retype(self, row, word):
        """Change the word of a finished row, and leave its colours."""
        self.press(f"Edit row {row}")
        self.finger.tap(self.button("Backspace"), times=len(word), gap_ms=30)
        self.tap_word(word)
        self.press("Enter")

    def board(self):
        """The rows as they look, such as `crane=..y..`."""
        rows = self.page.locator(".row").evaluate_all("""rows => rows.map(row =>
            [...row.querySelectorAll('[data-tile]')].map(t => [t.textContent, t.dataset.tile]))""")
        return ["=".join(map("".join, zip(*row, strict=True))).lower() for row in rows if row]

    def expect_board(self, *rows):
        expect(self.page.locator(".row:has([data-tile]) .tiles")).to_have_text(
            [row.split("=")[0].upper() for row in rows]
        )
        assert self.board() == list(rows)

    def expect_left(self, count):
        expect(self.page.locator(".tally h2 b").first).to_have_text(f"{count:,}")


def _visit(browser, server, device):
    with browser.new_context(base_url=server, **device) as context:
        visitor = Visitor(context, server)
        yield visitor
    assert visitor.faults == []


@pytest.fixture
def phone(browser, server):
    yield from _visit(browser, server, PHONE)


@pytest.fixture
def without_advice(phone):
    """The phone shows only the count, which spares the server its searches."""
    script = """localStorage["tilewise.preferences.v1"] ??= '{"spoilers": "count"}'"""
    phone.page.context.add_init_script(f"if (location.host) {script}")


@pytest.fixture
def desk(browser, server):
    yield from _visit(browser, server, DESK)
