"""The `backtest` command."""

from typing import Annotated

import typer
from rich.text import Text

import tilewise as tw
from tilewise.base.wording import counted
from tilewise.cli.advising import Style
from tilewise.cli.app import command
from tilewise.cli.bars import print_bars
from tilewise.cli.export import Output
from tilewise.cli.options import Lists, Openers, Rules, Threads
from tilewise.cli.output import out, print_table
from tilewise.cli.past import DayFirst

_GAMES_NAMED = 5


@command("Study")
def backtest(
    file: Annotated[
        str,
        typer.Argument(
            metavar="nyt|FILE",
            help="The game's own past answers, or a table of dates and answers.",
        ),
    ],
    lists: Lists,
    rules: Rules,
    style: Style,
    output: Output,
    since: Annotated[
        str | None, typer.Option(metavar="DATE", help="Play only from this day on.")
    ] = None,
    use_history: Annotated[
        bool, typer.Option("--use-history", help="Each game knows the answers before its date.")
    ] = False,
    openers: Openers = None,
    day_first: DayFirst = None,
    threads: Threads = None,
) -> None:
    """Play the advice against the answers of past days."""
    from tilewise.files.dates import typed_date

    first_day = None if since is None else typed_date(since, day_first=day_first)
    game = lists.game(rules, typed=openers or ())
    history = tw.read_history(
        file, lexicon=game.lexicon, dated=True, day_first=day_first, encoding=lists.encoding
    )
    result = tw.backtest(
        game,
        history,
        since=first_day,
        use_history=use_history,
        openers=openers or (),
        threads=threads,
        familiar=style.familiar,
        loss_cost=style.loss_cost,
    )
    output.deliver(result, result.rows, lambda result: _show(result, game))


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
    bars = {str(turns): result.distribution.get(turns, 0) for turns in range(1, result.worst + 1)}
    print_bars(bars, lost=[*bars][game.max_guesses :])
    out.print()
    longest = sorted(result.played, key=lambda played: -len(played.guesses))[:_GAMES_NAMED]
    print_table(["Longest", "Guesses"], ([f"{g.date}", " ".join(g.guesses)] for g in longest))
