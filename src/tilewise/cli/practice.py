"""The `play` command: a practice game."""

import random
from itertools import zip_longest
from typing import Annotated

import typer
from rich.text import Text

import tilewise as tw
from tilewise.base.errors import InputError
from tilewise.base.wording import counted
from tilewise.cli import screens
from tilewise.cli.app import command
from tilewise.cli.dialogue import Action, Dialogue
from tilewise.cli.options import Lists, Rules
from tilewise.cli.output import out, print_note
from tilewise.cli.reviewing import show_review
from tilewise.cli.tiles import empty_row, keyboard, tiles

_GAP = " " * 6


@command("Play")
def play(
    lists: Lists,
    rules: Rules,
    seed: Annotated[
        int | None, typer.Option(metavar="N", help="The same number gives the same answer.")
    ] = None,
    answer: Annotated[
        str | None, typer.Option(metavar="WORD", help="Set the answer, for someone else to find.")
    ] = None,
    review: Annotated[bool, typer.Option(help="Review the game at the end.")] = True,
) -> None:
    """Play a practice game, with hints on request and a review at the end."""
    game = lists.game(rules, typed=[answer] if answer else [])
    if answer is None:
        answer = random.Random(seed).choice(game.lexicon.answers)
    elif objection := game.start.objection(answer):
        raise InputError(f"{objection}, so it could never be played.")
    practice = Practice(game, game.word(answer))
    practice.greet()
    practice.run()
    if practice.over and practice.position.rows and review:
        out.print()
        show_review(tw.review(practice.position, answer=answer), game)


class Practice(Dialogue):
    """One game against a hidden answer."""

    def __init__(self, game: "tw.Game", answer: str) -> None:
        super().__init__(
            {
                "hint": Action(self._hint, "get a hint; ask again for a stronger one", "[1-3]"),
                "quit": Action(self._give_up, "give up, and see the answer"),
            }
        )
        self.position = game.start
        self._game, self._answer = game, answer
        self._hint_level = 0

    def greet(self) -> None:
        """Say how it works, and show the empty board."""
        out.print(Text(f"tilewise play: {screens.rules_in_brief(self._game)}", "bold"))
        actions = ", ".join(map(self.spelled, self.actions))
        print_note(f"Type a word of {self._game.lexicon.length} letters. Also: {actions}.")
        if not out.color_system or out.no_color:
            print_note("[A] is in its place, and (A) is elsewhere in the word.")
        self._show_board()

    def prompt(self) -> str:
        return f"\nGuess {len(self.position.rows) + 1} of {self._game.max_guesses}> "

    def is_move(self, name: str, rest: str) -> bool:
        return not rest and name in self._game.lexicon

    def move(self, line: str) -> None:
        guess = self._game.word(line)
        if objection := self.position.objection(guess):
            raise InputError(f"{objection}. That costs no turn.")
        if any(row.word == guess for row in self.position.rows):
            raise InputError(f"You have played {self._game.capitals(guess)}. That costs no turn.")
        self.position = self.position.play(guess, self._answer)
        self._hint_level = 0
        self._show_board()
        if self.position.won:
            self.over = True
            guesses = counted(len(self.position.rows), "guess", "guesses")
            out.print(Text(f"\nYou won in {guesses}.", "bold green"))
        elif not self.position.guesses_left:
            self._reveal("\nOut of guesses. ")

    def _show_board(self) -> None:
        lexicon, rows = self._game.lexicon, self.position.rows
        board = [tiles(row, lexicon.alphabet) for row in rows]
        board += [empty_row(lexicon.length)] * min(self.position.guesses_left, 6)
        keys = keyboard(lexicon.alphabet, rows)
        width = max(line.cell_len for line in board)
        if width + len(_GAP) + max((line.cell_len for line in keys), default=0) > out.width:
            lines = [*board, Text(), *keys]
        else:
            # The keyboard stands beside the foot of the board, near the prompt.
            keys = [Text()] * (len(board) - len(keys)) + keys
            lines = [
                Text.assemble(row, " " * (width - row.cell_len), _GAP, key_row) if key_row else row
                for row, key_row in zip_longest(board, keys, fillvalue=Text())
            ]
        out.print(Text("\n").join([Text(), *lines]), soft_wrap=True)

    def _hint(self, level: str) -> None:
        if level not in ("", "1", "2", "3"):
            raise InputError("A hint has level 1, 2 or 3.")
        self._hint_level = int(level or min(self._hint_level + 1, 3))
        hint = tw.hint(self.position, level=self._hint_level)
        screens.show_hint(hint, self.position, how_to_ask_more=f"Type {self.spelled('hint')} again")

    def _give_up(self, _: str) -> None:
        self._reveal("")

    def _reveal(self, why: str) -> None:
        self.over = True
        out.print(
            Text.assemble(why, "The answer was ", (self._game.capitals(self._answer), "bold"), ".")
        )
