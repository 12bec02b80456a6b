"""The `letters` command."""

from collections.abc import Mapping
from itertools import islice
from typing import Annotated

import typer

import tilewise as tw
from tilewise.base.wording import counted
from tilewise.cli.app import command
from tilewise.cli.export import Output
from tilewise.cli.options import Lists, Rows, Rules
from tilewise.cli.output import Cell, out, print_table, print_warning
from tilewise.tiles.spelling import capitals, has_signs

_EXAMPLES = 5


@command("Study")
def letters(
    rows: Rows,
    lists: Lists,
    output: Output,
    compare: Annotated[
        list[str] | None,
        typer.Option(
            metavar="LIST",
            help="Set beside it: guesses, everyday (English by use), english:7, a name or a file.",
        ),
    ] = None,
    vowels: Annotated[
        str | None, typer.Option(metavar="LETTERS", help="What counts as a vowel, such as aeiouy.")
    ] = None,
    weighted: Annotated[
        bool, typer.Option("--weighted", help="Count each word as often as it is used.")
    ] = False,
    as_counts: Annotated[
        bool, typer.Option("--counts", help="Chart counts, and not shares.")
    ] = False,
    all_letters: Annotated[
        bool, typer.Option("--all-letters", help="Chart every letter, and not just the commonest.")
    ] = False,
) -> None:
    """Count the letters of the answers, overall and by position."""
    if (as_counts or all_letters) and output.plot is None:
        print_warning("--counts and --all-letters change only the chart. Write it with --plot.")
    position = rows.position(lists, Rules())
    counts = tw.letters(
        position, compare=compare or (), vowels=vowels, weighted=weighted, encoding=lists.encoding
    )
    output.deliver(counts, counts.rows, _show, counts=as_counts, all_letters=all_letters)


def _show(counts: "tw.LetterCounts") -> None:
    if counts.compared:
        _show_side_by_side(counts.lists)
    else:
        _show_by_position(counts)
    for each in counts.lists:
        out.print(f"\n{each.name}: {counted(each.words, 'word')}", style="bold")
        _show_make_up(each)


def _show_by_position(counts: "tw.LetterCounts") -> None:
    def amount(count: float) -> Cell:
        return f"{count / counts.weight:.1%}" if counts.weighted else int(count)

    places = [f">Pos {place}" for place in range(1, len(counts.by_position) + 1)]
    print_table(
        ["Letter", ">Count", ">Share", ">In words", *places],
        (
            [
                capitals(letter, counts.overall),
                int(count) if count % 1 == 0 else count,
                f"{counts.shares[letter]:.1%}",
                f"{counts.containing[letter] / counts.weight:.1%}",
                *(amount(place.get(letter, 0)) for place in counts.by_position),
            ]
            for letter, count in counts.overall.items()
        ),
    )


def _show_side_by_side(lists: tuple["tw.LetterCounts", ...]) -> None:
    alphabet = dict.fromkeys(letter for each in lists for letter in each.overall)
    print_table(
        ["Letter", *(f">{each.name}" for each in lists)],
        (
            [capitals(letter, alphabet), *(f"{each.shares.get(letter, 0):.1%}" for each in lists)]
            for letter in alphabet
        ),
    )


def _show_make_up(counts: "tw.LetterCounts") -> None:
    def amount(count: float) -> str:
        share = f"{count / counts.weight:.1%}"
        return share if counts.weighted else f"{count:,} ({share})"

    def leaders(tally: Mapping[str, float], mark: str = "") -> str:
        first = islice(tally.items(), _EXAMPLES)
        return ", ".join(f"{mark}{capitals(text, counts.overall)} {amount(n)}" for text, n in first)

    # Before digits, a hyphen would pass for a minus.
    dash = "" if has_signs("".join(counts.overall)) else "-"
    lines = [
        ("Vowels", ", ".join(f"{n}: {amount(words)}" for n, words in counts.vowels.items())),
        ("Repeat a letter", amount(counts.repeats)),
        ("Most repeated", leaders(counts.repeated) or "none"),
        ("First letters", leaders(counts.by_position[0])),
        *(("Endings" * (size == 1), leaders(ends, dash)) for size, ends in counts.endings.items()),
    ]
    for label, text in lines if counts.vowel_letters else lines[1:]:
        out.print(f"{label:<17}{text}", soft_wrap=True)
