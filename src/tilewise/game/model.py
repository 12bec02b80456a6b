"""A game's lists and rules, and the positions that arise in it."""

import warnings
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import accumulate

from tilewise.base.errors import InputError, LimitError, RowError, TilewiseWarning
from tilewise.base.lazy import cached_property
from tilewise.game.corrections import explain_no_fit
from tilewise.lexicon import Lexicon, Source, load
from tilewise.tiles import rules
from tilewise.tiles.feedback import Row, colour
from tilewise.tiles.notation import parse_rows
from tilewise.tiles.rules import MODES, Mode
from tilewise.tiles.spelling import capitals, clean_word

MOST_GUESSES = 50


@dataclass(frozen=True, init=False, eq=False)
class Game:
    """Word lists, a mode and a number of guesses.

    `words` is a built-in name, a path, a URL, some words or a Lexicon.
    """

    lexicon: Lexicon
    mode: Mode
    max_guesses: int

    def __init__(
        self,
        words: Source | Lexicon | None = None,
        *,
        mode: Mode = "normal",
        max_guesses: int = 6,
        answers: Source | None = None,
        guesses: Source | None = None,
        length: int | None = None,
        every_word: bool = False,
        commonest: int | None = None,
        exclude: Iterable[str] = (),
        encoding: str | None = None,
        column: str | None = None,
        frequency_column: str | None = None,
    ) -> None:
        if mode not in MODES:
            raise InputError(f"Unknown mode {mode!r}. The modes are {', '.join(MODES)}.")
        if not 1 <= max_guesses <= MOST_GUESSES:
            raise LimitError(f"A game allows 1 to {MOST_GUESSES} guesses, not {max_guesses}.")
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
        )
        vars(self).update(lexicon=lexicon, mode=mode, max_guesses=max_guesses)

    @cached_property
    def start(self) -> "Position":
        """The position before any guess."""
        return Position(self, (), self.lexicon.answers)

    def after(self, *rows: str | Row) -> "Position":
        """The position after these rows, such as `"least=y...."`."""
        return self.start.after(*rows)

    def word(self, typed: str) -> str:
        """A typed word as this game spells it. It need not be an allowed guess."""
        if typed in self.lexicon:
            return typed
        word = clean_word(typed, self.lexicon.alphabet)
        if len(word) != self.lexicon.length:
            raise RowError(
                f"{self.capitals(word)} has {len(word)} letters, "
                f"but the words of {self.lexicon.name} have {self.lexicon.length}."
            )
        return word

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

    def after(self, *rows: str | Row) -> "Position":
        """The position after more rows. A row is a fact: an illegal word only warns."""
        position = self
        for number, typed in enumerate(parse_rows(rows, after=len(self.rows)), len(self.rows) + 1):
            try:
                row = Row(self.game.word(typed.word), typed.tiles)
            except RowError as error:
                raise RowError(f"Row {number} ({typed}): {error}") from None
            if objection := position.objection(row.word):
                warnings.warn(f"{objection}. Using it anyway.", TilewiseWarning, stacklevel=2)
            position = position._with(row)
        if not position.candidates:
            raise explain_no_fit(position.rows, self.game.lexicon)
        return position

    def play(self, guess: str, answer: str) -> "Position":
        """The position after `guess`, when `answer` is the answer."""
        guess = self.game.word(guess)
        return self._with(Row(guess, colour(guess, self.game.word(answer))))

    def _with(self, row: Row) -> "Position":
        return Position(self.game, (*self.rows, row), rules.fitting(self.answers, row))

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
            return f"{self.game.capitals(word)} is not an allowed guess in {lexicon.name}"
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


def position_of(where: Game | Position) -> Position:
    """A position, where a game stands for its start."""
    if not isinstance(where, Game | Position):
        raise TypeError(
            f"Expected a Game or a Position, not {type(where).__name__}. "
            'Make one as in Game("original") or Game().after("crane=..y..").'
        )
    return where.start if isinstance(where, Game) else where


def positions_along(game: Game, rows: Iterable[Row], fitting: str) -> list[Position]:
    """The start and the position after each row, given a word that fits them all."""
    return list(accumulate(rows, lambda now, row: now.play(row.word, fitting), initial=game.start))
