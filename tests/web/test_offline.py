"""The static site, on a plain file server and under a sub-path, in real browsers."""

import datetime
import os
import queue
import re
import shutil
import signal
import subprocess
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
from playwright.sync_api import expect

import tilewise as tw
from tilewise.files import Document
from tilewise.lexicon.known import fetched_text, known_answers
from tilewise.site.build import site_files, static_files
from tilewise.site.folder import write_folder

import chatter
from .conftest import PHONE, Visitor
from .test_coach import from_an_import_to_a_card
from .test_friends import choose
from .test_pictures import jpeg
from painter import Scene, paint, played

START_MS = 120_000
ROW = "crane:bbybb"
ADVICE = ".pick"
MAIN = "document.querySelector(`[src$='main.js']`).src"


def needed(found, what):
    return found or (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{what} is missing")


@pytest.fixture(scope="module")
def static():
    needed(shutil.which("node") and shutil.which("npm"), "Node.js")
    return static_files()


class Handler(SimpleHTTPRequestHandler):
    """Python's own file server, on a network that can fail."""

    def do_GET(self):
        self.server.asked.append(self.path)
        if self.server.is_cut:
            return
        if self.path.endswith(self.server.held):
            self.server.released.wait(120)
        super().do_GET()

    def copyfile(self, source, target):
        content = source.read()
        target.write(content[: 100 if self.path.endswith(self.server.cut_short) else None])

    def do_POST(self):
        self.server.is_cut = True
        self.server.reports.put(self.rfile.read(int(self.headers["Content-Length"])).decode())
        self.send_response(204)
        self.end_headers()

    def end_headers(self):
        # Only the service worker, and not the browser's own cache, may make it work offline.
        if not self.path.endswith("/app"):
            self.send_header("Cache-Control", "no-store")
        super().end_headers()

    def log_message(self, *_):
        pass


@pytest.fixture
def host(static, tmp_path):
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=tmp_path)) as server:
        server.asked, server.is_cut, server.held, server.cut_short = [], False, (), ()
        server.released, server.reports = threading.Event(), queue.Queue()
        server.origin = f"http://127.0.0.1:{server.server_port}"
        server.publish = lambda files: write_folder(tmp_path / "my/app", site_files(files))
        server.publish(static)
        threading.Thread(target=server.serve_forever).start()
        yield server
        server.released.set()
        server.shutdown()


@pytest.fixture
def phone(browser, host):
    root = f"{host.origin}/my/app/"
    with browser.new_context(base_url=root, **PHONE) as context:
        visitor = Visitor(context, root.rstrip("/"))
        yield visitor
    assert [it for it in visitor.faults if "Failed to load resource" not in it] == []


def expect_advice(page, *rows):
    best = tw.suggest(tw.Game().after(*rows)).best
    expect(page.locator(ADVICE).first).to_contain_text(best.upper(), timeout=START_MS)


def wait_until_saved(page):
    page.wait_for_function("() => navigator.serviceWorker.controller", timeout=START_MS)


def on_image(page, script="() => {}"):
    """Wait until the engine's image is kept, and run a function of its module on it."""
    return page.evaluate(f"""async () => {{
        const extras = await import(new URL("engine/extras.js", {MAIN}));
        while (!(await extras.keptImage())) {{
            if (performance.now() > 3 * {START_MS}) throw new Error("No image was made.");
            await new Promise((wake) => setTimeout(wake, 200));
        }}
        return ({script})(extras);
    }}""")


@pytest.fixture
def offline(phone, host):
    """A phone that has been online for one visit."""
    phone.page.goto("./")
    wait_until_saved(phone.page)
    on_image(phone.page)
    host.is_cut = True
    phone.page.context.set_offline(True)
    return phone


def share(phone, field, value):
    """Send a form, as a phone's share sheet does. A file is a dict."""
    page = phone.page
    page.goto("licences.txt")
    target = page.evaluate("fetch('manifest.json').then((it) => it.json())")["share_target"]
    assert field in [target["params"]["text"], *(it["name"] for it in target["params"]["files"])]
    form = " ".join(f'{key}="{target[key]}"' for key in ("action", "method", "enctype"))
    kind = "text" if isinstance(value, str) else "file"
    fields = f'<input name="{field}" type="{kind}"><button>Share</button>'
    page.set_content(f'<form {form} accept-charset="utf-8">{fields}')
    box = page.locator("input")
    (box.fill if kind == "text" else box.set_input_files)(value)
    phone.button("Share").tap()


def test_after_one_visit_a_game_is_played_reviewed_and_logged_offline(offline, host):
    phone, page = offline, offline.page
    assert len([path for path in host.asked if path.endswith(".wasm")]) == 1
    page.goto(f"{host.origin}/my/app")
    expect_advice(page)
    phone.play("crane", "moist")
    expect_advice(page, "crane=.....")
    phone.play("moist", "moist")
    expect(page.get_by_role("heading", name="Solved in 2")).to_be_visible()
    expect(page.locator(".kept")).to_contain_text("Kept in My games")
    page.get_by_role("link", name="Review my game").tap()
    expect(page.locator(".turn")).to_have_count(2, timeout=START_MS)
    page.reload()
    expect(page.locator(".turn")).to_have_count(2, timeout=START_MS)
    page.get_by_role("link", name="My games").first.tap()
    expect(page.locator(".recent li")).to_have_count(1, timeout=START_MS)

    page.goto("explore/letters?v=1&words=original")
    expect(page.locator("vega-chart svg").first).to_be_visible(timeout=START_MS)


def test_the_coach_and_the_plan_work_offline(offline):
    offline.page.reload()
    from_an_import_to_a_card(offline)


def test_a_league_is_made_offline_and_outlasts_a_restart(offline):
    export = chatter.iphone_zip(chatter.make_chat().messages)
    offline.page.goto("./?v=1&screen=friends")
    choose(offline, "Choose an export", export)
    offline.page.get_by_label("Which one is you?").select_option("Ann", timeout=START_MS)
    offline.press("Save")
    later = offline.another_tab()
    offline.page.close()

    later.page.goto("./?v=1&screen=friends")
    league = tw.league(Document("chat", export))
    names = later.page.locator(".player bdi")
    expect(names).to_have_text([it.name for it in league.players], timeout=START_MS)
    later.page.get_by_label("Against").select_option("Di")
    expect(later.page.get_by_text(league.between("Ann", "Di").sentence)).to_be_visible()


def test_what_is_shared_to_the_app_arrives_offline(offline):
    phone, page = offline, offline.page
    picture = jpeg(paint(Scene(played("crane", "dolts", answer="bayou"))))
    share(phone, "picture", {"name": "a", "mimeType": "image/jpeg", "buffer": picture})
    expect(phone.tile(2, 1)).to_have_text("D", timeout=START_MS)
    assert phone.board() == ["crane=..y..", "dolts=.y..."]

    share(phone, "text", "slate=..y..")
    box = page.locator("dialog input").first
    expect(box).to_have_value(re.compile("slate", re.I), timeout=START_MS)

    share(phone, "text", "")
    expect(page.get_by_role("alert").filter(has_text="The share came empty")).to_be_visible()

    chat = chatter.make_chat()
    export = chatter.android(chat.messages)
    share(phone, "chat", {"name": "Café.txt", "mimeType": "text/plain", "buffer": export})
    expect(page.get_by_text(f"Found {len(chat.results)} ")).to_be_visible(timeout=START_MS)
    phone.button("Save").tap()
    expect(page.locator("vega-chart svg")).to_have_count(2, timeout=START_MS)


def test_later_answers_count_without_an_update_and_junk_loses_none(phone, host, tmp_path):
    page, file = phone.page, tmp_path / "my/app/answers.json"
    day = known_answers()[-1][0] + datetime.timedelta(1)
    until = f"""async (row) => {{
        const {{ ask }} = await import(new URL("api.js", {MAIN}));
        return (await ask("position", {{ row }})).game.past_until;
    }}"""

    def visit():
        """Open the app, and let it finish looking for answers."""
        with page.expect_worker(lambda it: "maker" in it.url, timeout=START_MS) as maker:
            page.goto("./")
        if maker.value in page.workers:
            with maker.value.expect_event("close", timeout=START_MS):
                pass

    visit()
    wait_until_saved(page)
    file.write_text(fetched_text({day: "bayou"}))
    visit()
    assert page.evaluate(until, [ROW]) == day.isoformat()
    assert page.evaluate(until, []) == day.isoformat()  # a reply that the build prepared

    file.write_text("<h1>Log in to this network</h1>")
    visit()
    page.reload()
    assert page.evaluate(until, [ROW]) == day.isoformat()
    expect(phone.button("Update")).to_have_count(0)


def test_a_damaged_image_costs_one_slow_start(phone):
    page = phone.page
    page.goto(f"./?v=1&row={ROW}")
    size = "async ({ keptImage }) => (await (await keptImage()).blob()).size"
    cut = "async (it) => it.keepImage((await (await it.keptImage()).blob()).slice(0, 1e6))"
    on_image(page, cut)
    page.reload()
    expect_advice(page, ROW)
    assert on_image(page, size) > 1e6


def test_a_study_that_nobody_waits_for_gives_way_to_the_player(phone):
    page = phone.page
    page.goto("./")
    expect_advice(page)
    phone.settle()
    with page.expect_worker(lambda it: it.url.endswith("worker.js")):
        page.evaluate(f"""async () => {{
            const {{ ask }} = await import(new URL("api.js", {MAIN}));
            const soon = AbortSignal.timeout(500);
            ask("simulate", {{ strategy: "advice", games: 50 }}, undefined, soon).catch(() => 0);
        }}""")
        phone.play("crane", "moist")
    expect_advice(page, "crane=.....")


@pytest.mark.parametrize("is_replaced", [False, True])
def test_rows_are_taken_while_a_download_fails_and_is_tried_again(phone, host, static, is_replaced):
    page = phone.page
    host.held = host.cut_short = "numpy.pack"
    page.goto("./")
    expect(page.locator(".engine-loading")).to_have_text(re.compile(r"Loading [1-9]\d?%"))
    phone.play("crane", "moist")
    assert phone.board() == ["crane=....."]
    host.released.set()
    expect(page.get_by_role("alert").filter(has_text="cut off")).to_be_visible()
    host.cut_short = ()
    if is_replaced:
        host.publish(static | {"js/main.js": static["js/main.js"] + b"\n"})
    phone.button("Try again").tap()
    expect_advice(page, "crane=.....")


def test_an_update_comes_whole_or_not_at_all_and_keeps_the_players_data(phone, host, static):
    page = phone.page
    page.goto(f"review?v=1&row={ROW}&row=audio:ggggg")
    expect(page.locator(".turn")).to_have_count(2, timeout=START_MS)
    wait_until_saved(page)
    page.evaluate("localStorage.mine = 'kept'")
    marks = {"js/main.js": b"window.build = 2;", "css/app.css": b"body { z-index: 2; }"}
    host.publish(static | {name: static[name] + mark for name, mark in marks.items()})
    build = "[window.build ?? 1, getComputedStyle(document.body).zIndex, localStorage.mine]"
    update = """async () => {
        const { installing } = await (await navigator.serviceWorker.ready).update();
        await new Promise((changed) => installing.addEventListener("statechange", changed));
        return installing.state;
    }"""

    host.cut_short = "app.css"
    assert page.evaluate(update) == "redundant"
    page.reload()
    assert page.evaluate(build) == [1, "auto", "kept"]

    host.cut_short, host.asked = (), []
    page.reload()
    with page.expect_navigation():
        phone.button("Update").tap()
    host.is_cut = True
    expect(page.locator(".turn")).to_have_count(2, timeout=START_MS)
    assert page.evaluate(build) == [2, "2", "kept"]
    assert not [path for path in host.asked if path.endswith((".zip", ".pack", ".wasm"))]


SMOKE_ROWS = ("crane:bbybb,dolts:bybbb", "slate:bbbbb,round:yybbb")
# Runs the app in a frame, so that no browser needs a driver. Its first report cuts the network.
SMOKE = f"""<!doctype html><body><script type="module">
async function advice(rows) {{
  document.body.innerHTML = `<iframe height=640 src="my/app/?v=1&row=${{rows}}"></iframe>`;
  const find = (selector) => frames[0].document.querySelector(selector)?.textContent;
  const isSaved = async () => {{
    const kept = await (await caches.open(`tilewise extras ${{origin}}/my/app/`)).keys();
    return frames[0].navigator.serviceWorker.controller && kept.some((it) => /image/.test(it.url));
  }};
  while (!(find("{ADVICE}") && (await isSaved())) && !find(".engine-message p")) {{
    await new Promise((wake) => setTimeout(wake, 200));
  }}
  await fetch("report", {{ method: "POST", body: find(".engine-message p") ?? find("{ADVICE}") }});
}}
for (const rows of {list(SMOKE_ROWS)}) await advice(rows);
</script>"""


def firefox(profile):
    program = needed(shutil.which("firefox-esr") or shutil.which("firefox"), "Firefox")
    (profile / "user.js").write_text('user_pref("network.dns.disabled", true);')
    return [program, "--headless", "--no-remote", "--profile", profile]


def webkit(profile):
    program = needed(next(Path("/usr/lib").glob("*/webkit*gtk-*/MiniBrowser"), None), "WebKitGTK")
    return [needed(shutil.which("xvfb-run"), "xvfb-run"), "--auto-servernum", program]


@pytest.mark.parametrize("command", [firefox, webkit])
def test_other_browsers_give_advice_online_and_then_offline(host, tmp_path, command):
    (tmp_path / "smoke.html").write_text(SMOKE)
    (profile := tmp_path / "profile").mkdir()
    with subprocess.Popen(
        [*command(profile), f"{host.origin}/smoke.html"],
        env=os.environ | {"HOME": str(profile)},
        start_new_session=True,
    ) as process:
        try:
            for rows in SMOKE_ROWS:
                best = tw.suggest(tw.Game().after(rows)).best
                assert best.upper() in host.reports.get(timeout=2 * START_MS / 1000)
        finally:
            os.killpg(process.pid, signal.SIGTERM)
