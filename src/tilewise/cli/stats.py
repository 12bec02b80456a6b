"""The `stats` command."""

from dataclasses import dataclass
from statistics import fmean
from typing import Annotated

import typer
from rich.text import Text

import tilewise as tw
from tilewise.base.wording import counted, percent
from tilewise.cli.advising import Style
from tilewise.cli.app import command
from tilewise.cli.bars import print_bars
from tilewise.cli.export import Output
from tilewise.cli.options import Lists, Rules, Threads
from tilewise.cli.output import err, out, print_note, print_table
from tilewise.cli.past import Past
from tilewise.tiles.spelling import capitals

_OPENERS_SHOWN, _RECENT = 5, 10


@dataclass(frozen=True)
class Which:
    """Which of a file's games to study. Its fields are keywords of `tw.stats`."""

    reviews: Annotated[
        int, typer.Option(min=0, metavar="N", help="Review the latest N games that have words.")
    ] = 200
    practice: Annotated[
        bool | None,
        typer.Option("--practice/--daily", help="The games from `play`, or the daily ones."),
    ] = None
    archive: Annotated[bool, typer.Option("--archive", help="The games from the archive.")] = False
    player: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="Whose games, if the file has several players."),
    ] = None


GamesPath = Annotated[
    str, typer.Argument(metavar="FILE", help="Your games: words, share texts or a table.")
]


@command("Play")
def stats(
    file: GamesPath,
    lists: Lists,
    rules: Rules,
    past: Past,
    style: Style,
    output: Output,
    which: Which,
    merge: Annotated[
        bool, typer.Option("--merge", help="Rewrite the file so that it has each game once.")
    ] = False,
    threads: Threads = None,
) -> None:
    """Sum up your games: the spread, streaks, skill, luck and openers."""
    from tilewise.logbook.file import merge_doubles
    from tilewise.study.grading import games_for

    game = lists.game(rules)
    if merge:
        taken = counted(merge_doubles(file, game.lexicon, past.day_first), "double")
        err.print(f"Took {taken} out of {file}.", style="dim", soft_wrap=True, markup=False)
    record = tw.stats(
        games_for(file, game, day_first=past.day_first, encoding=lists.encoding),
        game,
        **vars(which),
        history=past.histories(game, lists),
        familiar=style.familiar,
        loss_cost=style.loss_cost,
        threads=threads,
    )
    output.deliver(record, record.rows, _show)


def _show(record: "tw.Stats") -> None:
    if not record.games:
        out.print("The file has no games of that kind.")
        return
    days = [game.date for game in record.played if game.date]
    span = f", {days[0]} to {days[-1]}" if len(set(days)) > 1 else ""
    games = counted(record.games, "game" if record.kind == "daily" else f"{record.kind} game")
    won = f"{record.won:,} won ({percent(record.won / record.games)})"
    mean = f", in {record.mean:.2f} guesses on average" if record.mean else ""
    out.print(Text.assemble(f"{games}{span}: ", (won, "bold"), f"{mean}."))
    run = "Daily streak" if record.kind == "daily" and days else "Wins in a row"
    out.print(f"{run}: {record.streak:,} now, {record.longest_streak:,} at most.\n")
    print_bars(record.bars, lost={"Lost"})
    if record.reviewed:
        _show_skill_and_luck(record)
    if record.openers:
        out.print()
        print_table(
            ["Opener", "Games", "Won", ">Guesses"],
            (
                [capitals(it.word), it.games, it.won, it.mean and f"{it.mean:.2f}"]
                for it in record.openers[:_OPENERS_SHOWN]
            ),
        )
    if record.left_out:
        others = counted(record.left_out, "game")
        choices = "--practice, --archive, --boards N or --absurdle"
        print_note(f"\nLeft out: {others} of another kind. Choose with {choices}.")
    if record.doubles:
        doubles = counted(record.doubles, "entry repeats", "entries repeat")
        print_note(f"\n{doubles} a game that is counted already. Add --merge to keep each once.")


def _show_skill_and_luck(record: "tw.Stats") -> None:
    graded = [game for game in record.rows if game["skill"] is not None]
    everything = "All games" if len(graded) == record.games else f"{len(graded):,} reviewed"
    periods = {everything: graded}
    if len(graded) > _RECENT:
        periods |= {"Earlier": graded[:-_RECENT], f"Last {_RECENT}": graded[-_RECENT:]}
    figures = {"skill": ".0f", "luck_score": ".0f", "inaccuracy": "z.2f", "luck": "+z.2f"}
    out.print()
    print_table(
        ["", ">Skill", ">Luck", ">Guesses wasted", ">Saved by luck"],
        (
            [name, *(format(fmean(it[key] for it in games), figures[key]) for key in figures)]
            for name, games in periods.items()
        ),
    )
    print_note("Means for one game. Skill and luck run from 0 to 99, and 50 is ordinary luck.")
