"""The `plan` command."""

from typing import Annotated

import typer

import tilewise as tw
from tilewise.base.wording import percent
from tilewise.cli.app import command
from tilewise.cli.export import Format
from tilewise.cli.options import Lists, Rules
from tilewise.cli.output import out, print_note, print_table
from tilewise.study.cues import USUAL_RULES


@command("Play")
def plan(
    lists: Lists,
    game_rules: Rules,
    output: Format,
    opener: Annotated[
        str | None,
        typer.Option(metavar="WORD", help="Your first word. Default: the best for a person."),
    ] = None,
    rules: Annotated[int, typer.Option(metavar="N", help="At most so many rules.")] = USUAL_RULES,
) -> None:
    """Make a card to remember: an opener, and a few rules for the second guess."""
    game = lists.game(game_rules, typed=[opener] if opener else ())
    card = tw.plan(game, opener=opener, rules=rules)
    if not output.printed(card, card.rows):
        _show(game, card)


def _show(game: "tw.Game", card: "tw.Plan") -> None:
    out.print(f"Open with {game.capitals(card.opener)}.\n", style="bold")
    if not card.rules:
        out.print(f"Then guess words that fit, for {card.mean:.2f} guesses a game.")
        print_note("No rule for the second guess would save enough to be worth learning.")
        return
    print_table(
        ["When", "Play", ">Games"],
        ([rule.when, game.capitals(rule.word), percent(rule.share)] for rule in card.rules),
    )
    out.print("\nOtherwise, and from then on, guess a word that fits.")
    out.print(
        f"The rules save {card.mean_without - card.mean:.2f} guesses a game: "
        f"{card.mean:.2f} in place of {card.mean_without:.2f}."
    )
    print_note("A letter lights up when its tile is not grey.")
