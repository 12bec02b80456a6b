"""The `simulate` command."""

import sys
from contextlib import redirect_stdout
from functools import partial
from typing import Annotated

import typer

import tilewise as tw
from tilewise.cli.advising import Style
from tilewise.cli.app import command
from tilewise.cli.export import Output
from tilewise.cli.options import Lists, Openers, Rules, Threads, split_words
from tilewise.cli.output import Cell, out, print_table, print_warning

_LOST_SHOWN = 20


@command("Study")
def simulate(
    lists: Lists,
    rules: Rules,
    style: Style,
    output: Output,
    strategy: Annotated[
        list[str] | None,
        typer.Option(
            metavar="NAME",
            help="entropy (default), any other metric of rank, random, person, optimal, advice "
            "or FILE.py:FUNCTION. Repeat to compare.",
        ),
    ] = None,
    openers: Openers = None,
    compare: Annotated[
        list[str] | None,
        typer.Option(
            metavar="WORD",
            callback=split_words,
            help="Set this opener beside the others, by default as a person plays. Repeat it.",
        ),
    ] = None,
    games: Annotated[
        int | None, typer.Option(metavar="N", help="Draw this many answers. Default: all.")
    ] = None,
    seed: Annotated[int, typer.Option(metavar="N", help="For all that is left to chance.")] = 0,
    threads: Threads = None,
) -> None:
    """Play strategies against the answers. With --csv, list every game's guesses."""
    from tilewise.study.own_code import named_or_loaded

    game = lists.game(rules, typed=[*(openers or ()), *(compare or ())])
    # What a user's function prints must not end up in the JSON or the CSV.
    with redirect_stdout(sys.stderr):
        strategies = [named_or_loaded(name) for name in dict.fromkeys(strategy or ())]
        simulation = tw.simulate(
            game,
            *strategies,
            openers=openers or (),
            compare=compare or (),
            games=games,
            seed=seed,
            threads=threads,
            familiar=style.familiar,
            loss_cost=style.loss_cost,
        )
    if seed and games is None and not any(each.interval for each in simulation.results):
        print_warning("Nothing here is left to chance, so --seed changes nothing.")
    output.deliver(simulation, simulation.rows, partial(_show, game))


def _show(game: "tw.Game", simulation: "tw.Simulation") -> None:
    results = simulation.results
    lines: dict[str, list[Cell]] = {
        "Opener": [game.capitals(each.opener) if each.opener else "varies" for each in results],
        "Games": [each.games for each in results],
        "Total": [each.total for each in results],
        "Mean": [each.mean for each in results],
        "95% interval": [
            each.interval and f"{each.interval[0]:.3f} to {each.interval[1]:.3f}"
            for each in results
        ],
        "Worst": [each.worst for each in results],
        "Lost": [each.lost for each in results],
    }
    for turns in sorted({turns for each in results for turns in each.distribution}):
        lines[f"Found in {turns}"] = [each.distribution.get(turns, 0) for each in results]
    print_table(
        ["", *(f">{each.strategy}" for each in results)],
        ([label, *cells] for label, cells in lines.items() if set(cells) != {None}),
    )
    for each in results:
        opening = f", from {game.capitals(' '.join(each.openers))}" if each.openers else ""
        out.print(f"\n{each.strategy}{opening}", style="bold")
        out.print(f"Worst game: {game.capitals(' '.join(each.worst_game))}")
        if each.lost:
            shown, more = each.lost_words[:_LOST_SHOWN], len(each.lost_words) - _LOST_SHOWN
            rest = f" and {more:,} more (--csv has them all)" if more > 0 else ""
            out.print(f"Lost: {game.capitals(' '.join(shown))}{rest}")
