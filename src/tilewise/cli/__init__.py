"""The command line: each command parses, calls the library, and renders the result."""

from importlib import import_module

import typer

from tilewise.cli.app import app, run

# Each module registers its commands, which `--help` lists in this order.
_COMMAND_MODULES = (
    "advising",
    "assisting",
    "reviewing",
    "practice",
    "stats",
    "coaching",
    "league",
    "planning",
    "scoring",
    "backtesting",
    "letters",
    "study",
    "splitting",
    "simulate",
    "solve",
    "verify",
    "sweep",
    "lists",
    "answers",
    "serve",
    "site",
)


def load_commands() -> typer.Typer:
    """The application with every command registered."""
    for name in _COMMAND_MODULES:
        import_module(f"tilewise.cli.{name}")
    return app


def main() -> None:
    """Run the `tilewise` command."""
    load_commands()
    run()
