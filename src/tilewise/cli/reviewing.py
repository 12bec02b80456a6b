"""The `review` command."""

from typing import Annotated

import typer
from rich.text import Text

import tilewise as tw
from tilewise.cli.app import command
from tilewise.cli.export import Output
from tilewise.cli.options import Lists, Rows, Rules, Threads
from tilewise.cli.output import Cell, out, print_note, print_table
from tilewise.cli.tiles import printable_squares, tiles
from tilewise.tiles.notation import is_tiles
from tilewise.tiles.spelling import clean_word, is_word, tidy

_VERDICT_STYLES = {"best": "bold green", "good": "green", "inaccurate": "yellow"}


@command("Play")
def review(
    lists: Lists,
    rules: Rules,
    output: Output,
    played: Annotated[
        list[str] | None,
        typer.Argument(metavar="WORD", help="The guesses in order, or rows like noted=yg.g."),
    ] = None,
    answer: Annotated[
        str | None, typer.Option(metavar="WORD", help="The answer, if it is not the last guess.")
    ] = None,
    grid: Annotated[
        str | None,
        typer.Option(metavar="FILE", help="Share text with these words' squares; - is stdin."),
    ] = None,
    effort: Annotated[
        float, typer.Option(metavar="X", help="Search X times as long, to prove more values.")
    ] = 1.0,
    threads: Threads = None,
) -> None:
    """Grade a game: what each guess cost, and what was luck."""
    words = [tidy(word) for text in played or () for word in text.replace(",", " ").split()]
    if grid is None and all(is_word(word) and not is_tiles(word) for word in words):
        position = lists.game(rules, typed=[clean_word(word) for word in words]).start
    else:
        position, words = Rows(played, grid).position(lists, rules), []
    result = tw.review(position, words, answer=answer, effort=effort, threads=threads)
    output.deliver(result, result.rows, lambda result: show_review(result, position.game))


def show_review(result: "tw.Review", game: "tw.Game") -> None:
    """Each turn, the sum that explains the score, and the text to share."""

    def cells(turn: "tw.Turn") -> list[Cell]:
        rough = "" if turn.proven else "~"
        return [
            tiles(tw.Row(turn.guess, turn.feedback), game.lexicon.alphabet),
            turn.remaining,
            turn.best,
            f"{rough}{turn.inaccuracy:z.3f}" if turn.inaccuracy else f"{rough}0",
            f"{rough}{turn.luck:+z.3f}" if turn.luck else f"{rough}0",
            Text(turn.verdict, _VERDICT_STYLES.get(turn.verdict, "red")),
        ]

    print_table(["Guess", "Left", "Best", ">Cost", ">Luck", "Verdict"], map(cells, result.turns))
    out.print(f"\n{_accounts(result, game)}")
    for turn in result.turns:
        if turn.note:
            out.print(turn.note)
    for note in result.notes:
        print_note(note)
    out.print(f"\n{printable_squares(result.summary, out.encoding)}")


def _accounts(result: "tw.Review", game: "tw.Game") -> str:
    score = result.par + result.inaccuracy - result.luck
    rough = "" if result.par_proven else "about "
    luck = "bad luck cost" if result.luck < 0 else "luck saved"
    ending = f"That points to {score:.2f} in all."
    if result.won or len(result.turns) >= game.max_guesses:
        ending = f"That makes {score:.0f}{'' if result.won else ', a loss'}."
    return (
        f"Par, the mean under the best play, is {rough}{result.par:.2f} guesses.\n"
        f"Inaccuracy cost {result.inaccuracy:z.2f} and {luck} {abs(result.luck):.2f}. {ending}"
    )
