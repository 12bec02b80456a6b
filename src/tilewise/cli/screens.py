"""Candidates, advice and hints as a player reads them, in a command or in a dialogue."""

from collections.abc import Sequence
from itertools import pairwise

from rich.cells import cell_len
from rich.text import Text

import tilewise as tw
from tilewise.base.wording import counted, percent
from tilewise.cli.output import Cell, out, print_note, print_table
from tilewise.cli.tiles import tiles

_MOST_WORDS, _MOST_OTHERS, _WORDS_IN_A_SENTENCE = 60, 24, 8


def show_rows(position: "tw.Position") -> None:
    """The board, so that a mistyped row is seen at once."""
    if position.rows:
        letters = position.game.lexicon.alphabet
        out.print(Text("\n").join(tiles(row, letters) for row in position.rows), end="\n\n")


def rules_in_brief(game: "tw.Game") -> str:
    """The lists, the mode and the number of guesses."""
    guesses = counted(game.max_guesses, "guess", "guesses")
    return f"{game.lexicon.name}, {game.mode} mode, {guesses}"


def words_left(count: int, others: int, *, widened: bool) -> str:
    """The count in a sentence that never calls a word certain while others fit."""
    fit = "fits" if count == 1 else "fit"
    if widened:
        return f"No listed answer fits, but {counted(count, 'other allowed word')} {fit}"
    if others:
        return f"{counted(count, 'listed answer')} {fit}, and {counted(others, 'other word')}"
    return f"{counted(count, 'word')} {fit}"


def show_candidates(left: "tw.Candidates", *, every: bool, how_to_see_all: str) -> None:
    """The words that fit, in columns, with their chances where those differ."""
    out.print(Text(words_left(left.count, len(left.others), widened=left.widened) + ".", "bold"))
    shown = left.words if every else left.words[:_MOST_WORDS]
    others = left.others if every else left.others[:_MOST_OTHERS]
    _show_words(shown, left, "")
    if others:
        out.print("\nAllowed, but not listed as answers:")
        _show_words(others, left, "dim")
    if hidden := left.count + len(left.others) - len(shown) - len(others):
        print_note(f"\n{hidden:,} more are not shown: {how_to_see_all}.")


def _show_words(words: Sequence[str], left: "tw.Candidates", style: str) -> None:
    cells = [
        f"{word} {percent(left.chances[word]):>5}" if left.weighted and left.chances[word] else word
        for word in words
    ]
    gap = " " * (4 if left.weighted else 2)
    across = max(1, (min(out.width, 100) + len(gap)) // (max(map(cell_len, cells)) + len(gap)))
    lines = (gap.join(cells[i : i + across]) for i in range(0, len(cells), across))
    out.print(Text("\n".join(lines), style), soft_wrap=True)


def show_advice(advice: "tw.Advice", position: "tw.Position", history: Sequence[str]) -> None:
    """What is left, the best guesses with their reasons, and any warnings."""
    capitals = position.game.capitals
    if not advice.suggestions:
        out.print(f"The game is won: the answer is {capitals(advice.best)}.")
        return
    count = words_left(advice.remaining, advice.others, widened=advice.widened)
    if advice.remaining <= _WORDS_IN_A_SENTENCE:
        named = ", ".join(tw.candidates(position, history=history).words)
        count = count.replace(", and", f" ({named}), and") if advice.others else f"{count}: {named}"
    standing = "proved best" if advice.proven else "the best found, not proved"
    out.print(f"{count}.")
    out.print(Text.assemble("Play ", (capitals(advice.best), "bold green"), f": {standing}."))
    print_note(f"{advice.suggestions[0].reason}\n")
    show_suggestions(advice, advice.suggestions + advice.tried)
    remarks = [Text(note, "dim") for note in advice.notes]
    if advice.familiar_cost:
        remarks.insert(0, Text(_familiar_cost(advice.familiar_cost, position.game)))
    if advice.trap:
        remarks.insert(0, Text.assemble(("Trap: ", "bold yellow"), advice.trap.message))
    if any(_safer_but_slower(*pair) for pair in pairwise(advice.suggestions)):
        remarks.append(Text("A quicker word comes later where it is likelier to lose.", "dim"))
    if not all(guess.exact for guess in advice.suggestions + advice.tried):
        remarks.append(Text("~ marks an estimate.", "dim"))
    if remarks:
        out.print(Text("\n").join([Text(), *remarks]))


def _safer_but_slower(guess: "tw.Suggestion", later: "tw.Suggestion") -> bool:
    slower = round(guess.expected_guesses, 3) > round(later.expected_guesses, 3)
    return slower and guess.lose_chance < later.lose_chance


def show_suggestions(advice: "tw.Advice", guesses: Sequence["tw.Suggestion"]) -> None:
    """A table of guesses, in which ~ marks an estimate."""
    risk = any(guess.lose_chance for guess in guesses)

    def cells(guess: "tw.Suggestion") -> list[Cell]:
        place = f"{'' if guess.place_exact else '~'}{guess.place:,}" if guess.place else "-"
        return [
            place,
            Text(guess.word, "bold"),
            f"{'' if guess.exact else '~'}{guess.expected_guesses:.3f}",
            _chance(guess.win_chance, advice.others) if guess.could_win else "no",
            *([percent(guess.lose_chance)] if risk else []),
            guess.largest_group,
            # The rest of a reason repeats the other columns.
            Text(guess.reason.partition(";")[0].removesuffix("."), "dim"),
        ]

    headers = [">#", "Word", ">Guesses", ">Wins now", *([">Loses"] if risk else []), "Most left"]
    print_table([*headers, "Why"], map(cells, dict.fromkeys(guesses)))


def _chance(share: float, others: int) -> str:
    """A list gives its other words no chance, but they may be the answer all the same."""
    return "likely" if share == 1 and others else percent(share)


def _familiar_cost(cost: "tw.FamiliarCost", game: "tw.Game") -> str:
    if cost.extra_guesses < 0.0005 and cost.extra_lose_chance <= 0:
        return "Keeping to familiar words costs nothing here."
    risk = cost.extra_lose_chance
    return (
        f"Keeping to familiar words costs {cost.extra_guesses:.3f} guesses"
        f"{f' and adds {percent(risk)} to the risk of losing' if risk > 0 else ''}, "
        f"beside {game.capitals(cost.instead_of)}."
    )


def show_hint(hint: "tw.Hint", position: "tw.Position", *, how_to_ask_more: str) -> None:
    """A hint, and how to get the next."""
    capitals = position.game.capitals
    if position.won:
        out.print("The game is won.")
        return
    out.print(words_left(hint.remaining, hint.others, widened=hint.widened) + ".")
    if hint.letters:
        letters = Text(", ").join(Text(capitals(letter), "bold") for letter in hint.letters)
        out.print(Text.assemble("Worth trying: ", letters, "."))
    elif hint.letters is not None and not hint.word:
        out.print("Look again at the letters you have: no new one can be named without telling.")
    if hint.word:
        out.print(Text.assemble("Play ", (capitals(hint.word), "bold"), "."))
    else:
        print_note(f"{how_to_ask_more} for {'letters to try' if hint.level == 1 else 'the guess'}.")
