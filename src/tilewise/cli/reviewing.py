"""The `review` command."""

import datetime
from typing import Annotated

import typer
from rich.text import Text

import tilewise as tw
from tilewise.cli.advising import Style
from tilewise.cli.app import command
from tilewise.cli.export import Output
from tilewise.cli.logbook import Log
from tilewise.cli.options import Lists, Rows, Rules, Threads
from tilewise.cli.output import Cell, out, print_note, print_table
from tilewise.cli.past import Past
from tilewise.cli.tiles import printable_squares, tiles
from tilewise.files.dates import typed_date
from tilewise.game import positions_along
from tilewise.tiles.notation import is_tiles
from tilewise.tiles.spelling import is_word, tidy

_VERDICT_STYLES = {"best": "bold green", "good": "green", "inaccurate": "yellow"}
_WIDEST, _INDENT = 100, "   "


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
        str | None, typer.Option(metavar="WORD", help="The answer, if it is not the last guess.")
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
    effort: Annotated[
        float, typer.Option(metavar="X", help="Search X times as long, to prove more values.")
    ] = 1.0,
    threads: Threads = None,
) -> None:
    """Grade a game: what each guess cost, and what was luck."""
    words = [tidy(word) for text in played or () for word in text.replace(",", " ").split()]
    # Only the list can tell whether text with digits is a guess, as 48-32=16 may be.
    plain = [word for word in words if not any(map(str.isdigit, word))]
    bare = grid is None and all(is_word(word) and not is_tiles(word) for word in plain)
    game = lists.game(rules, typed=plain) if bare else None
    if game and all(map(game.lexicon.looks_like_word, words)):
        position, day = game.start, None
    else:
        (position, day), words = Rows(played, grid).dated(lists, rules), []
    day = typed_date(date, day_first=past.day_first) if date else day or datetime.date.today()
    result = tw.review(
        position,
        words,
        answer=answer,
        familiar=style.familiar,
        loss_cost=style.loss_cost,
        history=past.histories(position.game, lists),
        date=day,
        effort=effort,
        threads=threads,
    )
    output.deliver(result, result.rows, lambda result: show_review(result, position.game))
    rows = (tw.Row(turn.guess, turn.feedback) for turn in result.turns)
    log.add(positions_along(position.game, rows)[-1], [answer] if answer else (), date=day)


def show_review(result: "tw.Review", game: "tw.Game") -> None:
    """The turns in a table and then one by one, the sum behind the score, and the text to share."""

    def cells(turn: "tw.Turn") -> list[Cell]:
        return [
            tiles(tw.Row(turn.guess, turn.feedback), game.lexicon.alphabet),
            turn.remaining,
            turn.best,
            f"{turn.inaccuracy:z.3f}" if turn.inaccuracy else "0",
            turn.skill,
            turn.luck_score,
            Text(turn.verdict, _VERDICT_STYLES.get(turn.verdict, "red")),
        ]

    headers = ["Guess", "Left", "Best", ">Cost", "Skill", "Luck", "Verdict"]
    print_table(headers, map(cells, result.turns))
    out.print()
    for number, turn in enumerate(result.turns, 1):
        text = Text(" ".join(filter(None, [turn.explanation, turn.note])))
        lines = text.wrap(out, min(out.width, _WIDEST) - len(_INDENT))
        for line in lines:
            line.rstrip()
        out.print(Text(f"{number}.".ljust(len(_INDENT))) + Text(f"\n{_INDENT}").join(lines))
    out.print(f"\n{_accounts(result, game)}")
    for note in result.notes:
        print_note(note)
    out.print(f"\n{printable_squares(result.summary, out.encoding)}")


def _accounts(result: "tw.Review", game: "tw.Game") -> str:
    score = result.par + result.inaccuracy - result.luck
    luck = "bad luck cost" if result.luck < 0 else "luck saved"
    ending = f"That points to {score:.2f} in all."
    if result.won or len(result.turns) >= game.max_guesses:
        ending = f"That makes {score:.0f}{'' if result.won else ', a loss'}."
    return (
        f"Skill {result.skill} and luck {result.luck_score}, out of 99.\n"
        f"Par is {result.par:.2f} guesses: the mean of the best play with {result.vocabulary}.\n"
        f"Inaccuracy cost {result.inaccuracy:z.2f} and {luck} {abs(result.luck):.2f}. {ending}"
    )
