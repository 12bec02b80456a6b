"""Every way that a request can fail, as one shape of JSON."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from starlette.exceptions import HTTPException

from tilewise.base.errors import Correction, NoFitError, TilewiseError
from tilewise.base.results import Result
from tilewise.base.wording import quoted
from tilewise.web.lanes import BusyError


@dataclass(frozen=True)
class Failure(Result):
    """A message fit to show a player. When no word fits, the rows at fault and their mends."""

    error: str
    rows: tuple[int, ...] = ()
    corrections: tuple[Correction, ...] = ()

    def response(self, status: int, headers: Mapping[str, str] | None = None) -> JSONResponse:
        """This failure as a reply."""
        return JSONResponse(self.to_dict(), status, headers)


def handle_failures(app: FastAPI) -> None:
    """Make the application answer each kind of error with a Failure."""

    @app.exception_handler(TilewiseError)
    async def refused(_: Request, error: TilewiseError) -> JSONResponse:
        if isinstance(error, NoFitError):
            return Failure(str(error), error.rows, error.corrections).response(422)
        return Failure(str(error)).response(422)

    @app.exception_handler(RequestValidationError)
    async def malformed(_: Request, error: RequestValidationError) -> JSONResponse:
        return Failure(_complaint(error.errors()[0])).response(422)

    @app.exception_handler(BusyError)
    async def busy(_: Request, error: BusyError) -> JSONResponse:
        failure = Failure("The server is busy. Try again in a moment.")
        return failure.response(503, {"Retry-After": "2"})

    @app.exception_handler(HTTPException)
    async def unrouted(_: Request, error: HTTPException) -> JSONResponse:
        return Failure(f"{error.detail}.").response(error.status_code, error.headers)

    @app.exception_handler(Exception)
    async def crashed(_: Request, error: Exception) -> JSONResponse:
        return Failure("The server met a fault of its own, which is in its log.").response(500)


def _complaint(problem: Mapping[str, Any]) -> str:
    name = quoted(str(problem["loc"][1]))
    if problem["type"] == "extra_forbidden":
        return f"Unknown parameter {name}. /openapi.json lists those of each route."
    if problem["type"] == "too_long":
        return f"Parameter {name} can be given at most {problem['ctx']['max_length']} times."
    return f"Parameter {name}: {problem['msg']}."
