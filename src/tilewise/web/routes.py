"""How a plain function becomes a route of the API, with its description for OpenAPI."""

import inspect
import json
from collections.abc import Callable, Mapping
from dataclasses import dataclass, fields, is_dataclass
from functools import partial
from types import UnionType
from typing import Annotated, Any, Literal, TypeVar, Union, get_args, get_origin, get_type_hints

import fastapi
from pydantic import TypeAdapter

from tilewise.base.results import Result
from tilewise.web.failures import Failure
from tilewise.web.lanes import Lane
from tilewise.web.queries import Query
from tilewise.web.shelf import Shelf

Effort = Literal["quick", "search", "study"]
Handler = TypeVar("Handler", bound=Callable[[Shelf, Any], Result])


@dataclass(frozen=True)
class Route:
    """A function from a shelf and a query to a result. Its name is the end of its path."""

    handler: Callable[[Shelf, Any], Result]
    effort: Effort

    def answer(self, shelf: Shelf, query: Query) -> bytes:
        """The result as JSON, with the Vega-Lite of any charts that the query asks for."""
        result: Any = self.handler(shelf, query)
        data = result.to_dict()
        if kinds := getattr(query, "chart", ()):
            data["charts"] = {
                kind: (result.chart() if kind == "all" else result.chart(kind)).to_dict(False)
                for kind in dict.fromkeys(kinds)
            }
        return json.dumps(data, allow_nan=False, separators=(",", ":")).encode()

    def add_to(self, app: fastapi.FastAPI, shelf: Shelf, lane: Lane) -> None:
        """Serve this route from an application."""
        name = self.handler.__name__
        types = get_type_hints(self.handler)

        async def endpoint(query: Any) -> fastapi.Response:
            body = await lane.run((name, query), partial(self.answer, shelf, query))
            return fastapi.Response(body, media_type="application/json")

        query_type = types["query"]
        endpoint.__annotations__["query"] = Annotated[query_type, fastapi.Query()]
        app.get(
            f"/api/v1/{name}",
            name=name,
            operation_id=name,
            description=inspect.getdoc(self.handler),
            responses={
                200: _response(types["return"], "The result."),
                422: _response(Failure, "The request is malformed, past a limit, or fits no word."),
                503: _response(
                    Failure, "The server is busy. `Retry-After` says when to ask again."
                ),
            },
        )(endpoint)


class Routes(list[Route]):
    """A module's routes."""

    def add(self, effort: Effort) -> Callable[[Handler], Handler]:
        """Make a function a route, run in the lane for its kind of effort."""

        def register(handler: Handler) -> Handler:
            self.append(Route(handler, effort))
            return handler

        return register


def _response(result: type, description: str) -> dict[str, Any]:
    return {
        "description": description,
        "content": {"application/json": {"schema": _schema(result)}},
    }


def _schema(kind: Any, within: tuple[type, ...] = ()) -> dict[str, Any]:
    """The JSON Schema of what `Result.to_dict` makes of a type.

    Pydantic's own would take in the fields that a result keeps to itself.
    """
    origin, arguments = get_origin(kind), get_args(kind)
    if kind in within:
        return {"type": "object", "title": kind.__name__}
    if isinstance(kind, type) and is_dataclass(kind):
        types = get_type_hints(kind)
        keys = {f.name: _schema(types[f.name], (*within, kind)) for f in fields(kind) if f.repr}
        return {"type": "object", "title": kind.__name__, "properties": keys, "required": [*keys]}
    if origin in (Union, UnionType):
        return {"anyOf": [_schema(option, within) for option in arguments]}
    if origin is tuple:
        return {"type": "array", "items": _schema(arguments[0], within)}
    if origin is Mapping:
        return {"type": "object", "additionalProperties": _schema(arguments[1], within)}
    return TypeAdapter(kind).json_schema()
