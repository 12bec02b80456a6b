"""The `play` command: a practice game."""

from collections.abc import Callable
from functools import partial
from itertools import zip_longest
from typing import Annotated

import typer
from rich.text import Text

import tilewise as tw
from tilewise.base.errors import InputError
from tilewise.base.wording import counted, series
from tilewise.cli.adviser import HINT_HELP, Adviser
from tilewise.cli.advising import Style
from tilewise.cli.app import command
from tilewise.cli.dialogue import Action, Dialogue
from tilewise.cli.drilling import DrillOptions
from tilewise.cli.logbook import Log
from tilewise.cli.options import Lists, Rules, split_words
from tilewise.cli.output import out, print_note
from tilewise.cli.reviewing import show_review
from tilewise.cli.tiles import board_lines, empty_row, keyboard
from tilewise.game.corrections import advice_to_fold
from tilewise.game.practice import draw_answers, refusal, set_answers

_GAP = " " * 6
_MOST_EMPTY_ROWS = 6
_REVEALING = {0: "The answer could have been", 1: "The answer was"}


@command("Play")
def play(
    lists: Lists,
    rules: Rules,
    style: Style,
    log: Log,
    drills: DrillOptions,
    seed: Annotated[
        int | None, typer.Option(metavar="N", help="The same number gives the same answer.")
    ] = None,
    answer: Annotated[
        list[str] | None,
        typer.Option(
            metavar="WORD",
            callback=split_words,
            help="Set the answer, for someone else to find. Repeat it for several boards.",
        ),
    ] = None,
    review: Annotated[bool, typer.Option(help="Review the game at the end.")] = True,
) -> None:
    """Play a practice game, with hints on request and a review at the end; or do some drills."""
    game = lists.game(rules, typed=answer or [])
    if drills.drill is not None:
        if answer or log.log or not review:
            raise InputError("A drill is no whole game: it has no --answer, --log or --no-review.")
        drills.run(game, style, seed, lists.encoding)
        return
    answers = set_answers(game, answer) if answer else draw_answers(game, seed)
    keep = partial(log.add, practice=True, seed=None if answer else seed)
    practice = Practice(game, answers, Adviser(style), keep)
    practice.greet()
    practice.run()
    position = practice.position
    if review and practice.over and position.rows and position.hidden:
        out.print()
        show_review(tw.review(position, answer=answers, **vars(style)), game)


class Practice(Dialogue):
    """One game against hidden answers, or against a host who has none.

    `keep` gets the game as soon as it ends, so that a closed pipe cannot lose it.
    """

    def __init__(
        self,
        game: "tw.Game",
        answers: tuple[str, ...],
        adviser: Adviser,
        keep: Callable[["tw.Position", tuple[str, ...]], object],
    ) -> None:
        super().__init__(
            {
                "hint": Action(self._hint, HINT_HELP, "[1-3]"),
                "quit": Action(self._give_up, "give up, and see the answer"),
            }
        )
        self.position = game.start
        self._game, self._answers, self._adviser, self._keep = game, answers, adviser, keep

    @property
    def answers(self) -> tuple[str, ...]:
        """Each board's answer. The host's is any word that is left."""
        return self._answers or tw.candidates(self.position).words[:1]

    def greet(self) -> None:
        """Say how it works, and show the empty board."""
        lexicon = self._game.lexicon
        out.print(Text(f"tilewise play: {self._game}", "bold"))
        actions = ", ".join(map(self.spelled, self.actions))
        size = f"{lexicon.length} {'signs' if lexicon.symbols else 'letters'}"
        print_note(f"Type a {'guess' if lexicon.symbols else 'word'} of {size}. Also: {actions}.")
        if not out.color_system or out.no_color:
            print_note("[A] is in its place, and (A) is elsewhere in the word.")
        self._show_board()

    def prompt(self) -> str:
        cap = "" if self._is_endless else f" of {self._game.max_guesses}"
        return f"\nGuess {len(self.position.rows) + 1}{cap}> "

    def is_move(self, name: str, rest: str) -> bool:
        return not rest and name in self._game.lexicon

    def move(self, line: str) -> None:
        if why := refusal(self.position, line):
            mends = advice_to_fold(self._game.word(line), self._game.lexicon)
            raise InputError(f"{why}. That costs no turn.", *mends)
        self.position = self.position.play(line, self._answers)
        if self.position.over:
            self._keep(self.position, self.answers)
        self._show_board()
        if self.position.won:
            self.over = True
            guesses = counted(len(self.position.rows), "guess", "guesses")
            out.print(Text(f"\nYou won in {guesses}.", "bold green"))
        elif not self.position.guesses_left:
            self._reveal("\nOut of guesses. ")
        elif not self._answers:
            print_note(f"\nThe host has {counted(len(self.position.candidates), 'word')} left.")

    @property
    def _is_endless(self) -> bool:
        return not self._answers and self.position.guesses_left > _MOST_EMPTY_ROWS

    def _show_board(self) -> None:
        lexicon, position = self._game.lexicon, self.position
        board = board_lines(position, out.width)
        if self._game.boards == 1:
            empty = 1 if self._is_endless else min(position.guesses_left, _MOST_EMPTY_ROWS)
            board += [empty_row(lexicon.length)] * empty
        keys = keyboard(lexicon, position.keys)
        width = max((line.cell_len for line in board), default=0)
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
        self._adviser.show_hint(self.position, level, f"Type {self.spelled('hint')} again")

    def _give_up(self, _: str) -> None:
        if self.position.rows:
            self._keep(self.position, self.answers)
        self._reveal("")

    def _reveal(self, why: str) -> None:
        self.over = True
        pairs = zip(self.position.boards, self.answers, strict=True)
        missed = [self._game.capitals(word) for board, word in pairs if not board.won]
        were = _REVEALING.get(len(self._answers), "You missed")
        out.print(Text.assemble(f"{why}{were} ", (series(missed), "bold"), "."))
