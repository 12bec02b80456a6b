"""The page, its files, and the chart library."""

import gzip
import mimetypes
from functools import partial

from starlette.requests import Request
from starlette.responses import FileResponse, RedirectResponse, Response
from starlette.routing import BaseRoute, Mount, Route
from starlette.staticfiles import StaticFiles

from tilewise.web.assets import OLD_SCREENS, STATIC, chart_library


def page_routes() -> list[BaseRoute]:
    """The routes of the one page, and of the paths that lead to it."""
    # Windows may call these plain text, which browsers refuse to run.
    mimetypes.add_type("text/javascript", ".js")
    # Bundling holds Python's lock for a second, so it is done before any request can wait for it.
    vega = gzip.compress(chart_library(), compresslevel=6)

    async def page(_: Request) -> Response:
        return FileResponse(STATIC / "index.html")

    async def charts(request: Request) -> Response:
        headers = {"Cache-Control": "max-age=86400", "Vary": "Accept-Encoding"}
        if "gzip" not in request.headers.get("Accept-Encoding", ""):
            return Response(gzip.decompress(vega), 200, headers, "text/javascript")
        return Response(vega, 200, headers | {"Content-Encoding": "gzip"}, "text/javascript")

    return [
        Route("/", page),
        *(Route(f"/{screen}", partial(_forward, screen)) for screen in OLD_SCREENS),
        Route("/static/vega.js", charts),
        Mount("/static", StaticFiles(directory=STATIC)),
    ]


async def _forward(screen: str, request: Request) -> Response:
    query = "&".join(filter(None, [request.url.query, f"screen={screen}"]))
    return RedirectResponse(f"{'../' * screen.count('/') or './'}?{query}")
