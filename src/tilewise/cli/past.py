"""The options for a file of past answers, and the `backtest` command."""

from dataclasses import dataclass
from typing import Annotated

import typer
from rich.text import Text

import tilewise as tw
from tilewise.cli.app import command
from tilewise.cli.export import print_csv
from tilewise.cli.options import Csv, Json, Lists, Rules, Threads
from tilewise.cli.output import Cell, out, print_json, print_table
from tilewise.errors import InputError
from tilewise.spelling import counted

_LONGEST_BAR, _GAMES_NAMED = 40, 5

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


@command("Study")
def backtest(
    file: Annotated[str, typer.Argument(metavar="FILE", help="A table of dates and answers.")],
    lists: Lists,
    rules: Rules,
    since: Annotated[
        str | None, typer.Option(metavar="DATE", help="Play only from this day on.")
    ] = None,
    use_history: Annotated[
        bool, typer.Option("--use-history", help="Each game knows the answers before its date.")
    ] = False,
    day_first: DayFirst = None,
    threads: Threads = None,
    json: Json = False,
    csv: Csv = False,
) -> None:
    """Play the advice against the answers of past days."""
    from tilewise.lexicon.dates import typed_date

    if json and csv:
        raise InputError("Choose one of --json and --csv.")
    first_day = None if since is None else typed_date(since, day_first=day_first)
    game = lists.game(rules)
    history = tw.read_history(
        file, lexicon=game.lexicon, dated=True, day_first=day_first, encoding=lists.encoding
    )
    result = tw.backtest(
        game, history.dated, since=first_day, use_history=use_history, threads=threads
    )
    if json:
        print_json(result.to_dict())
    elif csv:
        print_csv(result.rows)
    else:
        _show(result, game)


def _show(result: "tw.Backtest", game: "tw.Game") -> None:
    first, last = result.played[0].date, result.played[-1].date
    error = f" (standard error {result.standard_error:.3f})" if result.standard_error else ""
    out.print(f"{counted(result.games, 'game')}, {first} to {last}.")
    out.print(
        Text.assemble(
            (f"{result.mean:.3f} guesses", "bold"),
            f" on average{error}, and {result.lost or 'none'} lost.\n",
        )
    )
    block, tallest = "#" if out.options.ascii_only else "█", max(result.distribution.values())

    def bar(guesses: int) -> list[Cell]:
        games = result.distribution.get(guesses, 0)
        length = -(-games * _LONGEST_BAR // tallest)
        return [
            guesses,
            games,
            Text(block * length, "red" if guesses > game.max_guesses else "green"),
        ]

    print_table(["Guesses", "Games", ""], map(bar, range(1, result.worst + 1)))
    out.print()
    longest = sorted(result.played, key=lambda played: -len(played.guesses))[:_GAMES_NAMED]
    print_table(["Longest", "Guesses"], ([f"{g.date}", " ".join(g.guesses)] for g in longest))
