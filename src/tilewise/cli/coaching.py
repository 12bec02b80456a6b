"""The `coach` command."""

import shlex
from functools import partial

from rich.text import Text

import tilewise as tw
from tilewise.cli.advising import Style
from tilewise.cli.app import command
from tilewise.cli.export import Output
from tilewise.cli.options import Lists, Rules, Threads
from tilewise.cli.output import out, print_note
from tilewise.cli.past import Past
from tilewise.cli.screens import print_wrapped
from tilewise.cli.stats import GamesPath, Which
from tilewise.cli.tiles import tiles
from tilewise.lexicon.builtin import LIVE_GAME

_INDENT = " " * 3


@command("Play")
def coach(
    file: GamesPath,
    lists: Lists,
    rules: Rules,
    past: Past,
    style: Style,
    output: Output,
    which: Which,
    threads: Threads = None,
) -> None:
    """Name the three habits that cost you most, each with a rule and one of your games."""
    from tilewise.study.grading import games_for

    game = lists.game(rules)
    report = tw.coach(
        games_for(file, game, day_first=past.day_first, encoding=lists.encoding),
        game,
        **vars(which),
        **vars(style),
        history=past.histories(game, lists),
        threads=threads,
    )
    output.deliver(report, report.rows, partial(_show, game, file, which.player))


def _show(game: "tw.Game", file: str, player: str | None, report: "tw.Coaching") -> None:
    print_wrapped(report.summary)
    named = [habit for habit in report.habits if habit.named]
    for number, habit in enumerate(named, 1):
        _show_habit(game, number, habit)
    rest = [f"{it.title.lower()} {it.cost:.2f}" for it in report.habits if not it.named]
    if rest:
        out.print()
        print_wrapped(f"{'The rest' if named else 'So far'}: {'; '.join(rest)}.", style="dim")
    if sentences := [*report.strengths, *([report.trend.text] if report.trend else [])]:
        out.print()
    for sentence in sentences:
        print_wrapped(sentence)
    if opening := report.opening:
        out.print()
        rules = ["--words", opening.words] * (opening.words != LIVE_GAME)
        rules += [f"--{opening.mode}"] * (opening.mode != "normal")
        if any(habit.drilled for habit in report.habits):
            whose = ["--player", player] if player else []
            _offer("To practise", "play", "--drill", file, *whose, *rules)
        _offer("For a card to remember", "plan", "--opener", opening.opener, *rules)


def _offer(purpose: str, *arguments: str) -> None:
    out.print(f"{purpose}: tilewise {shlex.join(arguments)}", style="dim", soft_wrap=True)


def _show_habit(game: "tw.Game", number: int, habit: "tw.Habit") -> None:
    example, entry = habit.example, habit.example.game
    out.print()
    print_wrapped(Text.assemble((f"{habit.title}.", "bold"), " ", habit.summary), f"{number}. ")
    print_wrapped(habit.rule, _INDENT, "bold green")
    when = f"on {entry.date} (line {entry.line})" if entry.date else f"on line {entry.line}"
    print_note(f"\n{_INDENT}Your guess {example.turn} {when}:")
    for row in entry.rows[: example.turn]:
        out.print(Text(_INDENT) + tiles(row, game.lexicon.alphabet))
    print_wrapped(example.explanation, _INDENT)
