"""Draw the app's home-screen icons, and the screenshot that the README shows.

    python scripts/draw_web_images.py

It needs the `test` extra, and Chromium on PATH.
"""

import base64
import re
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

ROOT = Path(__file__).parent.parent
ICONS = ROOT / "src/tilewise/web/static/icons"
SCREENSHOT = ROOT / "docs/images/web.png"

_GAME = "row=adieu:bbybb&row=moist:byybb&row=irony:ggggg"
_BOARDS = "row=crane:ybgbb/bbbbb/bbbyb/bbbby&row=moist:bbbbb/ggggg/ybbbb/bgbbb"
PHONES = (
    ("/?v=1&words=nyt&row=crane:bbybb&row=salty:bgbby", "light", ".pick"),
    (f"/?v=1&screen=review&words=nyt&{_GAME}", "dark", ".turn"),
    (f"/?v=1&words=nyt&boards=4&max_guesses=9&{_BOARDS}", "light", ".pick"),
)


def draw_icons(browser: Browser) -> None:
    """The logo on the page's colour, small enough to survive any shape of mask."""
    logo = (ICONS / "icon.svg").read_text(encoding="utf-8")
    for size in (192, 512):
        page = browser.new_page(viewport={"width": size, "height": size})
        page.set_content(f'<body style="margin: 21vw; background: #f7f5f0">{logo}')
        page.screenshot(path=ICONS / f"icon-{size}.png")


def draw_screenshot(browser: Browser, server: str) -> None:
    """Three screens of a real server, side by side."""
    pictures = []
    for path, theme, last_to_load in PHONES:
        page = browser.new_page(
            viewport={"width": 375, "height": 720}, device_scale_factor=1.5, color_scheme=theme
        )
        page.goto(server + path)
        page.wait_for_selector(last_to_load)
        page.wait_for_selector("[aria-busy]", state="detached")
        data = base64.b64encode(page.screenshot(animations="disabled")).decode()
        style = "width: 375px; border: 6px solid #3a3f47; border-radius: 26px"
        pictures.append(f'<img style="{style}" src="data:image/png;base64,{data}">')
    page = browser.new_page(viewport={"width": 1300, "height": 800}, device_scale_factor=1.5)
    page.set_content(f'<div style="display: inline-flex; gap: 28px">{"".join(pictures)}</div>')
    page.locator("div").screenshot(path=SCREENSHOT, omit_background=True)


def main() -> None:
    """Draw them all."""
    command = [sys.executable, "-m", "tilewise", "serve", "--port", "0"]
    with (
        sync_playwright() as playwright,
        subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server,
    ):
        try:
            browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
            draw_icons(browser)
            draw_screenshot(browser, re.findall(r"http://[\d.:]+", server.stdout.readline())[0])
        finally:
            server.terminate()


if __name__ == "__main__":
    main()
