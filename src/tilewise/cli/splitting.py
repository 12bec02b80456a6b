"""The `groups` command."""

from functools import partial
from typing import Annotated

import typer

import tilewise as tw
from tilewise.base.wording import counted
from tilewise.cli.app import command
from tilewise.cli.export import Output
from tilewise.cli.options import Lists, Rows, Rules
from tilewise.cli.output import out, print_note, print_table
from tilewise.cli.tiles import tiles

_LINE_OF_WORDS = 44


@command("Study")
def groups(
    guess: Annotated[str, typer.Argument(metavar="GUESS", help="The word to split the answers.")],
    rows: Rows,
    lists: Lists,
    rules: Rules,
    output: Output,
    top: Annotated[int, typer.Option(min=1, metavar="N", help="How many groups to show.")] = 20,
) -> None:
    """Show the groups that a guess splits the answers into, at the start or after rows."""
    position = rows.position(lists, rules, typed=[guess])
    found = tw.groups(position, guess)
    output.deliver(found, found.rows, partial(_show, position.game, top))


def _show(game: "tw.Game", top: int, found: "tw.Groups") -> None:
    # Advice also counts the other words that fit, so say which these are.
    kind = "listed answer" if found.remaining and found.rare else "answer"
    out.print(
        f"{game.capitals(found.guess)} splits {counted(sum(found.sizes), kind)} into "
        f"{counted(len(found), 'group')}, and leaves {found.expected_left:,.1f} on average.\n"
    )
    shown = _LINE_OF_WORDS // (len(found.guess) + 2)
    print_table(
        ["Tiles", "Size", "Words"],
        (
            [
                tiles(tw.Row(found.guess, group.feedback), game.lexicon.alphabet),
                len(group.words),
                " ".join(group.words[:shown]) + (" ..." if group.words[shown:] else ""),
            ]
            for group in found.groups[:top]
        ),
    )
    if rest := found.sizes[top:]:
        print_note(f"And {counted(len(rest), 'group')} of at most {rest[0]:,}. --csv has them all.")
