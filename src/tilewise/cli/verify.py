"""The `verify` command."""

from dataclasses import replace
from typing import TYPE_CHECKING, Annotated

import typer

import tilewise as tw
from tilewise.base.wording import counted
from tilewise.cli.app import command
from tilewise.cli.options import Json, Lists, Rows, Rules
from tilewise.cli.output import out, print_json, print_note, print_table

if TYPE_CHECKING:
    from tilewise.proof.tree.stored import Stored

_RULES = "Rules (by default, those in the file)"


@command("Prove")
def verify(
    tree: Annotated[
        str,
        typer.Argument(help="A tree: JSON, Selby's text, or a line of guesses for each answer."),
    ],
    rows: Rows,
    lists: Lists,
    hard: Annotated[
        bool, typer.Option("--hard", help="Check in hard mode.", rich_help_panel=_RULES)
    ] = False,
    strict: Annotated[
        bool, typer.Option("--strict", help="Check in strict mode.", rich_help_panel=_RULES)
    ] = False,
    max_guesses: Annotated[
        int | None, typer.Option(metavar="N", help="Guesses in a game.", rich_help_panel=_RULES)
    ] = None,
    weighted: Annotated[
        bool, typer.Option("--weighted", help="Give the mean under the list's own chances.")
    ] = False,
    certificate: Annotated[
        str | None,
        typer.Option(metavar="FILE", help="Also check this evidence that nothing does better."),
    ] = None,
    json: Json = False,
) -> None:
    """Play every answer through a strategy tree, to show that it is legal and what it costs.

    A JSON tree carries its lists, rules and rows. A text tree needs them from you.
    """
    from tilewise.proof.tree.stored import Stored

    stored = Stored.read(tree)
    own = stored.position and stored.position.game
    if own and not (hard or strict):
        hard, strict = own.mode == "hard", own.mode == "strict"
    if own and max_guesses is None:
        max_guesses = own.max_guesses
    rules = Rules(hard, strict, max_guesses)
    if own and not _names_a_list(lists):
        lists = replace(lists, words=own.lexicon)  # type: ignore[arg-type]
    strategy = tw.Tree(*stored.set_in(rows.position(lists, rules, typed=[stored.guess])))
    try:
        verdict = tw.verify(strategy, weighted=weighted, certificate=certificate)
    except tw.VerifyError as error:
        if json:
            unknown = dict.fromkeys(("total", "mean", "worst", "optimal"))
            print_json({**unknown, "failed": error.answer or None})
        hint = _hint(stored, strategy, lists) if error.answer else ""
        raise tw.VerifyError(f"{error}{hint}", error.answer) from error
    if json:
        print_json({**verdict.to_dict(), "failed": None})
    else:
        _show(strategy, verdict)


def _names_a_list(lists: Lists) -> bool:
    return bool(lists.words or lists.answers or lists.guesses)


def _hint(stored: "Stored", tree: "tw.Tree", lists: Lists) -> str:
    """What a text tree cannot say for itself, and the user may have left out."""
    if stored.position:
        return ""
    hint = ""
    if not _names_a_list(lists):
        name = tree.position.game.lexicon.name
        hint += f" A text tree names no lists, so it was checked on {name}; --words picks others."
    if len(tree.root.branches) == 1:
        row = tw.Row(tree.guess, *tree.root.branches)
        hint += f" If the tree is not cut short, but only for games with {row}, give that row."
    return hint


def _show(tree: "tw.Tree", verdict: "tw.Verdict") -> None:
    from tilewise.lexicon.model import fingerprint

    lexicon = tree.position.game.lexicon
    after = f" after {tree.position}" if tree.position.rows else ""
    out.print(
        f"The tree is legal in {verdict.mode} mode, and wins every game{after} "
        f"by guess {len(tree.position.rows) + verdict.worst} of {verdict.max_guesses}.",
        soft_wrap=True,
    )
    out.print(
        f"Total {verdict.total:,} for {counted(verdict.answers, 'answer')}: "
        f"{'weighted ' * verdict.weighted}mean {verdict.mean:.4f}, worst {verdict.worst}."
    )
    if verdict.optimal:
        forced = ", ".join(map(tree.position.game.capitals, verdict.openers))
        which = f" that starts with {forced}" if forced else ""
        out.print(f"The certificate holds: no strategy{which} has a lower total.", soft_wrap=True)
    out.print()
    print_table(["Guesses", "Answers"], verdict.distribution.items())
    # A file may call its lists anything, so show what they are.
    print_note(f"\nLists: {lexicon.name}")
    for name, words in {"Answers": lexicon.answers, "Allowed": lexicon.guesses}.items():
        print_note(f"{name}: {counted(len(words), 'word')}, SHA-256 {fingerprint(words)[:12]}")
