"""The licences of all that the site holds, as one text."""

import importlib.metadata
import re

from tilewise.site import downloads
from tilewise.site.archives import files_in, unzipped
from tilewise.web.assets import STATIC

_IS_LICENCE = re.compile(r"\.dist-info/(.*/)?[^/]*(LICEN[CS]E|COPYING|NOTICE)[^/]*$")
_PREFACE = """\
This site is tilewise, and the programs that let it run in a browser.

Pyodide is under the Mozilla Public License 2.0. Its source, with that of the libraries built into
it, is at https://github.com/pyodide/pyodide. It holds Python, and parts of Emscripten and musl.
Python's standard library, NumPy and the other packages are compiled to bytecode here, and their
tests, documentation and some unused modules are left out.
"""


def licences() -> bytes:
    """The text of licences.txt."""
    own = importlib.metadata.files("tilewise") or []
    texts = {
        **{f"tilewise {it.name}": it.read_binary() for it in own if _IS_LICENCE.search(str(it))},
        **files_in(downloads.DATA / "licences"),
        "Vega": (STATIC / "vega-licences.txt").read_bytes(),
    }
    for package in downloads.PACKAGES:
        if package != "pyodide":
            files = unzipped(downloads.wheel(package))
            texts |= {name: text for name, text in files.items() if _IS_LICENCE.search(name)}
    sections = (f"\n\n===== {name} =====\n\n".encode() + text for name, text in texts.items())
    return _PREFACE.encode() + b"".join(sections)
