"""The page, its files, and the chart library."""

import gzip
import mimetypes
from functools import cache
from pathlib import Path

import vl_convert
from starlette.requests import Request
from starlette.responses import FileResponse, Response
from starlette.routing import BaseRoute, Mount, Route
from starlette.staticfiles import StaticFiles

STATIC = Path(__file__).parent / "static"
_EXPORT = "window.vegaEmbed = vegaEmbed;"
_TOPICS = ("words", "letters", "sets", "strategies", "tree")
SCREENS = ("/", "/review", "/explore", *(f"/explore/{topic}" for topic in _TOPICS))


def page_routes() -> list[BaseRoute]:
    """Serve the one page at the address of each of its screens."""
    # Windows may call these plain text, which browsers refuse to run.
    mimetypes.add_type("text/javascript", ".js")
    vega = _vega()

    async def page(_: Request) -> Response:
        return FileResponse(STATIC / "index.html")

    async def chart_library(request: Request) -> Response:
        headers = {"Cache-Control": "max-age=86400", "Vary": "Accept-Encoding"}
        if "gzip" not in request.headers.get("Accept-Encoding", ""):
            return Response(gzip.decompress(vega), 200, headers, "text/javascript")
        return Response(vega, 200, headers | {"Content-Encoding": "gzip"}, "text/javascript")

    return [
        *(Route(path, page) for path in SCREENS),
        Route("/static/vega.js", chart_library),
        Mount("/static", StaticFiles(directory=STATIC)),
    ]


@cache
def _vega() -> bytes:
    """Vega, Vega-Lite and Vega-Embed, compressed.

    Bundling holds Python's lock for a second, so it is done before any request can be kept waiting.
    """
    notice = "/*! Vega and the libraries in it: see /static/vega-licences.txt */\n"
    return gzip.compress((notice + vl_convert.javascript_bundle(_EXPORT)).encode(), compresslevel=6)
