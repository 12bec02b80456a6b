"""The `assist` command: advice as a dialogue, beside a game that is played elsewhere."""

from collections.abc import Iterable, Sequence

from rich.text import Text

import tilewise as tw
from tilewise.base.errors import InputError, NoFitError
from tilewise.base.wording import counted
from tilewise.cli import screens
from tilewise.cli.advising import Familiar
from tilewise.cli.app import command
from tilewise.cli.dialogue import Action, Dialogue
from tilewise.cli.options import Lists, Rows, Rules, Threads
from tilewise.cli.output import out, print_note, print_table
from tilewise.cli.past import Past
from tilewise.cli.tiles import tiles
from tilewise.game import positions_along
from tilewise.tiles.notation import has_squares, is_share_header, is_tiles, parse_rows
from tilewise.tiles.rules import Mode
from tilewise.tiles.spelling import is_word, tidy

_MOST_OFFERS = 5


@command("Play")
def assist(
    rows: Rows,
    lists: Lists,
    rules: Rules,
    past: Past,
    familiar: Familiar = False,
    threads: Threads = None,
) -> None:
    """Get advice turn by turn, for a whole game."""
    position = rows.position(lists, rules)
    assistant = Assistant(position, past.answers(position.game, lists), familiar, threads)
    try:
        assistant.greet()
        assistant.run()
    except KeyboardInterrupt:
        out.print()
        raise
    finally:
        assistant.take_leave()


class Assistant(Dialogue):
    """Holds the rows so far. Whatever goes wrong with a line, they stay as they were."""

    def __init__(
        self, position: "tw.Position", history: tuple[str, ...], familiar: bool, threads: int | None
    ) -> None:
        super().__init__(
            {
                "undo": Action(self._undo, "take back the last row or change"),
                "fix": Action(self._fix, "replace row N", "N ROW"),
                "list": Action(self._list, "see what can still be the answer", "[all]"),
                "try": Action(self._try, "see how your own idea compares", "WORD"),
                "exclude": Action(self._exclude, "drop a word that the game refused", "[WORD]"),
                "quit": Action(self._quit, "leave"),
            }
        )
        self._history, self._familiar, self._threads = history, familiar, threads
        # Every position that `undo` can return to, and then the present one.
        self._trail = positions_along(position.game, position.rows, position.candidates[0])
        self._suggested = ""
        # Words that wait for their tiles, or a pasted grid that waits for its words.
        self._words: list[str] = []
        self._grid: list[str] | None = None
        self._offers: list[list[tw.Row]] = []

    @property
    def position(self) -> "tw.Position":
        """The game as it stands."""
        return self._trail[-1]

    def greet(self) -> None:
        """Say how it works, and give the first advice."""
        game = self.position.game
        out.print(Text(f"tilewise assist: {screens.rules_in_brief(game)}", "bold"))
        example = game.lexicon.answers[len(game.lexicon.answers) // 2]
        print_note(
            f"Type each guess and its tiles, as in: {example} {'gy'.ljust(len(example), '.')}\n"
            "g is green, y yellow and . grey. Tiles alone are for the suggested word.\n"
            f"Also: {', '.join(self.actions)}."
        )
        self._advise()

    def take_leave(self) -> None:
        """Leave the rows on the screen, in a form that can be used again."""
        if self.position.rows:
            won = self.position.won
            print_note(f"To {'see skill and luck' if won else 'go on'}, with the same options:")
            out.print(f"  tilewise {'review' if won else 'assist'} {self.position}", soft_wrap=True)

    def prompt(self) -> str:
        number = len(self.position.rows) + 1
        if self._words:
            return f"\nTiles for {self.position.game.capitals(self._words[0])}> "
        return f"\n{'Word' if self._grid else 'Row'} {number}> "

    def is_move(self, name: str, rest: str) -> bool:
        return is_tiles(rest) and len(rest) == len(name) == self.position.game.lexicon.length

    def move(self, line: str) -> None:
        marks = "".join(tidy(line).split())
        words = tidy(line).replace(",", " ").split()
        if line.isdecimal() and len(line) == 1 and 1 <= int(line) <= len(self._offers):
            self._set_rows(self._offers[int(line) - 1])
        elif is_share_header(line):
            self._grid = []
            if "*" in line and self.position.game.mode == "normal":
                self._change_game(mode="hard")
                out.print("The star means hard mode, so the advice now keeps to it.")
        elif is_tiles(marks) or (has_squares(line) and not is_word(line[0])):
            self._take_tiles(marks)
        elif all(is_word(word) and not is_tiles(word) for word in words):
            self._words = [self.position.game.word(word) for word in words]
            self._pair_with_grid()
        else:
            self._add(parse_rows([line], after=len(self.position.rows)))
            self._words, self._grid = [], None

    def _take_tiles(self, marks: str) -> None:
        if self._grid is not None and not self._words and has_squares(marks):
            self._grid.append(marks)
            return
        word = self._words[0] if self._words else self._suggested
        self._add(parse_rows([f"{word}={marks}"], after=len(self.position.rows)))
        self._words = self._words[1:]
        self._grid = None

    def _pair_with_grid(self) -> None:
        if self._grid:
            pairs = [f"{w}={marks}" for w, marks in zip(self._words, self._grid, strict=False)]
            self._words = self._words[len(pairs) :]
            self._add(parse_rows(pairs, after=len(self.position.rows)))
            self._grid = self._grid[len(pairs) :] or None

    def _add(self, rows: Iterable["tw.Row"]) -> None:
        self._set_rows([*self.position.rows, *rows])

    def _set_rows(self, rows: list["tw.Row"]) -> None:
        """Move to the position after these rows or, if nothing fits them, offer corrections."""
        now = self.position
        shared = 0
        while now.rows[shared:] and rows[shared : shared + 1] == [now.rows[shared]]:
            shared += 1
        # Rows that stay are replayed, not given again, so that their warnings are not repeated.
        position = positions_along(now.game, rows[:shared], now.candidates[0])[-1]
        try:
            position = position.after(*rows[shared:])
        except NoFitError as error:
            self._offer_corrections(error, rows)
        else:
            self._trail.append(position)
            self._advise()

    def _offer_corrections(self, error: NoFitError, rows: list["tw.Row"]) -> None:
        fixes = error.corrections[:_MOST_OFFERS]
        fixed = [tw.Row(fix.word, fix.tiles) for fix in fixes]
        self._offers = [
            [*rows[: fix.index], row, *rows[fix.index + 1 :]]
            for fix, row in zip(fixes, fixed, strict=True)
        ]
        out.print(Text(error.reason, "yellow"))
        if fixes:
            letters = self.position.game.lexicon.alphabet
            out.print()
            print_table(
                ["Type", "To take it as", "", "Leaving"],
                (
                    [
                        f"{n}",
                        f"row {fix.index + 1}",
                        tiles(row, letters),
                        counted(fix.remaining, "word"),
                    ]
                    for n, (fix, row) in enumerate(zip(fixes, fixed, strict=True), 1)
                ),
            )
        print_note("Nothing was changed. Type the row again, or mend an earlier one: fix N ROW.")

    def _advise(self) -> None:
        position = self.position
        self._offers = []
        out.print()
        screens.show_rows(position)
        if position.won:
            out.print(Text(f"Solved in {len(position.rows)}.", "bold green"))
            self.over = True
            return
        if not position.guesses_left:
            out.print("That was the last guess. Go on all the same, undo, or quit.")
        advice = self._suggest()
        self._suggested = advice.best
        screens.show_advice(advice, position, self._history)

    def _suggest(self, tries: Iterable[str] = ()) -> "tw.Advice":
        return tw.suggest(
            self.position,
            tries=tries,
            familiar=self._familiar,
            history=self._history,
            threads=self._threads,
        )

    def _undo(self, _: str) -> None:
        if self._words or self._grid:
            self._words, self._grid = [], None
        elif len(self._trail) == 1:
            raise InputError("There is nothing to undo.")
        else:
            self._trail.pop()
            self._advise()

    def _fix(self, rest: str) -> None:
        number, _, typed = rest.partition(" ")
        rows = list(self.position.rows)
        if number not in [str(n + 1) for n in range(len(rows))] or not typed:
            raise InputError("Give the number of a row on the board and its tiles: fix 1 ..y..")
        index = int(number) - 1
        typed = f"{rows[index].word}={typed.strip()}" if is_tiles(typed.strip()) else typed
        rows[index : index + 1] = parse_rows([typed], after=index)
        self._set_rows(rows)

    def _list(self, rest: str) -> None:
        left = tw.candidates(self.position, history=self._history)
        screens.show_candidates(left, every=rest.lower() == "all", how_to_see_all="type list all")

    def _try(self, rest: str) -> None:
        if not rest:
            raise InputError("Name the word to try, as in: try " + self._suggested)
        advice = self._suggest(rest.split())
        screens.show_suggestions(advice, (advice.suggestions[0], *advice.tried))
        for guess in advice.tried:
            if objection := self.position.objection(guess.word):
                print_note(f"{objection}.")

    def _exclude(self, rest: str) -> None:
        game = self.position.game
        words = [game.word(word) for word in rest.split() or self._words[:1] or [self._suggested]]
        self._change_game(exclude=words)
        self._words = []
        out.print(f"Dropped {', '.join(map(game.capitals, words))}.")
        self._advise()

    def _change_game(self, *, mode: Mode | None = None, exclude: Sequence[str] = ()) -> None:
        now, old = self.position, self.position.game
        left = [word for word in now.answers + now.others if word not in exclude]
        if not left:
            raise InputError("No other word fits the rows. If one of them is wrong: fix N ROW.")
        game = tw.Game(
            old.lexicon, mode=mode or old.mode, max_guesses=old.max_guesses, exclude=exclude
        )
        self._trail.append(positions_along(game, now.rows, left[0])[-1])

    def _quit(self, _: str) -> None:
        self.over = True
