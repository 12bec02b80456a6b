"""The commands that help with a game in progress: `candidates`, `suggest` and `hint`."""

from dataclasses import dataclass
from typing import Annotated

import typer

import tilewise as tw
from tilewise.advice.preferences import USUAL_LOSS_COST
from tilewise.cli import screens
from tilewise.cli.app import command
from tilewise.cli.export import Format
from tilewise.cli.options import Json, Lists, Rows, Rules, Threads, Tries
from tilewise.cli.output import print_json
from tilewise.cli.past import Past


@dataclass(frozen=True)
class Style:
    """Which words a player would play, and how much they mind losing."""

    familiar: Annotated[
        bool | None,
        typer.Option(
            "--familiar/--any-word",
            help="Keep to everyday words, as on nyt, or use any allowed word.",
            show_default=False,
        ),
    ] = None
    loss_cost: Annotated[
        float | None,
        typer.Option(
            metavar="N",
            help=f"How many guesses a lost game costs. Default: {USUAL_LOSS_COST:g} where "
            "everyday words are the default, and elsewhere inf, which puts safety first.",
        ),
    ] = None


@command("Play")
def candidates(
    rows: Rows,
    lists: Lists,
    rules: Rules,
    past: Past,
    output: Format,
    every: Annotated[bool, typer.Option("--all", help="List every word, however many.")] = False,
) -> None:
    """List what can still be the answer, likeliest first."""
    position = rows.position(lists, rules)
    left = tw.candidates(position, history=past.answers(position.game, lists))
    if not output.printed(left, left.rows):
        screens.show_rows(position)
        screens.show_doubt(position)
        screens.show_candidates(left, position, every=every, how_to_see_all="add --all")


@command("Play")
def suggest(
    rows: Rows,
    lists: Lists,
    rules: Rules,
    past: Past,
    style: Style,
    output: Format,
    top: Annotated[int, typer.Option(min=1, metavar="N", help="How many guesses to show.")] = 5,
    exact: Annotated[
        bool, typer.Option("--exact", help="Search until the best is proved, however long.")
    ] = False,
    tries: Tries = None,
    threads: Threads = None,
) -> None:
    """Name the best next guesses. With no rows, name an opener."""
    position = rows.position(lists, rules, typed=tries or ())
    advice = tw.suggest(
        position,
        top=top,
        exact=exact,
        tries=tries or (),
        familiar=style.familiar,
        loss_cost=style.loss_cost,
        history=past.answers(position.game, lists),
        threads=threads,
    )
    if not output.printed(advice, advice.rows):
        screens.show_rows(position)
        screens.show_doubt(position)
        screens.show_advice(advice, position)


@command("Play")
def hint(
    rows: Rows,
    lists: Lists,
    rules: Rules,
    past: Past,
    style: Style,
    level: Annotated[
        int,
        typer.Option(min=1, max=3, metavar="N", help="1: clues. 2: letters. 3: the guess."),
    ] = 1,
    threads: Threads = None,
    json: Json = False,
) -> None:
    """Get a nudge without being told the word."""
    position = rows.position(lists, rules)
    given = tw.hint(
        position,
        level=level,
        familiar=style.familiar,
        loss_cost=style.loss_cost,
        history=past.answers(position.game, lists),
        threads=threads,
    )
    if json:
        print_json(given.to_dict())
    else:
        screens.show_rows(position)
        screens.show_doubt(position)
        screens.show_hint(given, position, how_to_ask_more=f"Add --level {level + 1}")
