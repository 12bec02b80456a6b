"""The option that keeps a player's games."""

import datetime
from collections.abc import Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Annotated

import typer

import tilewise as tw
from tilewise.cli.output import err

if TYPE_CHECKING:
    from tilewise.logbook import LoggedGame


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
        archive: bool = False,
        practice: bool = False,
        seed: int | None = None,
        replacing: "LoggedGame | None" = None,
    ) -> "LoggedGame | None":
        """Keep the game if it is over. A practice that is left with its `answers` was given up.

        Call this before anything more is printed, so that a closed pipe loses no game. If the
        game is mended afterwards, give what this returned as `replacing`.
        """
        if self.log is None:
            return None
        from tilewise.logbook import add_game
        from tilewise.logbook.logged import logged

        gave_up = practice and bool(answers)
        if not (position.over or gave_up):
            err.print(f"The game is not over, so {self.log} is unchanged.", soft_wrap=True)
            return replacing
        game = logged(
            position,
            answers,
            date=date,
            archive=archive,
            practice=practice,
            seed=seed,
            gave_up=gave_up,
        )
        if game == replacing:
            return game
        change = add_game(self.log, game, replacing=replacing)
        note = f"{self.log} has this game already."
        if change.written:
            earlier = "".join(f", in place of {old}" for old in change.known)
            note = f"Kept the game in {self.log}{earlier}."
        err.print(note, style="dim", soft_wrap=True, markup=False)
        return game
