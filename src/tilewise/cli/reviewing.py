"""The `review` command."""

import datetime
from dataclasses import replace
from typing import Annotated

import typer
from rich.text import Text

import tilewise as tw
from tilewise.advice.counts import left_after
from tilewise.cli.advising import Style
from tilewise.cli.app import command
from tilewise.cli.export import Output
from tilewise.cli.logbook import Log
from tilewise.cli.options import Lists, Rows, Rules, Threads, split_words
from tilewise.cli.output import Cell, out, print_note, print_table
from tilewise.cli.past import Past
from tilewise.cli.screens import print_wrapped, show_rows
from tilewise.cli.tiles import printable_squares, tiles
from tilewise.game import positions_along

_VERDICT_STYLES = {"best": "bold green", "good": "green", "inaccurate": "yellow"}


@command("Play")
def review(
    lists: Lists,
    rules: Rules,
    past: Past,
    style: Style,
    output: Output,
    log: Log,
    played: Annotated[
        list[str] | None,
        typer.Argument(metavar="WORD", help="The guesses in order, or rows like noted=yg.g."),
    ] = None,
    answer: Annotated[
        list[str] | None,
        typer.Option(
            metavar="WORD",
            callback=split_words,
            help="The answer, if it is not the last guess. Repeat it for several boards.",
        ),
    ] = None,
    grid: Annotated[
        str | None,
        typer.Option(
            metavar="FILE",
            help="A screenshot of the game, or share text for these words; - is stdin.",
        ),
    ] = None,
    date: Annotated[
        str | None,
        typer.Option(
            metavar="DAY", help="When it was played, if not today: later answers are no history."
        ),
    ] = None,
    archive: Annotated[
        bool, typer.Option("--archive", help="With --log: an earlier day's puzzle, played later.")
    ] = False,
    effort: Annotated[
        float, typer.Option(metavar="X", help="Search X times as long, to prove more values.")
    ] = 1.0,
    threads: Threads = None,
) -> None:
    """Grade a game: what each guess cost, and what was luck."""
    from tilewise.advice.replay import boards_of, rows_and_words
    from tilewise.files.dates import typed_date

    given: list[str | tw.Row] = []
    day = None
    if grid is None:
        rows, words = rows_and_words(played or (), lambda it: lists.game(rules, typed=it).lexicon)
        if rules.boards is None:
            rules = replace(rules, boards=boards_of(rows, answer or ()))
        game = lists.game(rules, typed=[*(row.word for row in rows), *words])
        position, given = game.start, [*rows, *words]
    else:
        position, share = Rows(played, grid).shared(lists, rules, whole=True)
        if share:
            day, archive = share.day, archive or share.archive
    day = typed_date(date, day_first=past.day_first) if date else day or datetime.date.today()
    result = tw.review(
        position,
        given,
        answer=answer,
        familiar=style.familiar,
        loss_cost=style.loss_cost,
        history=past.histories(position.game, lists),
        date=day,
        effort=effort,
        threads=threads,
    )
    log.add(_last_position(result, position.game), answer or (), date=day, archive=archive)
    output.deliver(result, result.rows, lambda result: show_review(result, position.game))


def _last_position(result: "tw.Review", game: "tw.Game") -> "tw.Position":
    return positions_along(game, [tw.Row(turn.guess, turn.feedback) for turn in result.turns])[-1]


def show_review(result: "tw.Review", game: "tw.Game") -> None:
    """The turns in a table and then one by one, the sum behind the score, and the text to share."""

    def cells(turn: "tw.Turn") -> list[Cell]:
        row = tw.Row(turn.guess, turn.feedback)
        return [
            tiles(row, game.lexicon.alphabet)
            if len(result.answers) == 1
            else game.capitals(row.word),
            left_after(turn.feedback, turn.remaining, turn.rare),
            game.capitals(turn.best),
            turn.skill,
            turn.luck_score,
            Text(turn.label, _VERDICT_STYLES.get(turn.verdict, "red")),
        ]

    out.print(Text(f"Review: {game}\n", "bold"), soft_wrap=True)
    if len(result.answers) > 1:
        show_rows(_last_position(result, game))
    headers = ["Guess", ">Words after", "Best", "Skill", "Luck", "Verdict"]
    print_table(headers, map(cells, result.turns))
    out.print()
    for number, turn in enumerate(result.turns, 1):
        lines = Text(" ".join(filter(None, [turn.explanation, turn.note])))
        lines.highlight_words([turn.reason.text] if turn.reason else [], "bold")
        print_wrapped(lines, f"{number}. ")
    out.print()
    for sentence in result.conclusion:
        print_wrapped(sentence)
    print_wrapped("\n".join(["", result.key, *result.notes]), style="dim")
    print_note("\nTo share:")
    out.print(printable_squares(result.summary, out.encoding), soft_wrap=True)
