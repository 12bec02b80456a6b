"""A game's lists and rules, and the positions that arise in it."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import accumulate
from typing import Self

from tilewise.base.doubts import warn
from tilewise.base.errors import InputError, LimitError, NoFitError, RowError
from tilewise.base.lazy import cached_property
from tilewise.base.numbers import whole
from tilewise.base.wording import counted, series
from tilewise.game.boards import for_every_board, joined, on_board, tiles_by_board
from tilewise.game.corrections import advice_to_fold, explain_no_fit
from tilewise.game.host import host_tiles
from tilewise.lexicon import Lexicon, Source, load
from tilewise.tiles import rules
from tilewise.tiles.feedback import Row, colour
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
    mode: Mode
    max_guesses: int
    boards: int = 1
    absurdle: bool = False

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
            max_guesses = MOST_GUESSES if absurdle else boards + rules.SPARE_GUESSES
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
        if self.boards == 1:
            return Position(self, (), self.lexicon.answers)
        board = Game(self.lexicon, max_guesses=self.max_guesses).start
        return Boards(self, (), board.answers, (board,) * self.boards)

    def after(self, *rows: str | Row) -> "Position":
        """The position after these rows, such as `"least=y...."`."""
        return self.start.after(*rows)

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
    rows: tuple[Row, ...]
    answers: tuple[str, ...] = field(repr=False, compare=False)
    """The listed answers that fit the rows."""

    def after(self, *rows: str | Row) -> Self:
        """The position after more rows. A row is a fact: an illegal word only warns."""
        position = self
        for number, typed in enumerate(parse_rows(rows, after=len(self.rows)), len(self.rows) + 1):
            try:
                row = position._checked(Row(self.game.word(typed.word), typed.tiles))
            except RowError as error:
                raise RowError(f"Row {number} ({typed}): {error.cause}", *error.mends) from None
            warn_if_illegal(position, [row.word])
            position = position._with(row)
        position._require_a_fit()
        return position

    def play(self, guess: str, answer: str | Iterable[str] | None = None) -> Self:
        """The position after `guess`, given each board's `answer`. Absurdle's host needs none."""
        guess = self.game.word(guess)
        if answer is None and self.game.absurdle:
            return self._with(Row(guess, host_tiles(guess, self.candidates)))
        answers = as_words(answer or ())
        if len(answers) != self.game.boards:
            needed = counted(self.game.boards, "answer")
            raise InputError(f"To colour a guess, the game needs {needed}, not {len(answers)}.")
        return self._with(self._coloured(guess, [self.game.word(word) for word in answers]))

    @property
    def boards(self) -> tuple["Position", ...]:
        """Each board as a position of its own."""
        return (self,)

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

    def __str__(self) -> str:
        return " ".join(map(str, self.rows))


@dataclass(frozen=True)
class Boards(Position):
    """A position on several boards. Its own words are those that fit a board that is still open.

    Two boards whose tiles have ever differed have no word in common, so the rule that answers
    differ matters only among boards that have had the same tiles throughout.
    """

    _boards: tuple[Position, ...] = field(repr=False, compare=False)

    @property
    def boards(self) -> tuple[Position, ...]:
        return self._boards

    @cached_property
    def others(self) -> tuple[str, ...]:
        return _union(board.others for board in self._boards if not board.won)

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


def any_position(where: Game | Position) -> Position:
    """A position of any kind of game, where a game stands for its start."""
    if not isinstance(where, Game | Position):
        raise TypeError(
            f"Expected a Game or a Position, not {type(where).__name__}. "
            'Make one as in Game("original") or Game().after("crane=..y..").'
        )
    return where.start if isinstance(where, Game) else where


def position_of(where: Game | Position) -> Position:
    """The same, for the calls that know only one board with a fixed answer."""
    position = any_position(where)
    if position.game.boards > 1:
        raise InputError(
            "This works on one board only. Several boards have candidates, suggest, hint, "
            "assist, play and simulate."
        )
    if position.game.absurdle:
        raise InputError(
            "This needs a fixed answer. Absurdle has candidates, suggest, hint, assist, play "
            "and solve."
        )
    return position


def positions_along(game: Game, rows: Iterable[Row]) -> list[Position]:
    """The start and the position after each of a position's rows, which need no second check."""
    return list(accumulate(rows, lambda now, row: now._with(row), initial=game.start))
