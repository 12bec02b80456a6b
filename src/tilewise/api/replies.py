"""From a route's name and a query string to a status and JSON."""

import json
from collections.abc import Sequence
from typing import Any, NamedTuple

from tilewise.api.catalogue import Catalogue
from tilewise.api.routing import find_route
from tilewise.base.doubts import gathered_warnings
from tilewise.base.errors import Correction, NoFitError, TilewiseError, TilewiseWarning
from tilewise.base.results import Result


class Served(NamedTuple):
    """An HTTP status, and JSON in which `warnings` lists what the library found odd."""

    status: int
    json: str


class Failure(Result):
    """A message fit to show a player. When no word fits, the rows at fault and their mends."""

    error: str
    options: tuple[str, ...] = ()
    """The parameters that could mend it."""
    rows: tuple[int, ...] = ()
    corrections: tuple[Correction, ...] = ()

    def reply(self, status: int, warnings: Sequence[TilewiseWarning] = ()) -> Served:
        """This failure as a reply."""
        return _reply(status, self.to_dict(), warnings)


def dispatch(catalogue: Catalogue, name: str, query_string: str = "", body: bytes = b"") -> Served:
    """Answer one request. Only a fault of tilewise's own is raised."""
    route = find_route(name)
    if not route:
        return Failure(error="Not Found.").reply(404)
    with gathered_warnings() as warnings:
        try:
            query = route.query.read(query_string, body)
            result = route.handler(catalogue, query)
            data = result.to_dict()
            if kinds := getattr(query, "chart", ()):
                data["charts"] = {kind: _chart(result, kind) for kind in dict.fromkeys(kinds)}
        except NoFitError as error:
            return Failure(error=error.cause, rows=error.rows, corrections=error.corrections).reply(
                422, warnings
            )
        except TilewiseError as error:
            return Failure(error=error.cause, options=error.options).reply(422, warnings)
    return _reply(200, data, warnings)


def _chart(result: Any, kind: str) -> Any:
    return (result.chart() if kind == "all" else result.chart(kind)).to_dict(False)


def _reply(status: int, data: dict[str, Any], warnings: Sequence[TilewiseWarning]) -> Served:
    data["warnings"] = list(
        dict.fromkeys([*data.get("warnings", ()), *(it.cause for it in warnings)])
    )
    return Served(status, json.dumps(data, allow_nan=False, separators=(",", ":")))
