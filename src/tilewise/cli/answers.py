"""The `answers` command."""

from typing import Annotated

import typer

from tilewise.base.wording import counted
from tilewise.cli.app import command
from tilewise.cli.options import Json
from tilewise.cli.output import out, print_json
from tilewise.cli.past import reach
from tilewise.lexicon import updating


@command("Lists")
def answers(
    update: Annotated[
        bool, typer.Option("--update", help="Fetch the missing days, and keep them.")
    ] = False,
    source: Annotated[
        str | None,
        typer.Option(metavar="URL", help="Where to fetch URL/DATE.json. Default: the game's own."),
    ] = None,
    json: Json = False,
) -> None:
    """Show how far the past answers reach, or fetch the latest."""
    known = updating.answers(update=update, source=source)
    if json:
        print_json(known.to_dict())
        return
    if update:
        out.print(f"Added {counted(known.added, 'answer')}." if known.added else "Nothing to add.")
    out.print(reach(known), soft_wrap=True)
