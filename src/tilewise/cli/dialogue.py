"""What `assist` and `play` share: reading a player's lines, and surviving their mistakes."""

import sys
from collections.abc import Callable, Mapping
from contextlib import suppress
from difflib import get_close_matches
from importlib import import_module
from typing import NamedTuple

from rich.text import Text

from tilewise.base.errors import InputError, TilewiseError
from tilewise.base.wording import quoted
from tilewise.cli.output import out, print_plain, print_table, status, worded


class Action(NamedTuple):
    """A command inside a dialogue. `run` gets the rest of the line."""

    run: Callable[[str], None]
    help: str
    arguments: str = ""


class Dialogue:
    """Reads lines until the game is over. A line is an action's name, or else a move."""

    def __init__(self, actions: Mapping[str, Action]) -> None:
        self.actions = {**actions, "help": Action(self._help, "show this")}
        self.over = False

    def prompt(self) -> str:
        """What stands before the cursor."""
        raise NotImplementedError

    def move(self, line: str) -> None:
        """Take a line that is not an action."""
        raise NotImplementedError

    def is_move(self, name: str, rest: str) -> bool:
        """Whether a line that starts like an action is a move: HINT is also a four-letter word."""
        raise NotImplementedError

    def run(self) -> None:
        """Hold the dialogue, until it is over or the input ends."""
        if sys.stdin.isatty():
            # Importing it gives `input` line editing and the arrow keys.
            with suppress(ImportError):
                import_module("readline")
        while not self.over and (line := self._read()) is not None:
            try:
                self._take(line)
            except TilewiseError as error:
                out.print(Text(worded(error), "yellow"))

    def spelled(self, name: str) -> str:
        """How to type an action: a slash tells it from a word of the game."""
        return f"/{name}" if self.is_move(name, "") else name

    def _read(self) -> str | None:
        status.end()
        try:
            line = input(self.prompt())
        except EOFError:
            print_plain("\n")
            return None
        if not sys.stdin.isatty():
            out.print(line)
        return line.strip()

    def _take(self, line: str) -> None:
        if not line:
            return
        first, _, rest = line.partition(" ")
        name, rest = first.lower().removeprefix("/"), rest.strip()
        slashed = first.startswith("/")
        name = {"?": "help", "q": "quit", "exit": "quit"}.get(name, name)
        if name in self.actions and (slashed or not self.is_move(first.lower(), rest)):
            self.actions[name].run(rest)
        elif slashed:
            near = get_close_matches(name, self.actions, n=1) or ["help"]
            raise InputError(f"{quoted(first)} is not a command. Try /{near[0]}.")
        else:
            self.move(line)

    def _help(self, _: str) -> None:
        print_table(
            ["Type", "To"],
            (
                [f"{self.spelled(name)} {action.arguments}", action.help]
                for name, action in self.actions.items()
            ),
        )
