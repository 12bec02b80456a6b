"""`play --drill`: its options and its dialogue."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated

import typer
from rich.text import Text

import tilewise as tw
from tilewise.base.errors import InputError
from tilewise.base.wording import counted, series
from tilewise.cli.adviser import HINT_HELP, Adviser
from tilewise.cli.advising import Style
from tilewise.cli.dialogue import Action, Dialogue
from tilewise.cli.output import out, print_note
from tilewise.cli.past import DayFirst
from tilewise.cli.screens import print_wrapped
from tilewise.cli.tiles import board_lines, keyboard
from tilewise.coaching.habits import DRILLED, check_drilled

_PANEL = "Drills"


@dataclass(frozen=True)
class DrillOptions:
    """Whose drills, and which."""

    drill: Annotated[
        str | None,
        typer.Option(
            metavar="FILE",
            help="Try your costliest positions in this games file again, and fresh ones like them.",
            rich_help_panel=_PANEL,
        ),
    ] = None
    habit: Annotated[
        str | None,
        typer.Option(
            metavar="KIND",
            help=f"Keep to {series(DRILLED, 'or')}. Default: those that `coach` names.",
            rich_help_panel=_PANEL,
        ),
    ] = None
    player: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="Whose games, of several.", rich_help_panel=_PANEL),
    ] = None
    reviews: Annotated[
        int | None,
        typer.Option(
            min=1,
            metavar="N",
            help="Look in the latest N games. Default: 200.",
            rich_help_panel=_PANEL,
        ),
    ] = None
    day_first: DayFirst = None

    def __post_init__(self) -> None:
        if self.drill is None and (self.habit or self.player or self.reviews):
            raise InputError("--habit, --player and --reviews go with --drill FILE.")
        check_drilled(self.habit)

    def run(self, game: "tw.Game", style: Style, seed: int | None, encoding: str | None) -> None:
        """Review the games, and then hold the dialogue."""
        from tilewise.study.grading import USUAL_REVIEWS, games_for

        assert self.drill is not None
        games = games_for(self.drill, game, day_first=self.day_first, encoding=encoding)
        reviews = self.reviews or USUAL_REVIEWS
        report = tw.coach(games, game, player=self.player, reviews=reviews, **vars(style))
        if not report.reviewed:
            raise InputError(report.summary)
        drills = report.drills(self.habit, seed=seed)
        if first := next(drills, None):
            Drilling(first, drills, Adviser(style)).run()
        else:
            fault = "that habit" if self.habit else "a costly guess after the opener"
            out.print(f"There is nothing to drill: none of these games shows {fault}.")


class Drilling(Dialogue):
    """One guess in each position, and then its verdict."""

    def __init__(self, first: "tw.Drill", later: "Iterator[tw.Drill]", adviser: Adviser) -> None:
        super().__init__(
            {
                "hint": Action(self._hint, HINT_HELP, "[1-3]"),
                "skip": Action(self._skip, "see the best guess, and go on"),
                "quit": Action(self._stop, "stop"),
            }
        )
        self._drill, self._later, self._adviser = first, later, adviser
        self._passes: list[bool] = []

    def run(self) -> None:
        actions = ", ".join(map(self.spelled, self.actions))
        print_note(f"Find one good guess in each position. Also: {actions}.")
        if not out.color_system or out.no_color:
            print_note("[A] is in its place, and (A) is elsewhere in the word.")
        self._show()
        super().run()
        if self._passes:
            tried = counted(len(self._passes), "position")
            out.print(f"\nYou found a good guess in {sum(self._passes)} of {tried}.", style="bold")

    def prompt(self) -> str:
        position = self._drill.position
        return f"\nGuess {len(position.rows) + 1} of {position.game.max_guesses}> "

    def is_move(self, name: str, rest: str) -> bool:
        return not rest and name in self._drill.position.game.lexicon

    def move(self, line: str) -> None:
        attempt = self._drill.attempt(line)
        label = f"{attempt.label}.", "bold green" if attempt.passed else "bold yellow"
        print_wrapped(Text.assemble(label, " ", attempt.explanation))
        if attempt.comparison:
            print_wrapped(attempt.comparison)
        self._go_on(passed=attempt.passed)

    def _show(self) -> None:
        drill, position = self._drill, self._drill.position
        source = f"your game of {drill.date}" if drill.date else f"your game on line {drill.line}"
        heading = f"\n{len(self._passes) + 1}. {drill.title}"
        out.print(Text.assemble((heading, "bold"), f": {source if drill.played else 'a new one'}"))
        print_wrapped(drill.rule, style="dim")
        keys = keyboard(position.game.lexicon, position.keys)
        lines = [Text(), *board_lines(position, out.width), Text(), *keys]
        out.print(Text("\n").join(lines), soft_wrap=True)
        if position.game.mode != "normal":
            print_note(f"This is {position.game.mode} mode.")

    def _go_on(self, *, passed: bool) -> None:
        self._passes.append(passed)
        if drill := next(self._later, None):
            self._drill = drill
            self._show()
        else:
            self.over = True

    def _hint(self, level: str) -> None:
        self._adviser.show_hint(self._drill.position, level, f"Type {self.spelled('hint')} again")

    def _skip(self, _: str) -> None:
        out.print(f"The best guess is {self._drill.position.game.capitals(self._drill.best)}.")
        self._go_on(passed=False)

    def _stop(self, _: str) -> None:
        self.over = True
