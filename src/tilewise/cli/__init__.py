"""The command line: each command parses, calls the library, and renders the result."""

from importlib import import_module

from tilewise.cli.app import run

# Each module registers its commands, which `--help` lists in this order.
_COMMAND_MODULES = ("basics",)


def main() -> None:
    """Run the `tilewise` command."""
    for name in _COMMAND_MODULES:
        import_module(f"tilewise.cli.{name}")
    run()
