"""The `rank`, `openers` and `report` commands."""

import sys
from contextlib import redirect_stdout
from functools import partial
from typing import Annotated

import typer

import tilewise as tw
from tilewise.base.wording import counted, series
from tilewise.cli.app import command
from tilewise.cli.export import Output
from tilewise.cli.options import Lists, Rows, Rules, Threads, Tries, split_words
from tilewise.cli.output import out, print_note, print_table, print_warning

_AT_RISK_SHOWN = 20


@command("Study")
def rank(
    rows: Rows,
    lists: Lists,
    rules: Rules,
    output: Output,
    by: Annotated[
        str,
        typer.Option(
            metavar="METRIC",
            help="points, points-loose, entropy, groups, expected-left, worst-case, coverage, "
            "letter-product, position-product or FILE.py:FUNCTION.",
        ),
    ] = "entropy",
    top: Annotated[int, typer.Option(metavar="N", help="How many words to show.")] = 10,
    green: Annotated[float, typer.Option(metavar="X", help="Points for a green.")] = 3,
    yellow: Annotated[float, typer.Option(metavar="X", help="Points for a yellow.")] = 1,
    answers_only: Annotated[
        bool, typer.Option("--answers-only", help="Rank only words that could be the answer.")
    ] = False,
    tries: Tries = None,
    threads: Threads = None,
) -> None:
    """Rank guesses by a score, at the start or after rows."""
    from tilewise.study.own_code import named_or_loaded

    position = rows.position(lists, rules, typed=tries or ())
    # What a user's function prints must not end up in the JSON or the CSV.
    with redirect_stdout(sys.stderr):
        ranking = tw.rank(
            position,
            by=named_or_loaded(by),
            top=top,
            green=green,
            yellow=yellow,
            answers_only=answers_only,
            tries=tries or (),
            threads=threads,
        )
    output.deliver(ranking, ranking.rows, partial(_show_ranking, position.game))


def _show_ranking(game: "tw.Game", ranking: "tw.Ranking") -> None:
    from tilewise.study.metrics import score_text

    def remarks(entry: "tw.RankedWord") -> str:
        true = {
            "could win": entry.could_win,
            "tried": entry in ranking.tried,
            "not a legal guess": not entry.legal,
        }
        return ", ".join(remark for remark in true if true[remark])

    print_table(
        ["Place", "Word", f">{ranking.metric.unit}", ""],
        (
            [entry.place, game.capitals(entry.word), score_text(entry.score), remarks(entry)]
            for entry in dict.fromkeys(ranking.ranking + ranking.tried)
        ),
    )
    answers = counted(
        ranking.remaining or ranking.rare, "rare word" if ranking.widened else "answer"
    )
    print_note(f"{counted(ranking.ranked, 'word')} ranked on {answers}. {ranking.metric.meaning}")


@command("Study")
def openers(
    lists: Lists,
    output: Output,
    given: Annotated[
        list[str] | None,
        typer.Argument(metavar="WORD", callback=split_words, help="Words that the set must have."),
    ] = None,
    count: Annotated[
        int | None,
        typer.Option(metavar="N", help="Words in the set. Default: those given, or else 3."),
    ] = None,
    best: Annotated[
        bool, typer.Option("--best", help="Search for the best set as a whole.")
    ] = False,
    by: Annotated[
        str, typer.Option(metavar="METRIC", help="coverage, position, entropy or groups.")
    ] = "coverage",
    always_win: Annotated[
        bool,
        typer.Option(
            "--always-win",
            help="Find or check words after which guessing any word that fits always wins.",
        ),
    ] = False,
    max_guesses: Annotated[
        int | None, typer.Option(metavar="N", help="Guesses in a game, for --always-win.")
    ] = None,
    effort: Annotated[float, typer.Option(metavar="X", help="Search X times as long.")] = 1.0,
    threads: Threads = None,
) -> None:
    """Find a set of words to open every game with, or score or complete your own."""
    if max_guesses is not None and not always_win:
        print_warning("--max-guesses counts only with --always-win.")
    game = lists.game(Rules(max_guesses=max_guesses), typed=given or ())
    opening = tw.openers(
        game,
        given or (),
        count=count,
        best=best,
        by=by,
        always_win=always_win,
        effort=effort,
        threads=threads,
    )
    output.deliver(opening, opening.rows, partial(_show_opening, game, best))


def _show_opening(game: "tw.Game", searched: bool, opening: "tw.OpeningSet") -> None:
    from tilewise.study.metrics import score_text

    print_table(
        ["Word", "New letters", "Gain", "Alone", ">Left on average", "At worst"],
        (
            [
                game.capitals(step.word),
                game.capitals(step.new_letters),
                step.gain,
                step.alone,
                f"{step.expected_left:,.2f}",
                step.worst_left,
            ]
            for step in opening.steps
        ),
    )
    answers = counted(opening.remaining, "answer")
    out.print(f"\nScore by {opening.by}: {score_text(opening.score)}, on {answers}")
    out.print(f"Never tried: {' '.join(game.capitals(opening.untried)) or 'none'}")
    if opening.always_wins is not None:
        _show_safety(game, opening)
    elif opening.proven:
        print_note("Proved best: no other choice scores more, though some may tie.")
    elif not all(step.given for step in opening.steps):
        print_note(
            "The best found within the budget; not proved."
            if searched
            else "Chosen one word at a time. Add --best to search for the best set as a whole."
        )


def _show_safety(game: "tw.Game", opening: "tw.OpeningSet") -> None:
    if opening.always_wins:
        out.print(
            f"After these, guessing any listed answer that fits wins within {game.max_guesses}.",
            style="bold",
        )
        return
    *guesses, answer = map(game.capitals, opening.losing_line)
    way = (
        f"{series(guesses)} can each fit in turn while the answer is"
        if guesses
        else "nothing finds"
    )
    out.print(f"These do not always win: after them, {way} {answer}.", style="bold")
    more = f" and {len(opening.at_risk) - _AT_RISK_SHOWN:,} more" * bool(
        opening.at_risk[_AT_RISK_SHOWN:]
    )
    out.print(f"At risk: {game.capitals(' '.join(opening.at_risk[:_AT_RISK_SHOWN]))}{more}")
    if not all(step.given for step in opening.steps):
        print_note("They are the safest that the search found. --effort X lets it go on.")


@command("Study")
def report(
    file: Annotated[str, typer.Argument(metavar="FILE", help="The HTML page to write.")],
    lists: Lists,
    rules: Rules,
    tries: Tries = None,
    threads: Threads = None,
) -> None:
    """Write one page with all the charts for a list. It needs no network."""
    tw.report(lists.game(rules, typed=tries or ()), file, tries=tries or (), threads=threads)
    out.print(f"Wrote {file}", soft_wrap=True)
