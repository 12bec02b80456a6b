"""The `league` command."""

import datetime
from functools import partial
from itertools import pairwise
from typing import Annotated

import typer

import tilewise as tw
from tilewise.base.errors import InputError
from tilewise.base.wording import counted, quoted
from tilewise.cli.app import command
from tilewise.cli.export import Output
from tilewise.cli.output import out, print_note, print_plain, print_table
from tilewise.cli.past import DayFirst
from tilewise.tiles.spelling import capitals

_NEIGHBOURS_SHOWN = 5


@command("Play")
def league(
    files: Annotated[
        list[str],
        typer.Argument(metavar="FILE", help="Chat exports, games files or tables with players."),
    ],
    output: Output,
    since: Annotated[str | None, typer.Option(metavar="DATE", help="The first day.")] = None,
    until: Annotated[str | None, typer.Option(metavar="DATE", help="The last day.")] = None,
    month: Annotated[str | None, typer.Option(metavar="YYYY-MM", help="Just one month.")] = None,
    rename: Annotated[
        list[str] | None,
        typer.Option(metavar="OLD=NEW", help="Rename a player, or merge two. Repeat for more."),
    ] = None,
    versus: Annotated[
        tuple[str, str] | None,
        typer.Option(metavar="NAME NAME", help="Show only the head to head of two players."),
    ] = None,
    text: Annotated[bool, typer.Option("--text", help="A few lines to send to the chat.")] = False,
    day_first: DayFirst = None,
    encoding: Annotated[
        str | None, typer.Option(metavar="NAME", help="The encoding of your files.")
    ] = None,
) -> None:
    """Who in a group chat is best, and whether that is more than luck."""
    from tilewise.files.dates import typed_date

    if month and (since or until):
        raise InputError("Choose --month, or --since and --until.")
    if text and (versus or output.json or output.csv):
        raise InputError("--text goes with none of --versus, --json and --csv.")
    day = partial(typed_date, day_first=day_first)
    first, last = _month(month) if month else (since and day(since), until and day(until))
    found = tw.league(
        files,
        since=first or None,
        until=last or None,
        rename=dict(map(_old_and_new, rename or ())),
        day_first=day_first,
        encoding=encoding,
    )
    if not versus:
        output.deliver(found, found.rows, _show_text if text else _show)
        return
    pair = found.between(*versus)
    if not output.printed(pair, [pair.to_dict()]):
        out.print(pair.sentence)
    if output.plot:
        found.plot(output.plot)


def _month(typed: str) -> tuple[datetime.date, datetime.date]:
    import calendar

    try:
        first = datetime.datetime.strptime(typed, "%Y-%m").date()
    except ValueError:
        raise InputError(f"A month is written as in 2025-04, not {quoted(typed)}.") from None
    return first, first.replace(day=calendar.monthrange(first.year, first.month)[1])


def _old_and_new(typed: str) -> tuple[str, str]:
    old, _, new = typed.rpartition("=")
    if not old.strip() or not new.strip():
        raise InputError(f"--rename takes OLD=NEW, not {quoted(typed)}.")
    return old, new


def _show_text(found: "tw.League") -> None:
    print_plain(found.text + "\n")


def _show(found: "tw.League") -> None:
    games = counted(sum(player.games for player in found.players), "game")
    span = " to ".join(dict.fromkeys(map(str, (found.first_day, found.last_day))))
    out.print(f"{games} by {counted(len(found.players), 'player')}, {span}.\n")
    print_table(
        ["", "Player", ">Adjusted", ">Mean", "Games", "Days won", "Lost"],
        (
            [
                it.place,
                it.name,
                f"{it.adjusted:.2f}",
                f"{it.mean:.2f}",
                it.games,
                it.days_won,
                it.lost,
            ]
            for it in found.players
        ),
    )
    print_note("Adjusted is the mean, allowing for which days each played. A loss counts as 7.")
    if not found.players[-1].place:
        print_note("A player with few games has no place yet.")
    _show_neighbours(found)
    if openers := [[it.name, it.opener_note] for it in found.players if it.opener]:
        out.print()
        print_table(["Player", "Usual opener"], openers)
    out.print()
    print_table(
        ["Hardest days", "Answer", ">Mean", "Played", "Lost"],
        (
            [str(it.date), it.answer and capitals(it.answer), f"{it.mean:.2f}", it.games, it.lost]
            for it in found.hardest
        ),
    )


def _show_neighbours(found: "tw.League") -> None:
    """The head to heads of those who stand next to each other."""
    names = [player.name for player in found.players[: _NEIGHBOURS_SHOWN + 1]]
    neighbours = set(pairwise(names))
    if sentences := [it.sentence for it in found.pairs if (it.first, it.second) in neighbours]:
        out.print("\n" + "\n".join(sentences))
    if len(found.pairs) > len(sentences):
        print_note("Compare any two with --versus NAME NAME.")
