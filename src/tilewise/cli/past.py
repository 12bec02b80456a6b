"""The options for past answers."""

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
        list[str] | None,
        typer.Option(
            metavar="nyt|FILE",
            help="Past answers, which become unlikely: nyt has those to the end of 2025. "
            "Repeat to add files, such as your --log.",
        ),
    ] = None
    day_first: DayFirst = None

    def histories(self, game: "tw.Game", lists: Lists) -> "list[tw.History]":
        """Each history that was named, with its dates, cut to the words that this game allows."""
        return [
            tw.read_history(
                source, lexicon=game.lexicon, day_first=self.day_first, encoding=lists.encoding
            )
            for source in self.history or ()
        ]

    def answers(self, game: "tw.Game", lists: Lists) -> tuple[str, ...]:
        """The past answers that this game allows."""
        return tuple(word for history in self.histories(game, lists) for word in history)
