"""The site's files: the server's own page, the engine, and what makes them work offline.

All but the entry files lie in a folder named after its contents, so no cache can mix two builds.
"""

import hashlib
import json
from pathlib import Path
from typing import Any
from urllib.parse import urlencode

from tilewise.api import Catalogue, dispatch
from tilewise.api.queries import GameQuery
from tilewise.base import progress
from tilewise.base.errors import FileError
from tilewise.base.files import StrPath
from tilewise.lexicon.known import fetched_text
from tilewise.site import downloads
from tilewise.site.archives import Files, files_in, python_archives
from tilewise.site.folder import earlier_files, write_folder
from tilewise.site.licences import licences
from tilewise.web.assets import OLD_SCREENS, PAGE_POLICY, STATIC, chart_library

_PYODIDE = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")
_VARIANTS = ({"boards": "2"}, {"boards": "4"}, {"boards": "8"}, {"absurdle": "true"})
_ANSWERS = "answers.json"
_CHAT_TYPES = ("text/plain", "text/csv", "application/json", "application/zip")
_SHARE_TARGET = {
    "action": "share",
    "method": "POST",
    "enctype": "multipart/form-data",
    "params": {
        "text": "text",
        "files": [
            {"name": "picture", "accept": ["image/*"]},
            {"name": "chat", "accept": [*_CHAT_TYPES, ".txt", ".csv", ".json", ".zip"]},
        ],
    },
}


def write_site(folder: StrPath) -> Files:
    """Write the web app as static files, and return them."""
    try:
        earlier_files(Path(folder))  # a wrong folder is refused before the long work
        files = site_files(static_files())
        write_folder(Path(folder), files)
    except OSError as error:
        raise FileError(f"Cannot write {error.filename or folder}: {error.strerror}.") from error
    return files


def static_files() -> Files:
    """The page's files, with those that take the place of a server."""
    engine = engine_files()
    progress.report("Writing the site")
    return {
        **files_in(STATIC),
        **{f"engine/{name}": content for name, content in engine.items()},
        "prepared.json": _json(_prepared_replies()),
        "vega.js": chart_library(),
        "licences.txt": licences(),
    }


def engine_files() -> Files:
    """Pyodide and the Python that it runs, with `files.json`, which lists them."""
    for name in ("node", "npm"):
        downloads.program(name)
    runtime = downloads.pyodide_folder()
    engine = {**{name: (runtime / name).read_bytes() for name in _PYODIDE}, **python_archives()}
    lock = json.loads((runtime / "pyodide-lock.json").read_bytes()) | {"packages": {}}
    return {**engine, "files.json": _json({"files": _listing(engine), "lock": lock})}


def site_files(static: Files) -> Files:
    """The whole site around some static files. What refers to a file comes after it."""
    folder = f"static-{_digest(_json(_listing(static)))[:12]}"
    # An installed app is known by these addresses, so they stay the same in every build.
    fixed = ("index.html", "manifest.json", "icons/", "licences.txt")
    files = {it if it.startswith(fixed) else f"{folder}/{it}": static[it] for it in static}
    manifest = json.loads(files["manifest.json"])
    manifest |= {"start_url": "./", "scope": "./", "share_target": _SHARE_TARGET}
    files["manifest.json"] = _json(manifest)
    pages = {f"{screen}/": _forwarding_page(screen, folder) for screen in OLD_SCREENS}
    pages[""] = _page(files.pop("index.html").decode(), folder)
    # The pages are part of the script, as hosts rewrite HTML and would spoil its checksum.
    site = json.dumps({"files": _listing(files), "pages": pages})
    scripts = (f'"{folder}/js/engine/{name}.js"' for name in ("store", "service"))
    files["sw.js"] = f"self.site = {site};\nimportScripts({', '.join(scripts)});\n".encode()
    # It is no part of the build, so a new day's answer brings no offer to update.
    files[_ANSWERS] = fetched_text().encode()
    return files | {f"{path}index.html": page.encode() for path, page in pages.items()}


def _page(html: str, folder: str) -> str:
    additions = (
        f'<meta http-equiv="Content-Security-Policy" content="{PAGE_POLICY}">',
        '<meta name="referrer" content="no-referrer">',
        '<meta name="engine" content="worker">',
        '<link rel="license" href="licences.txt">',
        '<link rel="stylesheet" href="static/js/engine/banner.css">',
        # The engine starts while the page's other modules load.
        '<script type="module" async src="static/js/engine/starter.js"></script>',
        "<title>",
    )
    html = html.replace("<title>", "\n    ".join(additions), 1)
    for fixed in ("manifest.json", "icons/"):
        html = html.replace(f'"static/{fixed}', f'"{fixed}')
    return html.replace('"static/', f'"{folder}/')


def _forwarding_page(screen: str, folder: str) -> str:
    script = f"{'../' * len(screen.split('/'))}{folder}/js/engine/forward.js"
    return f'<!doctype html>\n<script src="{script}" data-screen="{screen}"></script>\n'


def _prepared_replies() -> dict[str, Any]:
    """What the page must know to draw an empty board, so that it need not wait for the engine."""
    catalogue = Catalogue()
    games: list[dict[str, object]] = [{}]
    for offered in catalogue.lists.values():
        for length in offered.lengths:
            games.append({"words": offered.name} | ({} if length == 5 else {"length": length}))
    modes: tuple[dict[str, object], ...] = ({}, {"hard": "true"}, {"strict": "true"})
    games = [game | mode for game in games for mode in modes]
    for variant in _VARIANTS:
        game = GameQuery.read(urlencode(variant)).game(catalogue)
        games.append({"words": catalogue.default, "max_guesses": game.max_guesses, **variant})
    queries = [urlencode(sorted(game.items())) for game in games]
    asked = [("options", ""), *(("position", query) for query in queries)]
    return {f"{name}?{it}": json.loads(dispatch(catalogue, name, it).json) for name, it in asked}


def _listing(files: Files) -> dict[str, Any]:
    return {name: {"size": len(it), "sha256": _digest(it)} for name, it in files.items()}


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def _json(data: object) -> bytes:
    return json.dumps(data, separators=(",", ":")).encode()
