"""The `words` command."""

from typing import Annotated

import typer

import tilewise as tw
from tilewise.base.wording import counted, quoted
from tilewise.cli.app import command
from tilewise.cli.options import Json, Lists, split_words
from tilewise.cli.output import err, out, print_json, print_note, print_table

_EXAMPLES = 10
_STANDINGS = {
    "answer": "can be the answer",
    "guess": "is allowed as a guess, but is not a listed answer",
    "unknown": "is not in the lists",
}


@command("Lists")
def words(
    lists: Lists,
    lookup: Annotated[
        list[str] | None,
        typer.Argument(metavar="WORD", callback=split_words, help="Words to look up."),
    ] = None,
    export: Annotated[
        str | None, typer.Option(metavar="DIR", help="Write the lists as clean files.")
    ] = None,
    json: Json = False,
) -> None:
    """Show what a word list holds and how it was read, or look words up."""
    game = lists.game(typed=lookup or ())
    inventory = tw.words(game, lookup or ())
    written = inventory.export(export) if export is not None else ()
    if json:
        print_json(inventory.to_dict())
    elif inventory.lookup:
        for word, standing in inventory.lookup.items():
            spelt = word if standing == "unknown" else game.word(word)
            shown = game.capitals(spelt) if word.isprintable() else quoted(word)
            out.print(f"{shown} {_STANDINGS[standing]}.")
    else:
        _show(inventory, "sign" if game.lexicon.symbols else "letter")
    if written:
        (err if json else out).print(f"Wrote {', '.join(map(str, written))}.", soft_wrap=True)


def _show(inventory: "tw.Inventory", unit: str) -> None:
    weights = ", weighted" if inventory.weighted else ""
    alphabet = f"{inventory.alphabet} ({counted(len(inventory.alphabet), unit)})"
    print_table(
        ["List", inventory.name],
        [
            ["Length", counted(inventory.length, unit)],
            ["Answers", f"{len(inventory.answers):,}{weights}"],
            ["Guesses", f"{len(inventory.guesses):,}, answers included"],
            ["Alphabet", alphabet],
            ["Sample", " ".join(inventory.sample)],
        ],
    )
    for note in inventory.notes:
        out.print(note, soft_wrap=True)
    for reason, entries in inventory.skipped_entries.items():
        examples = ", ".join(map(quoted, entries[:_EXAMPLES]))
        more = ", ..." if len(entries) > _EXAMPLES else ""
        out.print(f"Skipped {len(entries):,} ({reason}): {examples}{more}", soft_wrap=True)
    if any(count > _EXAMPLES for count in inventory.skipped.values()):
        print_note("--json lists every skipped entry.")
