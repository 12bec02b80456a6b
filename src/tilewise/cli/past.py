"""The options for past answers."""

from dataclasses import dataclass
from typing import Annotated

import typer

import tilewise as tw
from tilewise.cli.options import Lists
from tilewise.cli.output import err
from tilewise.lexicon import updating
from tilewise.lexicon.builtin import LIVE_GAME, built_in_name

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
            help="Past answers, which become unlikely: nyt has the game's own. "
            "Repeat to add files, such as your --log.",
        ),
    ] = None
    day_first: DayFirst = None

    def histories(self, game: "tw.Game", lists: Lists) -> "list[tw.History]":
        """Each history that was named, with its dates, cut to the words that this game allows."""
        histories = [
            tw.read_history(
                source, lexicon=game.lexicon, day_first=self.day_first, encoding=lists.encoding
            )
            for source in self.history or ()
        ]
        if any(built_in_name(source, [LIVE_GAME]) for source in self.history or ()):
            err.print(reach(updating.answers()), style="dim", soft_wrap=True)
        return histories

    def answers(self, game: "tw.Game", lists: Lists) -> tuple[str, ...]:
        """The past answers that this game allows."""
        return tuple(word for history in self.histories(game, lists) for word in history)


def reach(known: updating.KnownAnswers) -> str:
    """How far the past answers go, and how to get more if that is long ago."""
    stale = " That is over a month ago: tilewise answers --update fetches the rest."
    return f"{known.count:,} past answers are known, up to {known.last}.{stale * known.stale}"
