"""How a plain function becomes a route, and how a route is found by its name."""

import pkgutil
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from importlib import import_module
from typing import Any, Literal, TypeVar, get_type_hints

from tilewise.api import routes
from tilewise.api.catalogue import Catalogue
from tilewise.api.parameters import Parameter, Query
from tilewise.base.results import Result

Workload = Literal["quick", "search", "study"]
"""How long a route may take. A server keeps each kind from waiting behind a slower one."""

Handler = TypeVar("Handler", bound=Callable[[Catalogue, Any], Result])


@dataclass(frozen=True)
class Route:
    """A function from a catalogue and a query to a result. Its name is the end of its path."""

    handler: Callable[[Catalogue, Any], Result]
    workload: Workload
    query: type[Query]
    result: type[Result]

    @property
    def name(self) -> str:
        """The function's name."""
        return self.handler.__name__

    @property
    def body(self) -> Parameter | None:
        """What the request's body holds, if the route takes one."""
        return next((it for it in self.query.parameters().values() if it.kind is bytes), None)

    @property
    def method(self) -> str:
        """The route's HTTP method."""
        return "POST" if self.body else "GET"


_ROUTES: dict[str, Route] = {}


def route(workload: Workload) -> Callable[[Handler], Handler]:
    """Make a function a route. The annotations of `query` and of its result describe it."""

    def register(handler: Handler) -> Handler:
        types = get_type_hints(handler)
        _ROUTES[handler.__name__] = Route(handler, workload, types["query"], types["return"])
        return handler

    return register


def find_route(name: str) -> Route | None:
    """The route of this name. Imports are slow in a browser, so they stop once it is found."""
    imports = _imports()
    while name not in _ROUTES and next(imports, None):
        pass
    return _ROUTES.get(name)


def all_routes() -> list[Route]:
    """Every route, in the order of their names."""
    list(_imports())
    return [_ROUTES[name] for name in sorted(_ROUTES)]


def _imports() -> Iterator[object]:
    for module in pkgutil.iter_modules(routes.__path__, f"{routes.__name__}."):
        yield import_module(module.name)
