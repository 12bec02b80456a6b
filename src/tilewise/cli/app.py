"""The Typer application: how commands register, and how errors reach the user."""

import inspect
import sys
from collections.abc import Callable
from dataclasses import fields, is_dataclass
from typing import Any

import typer

from tilewise.errors import InputError, TilewiseError

app = typer.Typer(no_args_is_help=True, pretty_exceptions_enable=False)

Command = Callable[..., None]


@app.callback()
def _about() -> None:
    """Advice, analysis and provably best strategies for Wordle and its relatives."""


def command(panel: str) -> Callable[[Command], Command]:
    """Register a command under a heading of `--help`.

    A parameter whose type is a dataclass stands for that class's fields, so that options
    which many commands share are declared once.
    """

    def register(function: Command) -> Command:
        declared = inspect.signature(function).parameters.values()
        bundles: dict[str, Any] = {
            p.name: p.annotation for p in declared if is_dataclass(p.annotation)
        }

        def call(**values: Any) -> None:
            for name, bundle in bundles.items():
                values[name] = bundle(**{f.name: values.pop(f.name) for f in fields(bundle)})
            function(**values)

        parameters = [
            parameter.replace(kind=inspect.Parameter.KEYWORD_ONLY)
            for p in declared
            for parameter in (
                inspect.signature(p.annotation).parameters.values() if p.name in bundles else [p]
            )
        ]
        vars(call)["__signature__"] = inspect.Signature(parameters)
        call.__annotations__ = {p.name: p.annotation for p in parameters}
        app.command(function.__name__, help=function.__doc__, rich_help_panel=panel)(call)
        return function

    return register


def run() -> None:
    """Run the command that the arguments name."""
    try:
        app(prog_name="tilewise")
    except TilewiseError as error:
        print(f"Error: {error}", file=sys.stderr)
        sys.exit(2 if isinstance(error, InputError) else 1)
