"""The option that keeps a player's games."""

import datetime
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated

import typer

import tilewise as tw
from tilewise.cli.output import err


@dataclass(frozen=True)
class Log:
    """A games file to add to. One that cannot be written is refused before any play."""

    log: Annotated[
        str | None,
        typer.Option(metavar="FILE", help="Add the finished game to this file, for `stats`."),
    ] = None

    def __post_init__(self) -> None:
        if self.log is not None:
            from tilewise.logbook import check_games_file

            check_games_file(self.log)

    def add(
        self,
        position: "tw.Position",
        answers: Iterable[str] = (),
        *,
        date: datetime.date | None = None,
        practice: bool = False,
    ) -> None:
        """Add the game if it is over: won, out of guesses, or a practice that was given up."""
        if self.log is None:
            return
        from tilewise.logbook import add_game
        from tilewise.logbook.logged import logged

        over = position.won or not position.guesses_left or (practice and answers)
        if position.rows and over:
            add_game(self.log, logged(position, answers, date=date, practice=practice))
            err.print(f"Added the game to {self.log}.", style="dim", soft_wrap=True)
        else:
            err.print(f"The game is not over, so {self.log} is unchanged.", soft_wrap=True)
