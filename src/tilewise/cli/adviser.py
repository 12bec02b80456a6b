"""The help that a dialogue gives, with the options that it was started with."""

from collections.abc import Iterable
from dataclasses import dataclass, field

import tilewise as tw
from tilewise.base.errors import InputError
from tilewise.cli import screens
from tilewise.cli.advising import Style

HINT_HELP = "get a hint; ask again for a stronger one"


@dataclass
class Adviser:
    """Advice, and hints that grow stronger as they are asked for again."""

    style: Style
    history: tuple[str, ...] = ()
    threads: int | None = None
    _levels: "dict[tw.Position, int]" = field(default_factory=dict)

    def suggest(self, position: "tw.Position", tries: Iterable[str] = ()) -> "tw.Advice":
        """The advice in a position."""
        return tw.suggest(
            position, tries=tries, history=self.history, threads=self.threads, **vars(self.style)
        )

    def show_hint(self, position: "tw.Position", typed_level: str, how_to_ask_more: str) -> None:
        """Show the level that was typed, or else the next."""
        if typed_level not in ("", "1", "2", "3"):
            raise InputError("A hint has level 1, 2 or 3.")
        level = int(typed_level or min(self._levels.get(position, 0) + 1, 3))
        self._levels[position] = level
        hint = tw.hint(
            position, level=level, history=self.history, threads=self.threads, **vars(self.style)
        )
        screens.show_hint(hint, position, how_to_ask_more=how_to_ask_more)
