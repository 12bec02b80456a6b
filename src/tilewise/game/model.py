"""A game's lists and rules, and the positions that arise in it.

Each kind of game is a subclass of Position, which holds all that differs in its rules.
"""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import accumulate, chain
from typing import Self

from tilewise.base.doubts import warn
from tilewise.base.errors import Correction, InputError, LimitError, NoFitError, RowError
from tilewise.base.lazy import cached_property
from tilewise.base.numbers import whole
from tilewise.base.wording import counted, series
from tilewise.game.boards import for_every_board, in_rows, joined, on_board, tiles_by_board
from tilewise.game.corrections import advice_to_fold, explain_no_fit, likely_slips
from tilewise.game.host import host_tiles
from tilewise.lexicon import Lexicon, Source, load
from tilewise.tiles import rules
from tilewise.tiles.feedback import Row, agree, colour
from tilewise.tiles.keys import key_tiles
from tilewise.tiles.notation import parse_rows
from tilewise.tiles.rules import MODES, MOST_BOARDS, Mode
from tilewise.tiles.spelling import as_words, capitals

MOST_GUESSES = 50


@dataclass(frozen=True, init=False)
class Game:
    """Word lists, a mode and a number of guesses.

    `words` is a built-in name, a path, a URL, some words or a Lexicon. Each guess is played on
    all `boards`, which have different answers. With `absurdle`, a host dodges every guess.

    `symbols` lets a list of your own hold digits and signs. `ignore_accents` counts é as e, but
    for the letters in `keep`, and each of `same`, such as `"ё=е"`, counts two letters as one.
    """

    lexicon: Lexicon
    """The words that may be the answer, and those that may be guessed."""
    mode: Mode
    """Which guesses are legal: `normal`, `hard` or `strict`."""
    max_guesses: int
    """The guesses that a game allows."""
    boards: int
    """How many boards each guess is played on."""
    absurdle: bool
    """Whether a host dodges every guess."""

    def __init__(
        self,
        words: Source | Lexicon | None = None,
        *,
        mode: Mode = "normal",
        max_guesses: int | None = None,
        boards: int = 1,
        absurdle: bool = False,
        answers: Source | None = None,
        guesses: Source | None = None,
        length: int | None = None,
        every_word: bool = False,
        commonest: int | None = None,
        exclude: Iterable[str] = (),
        encoding: str | None = None,
        column: str | None = None,
        frequency_column: str | None = None,
        symbols: bool = False,
        ignore_accents: bool = False,
        keep: str = "",
        same: Iterable[str] = (),
    ) -> None:
        if mode not in MODES:
            raise InputError(f"Unknown mode {mode!r}. The modes are {', '.join(MODES)}.")
        boards = whole(boards, "boards", MOST_BOARDS)
        if boards > 1 and (absurdle or mode != "normal"):
            what = "Absurdle" if absurdle else f"{mode.capitalize()} mode"
            raise InputError(f"{what} does not apply to a game on several boards.")
        if max_guesses is None:
            max_guesses = MOST_GUESSES if absurdle else rules.usual_cap(boards)
        max_guesses = whole(max_guesses, "guesses in a game", MOST_GUESSES)
        lexicon = load(
            words,
            answers=answers,
            guesses=guesses,
            length=length,
            every_word=every_word,
            commonest=commonest,
            exclude=exclude,
            encoding=encoding,
            column=column,
            frequency_column=frequency_column,
            symbols=symbols,
            ignore_accents=ignore_accents,
            keep=keep,
            same=same,
            absurdle=absurdle,
        )
        if boards > len(lexicon.answers):
            answers_listed = counted(len(lexicon.answers), "answer")
            raise LimitError(f"{lexicon.name} has {answers_listed}, too few for {boards} boards.")
        vars(self).update(
            lexicon=lexicon, mode=mode, max_guesses=max_guesses, boards=boards, absurdle=absurdle
        )

    @cached_property
    def start(self) -> "Position":
        """The position before any guess."""
        kind = Dodged if self.absurdle else Boards if self.boards > 1 else Position
        return kind._first(self)

    def after(self, *rows: str | Row) -> "Position":
        """The position after these rows, such as `"least=y...."`."""
        return self.start.after(*rows)

    def __str__(self) -> str:
        return f"{self.lexicon.name}, {self.start._rules_in_brief()}"

    def word(self, typed: str) -> str:
        """A typed word as this game spells it. It need not be an allowed guess."""
        return self.lexicon.spelled(typed)

    def capitals(self, word: str) -> str:
        """A word in this game's capitals: ß stays one letter, and a Turkish i keeps its dot."""
        return capitals(word, self.lexicon.alphabet)


@dataclass(frozen=True)
class Position:
    """A game after some rows. Get one from `Game.start` or `Game.after`; it never changes."""

    game: Game
    """The lists and the rules."""
    rows: tuple[Row, ...]
    """The guesses so far, with their tiles."""
    answers: tuple[str, ...] = field(repr=False, compare=False)
    """The listed answers that fit the rows."""

    @classmethod
    def _first(cls, game: Game) -> Self:
        return cls(game, (), game.lexicon.answers)

    def after(self, *rows: str | Row) -> Self:
        """The position after more rows. A row is a fact: an illegal word only warns."""
        position = self._after(rows)
        position._require_a_fit()
        return position

    def _after(self, rows: Iterable[str | Row]) -> Self:
        position = self
        for number, typed in enumerate(parse_rows(rows, after=len(self.rows)), len(self.rows) + 1):
            try:
                row = position._checked(Row(self.game.word(typed.word), typed.tiles))
            except RowError as error:
                raise RowError(f"Row {number} ({typed}): {error.cause}", *error.mends) from None
            warn_if_illegal(position, [row.word])
            position = position._with(row)
        return position

    def play(self, guess: str, answer: str | Iterable[str] | None = None) -> Self:
        """The position after `guess`, given each board's `answer`. Absurdle's host needs none."""
        guess = self.game.word(guess)
        answers = as_words(answer or ())
        if len(answers) != self.game.boards:
            needed = counted(self.game.boards, "answer")
            raise InputError(f"To colour a guess, the game needs {needed}, not {len(answers)}.")
        return self._with(self._coloured(guess, [self.game.word(word) for word in answers]))

    @property
    def boards(self) -> tuple["Position", ...]:
        """Each board as a position of its own."""
        return (self,)

    @property
    def open_boards(self) -> tuple["Position", ...]:
        """The boards that are not won."""
        return tuple(board for board in self.boards if not board.won)

    @property
    def hidden(self) -> int:
        """How many answers were settled before play: one a board, and none in Absurdle."""
        return self.game.boards

    def _plain(self) -> Self:
        return self

    def _rules_in_brief(self) -> str:
        return f"{self.game.mode} mode, {counted(self.game.max_guesses, 'guess', 'guesses')}"

    def _checked(self, row: Row) -> Row:
        if (boards := len(tiles_by_board(row))) > 1:
            raise RowError(f"It has tiles for {boards} boards, but the game has one.")
        return row

    def _coloured(self, guess: str, answers: list[str]) -> Row:
        return Row(guess, colour(guess, *answers))

    def _with(self, row: Row) -> Self:
        return type(self)(self.game, (*self.rows, row), rules.fitting(self.answers, row))

    def _require_a_fit(self) -> None:
        if not self.candidates:
            raise explain_no_fit(self.rows, self.game.lexicon)

    @cached_property
    def others(self) -> tuple[str, ...]:
        """The allowed words that fit the rows, but are not listed answers."""
        words = self.game.lexicon.guesses
        for row in self.rows:
            words = rules.fitting(words, row)
        listed = set(self.answers)
        return tuple(word for word in words if word not in listed)

    @property
    def candidates(self) -> tuple[str, ...]:
        """What can still be the answer: the listed answers that fit or, if none does, the rest."""
        return self.answers or self.others

    @property
    def widened(self) -> bool:
        """Whether no listed answer fits, so that the other allowed words take their place."""
        return not self.answers

    @property
    def remaining(self) -> int:
        """How many likely words fit: the listed answers."""
        return len(self.answers)

    @property
    def rare(self) -> int:
        """How many other allowed words fit."""
        return len(self.others)

    @cached_property
    def corrections(self) -> tuple[Correction, ...]:
        """Where only rare words fit: each change of one tile after which a likely word would."""
        return likely_slips(self.rows, self.game.lexicon) if self.widened and not self.won else ()

    @cached_property
    def legal_guesses(self) -> tuple[str, ...]:
        """Every word that may be played now."""
        words = self.game.lexicon.guesses
        for row in self.rows:
            words = rules.legal(words, row, self.game.mode)
        return words

    def allows(self, word: str) -> bool:
        """Whether this word may be played now."""
        return self.objection(word) is None

    def objection(self, word: str) -> str | None:
        """Why this word may not be played now, or None if it may."""
        word = self.game.word(word)
        lexicon = self.game.lexicon
        if word not in lexicon:
            return f"{self.game.capitals(word)} is not an allowed guess in {lexicon.title}"
        if self.game.mode == "normal":
            return None
        return rules.violation(word, self.rows, self.game.mode, lexicon.alphabet)

    @property
    def guesses_left(self) -> int:
        """How many more guesses the game allows."""
        return max(0, self.game.max_guesses - len(self.rows))

    @property
    def won(self) -> bool:
        """Whether a row is all green."""
        return any(row.won for row in self.rows)

    @property
    def over(self) -> bool:
        """Whether the game is won, or out of guesses."""
        return self.won or not self.guesses_left

    @property
    def keys(self) -> dict[str, str]:
        """The best tile that each letter has had, on the boards that still matter."""
        return key_tiles(row for board in self.open_boards or self.boards for row in board.rows)

    def __str__(self) -> str:
        return " ".join(map(str, self.rows))


class Dodged(Position):
    """A position against Absurdle's host, who keeps as many words possible as it can."""

    def play(self, guess: str, answer: str | Iterable[str] | None = None) -> Self:
        if answer:
            return super().play(guess, answer)
        guess = self.game.word(guess)
        return self._with(Row(guess, host_tiles(guess, self.candidates)))

    @property
    def hidden(self) -> int:
        return 0

    def _plain(self) -> Self:
        raise InputError("This needs a fixed answer, and Absurdle's host has none.")

    def _rules_in_brief(self) -> str:
        return f"{self.game.mode} mode, Absurdle"


@dataclass(frozen=True)
class Boards(Position):
    """A position on several boards. Its own words are those that fit a board that is still open.

    Two boards whose tiles have ever differed have no word in common, so the rule that answers
    differ matters only among boards that have had the same tiles throughout.
    """

    _boards: tuple[Position, ...] = field(repr=False, compare=False)

    @classmethod
    def _first(cls, game: Game) -> Self:
        board = Game(game.lexicon, max_guesses=game.max_guesses).start
        return cls(game, (), board.answers, (board,) * game.boards)

    @property
    def boards(self) -> tuple[Position, ...]:
        return self._boards

    def _plain(self) -> Self:
        raise InputError("This works on one board only.")

    def _rules_in_brief(self) -> str:
        return f"{self.game.boards} boards, {counted(self.game.max_guesses, 'guess', 'guesses')}"

    @cached_property
    def others(self) -> tuple[str, ...]:
        return _union(board.others for board in self.open_boards)

    @cached_property
    def candidates(self) -> tuple[str, ...]:
        return _union(board.candidates for board in self.open_boards)

    @property
    def widened(self) -> bool:
        return any(board.widened for board in self.open_boards)

    @cached_property
    def corrections(self) -> tuple[Correction, ...]:
        each = (in_rows(it.corrections, at, self.rows) for at, it in enumerate(self._boards))
        return tuple(chain.from_iterable(each))

    @property
    def won(self) -> bool:
        return all(board.won for board in self._boards)

    def _checked(self, row: Row) -> Row:
        return for_every_board(row, [board.won for board in self._boards])

    def _coloured(self, guess: str, answers: list[str]) -> Row:
        pairs = zip(self._boards, answers, strict=True)
        return joined(guess, ("" if board.won else colour(guess, word) for board, word in pairs))

    def _with(self, row: Row) -> Self:
        pairs = list(zip(self._boards, tiles_by_board(row), strict=True))
        later = {
            (board, tiles): board._with(Row(row.word, tiles))
            for board, tiles in set(pairs)
            if tiles
        }
        boards = tuple(later.get(pair, pair[0]) for pair in pairs)
        answers = _union(board.answers for board in boards if not board.won)
        return type(self)(self.game, (*self.rows, row), answers, boards)

    def _require_a_fit(self) -> None:
        for board, alike in Counter(self._boards).items():
            try:
                board._require_a_fit()
            except NoFitError as error:
                raise on_board(error, self._boards.index(board), self.rows) from None
            if alike > len(board.answers) and alike > len(board.answers + board.others):
                numbers = series([f"{n}" for n, it in enumerate(self._boards, 1) if it == board])
                raise NoFitError(
                    f"Boards {numbers} have the same tiles, and too few words fit them "
                    "for each to have its own answer.",
                    rows=tuple(range(len(board.rows))),
                )


def _union(lists: Iterable[tuple[str, ...]]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(word for words in lists for word in words))


def warn_if_illegal(position: Position, words: Iterable[str]) -> None:
    """Warn of each word that the game would refuse here."""
    for word in words:
        if objection := position.objection(word):
            warn(f"{objection}. Using it anyway.", *advice_to_fold(word, position.game.lexicon))


def as_played(game: Game, rows: Iterable[str | Row]) -> Position:
    """As `Game.after`, but a game stands that was won with a word which its list lacks."""
    position = game.start._after(rows)
    if not all(board.won and agree(board.rows, board.rows[-1].word) for board in position.boards):
        position._require_a_fit()
    return position


def positions_along(game: Game, rows: Iterable[Row]) -> list[Position]:
    """The start and the position after each row, without a warning, and whether or not any fits."""

    def later(now: Position, row: Row) -> Position:
        return now._with(now._checked(Row(game.word(row.word), row.tiles)))

    return list(accumulate(rows, later, initial=game.start))
