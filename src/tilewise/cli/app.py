"""The Typer application: how commands register, and how errors reach the user."""

import inspect
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import fields, is_dataclass
from typing import Annotated, Any

import typer
from typer.core import TyperCommand, TyperGroup, TyperOption

from tilewise import __version__
from tilewise.base import progress
from tilewise.base.doubts import warnings_to
from tilewise.base.errors import InputError, TilewiseError
from tilewise.cli.options import join_dashed_tiles
from tilewise.cli.output import print_error, print_plain, print_warning, status
from tilewise.cli.process import PIPE_CLOSED, run_as_process


class _PlainHelp:
    """Help without Python's names for types, which Typer puts beside flags and arguments."""

    def get_params(self, ctx: Any) -> Any:
        parameters = super().get_params(ctx)  # type: ignore[misc]
        for parameter in parameters:
            if not isinstance(parameter, TyperOption) or parameter.is_flag:
                parameter.display_type_rich = lambda ctx: None
        return parameters


class _Command(_PlainHelp, TyperCommand): ...


class _Commands(_PlainHelp, TyperGroup): ...


app = typer.Typer(
    cls=_Commands,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
    epilog="Start with: tilewise suggest crane=..y..  (g is green, y yellow and . grey)",
)

Command = Callable[..., None]


def _show_version(asked: bool) -> None:
    if asked:
        print_plain(f"tilewise {__version__}\n")
        raise typer.Exit


@app.callback()
def _about(
    version: Annotated[
        bool,
        typer.Option("--version", help="Show the version.", callback=_show_version, is_eager=True),
    ] = False,
) -> None:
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
            with _exit_statuses(), warnings_to(print_warning), progress.watch(status):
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
        app.command(function.__name__, cls=_Command, help=function.__doc__, rich_help_panel=panel)(
            call
        )
        return function

    return register


@contextmanager
def _exit_statuses() -> Iterator[None]:
    try:
        yield
    except TilewiseError as error:
        print_error(error)
        raise typer.Exit(2 if isinstance(error, InputError) else 1) from error
    except BrokenPipeError as error:
        raise typer.Exit(PIPE_CLOSED) from error
    except OSError as error:
        print_error(error)
        raise typer.Exit(2) from error
    except MemoryError as error:
        print_error("Out of memory. Use fewer words, as with --commonest, or fewer --threads.")
        raise typer.Exit(2) from error
    finally:
        status.end()


def run() -> None:
    """Run the command that the arguments name, and end the process."""
    # Typer builds every option of every command at start-up, and only one command will run.
    named = [info for info in app.registered_commands if info.name in sys.argv[1:2]]
    app.registered_commands = named or app.registered_commands
    run_as_process(lambda: app(join_dashed_tiles(sys.argv[1:]), prog_name="tilewise"))
