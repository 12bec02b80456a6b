"""The `sweep` command."""

from bisect import bisect_left
from functools import partial
from typing import Annotated

import typer

import tilewise as tw
from tilewise.base.wording import counted
from tilewise.cli.app import command
from tilewise.cli.export import Output
from tilewise.cli.options import Lists, Memory, Rows, Rules, Threads
from tilewise.cli.output import err, out, print_note, print_table, status

_TIES_SHOWN = 10


@command("Prove")
def sweep(
    rows: Rows,
    lists: Lists,
    rules: Rules,
    output: Output,
    file: Annotated[
        str | None,
        typer.Option("--out", metavar="FILE", help="Save progress here, and resume from it."),
    ] = None,
    top: Annotated[int, typer.Option(min=1, metavar="N", help="How many openers to rank.")] = 10,
    scheduler: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Run on this Dask cluster.")
    ] = None,
    shortlist: Annotated[
        int | None,
        typer.Option(min=1, metavar="N", help="Try only the N most promising openers."),
    ] = None,
    pairs: Annotated[
        bool, typer.Option("--pairs", help="Rank fixed two-word openings, from a shortlist.")
    ] = False,
    threads: Threads = None,
    memory: Memory = None,
) -> None:
    """Rank the best openers by their exact totals, and prove that no other does better."""
    from tilewise.proof.paths import require_writable

    position = rows.position(lists, rules)
    if output.plot is not None:
        require_writable(output.plot, position)
    try:
        result = tw.sweep(
            position,
            top=top,
            out=file,
            scheduler=scheduler,
            shortlist=shortlist,
            threads=threads,
            memory=memory,
            pairs=pairs,
        )
    except KeyboardInterrupt:
        status.end()
        advice = "The same command resumes." if file else "With --out FILE, a sweep can resume."
        err.print("Stopped." if pairs else f"Stopped. {advice}")
        raise
    output.deliver(
        result, result.rows, partial(_show_sweep, position.game, top, "pair" if pairs else "opener")
    )


def _show_sweep(game: "tw.Game", top: int, kind: str, result: "tw.Sweep") -> None:
    among = f"the {counted(result.ranked, kind)}" + ("" if result.proven else " tried")
    if not result.ranking:
        out.print(f"None of {among} is sure to win by guess {game.max_guesses}.")
        return
    totals = [opener.total for opener in result.ranking]
    print_table(
        ["#", kind.capitalize(), "Total", ">Mean"],
        (
            [bisect_left(totals, total) + 1, game.capitals(word), total, f"{mean:.4f}"]
            for word, total, mean in map(dict.values, result.rows)
        ),
    )
    out.print()
    if result.tied:
        shown = ", ".join(map(game.capitals, result.tied[:_TIES_SHOWN]))
        more = len(result.tied) - _TIES_SHOWN
        print_note(f"Equal to the last: {shown}{f' and {more:,} more' if more > 0 else ''}.")
    claim = "does better" if len(totals) == top else f"is sure to win by guess {game.max_guesses}"
    proof = "Proved" if result.proven else f"Not proved for all {kind}s"
    print_note(f"{proof}: no other of {among} {claim} in {game.mode} mode.")
