"""The `assist` command: advice as a dialogue, beside a game that is played elsewhere."""

import datetime
import shlex
from collections.abc import Sequence
from typing import Annotated, Any

import typer
from rich.text import Text

import tilewise as tw
from tilewise.advice.counts import doubt
from tilewise.base.errors import InputError, NoFitError
from tilewise.cli import screens
from tilewise.cli.adviser import HINT_HELP, Adviser
from tilewise.cli.advising import Style
from tilewise.cli.app import command
from tilewise.cli.dialogue import Action, Dialogue
from tilewise.cli.logbook import Log
from tilewise.cli.options import Lists, Rows, Rules, Threads
from tilewise.cli.output import out, print_note
from tilewise.cli.past import Past
from tilewise.cli.typed_rows import TypedRows
from tilewise.game import positions_along
from tilewise.tiles.feedback import BETWEEN_BOARDS
from tilewise.tiles.notation import is_share_header, is_tiles, parse_rows


@command("Play")
def assist(
    rows: Rows,
    lists: Lists,
    rules: Rules,
    past: Past,
    style: Style,
    log: Log,
    hints: Annotated[
        bool, typer.Option("--hints", help="Give a hint at each turn, and no word until asked.")
    ] = False,
    threads: Threads = None,
) -> None:
    """Get advice turn by turn, for a whole game."""
    position = rows.position(lists, rules)
    adviser = Adviser(style, past.answers(position.game, lists), threads)
    assistant = Assistant(position, rules, adviser, log, only_hints=hints)
    try:
        assistant.greet()
        assistant.run()
    except KeyboardInterrupt:
        out.print()
        raise
    finally:
        assistant.take_leave()
    if not assistant.position.over:
        log.add(assistant.position)


class Assistant(Dialogue):
    """Holds the rows so far. Whatever goes wrong with a line, they stay as they were."""

    def __init__(
        self, position: "tw.Position", rules: Rules, adviser: Adviser, log: Log, *, only_hints: bool
    ) -> None:
        super().__init__(
            {
                "undo": Action(self._undo, "take back the last row or change"),
                "fix": Action(self._fix, "replace row N", "N ROW"),
                "list": Action(self._list, "see what can still be the answer", "[all]"),
                "hint": Action(self._hint, HINT_HELP, "[1-3]"),
                "try": Action(self._try, "see how your own idea compares", "WORD"),
                "exclude": Action(self._exclude, "drop a word that the game refused", "[WORD]"),
                "answer": Action(self._answer, "end a lost game with its answer", "WORD"),
                "quit": Action(self._quit, "leave"),
            }
        )
        self._rules, self._adviser, self._only_hints = rules, adviser, only_hints
        # Every position that `undo` can return to, and then the present one.
        self._trail = positions_along(position.game, position.rows)
        self._log, self._day = log, datetime.date.today()
        self._answers: list[str] = []
        self._kept: tw.LoggedGame | None = None
        self._suggested = ""
        self._typed = TypedRows(lambda rows: self._set_rows([*self.position.rows, *rows]))
        self._offers: list[list[tw.Row]] = []

    @property
    def position(self) -> "tw.Position":
        """The game as it stands."""
        return self._trail[-1]

    def greet(self) -> None:
        """Say how it works, and give the first advice."""
        self._keep()
        game = self.position.game
        out.print(Text(f"tilewise assist: {game}", "bold"))
        example = game.lexicon.answers[len(game.lexicon.answers) // 2]
        marks = BETWEEN_BOARDS.join(
            it.ljust(len(example), ".") for it in ("gy", "y")[: game.boards]
        )
        marks += BETWEEN_BOARDS + "…" if game.boards > 2 else ""
        shortcut = "" if self._only_hints else " Tiles alone are for the suggested word."
        print_note(
            f"Type each guess and its tiles, as in: {example} {marks}\n"
            f"g is green, y yellow and . grey.{shortcut}\n"
            f"Also: {', '.join(self.actions)}."
        )
        self._advise()

    def take_leave(self) -> None:
        """Leave the rows on the screen, in a form that can be used again."""
        position, game = self.position, self.position.game
        if position.rows and (position.hidden or not position.won):
            done = position.hidden and position.over
            print_note(f"To {'see skill and luck' if done else 'go on'}, with the same options:")
            rows = shlex.join(map(str, position.rows)) if game.lexicon.symbols else position
            answers = "".join(f" --answer {shlex.quote(word)}" for word in self._answers)
            out.print(
                f"  tilewise {'review' if done else 'assist'} {rows}{answers}", soft_wrap=True
            )

    def prompt(self) -> str:
        number = len(self.position.rows) + 1
        if self._typed.words:
            return f"\nTiles for {self.position.game.capitals(self._typed.words[0])}> "
        return f"\n{'Word' if self._typed.wants_words else 'Row'} {number}> "

    def is_move(self, name: str, rest: str) -> bool:
        length = self.position.game.lexicon.length
        return is_tiles(rest.replace(" ", "")) and len(rest) >= len(name) == length

    def move(self, line: str) -> None:
        if line.isdecimal() and len(line) == 1 and 1 <= int(line) <= len(self._offers):
            self._set_rows(self._offers[int(line) - 1])
            return
        if is_share_header(line) and "*" in line and self.position.game.mode == "normal":
            self._change_game(mode="hard")
            out.print("The star means hard mode, so the advice now keeps to it.")
        self._typed.take(line, self.position, self._suggested)

    def _set_rows(self, rows: list["tw.Row"]) -> None:
        """Move to the position after these rows or, if nothing fits them, offer corrections."""
        now, game = self.position, self.position.game
        if not now.rows and (boards := self._rules.for_rows(rows).boards) != game.boards:
            game = _game_like(game, boards=boards, max_guesses=self._rules.max_guesses)
        shared = 0
        while now.rows[shared:] and rows[shared : shared + 1] == [now.rows[shared]]:
            shared += 1
        # Rows that stay are replayed, not given again, so that their warnings are not repeated.
        position = positions_along(game, rows[:shared])[-1]
        try:
            position = position.after(*rows[shared:])
        except NoFitError as error:
            out.print(Text(error.reason, "yellow"))
            self._offer(error.corrections, rows)
            print_note(
                "Nothing was changed. Type the row again, or mend an earlier one: fix N ROW."
            )
        else:
            self._trail.append(position)
            self._keep()
            self._advise()

    def _keep(self) -> None:
        """Log a game as soon as it ends. A lost one may yet be mended, or get its answer."""
        if self.position.over:
            self._kept = self._log.add(
                self.position, self._answers, date=self._day, replacing=self._kept
            )

    def _offer(self, corrections: Sequence["tw.Correction"], rows: Sequence["tw.Row"]) -> None:
        """Number the likeliest corrections, so that typing a number takes one."""
        self._offers = [
            [*rows[: fix.index], tw.Row(fix.word, fix.tiles), *rows[fix.index + 1 :]]
            for fix in corrections[: screens.MOST_CORRECTIONS]
        ]
        screens.show_corrections(corrections, rows, self.position.game, numbered=True)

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
            tell = f"{self.spelled('answer')} WORD to say what it was, " * bool(position.hidden)
            out.print(f"That was the last guess. Type {tell}undo or quit, or go on all the same.")
        if sentence := doubt(position):
            out.print(Text(sentence, "bold yellow"))
            self._offer(position.corrections, position.rows)
        if self._only_hints:
            self._adviser.show_hint(position, "1", f"Type {self.spelled('hint')}")
            return
        advice = self._adviser.suggest(position)
        screens.show_advice(advice, position, explain=not self._suggested)
        self._suggested = advice.best

    def _undo(self, _: str) -> None:
        if self._typed.words or self._typed.wants_words:
            self._typed.clear()
        elif len(self._trail) == 1:
            raise InputError("There is nothing to undo.")
        else:
            self._trail.pop()
            self._keep()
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
        left = tw.candidates(self.position, history=self._adviser.history)
        screens.show_candidates(
            left, self.position, every=rest.lower() == "all", how_to_see_all="type list all"
        )

    def _hint(self, level: str) -> None:
        self._adviser.show_hint(self.position, level, f"Type {self.spelled('hint')} again")

    def _try(self, rest: str) -> None:
        if not rest:
            raise InputError("Name the word to try: try WORD")
        advice = self._adviser.suggest(self.position, rest.split())
        screens.show_suggestions(advice, (advice.suggestions[0], *advice.tried))
        for guess in advice.tried:
            if objection := self.position.objection(guess.word):
                print_note(f"{objection}.")

    def _exclude(self, rest: str) -> None:
        game = self.position.game
        typed = rest.split() or self._typed.words[:1] or self._suggested.split()
        if not typed:
            raise InputError("Name the word to drop: exclude WORD")
        words = [game.word(word) for word in typed]
        if any(set(board.answers + board.others) <= set(words) for board in self.position.boards):
            raise InputError("No other word fits the rows. If one of them is wrong: fix N ROW.")
        self._change_game(exclude=words)
        self._typed.words = []
        out.print(f"Dropped {', '.join(map(game.capitals, words))}.")
        self._advise()

    def _answer(self, rest: str) -> None:
        from tilewise.advice.replay import replay

        if not (rest and self.position.over):
            raise InputError("Once the guesses have run out, give the answer: answer WORD")
        self._answers = [word for word in replay(self.position, (), rest).answers if word]
        self._keep()
        self.over = True

    def _change_game(self, **changes: Any) -> None:
        game = _game_like(self.position.game, **changes)
        self._trail.append(positions_along(game, self.position.rows)[-1])

    def _quit(self, _: str) -> None:
        self.over = True


def _game_like(game: "tw.Game", **changes: Any) -> "tw.Game":
    rules = {name: getattr(game, name) for name in ("mode", "max_guesses", "boards", "absurdle")}
    return tw.Game(game.lexicon, **rules | changes)
