"""Candidates, advice and hints as a player reads them, in a command or in a dialogue."""

from collections.abc import Sequence
from itertools import pairwise

from rich.cells import cell_len
from rich.text import Text

import tilewise as tw
from tilewise.base.wording import counted, percent
from tilewise.cli.output import Cell, out, print_note, print_table
from tilewise.cli.tiles import board_lines
from tilewise.lexicon.vocabulary import vocabulary

_MOST_LINES, _MOST_LINES_OF_OTHERS = 8, 2
_MOST_IN_A_SENTENCE, _MOST_OF_MANY = 6, 4
_MOST_ON_A_BOARD = 8
_VISIBLE_RISK, _WORTH_A_FIGURE = 0.0005, 0.03
_PAST = "*"
_PAST_NOTE = f"{_PAST} A past answer."


def show_rows(position: "tw.Position") -> None:
    """The board, so that a mistyped row is seen at once."""
    if position.rows:
        lines = board_lines(position, out.width)
        out.print(Text("\n").join(lines), end="\n\n" if lines else "", soft_wrap=True)


def _words_left(left: "tw.Candidates | tw.Advice | tw.Hint") -> str:
    """The one total, in words that never call an answer certain while others fit."""
    fit = "fits" if left.total == 1 else "fit"
    if _without_a_chance(left):
        return f"{counted(left.total, 'listed answer')} {fit}"
    return f"{counted(left.total, 'word')} {fit}"


def _without_a_chance(left: "tw.Candidates | tw.Advice | tw.Hint") -> int:
    if isinstance(left, tw.Candidates):
        return len(left.ranked) - left.total
    return left.remaining + left.others - left.total


def _show_boards(
    position: "tw.Position", boards: Sequence["tw.Candidates"], most: int | None
) -> None:
    """A line for each open board, or for those together that have had the same tiles."""
    lines: list[list[Cell]] = []
    for board in dict.fromkeys(board for board in position.boards if not board.won):
        numbers = [number for number, each in enumerate(position.boards, 1) if each == board]
        left = boards[numbers[0] - 1]
        words = [word for word in left.ranked if left.chances[word]][:most]
        capitals = position.game.capitals
        cells = [capitals(w) + f" {percent(left.chances[w])}" * left.weighted for w in words]
        cells = [*cells, *["…"] * (len(words) < left.total)] if position.rows or not most else []
        name = "all" if len(numbers) == len(boards) else ", ".join(map(str, numbers))
        lines.append([name, left.total, ", ".join(cells)])
    print_table(["Board", "Words", "Likeliest" if any(it.weighted for it in boards) else ""], lines)


def show_candidates(
    left: "tw.Candidates", position: "tw.Position", *, every: bool, how_to_see_all: str
) -> None:
    """The words that fit, in a few lines of columns, with their chances where those differ."""
    if left.boards and position.won:
        out.print("The game is won.")
        return
    if left.boards:
        _show_boards(position, left.boards, None if every else _MOST_ON_A_BOARD)
        if not every and any(board.total > _MOST_ON_A_BOARD for board in left.boards):
            print_note(f"\nSome are not shown: {how_to_see_all}.")
        return
    possible = [word for word in left.ranked if left.chances[word]]
    others = [word for word in left.ranked if not left.chances[word]]
    out.print(Text(f"{_words_left(left)}.", "bold"))
    shown = _show_words(possible, left, None if every else _MOST_LINES, "")
    if others:
        out.print(f"\n{counted(len(others), 'other word')}, allowed but not listed as answers:")
        shown += _show_words(others, left, None if every else _MOST_LINES_OF_OTHERS, "dim")
    remarks = [] if set(left.past).isdisjoint(shown) else [_PAST_NOTE]
    if hidden := len(left.ranked) - len(shown):
        remarks.append(
            f"{hidden:,} more {'is' if hidden == 1 else 'are'} not shown: {how_to_see_all}."
        )
    if remarks:
        print_note("\n".join(["", *remarks]))


def _show_words(
    words: list[str], left: "tw.Candidates", most_lines: int | None, style: str
) -> list[str]:
    """Print as many of the words as fit these lines, and return them."""
    past = set(left.past)

    def cell(word: str) -> str:
        marked = word + (_PAST if word in past else " " if past else "")
        chance = left.chances[word]
        return f"{marked} {percent(chance):>5}" if left.weighted and chance else marked

    gap = " " * (4 if left.weighted else 2)
    across = max(1, (min(out.width, 100) + len(gap)) // (cell_len(cell(words[0])) + len(gap)))
    shown = words[: most_lines and most_lines * across]
    lines = (gap.join(map(cell, shown[i : i + across])) for i in range(0, len(shown), across))
    out.print(Text("\n".join(line.rstrip() for line in lines), style), soft_wrap=True)
    return shown


def show_advice(advice: "tw.Advice", position: "tw.Position") -> None:
    """What is left, what to play and why, the next best guesses, and any warnings."""
    best = position.game.capitals(advice.best)
    if not advice.suggestions:
        out.print(
            "The game is won." if advice.boards else f"The game is won: the answer is {best}."
        )
        return
    most = _MOST_OF_MANY if advice.total > _MOST_IN_A_SENTENCE else None
    named = advice.likeliest[:most] if position.rows and not advice.boards else ()
    found = "" if advice.proven else " found"
    standing = f": the best {'everyday word' if advice.familiar else 'allowed word'}{found}"
    if advice.familiar and advice.best not in vocabulary(position.game.lexicon).everyday:
        standing = f": rare, but ahead of any everyday word{found}"
    if advice.boards:
        _show_boards(position, advice.boards, _MOST_OF_MANY)
        out.print()
        standing = "" if advice.board is None else f" for board {advice.board + 1}"
    else:
        out.print(f"{_words_left(advice)}{_naming(named, advice, position.game)}.")
    standing = standing if advice.total > 1 or advice.boards else ""
    out.print(Text.assemble("Play ", (best, "bold green"), f"{standing}."))
    print_note(advice.suggestions[0].reason)
    if advice.line[1:]:
        out.print(f"The line: {', '.join(map(position.game.capitals, advice.line))}.")
    if len(guesses := advice.suggestions + advice.tried) > 1:
        out.print()
        show_suggestions(advice, guesses)
    remarks = [Text(note) for note in (advice.familiar_note, *advice.notes) if note]
    if advice.trap:
        remarks.insert(0, Text.assemble(("Trap: ", "bold yellow"), advice.trap.message))
    if any(word.past for word in named):
        remarks.append(Text(_PAST_NOTE, "dim"))
    if remarks:
        out.print(Text("\n").join([Text(), *remarks]))


def _naming(named: Sequence["tw.Chance"], advice: "tw.Advice", game: "tw.Game") -> str:
    """All of a few words, or the likeliest of many, with their chances if those say anything."""
    every = len(named) == advice.total
    if not named or not (every or advice.weighted):
        return ""
    figures = advice.weighted and named[0].chance >= _WORTH_A_FIGURE
    words = (
        game.capitals(it.word) + _PAST * it.past + f" {percent(it.chance)}" * figures
        for it in named
    )
    return f"{':' if every else '. Likeliest:' if figures else ', such as'} {', '.join(words)}"


def show_suggestions(advice: "tw.Advice", guesses: Sequence["tw.Suggestion"]) -> None:
    """A table of guesses, with the figure that orders them."""
    # Where safety comes first, the least risk can decide the order.
    least_risk = 0 if advice.loss_cost is None else _VISIBLE_RISK
    risk = any(guess.lose_chance > least_risk for guess in guesses)
    priced = risk and advice.loss_cost is not None

    def cells(guess: "tw.Suggestion") -> list[Cell]:
        return [
            f"{guess.place:,}" if guess.place else "-",
            Text(guess.word, "bold"),
            guess.cost,
            _chance(guess.win_chance, advice.others) if guess.could_win else "no",
            *([percent(guess.lose_chance)] if risk else []),
            guess.split.largest if guess.split else guess.largest_group,
            Text(guess.why, "dim"),
        ]

    headers = [">#", "Word", "Cost" if priced else "Guesses", ">Wins now", *[">Loses"] * risk]
    print_table([*headers, "Most left", "Why"], map(cells, dict.fromkeys(guesses)))
    if priced:
        print_note(f"Cost is the guesses to expect, with {advice.loss_cost:g} more for a loss.")
    elif any(first.cost > later.cost for first, later in pairwise(advice.suggestions)):
        print_note("A quicker word comes later where it is likelier to lose.")


def _chance(share: float, others: int) -> str:
    """A list gives its other words no chance, but they may be the answer all the same."""
    return "likely" if share == 1 and others else percent(share)


def show_hint(hint: "tw.Hint", position: "tw.Position", *, how_to_ask_more: str) -> None:
    """A hint, and how to get the next."""
    capitals = position.game.capitals
    if position.won:
        out.print("The game is won.")
        return
    others = _without_a_chance(hint)
    more = f", and {counted(others, 'other word')}" if others else ""
    nearest = "" if hint.board is None else f"Board {hint.board + 1} is nearest: "
    out.print(f"{nearest}{_words_left(hint)}{more}.")
    for clue in hint.clues:
        out.print(clue.text)
    if hint.letters:
        letters = Text(", ").join(Text(capitals(letter), "bold") for letter in hint.letters)
        out.print(Text.assemble("Worth trying: ", letters, "."))
    elif hint.letters is not None and not hint.word:
        out.print("Look again at the letters you have: no new one can be named without telling.")
    if hint.word:
        out.print(Text.assemble("Play ", (capitals(hint.word), "bold"), "."))
    else:
        print_note(f"{how_to_ask_more} for {'letters to try' if hint.level == 1 else 'the guess'}.")
