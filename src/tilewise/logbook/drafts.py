"""An entry while it is read: what its lines have said so far, and the game that this makes."""

import datetime
from dataclasses import dataclass, field, fields, replace
from typing import Any

from tilewise.base.errors import RowError
from tilewise.base.wording import counted, quoted
from tilewise.logbook.model import LoggedGame
from tilewise.tiles.feedback import BETWEEN_BOARDS, colour, is_win
from tilewise.tiles.rules import SPARE_GUESSES, Mode
from tilewise.tiles.spelling import check_length


@dataclass
class Draft:
    """Facts about one game, from the lines `line` to `last_line`. What is unsaid is false."""

    line: int
    last_line: int = field(kw_only=True)
    date: str = ""
    puzzle_day: datetime.date | None = None
    guesses: tuple[str, ...] = ()
    tiles: tuple[str, ...] = ()
    answers: tuple[str, ...] = ()
    score: int = 0
    lost: bool = False
    words: str | None = None
    mode: Mode | None = None
    max_guesses: int | None = None
    boards: int = 0
    absurdle: bool = False
    practice: bool = False
    complete: bool = False
    """Whether it is a line such as tilewise writes, to which no other belongs."""

    @property
    def turns(self) -> int:
        """How many guesses were played, or 0 if these lines do not say."""
        return len(self.tiles) or len(self.guesses) or self.score

    def joined(self, later: "Draft") -> "Draft | None":
        """Both as one, if the next entry only says more about this game."""
        if self.complete or later.complete:
            return None
        if any(getattr(self, it) and getattr(later, it) for it in ("date", "guesses", "tiles")):
            return None
        facts: dict[str, Any] = {
            f.name: getattr(self, f.name) or getattr(later, f.name) for f in fields(self)
        }
        both = replace(Draft(**facts), last_line=later.last_line)
        if not self.turns or not later.turns:
            return None if self.turns and later.date else both
        if self.score and later.score:
            return None
        if both.tiles and both.guesses and both._answers():
            return both if both._tiles() == both.tiles else None
        touching = later.line == self.last_line + 1 or bool(later.tiles and not later.guesses)
        return both if touching and self.turns == later.turns else None

    def finished(self, date: datetime.date | None, usual_guesses: int | None) -> LoggedGame:
        """The game, or a RowError that says what is amiss."""
        self._check()
        boards, answers = self._boards(), self._answers()
        allowed = self.max_guesses or (None if self.words else usual_guesses)
        cap = allowed or (self.turns if self.absurdle else boards + SPARE_GUESSES)
        guesses = self._played()
        if self.tiles:
            solved = is_win(self.tiles[-1])
            if not (solved or self.lost or answers or self.turns >= cap):
                raise RowError("The game is not finished. If it was given up, add [lost].")
        else:
            solved = set(answers) <= set(guesses) or not guesses
        return LoggedGame(
            date or self.puzzle_day,
            guesses,
            self.tiles or self._tiles(),
            answers,
            won=solved and not self.lost and self.turns <= cap,
            turns=len(guesses) or self.turns,
            words=self.words,
            mode=self.mode or "normal",
            max_guesses=None if allowed == boards + SPARE_GUESSES else allowed,
            boards=boards,
            absurdle=self.absurdle,
            practice=self.practice,
            line=self.line,
        )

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
        answers = self._answers()
        if len(answers) != 1 or len({*map(len, answers + self.guesses)}) > 1:
            return ()
        return tuple(colour(guess, answers[0]) for guess in self._played())

    def _check(self) -> None:
        if not self.turns:
            raise RowError("It has no guesses.")
        words = self.guesses + self.answers
        for word in words:
            if len(word) != len(words[0]):
                raise RowError(f"{quoted(words[0])} and {quoted(word)} differ in length.")
            check_length(word)
        if self.answers and len(self.answers) != self._boards():
            answers = counted(len(self.answers), "answer")
            raise RowError(f"It names {answers} for {counted(self._boards(), 'board')}.")
        if self.score and self.guesses and len(self._played()) != self.score:
            raise RowError(f"It has {counted(len(self.guesses), 'word')}, not {self.score}.")
        if self.tiles and self._tiles() not in ((), self.tiles):
            raise RowError(f"Its tiles do not fit the answer {quoted(self._answers()[0])}.")
        if self._boards() == 1 and not {*self._answers()}.isdisjoint(self.guesses[:-1]):
            raise RowError(f"It goes on after the answer, {quoted(self._answers()[0])}.")
