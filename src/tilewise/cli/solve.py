"""The `solve` command."""

from pathlib import Path
from typing import Annotated, Any, Literal

import typer

import tilewise as tw
from tilewise.base.wording import counted
from tilewise.cli.app import command
from tilewise.cli.export import Output, print_csv
from tilewise.cli.options import Lists, Memory, Openers, Rows, Rules, Threads
from tilewise.cli.output import err, out, print_json, print_table, print_warning
from tilewise.cli.tiles import tiles


@command("Prove")
def solve(
    rows: Rows,
    lists: Lists,
    rules: Rules,
    output: Output,
    openers: Openers = None,
    objective: Annotated[
        Literal["total", "win", "worst"],
        typer.Option(
            help="total: the fewest guesses on average. win: any strategy that wins in time. "
            "worst: the fewest guesses for the hardest answer, and then the least total."
        ),
    ] = "total",
    familiar: Annotated[
        bool,
        typer.Option("--familiar", help="Guess only everyday words, or ones that can still win."),
    ] = False,
    weighted: Annotated[
        bool, typer.Option("--weighted", help="Seek the least mean under the list's own chances.")
    ] = False,
    target: Annotated[
        str | None, typer.Option(metavar="WORD", help="With --absurdle: the word to end on.")
    ] = None,
    tree: Annotated[
        str | None,
        typer.Option(
            metavar="FILE", help="Write the strategy: JSON or, for a .tree name, Selby's text."
        ),
    ] = None,
    certificate: Annotated[
        str | None,
        typer.Option(
            metavar="FILE", help="Write the evidence that nothing does better, for `verify`."
        ),
    ] = None,
    cheat_sheet: Annotated[
        bool, typer.Option("--cheat-sheet", help="Also show the second guess for each feedback.")
    ] = False,
    threads: Threads = None,
    memory: Memory = None,
) -> None:
    """Search for the strategy that takes the fewest guesses on average, and prove it best.

    A whole game can take minutes. Ctrl-C shows the best found so far.
    """
    from tilewise.proof.certify import certify, require_certifiable
    from tilewise.proof.paths import require_writable

    position = rows.position(lists, rules, typed=openers or ())
    files = [path for path in (tree, output.plot) if path is not None]
    if position.game.absurdle and (files or cheat_sheet or output.csv):
        raise tw.InputError("Absurdle's solution is one line, with no tree, chart or table.")
    if certificate is not None:
        require_certifiable(position, objective, familiar, weighted)
    written = files if certificate is None else [*files, certificate]
    for path in written:
        require_writable(path, position)
    if len({Path(path).resolve() for path in written}) < len(written):
        raise tw.InputError("The tree, the certificate and the chart each need their own file.")
    try:
        solution = tw.solve(
            position,
            openers=openers or (),
            objective=objective,
            familiar=familiar,
            weighted=weighted or None,
            target=target,
            threads=threads,
            memory=memory,
        )
    except tw.Interrupted as stop:
        if output.json:
            print_json(stop.solution.to_dict())
        else:
            (err if output.csv else out).print(_unfinished(position, stop.solution), soft_wrap=True)
        raise

    # The result comes first, so that nothing which befalls a file can lose it.
    if output.json:
        extra = {"cheat_sheet": _sheet_rows(solution)} if cheat_sheet else {}
        print_json(solution.to_dict() | extra)
    elif output.csv:
        print_csv(_sheet_rows(solution))
    else:
        out.print(_conclusion(position, solution), soft_wrap=True)
        if cheat_sheet and solution.tree and solution.tree.branches:
            _show_cheat_sheet(position, solution.tree.cheat_sheet())
    if files and not solution.tree:
        print_warning(f"There is no strategy to write to {' or '.join(files)}.")
    if tree is not None and solution.not_allowed:
        print_warning(f"No tree is written to {tree}, as it would fail `tilewise verify`.")
    elif tree is not None and solution.tree:
        solution.tree.save(tree)
    if output.plot is not None and solution.tree:
        solution.tree.plot(output.plot)
    if certificate is not None:
        certify(solution, certificate)


def _sheet_rows(solution: "tw.Solution") -> list[dict[str, Any]]:
    return solution.tree.cheat_sheet().rows if solution.tree else []


def _cost(solution: "tw.Solution") -> str:
    if solution.line:
        return f"{counted(len(solution.line), 'guess', 'guesses')} from here."
    answers = counted(solution.answers, "answer")
    most = f", and at most {solution.worst}" if solution.worst else ""
    average = "on weighted average" if solution.claim.weights_sha256 else "on average"
    return f"Total {solution.total:,} for {answers}: {solution.mean:.4f} guesses {average}{most}."


def _advice(position: "tw.Position", solution: "tw.Solution") -> str:
    return ", ".join(map(position.game.capitals, solution.line or [solution.guess or ""]))


def _unfinished(position: "tw.Position", solution: "tw.Solution") -> str:
    if solution.guess is None:
        return "Stopped before any strategy was found."
    guess = _advice(position, solution)
    return f"Stopped. Best so far, not proven: {guess}\n{_cost(solution)}"


def _conclusion(position: "tw.Position", solution: "tw.Solution") -> str:
    game, openers, target = position.game, solution.claim.openers, solution.claim.target
    if position.won:
        return "The game is already won."
    if not position.answers:
        return "No listed answer fits these rows. Other allowed words do: ask `tilewise suggest`."
    forced = ", ".join(map(game.capitals, openers))
    demands = [f"starts with {forced}"] if openers else []
    demands += [f"ends on {game.capitals(target)}"] if target else []
    demands += ["keeps to everyday words and possible answers"] if solution.claim.familiar else []
    which = f" that {' and '.join(demands)}" if demands else ""
    strategy = f"strategy{which}"
    rules = f"{game.mode} mode, {counted(game.max_guesses, 'guess', 'guesses')} in all"
    if solution.guess is None and game.absurdle:
        return f"Unsolvable: no game{which} is won in time ({rules})."
    if solution.guess is None:
        answers = counted(solution.answers, "answer")
        beyond = " Raise --max-guesses to find the least cap." * (solution.objective == "worst")
        return f"Unsolvable: no {strategy} is sure to win ({answers}, {rules}).{beyond}"
    even = ", every answer counting the same" * bool(game.lexicon.weights)
    cost = "weighted mean" if solution.claim.weights_sha256 else "total"
    claim = {
        "total": f"Proved: no {strategy} does better ({rules}{even}).",
        "shortest": f"Proved: no shorter game{which} wins.",
        "weighted": f"Proved: no {strategy} has a lower weighted mean ({rules}).",
        "win": f"Proved: every game can be won ({rules}). Another strategy may take fewer guesses.",
        "worst": f"Proved: no {strategy} has a better worst case, or the same with a lower {cost} "
        f"({game.mode} mode).",
    }[solution.claim.objective]
    label = "Guess" if openers or solution.objective == "win" else "Best guess"
    if game.absurdle:
        label = "Shortest game"
    if solution.not_allowed:
        words = ", ".join(map(game.capitals, solution.not_allowed))
        claim = f"Not a legal strategy: the game does not allow {words} here."
    return f"{label}: {_advice(position, solution)}\n{_cost(solution)}\n{claim}"


def _show_cheat_sheet(position: "tw.Position", sheet: "tw.CheatSheet") -> None:
    out.print()
    print_table(
        ["If you see", "Play", "Answers", "Guesses to go", "At most"],
        (
            [
                tiles(tw.Row(sheet.guess, reply.feedback)),
                position.game.capitals(reply.guess),
                reply.answers,
                reply.mean,
                reply.worst,
            ]
            for reply in sheet.replies
        ),
    )
