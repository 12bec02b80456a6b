"""The API's routes over HTTP, and every way that a request can fail, as one shape of JSON."""

import asyncio
from collections.abc import Mapping
from functools import partial
from hashlib import sha256
from typing import Any

from starlette import routing
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response

from tilewise.api import Catalogue, Served, dispatch
from tilewise.api.replies import Failure
from tilewise.api.routing import Route
from tilewise.base.errors import LimitError
from tilewise.web.lanes import BusyError, Lane
from tilewise.web.openapi import path_of


def endpoint(route: Route, catalogue: Catalogue, lane: Lane) -> routing.Route:
    """A route as a server runs it: in its lane, and only while its client waits."""

    async def answer(request: Request) -> Response:
        query, body = request.url.query, await _body(request, route)
        job = partial(dispatch, catalogue, route.name, query, body)
        key = route.name, sha256(query.encode()).digest(), sha256(body).digest()
        reply = asyncio.ensure_future(lane.run(key, job))
        # Once the body has been read, the only message left to come is that the client has gone.
        gone = asyncio.ensure_future(request.receive())
        try:
            await asyncio.wait([reply, gone], return_when=asyncio.FIRST_COMPLETED)
            if not reply.done():
                raise ClientDisconnect
            return _response(reply.result())
        finally:
            reply.cancel()
            gone.cancel()

    return routing.Route(path_of(route), answer, methods=[route.method])


async def _body(request: Request, route: Route) -> bytes:
    body, declared = bytearray(), route.body
    async for chunk in request.stream():
        if declared:
            body += chunk
            declared.check_length(len(body))
    return bytes(body)


def _response(reply: Served, headers: Mapping[str, str] | None = None) -> Response:
    return Response(reply.json, reply.status, headers, "application/json")


async def _failed(_: Request, error: Exception) -> Response:
    match error:
        case HTTPException():
            return _response(
                Failure(error=f"{error.detail}.").reply(error.status_code), error.headers
            )
        case LimitError():
            return _response(Failure(error=error.cause).reply(422))
        case BusyError() | ClientDisconnect():
            busy = Failure(error="The server is busy. Try again in a moment.")
            return _response(busy.reply(503), {"Retry-After": "2"})
    return _response(
        Failure(error="The server met a fault of its own, which is in its log.").reply(500)
    )


# Starlette logs only what reaches the handler for `Exception`.
FAILURES: Mapping[Any, Any] = dict.fromkeys(
    (HTTPException, LimitError, BusyError, ClientDisconnect, Exception), _failed
)
