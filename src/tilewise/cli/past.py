"""The options for a file of past answers."""

from dataclasses import dataclass
from typing import Annotated

import typer

import tilewise as tw
from tilewise.cli.options import Lists

DayFirst = Annotated[
    bool | None,
    typer.Option(
        "--day-first/--month-first", help="How to read a date like 01/02/2025.", show_default=False
    ),
]


@dataclass(frozen=True)
class Past:
    """Past answers, which make advice better since the game seldom repeats one."""

    history: Annotated[
        str | None,
        typer.Option(
            metavar="FILE", help="Past answers, which become unlikely. Dates are optional."
        ),
    ] = None
    day_first: DayFirst = None

    def answers(self, game: "tw.Game", lists: Lists) -> tuple[str, ...]:
        """The past answers that this game allows."""
        if self.history is None:
            return ()
        return tuple(
            tw.read_history(
                self.history,
                lexicon=game.lexicon,
                day_first=self.day_first,
                encoding=lists.encoding,
            )
        )
