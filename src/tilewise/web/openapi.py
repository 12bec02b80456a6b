"""The OpenAPI document, made from what the routes declare."""

import datetime
import inspect
from collections.abc import Mapping, Sequence
from dataclasses import MISSING, fields, is_dataclass
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints

from tilewise import __version__
from tilewise.api.parameters import Parameter
from tilewise.api.replies import Failure
from tilewise.api.routing import Route

Schema = dict[str, Any]

_TYPES = {str: "string", int: "integer", float: "number", bool: "boolean", NoneType: "null"}


def path_of(route: Route) -> str:
    """Where a server answers a route."""
    return f"/api/v1/{route.name}"


def document(routes: Sequence[Route]) -> Schema:
    """The description of these routes and of the health check."""
    health = {
        "operationId": "healthz",
        "description": "Answers once the server is ready, however busy it is.",
        "responses": {"200": _response(_schema(Mapping[str, str]), "The server is ready.")},
    }
    return {
        "openapi": "3.1.0",
        "info": {
            "title": "tilewise",
            "summary": "Advice and analysis for Wordle and its relatives.",
            "version": __version__,
        },
        "paths": {
            "/healthz": {"get": health},
            **{path_of(route): {route.method.lower(): _operation(route)} for route in routes},
        },
    }


def _operation(route: Route) -> Schema:
    declared, failure = route.query.parameters().values(), _reply(Failure)
    operation: Schema = {
        "operationId": route.name,
        "description": inspect.getdoc(route.handler),
        "parameters": [_parameter(it) for it in declared if it.kind is not bytes],
        "responses": {
            "200": _response(_reply(route.result), "The result."),
            "422": _response(failure, "The request is malformed, past a limit, or fits no word."),
            "503": _response(failure, "The server is busy. `Retry-After` says when to ask again."),
        },
    }
    if (body := route.body) and body.size:
        schema = {"type": "string", "format": "binary", "maxLength": body.size.longest}
        content = {"application/octet-stream": {"schema": schema}}
        operation["requestBody"] = {"description": body.about, "required": True, "content": content}
    return operation


def _parameter(it: Parameter) -> Schema:
    example = it.example or (it.size and it.size.example)
    schema = _given(
        type=_TYPES[it.kind],
        enum=it.choices or None,
        minimum=it.least,
        maximum=it.most,
        maxLength=it.size and it.size.longest,
        examples=example and [example],
    )
    if it.repeated:
        schema = {"type": "array", "items": schema, "maxItems": it.times}
    required = it.default is MISSING
    schema |= _given(default=None if required else it.default)
    return {"name": it.name, "in": "query", "required": required, "schema": schema} | _given(
        description=it.about or None
    )


def _given(**keys: object) -> Schema:
    return {key: value for key, value in keys.items() if value is not None}


def _response(schema: Schema, description: str) -> Schema:
    return {"description": description, "content": {"application/json": {"schema": schema}}}


def _reply(result: type) -> Schema:
    schema = _schema(result)
    schema["properties"]["warnings"] = _schema(tuple[str, ...])
    return schema | {"required": [*schema["properties"]]}


def _schema(kind: Any, within: tuple[type, ...] = ()) -> Schema:
    """The JSON Schema of what `Result.to_dict` makes of a type."""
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
    if origin is Literal:
        return {"enum": arguments}
    if kind is datetime.date:
        return {"type": "string", "format": "date"}
    return _given(type=_TYPES.get(kind))
