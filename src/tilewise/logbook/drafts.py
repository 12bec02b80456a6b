"""An entry while it is read: what its lines have said so far, and the game that this makes."""

import datetime
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from tilewise.base.errors import InputError, RowError
from tilewise.base.messages import Mend
from tilewise.base.wording import counted, quoted
from tilewise.files.dates import read_date
from tilewise.game.model import MOST_GUESSES
from tilewise.lexicon.builtin import BUILT_IN
from tilewise.logbook.model import LoggedGame
from tilewise.tiles.feedback import BETWEEN_BOARDS, colour, is_win
from tilewise.tiles.rules import Mode, usual_cap
from tilewise.tiles.spelling import check_length

NO_YEAR = "Its date has no year. Write it as in 2025-12-21."
UNREAD_DATE = "{} is not read as a date. Write it as in 2025-12-21."


@dataclass
class Draft:
    """Facts about one game, from the lines `line` to `last_line`. What is unsaid is false."""

    line: int
    last_line: int
    text: str
    fault: RowError | None = None
    date: str = ""
    puzzle_day: datetime.date | None = None
    guesses: tuple[str, ...] = ()
    tiles: tuple[str, ...] = ()
    answers: tuple[str, ...] = ()
    score: int = 0
    won: bool = False
    lost: bool = False
    player: str | None = None
    words: str | None = None
    mode: Mode | None = None
    max_guesses: int | None = None
    boards: int = 0
    absurdle: bool = False
    archive: bool = False
    practice: bool = False
    seed: int | None = None
    complete: bool = False
    """Whether it has a tag such as tilewise writes, so that no other line belongs to it."""
    shared: bool = False
    tabled: bool = False
    in_a_chat: bool = False
    under_a_version: bool = False
    """Whether it stands in the part of a file that tilewise writes to."""

    @contextmanager
    def noting_its_fault(self) -> Iterator[None]:
        """An entry that cannot be read keeps the cause, and harms no other."""
        try:
            yield
        except InputError as error:
            self.fault, self.date = RowError(error.cause), ""

    def is_own_line(self, game: LoggedGame) -> bool:
        """Whether tilewise wrote it."""
        return self.under_a_version and (self.complete or self.text == str(game)[:200])

    @property
    def written_date(self) -> str:
        """Its date, unless the puzzle's number gives the day, whatever a chat's clock said."""
        return "" if self.puzzle_day and self.shared else self.date

    @property
    def turns(self) -> int:
        """How many guesses were played, or 0 if these lines do not say."""
        return len(self.tiles) or len(self.guesses) or self.score

    def joined(self, later: "Draft", *, ends_a_paragraph: bool) -> "Draft | None":
        """Both as one, if the next entry only says more about this game."""
        if self.complete or later.complete or self.fault or later.fault:
            return None
        if self.player and later.player not in (None, self.player):
            return None
        if any(getattr(self, it) and getattr(later, it) for it in ("date", "guesses", "tiles")):
            return None
        if self.puzzle_day and later.puzzle_day not in (None, self.puzzle_day):
            return None
        both = Draft(**{key: fact or getattr(later, key) for key, fact in vars(self).items()})
        both.last_line = later.last_line
        below = later.line == self.last_line + 1
        if not self.turns or not later.turns:
            # A day heads what follows it, unless it closes the paragraph of a game without one.
            closes = below and ends_a_paragraph and not (self.date or self.puzzle_day)
            heads = later.archive or ((later.date or later.puzzle_day) and not closes)
            return None if self.turns and heads else both
        days = read_date(both.date, "dmy"), read_date(both.date, "mdy")
        if both.date and both.puzzle_day and both.puzzle_day not in days and not both.tiles:
            return None
        if self.score and later.score:
            return None
        if both.tiles and both.guesses and both._answers():
            return both if both._tiles() == both.tiles else None
        touching = below or bool(later.tiles and not later.guesses)
        return both if touching and self.turns == later.turns else None

    def finished(self, date: datetime.date | None, usual_guesses: int | None) -> LoggedGame:
        """The game, or a RowError that says what is amiss."""
        if self.fault:
            raise self.fault
        boards = self._boards()
        allowed = self.max_guesses or (None if self.words else usual_guesses)
        cap = allowed or (self.turns if self.absurdle else usual_cap(boards))
        if not self.complete and not self.tiles:
            self._settle_a_loss(cap)
        self._check()
        guesses, answers, tiles = self._played(), self._answers(), self._tiles()
        if self.tiles and tiles not in ((), self.tiles):
            raise RowError(f"Its tiles do not fit the answer {quoted(answers[0])}.")
        if self.tiles:
            solved = is_win(self.tiles[-1])
            if not (solved or self.lost or answers or self.turns >= cap):
                raise RowError("The game is not finished.", Mend("If it was given up, add [lost]."))
        else:
            solved = set(answers) <= set(guesses) or not guesses
        return LoggedGame(
            date=date or self.puzzle_day,
            guesses=guesses,
            tiles=self.tiles or tiles,
            answers=answers,
            won=solved and not self.lost and self.turns <= cap,
            turns=len(guesses) or self.turns,
            words=self.words,
            mode=self.mode or "normal",
            max_guesses=None if allowed == usual_cap(boards) else allowed,
            boards=boards,
            absurdle=self.absurdle,
            player=self.player,
            archive=self.archive,
            practice=self.practice,
            seed=self.seed,
            line=self.line,
            last_line=self.last_line,
        )

    def _settle_a_loss(self, cap: int) -> None:
        """People write a loss as X, as one more than the game allows, or with its answer last."""
        if self.turns == cap + 1 or (self.lost and not self.turns):
            self.lost, self.score = True, cap

    def _boards(self) -> int:
        shown = self.tiles[0].count(BETWEEN_BOARDS) + 1 if self.tiles else 0
        return self.boards or shown or len(self.answers) or 1

    def _played(self) -> tuple[str, ...]:
        """The guesses. A word after the last that the game allows is its answer."""
        one_more = len(self.guesses) == (len(self.tiles) or self.score or -1) + 1
        return self.guesses[:-1] if one_more and self.lost else self.guesses

    def _answers(self) -> tuple[str, ...]:
        """Those that are named, or else the last word of a game that is not said to be lost."""
        unsolved = self.lost or (self.tiles and not is_win(self.tiles[-1]))
        if self.answers or self._boards() > 1 or (unsolved and self._played() == self.guesses):
            return self.answers
        return self.guesses[-1:]

    def _tiles(self) -> tuple[str, ...]:
        """The tiles that the words give, if the answers are known. A won board has no more."""
        guesses, answers = self._played(), self._answers()
        if not answers or len({*map(len, answers + guesses)}) > 1:
            return ()
        if self.words and self.words in BUILT_IN and (folding := BUILT_IN[self.words].folding):
            guesses, answers = (tuple(map(folding.word, words)) for words in (guesses, answers))
        return tuple(
            BETWEEN_BOARDS.join(["" if it in guesses[:at] else colour(guess, it) for it in answers])
            for at, guess in enumerate(guesses)
        )

    def _check(self) -> None:
        if not self.turns and not (self.complete and self.lost):
            raise RowError("It has no guesses.")
        if len(self.guesses) > MOST_GUESSES + 1:
            raise RowError(f"It has {len(self.guesses):,} words, which is too many for a game.")
        words = self.guesses + self.answers
        for word in words:
            if len(word) != len(words[0]):
                raise RowError(
                    f"It is no game: {quoted(words[0])} and {quoted(word)} differ in length."
                )
        if words:
            check_length(words[0])
        if self.answers and len(self.answers) != self._boards():
            answers = counted(len(self.answers), "answer")
            raise RowError(f"It names {answers} for {counted(self._boards(), 'board')}.")
        if self.score and self.guesses and len(self._played()) != self.score:
            raise RowError(f"It has {counted(len(self.guesses), 'word')}, not {self.score}.")
        if self._boards() == 1 and not {*self._answers()}.isdisjoint(self.guesses[:-1]):
            raise RowError(f"It goes on after the answer, {quoted(self._answers()[0])}.")
