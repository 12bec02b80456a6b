"""Candidates, advice and hints as a player reads them, in a command or in a dialogue."""

from collections.abc import Callable, Sequence
from itertools import takewhile

from rich.cells import cell_len
from rich.text import Text

import tilewise as tw
from tilewise.advice.counts import LIKELY_AND_RARE, doubt
from tilewise.base.wording import counted, percent
from tilewise.cli.output import Cell, out, print_note, print_table
from tilewise.cli.tiles import board_lines, changed_tiles

MOST_CORRECTIONS = 5
_MOST_LINES, _MOST_LINES_OF_OTHERS = 8, 2
_MOST_IN_A_SENTENCE, _MOST_OF_MANY = 6, 4
_MOST_ON_A_BOARD = 8
_VISIBLE_RISK, _ROUND_RISK, _WORTH_A_FIGURE = 0.001, 0.01, 0.03
_A_TOSS_UP = 0.02  # guesses
_WIDEST = 100
_PAST = "*"
_PAST_NOTE = f"{_PAST} A past answer, which seldom comes again."
_MEANINGS = {
    ">Wins game": "Wins game: before the guesses run out.",
    ">Guesses": "Guesses: how many more, on average.",
    ">By next": "By next: wins now or next turn.",
}


def print_wrapped(sentences: str | Text, lead: str = "", style: str = "") -> None:
    """Print sentences at a width that is easy to read, indented as far as their `lead`."""
    lines = Text.assemble(sentences, style=style).wrap(out, min(out.width, _WIDEST) - len(lead))
    for line in lines:
        line.rstrip()
    out.print(Text(lead) + Text("\n" + " " * len(lead)).join(lines), soft_wrap=True)


def show_rows(position: "tw.Position") -> None:
    """The board, so that a mistyped row is seen at once."""
    if position.rows:
        lines = board_lines(position, out.width)
        out.print(Text("\n").join(lines), end="\n\n" if lines else "", soft_wrap=True)


def show_doubt(position: "tw.Position") -> None:
    """Where only rare words fit, say so first, with the tiles that may have been meant."""
    if sentence := doubt(position):
        out.print(Text(sentence, "bold yellow"))
        show_corrections(position.corrections, position.rows, position.game, numbered=False)


def show_corrections(
    corrections: Sequence["tw.Correction"],
    rows: Sequence["tw.Row"],
    game: "tw.Game",
    *,
    numbered: bool,
) -> None:
    """The likeliest corrections, each with what to type for it: a number, or else the row."""
    table: list[list[Cell]] = [
        [
            f"Row {fix.index + 1}",
            changed_tiles(rows[fix.index], tw.Row(fix.word, fix.tiles), game.lexicon.alphabet),
            counted(fix.remaining, "word") if fix.remaining else counted(fix.rare, "rare word"),
            f"{number}" if numbered else str(fix),
        ]
        for number, fix in enumerate(corrections[:MOST_CORRECTIONS], 1)
    ]
    if table:
        out.print()
        print_table(["", "Did you mean", "It leaves", "Then type"], table)
        out.print()


def _show_boards(
    position: "tw.Position", boards: Sequence["tw.Candidates"], most: int | None
) -> None:
    """A line for each open board, or for those together that have had the same tiles."""
    lines: list[list[Cell]] = []
    for board in dict.fromkeys(position.open_boards):
        numbers = [number for number, each in enumerate(position.boards, 1) if each == board]
        left = boards[numbers[0] - 1]
        words = left.words[:most]
        capitals = position.game.capitals
        cells = [capitals(w) + f" {percent(left.chances[w])}" * left.weighted for w in words]
        cells = (
            [*cells, *["…"] * (len(words) < len(left.words))] if position.rows or not most else []
        )
        name = "all" if len(numbers) == len(boards) else ", ".join(map(str, numbers))
        lines.append([name, left.remaining, left.rare, ", ".join(cells)])
    print_table(["Board", "Likely", "Rare", ""], lines)


def show_candidates(
    left: "tw.Candidates", position: "tw.Position", *, every: bool, how_to_see_all: str
) -> None:
    """The words that fit, in a few lines of columns, with their chances where those differ."""
    if left.boards and position.won:
        out.print("The game is won.")
        return
    if left.boards:
        _show_boards(position, left.boards, None if every else _MOST_ON_A_BOARD)
        if not every and any(len(board.words) > _MOST_ON_A_BOARD for board in left.boards):
            print_note(f"\nSome are not shown: {how_to_see_all}.")
        return
    out.print(Text(f"{left.tally}.", "bold"))
    shown = _show_words(left.words, left, None if every else _MOST_LINES, "")
    if left.others:
        print_note("\nRare:")
        shown += _show_words(left.others, left, None if every else _MOST_LINES_OF_OTHERS, "dim")
    remarks = [] if set(left.past).isdisjoint(shown) else [_PAST_NOTE]
    if hidden := len(left.ranked) - len(shown):
        remarks.append(
            f"{hidden:,} more {'is' if hidden == 1 else 'are'} not shown: {how_to_see_all}."
        )
    if remarks:
        print_note("\n".join(["", *remarks]))


def _show_words(
    words: tuple[str, ...], left: "tw.Candidates", most_lines: int | None, style: str
) -> tuple[str, ...]:
    """Print as many of the words as fit these lines, and return them."""
    past = set(left.past)

    def cell(word: str) -> str:
        marked = word + (_PAST if word in past else " " if past else "")
        chance = left.chances[word]
        return f"{marked} {percent(chance):>5}" if left.weighted and chance else marked

    gap = " " * (4 if left.weighted else 2)
    across = max(1, (min(out.width, _WIDEST) + len(gap)) // (cell_len(cell(words[0])) + len(gap)))
    shown = words[: most_lines and most_lines * across]
    lines = (gap.join(map(cell, shown[i : i + across])) for i in range(0, len(shown), across))
    out.print(Text("\n".join(line.rstrip() for line in lines), style), soft_wrap=True)
    return shown


def show_advice(advice: "tw.Advice", position: "tw.Position", *, explain: bool = True) -> None:
    """What is left, what to play and why, and any warnings. `explain` says what the terms mean."""
    best = position.game.capitals(advice.best)
    if not advice.suggestions:
        out.print(
            "The game is won." if advice.boards else f"The game is won: the answer is {best}."
        )
        return
    named = _named(advice) if position.rows and not advice.boards else ()
    if advice.boards:
        _show_boards(position, advice.boards, _MOST_OF_MANY)
        out.print()
    else:
        print_wrapped(f"{advice.tally}.{_naming(named, advice, position.game)}")
    play = "If the colours are right, play " if advice.corrections else "Play "
    board = "" if advice.board is None else f" for board {advice.board + 1}"
    out.print(Text.assemble(play, (best, "bold green"), f"{board}."))
    print_wrapped(advice.suggestions[0].reason)
    if advice.line[1:]:
        out.print(f"The line: {', '.join(map(position.game.capitals, advice.line))}.")
    if advice.trap:
        print_wrapped(Text.assemble(("Trap: ", "bold yellow"), advice.trap.message))
    if len(guesses := advice.suggestions + advice.tried) > 1:
        out.print()
        show_suggestions(advice, guesses, explain=explain)
    remarks = [note for note in (advice.familiar_note, *advice.notes) if note]
    if any(it.past for it in named) or (guesses[1:] and any(it.past for it in guesses)):
        remarks.append(_PAST_NOTE)
    if explain and advice.rare:
        remarks.append(LIKELY_AND_RARE)
    if remarks:
        print_wrapped("\n".join(["", *remarks]), style="dim")


def _named(advice: "tw.Advice") -> Sequence["tw.Chance"]:
    many = (advice.remaining or advice.rare) > _MOST_IN_A_SENTENCE
    return advice.likeliest[: _MOST_OF_MANY if many else None]


def _naming(named: Sequence["tw.Chance"], advice: "tw.Advice", game: "tw.Game") -> str:
    """All of a few words, or the likeliest of many, with their chances if those say anything."""
    if len(named) < 2:
        return ""
    figures = advice.weighted and named[0].chance >= _WORTH_A_FIGURE
    words = (
        game.capitals(it.word) + _PAST * it.past + f" {percent(it.chance)}" * figures
        for it in named
    )
    every = len(named) >= (advice.remaining or advice.rare)
    all_of_them = "The likely ones:" if advice.remaining and advice.rare else "They are"
    lead = "Likeliest:" if figures else all_of_them if every else "Among them:"
    return f" {lead} {', '.join(words)}."


def show_suggestions(
    advice: "tw.Advice", guesses: Sequence["tw.Suggestion"], *, explain: bool = True
) -> None:
    """A table of guesses. Where the game is at risk, the chance of winning it comes first."""
    last = advice.guesses_left == 1
    columns: dict[str, Callable[[tw.Suggestion], Cell]] = {
        ">#": lambda it: f"{it.place:,}" if it.place else "-",
        "Word": lambda it: Text(it.word + _PAST * it.past, "bold"),
    }
    quickness = [round(guess.expected_guesses, 2) for guess in advice.suggestions]
    safety_first = not last and quickness != sorted(quickness)
    risk = max(it.lose_chance for it in guesses)
    if advice.guesses_left > 1 and (risk >= _VISIBLE_RISK or safety_first):
        columns[">Wins game"] = _wins_game
    if not last:
        columns[">Guesses"] = lambda it: f"{it.expected_guesses:.2f}"
    columns[">Wins now"] = lambda it: _chance(it.win_chance, advice)
    if guesses[0].next_chance is not None:
        columns[">By next"] = lambda it: _chance(it.next_chance or 0, advice)
    if not last:
        columns["Why"] = lambda it: Text(it.why, "dim")
    print_table(columns, ([cell(it) for cell in columns.values()] for it in dict.fromkeys(guesses)))
    if key := [_MEANINGS[name] for name in columns if explain and name in _MEANINGS]:
        print_wrapped(" ".join(key), style="dim")
    best, *others = advice.suggestions
    near = takewhile(lambda it: it in guesses and abs(it.cost - best.cost) < _A_TOSS_UP, others)
    if equals := len(list(near)):
        print_note(f"There is hardly any difference between the first {equals + 1}.")
    if safety_first:
        print_note("The order counts the risk of losing, as well as the guesses.")


def _wins_game(guess: "tw.Suggestion") -> str:
    """Small risks decide the order, so they get the digits that tell them apart."""
    if guess.lose_chance >= _ROUND_RISK:
        return percent(1 - guess.lose_chance)
    return f"{min(1 - guess.lose_chance, 0.9999):.2%}" if guess.lose_chance else "100%"


def _chance(share: float, advice: "tw.Advice") -> str:
    """A list may give its rare words no chance, but they may be the answer all the same."""
    if share == 1 and advice.remaining and advice.rare:
        return ">99%" if advice.weighted else "likely"
    return percent(share) if share else "no"


def show_hint(hint: "tw.Hint", position: "tw.Position", *, how_to_ask_more: str) -> None:
    """A hint, and how to get the next."""
    if position.won:
        out.print("The game is won.")
        return
    board = "" if hint.board is None else f"Board {hint.board + 1}: "
    out.print(f"{board}{hint.tally}.")
    for clue in hint.clues:
        out.print(clue.text)
    if hint.word:
        out.print(Text.assemble("Play ", (position.game.capitals(hint.word), "bold"), "."))
        return
    if hint.nudge:
        out.print(Text(hint.nudge, "bold"))
    print_note(
        f"{how_to_ask_more} for {'letters to try' if hint.level == 1 else 'the best guess'}."
    )
