"""The application: the API's routes in their lanes, the page, and the health check."""

from starlette.applications import Starlette
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route
from starlette.types import ASGIApp

from tilewise.api import Catalogue
from tilewise.api.routing import Workload, all_routes
from tilewise.web import openapi
from tilewise.web.endpoints import FAILURES, endpoint
from tilewise.web.headers import with_headers
from tilewise.web.lanes import Lane
from tilewise.web.memory import return_large_blocks
from tilewise.web.pages import page_routes
from tilewise.web.warmth import warm_up


def create_app(catalogue: Catalogue | None = None) -> ASGIApp:
    """The web app for an ASGI server. When this returns, the engine is compiled and loaded.

    `catalogue` is the lists to offer: by default, the built-in ones.
    """
    catalogue = catalogue or Catalogue()
    return_large_blocks()
    warm_up(catalogue)
    lanes: dict[Workload, Lane] = {
        "quick": Lane(threads=2, waiting=128),
        # More threads than cores, so that a small search shares a core with a large one instead
        # of queueing behind it.
        "search": Lane(threads=4, waiting=32),
        "study": Lane(threads=2, waiting=8),
    }
    api = all_routes()
    description = openapi.document(api)

    async def healthz(_: Request) -> Response:
        return JSONResponse({"status": "ok"})

    async def describe(_: Request) -> Response:
        return JSONResponse(description)

    routes = [
        Route("/healthz", healthz),
        Route("/openapi.json", describe),
        *(endpoint(route, catalogue, lanes[route.workload]) for route in api),
        *page_routes(),
    ]
    app = Starlette(routes=routes, exception_handlers=FAILURES)
    return with_headers(GZipMiddleware(app, compresslevel=4))
