"""The application: the API's routes in their lanes, the page, and the health check."""

import warnings
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from fastapi import FastAPI
from fastapi.middleware.gzip import GZipMiddleware
from starlette.types import ASGIApp

from tilewise import __version__
from tilewise.base.errors import TilewiseWarning
from tilewise.web import board, options, play, study
from tilewise.web.failures import handle_failures
from tilewise.web.headers import with_headers
from tilewise.web.lanes import Lane
from tilewise.web.pages import add_pages
from tilewise.web.shelf import Shelf
from tilewise.web.warmth import warm_up


def create_app(shelf: Shelf | None = None) -> ASGIApp:
    """The web app for an ASGI server. When this returns, the engine is compiled and loaded."""
    shelf = shelf or Shelf()
    # Visitors' odd rows are told to them by `position`, and do not belong in the server's log.
    warnings.filterwarnings("ignore", category=TilewiseWarning)
    warm_up(shelf)
    lanes = {
        "quick": Lane(threads=2, waiting=128),
        # More threads than cores, so that a small search shares a core with a large one instead
        # of queueing behind it.
        "search": Lane(threads=4, waiting=32),
        "study": Lane(threads=2, waiting=8),
    }

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        yield
        for lane in lanes.values():
            lane.close()

    app = FastAPI(
        title="tilewise",
        summary="Advice and analysis for Wordle and its relatives.",
        version=__version__,
        lifespan=lifespan,
        # These two pages load their scripts from another host.
        docs_url=None,
        redoc_url=None,
    )

    @app.get("/healthz", operation_id="healthz")
    async def healthz() -> dict[str, str]:
        """Answers once the server is ready, however busy it is."""
        return {"status": "ok"}

    for route in (*play.routes, *study.routes, *board.routes, *options.routes):
        route.add_to(app, shelf, lanes[route.effort])
    add_pages(app)
    handle_failures(app)
    return with_headers(GZipMiddleware(app, compresslevel=4))
