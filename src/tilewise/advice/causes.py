"""Why a guess was not the best: the one reason that explains the difference, in one sentence."""

import math
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Literal

from tilewise.advice.chances import weights_in
from tilewise.advice.clues import IgnoredClue, ignored_clues
from tilewise.advice.counts import noun_of
from tilewise.advice.judge import Judge
from tilewise.advice.preferences import Preferences
from tilewise.advice.reasons import WORTH_A_TRY, a_chance, named
from tilewise.advice.traps import worst_trap
from tilewise.advice.verdicts import GOOD, Gap, Option
from tilewise.base.results import Result
from tilewise.base.wording import percent
from tilewise.game import Position
from tilewise.tiles.grouping import by_tiles

Cause = Literal["clue", "win_now", "win_by", "left", "risk", "length", "close", "illegal"]

_CLOSE = GOOD / 2
_FAIR_TRY = 0.1  # a chance of winning
_TELLING = 0.05  # a difference between two chances that a player would feel
_CLEARLY_FEWER = 0.9  # of the words that the played guess leaves
_LEAST_RISK = 0.002  # that is worth a sentence
_LEAST_PLAYED_OUT, _PLAY_OUT_EFFORT, _MOST_SEARCHED = 0.003, 0.05, 300


class Reason(Result):
    """Why a guess was not the best. The facts that its kind has no use for are None."""

    kind: Cause
    """`clue`: it could not be the answer. `win_now`, `win_by`: it wins less often, now or by a
    later guess. `left`: it leaves more likely words. `risk`: it loses more often. `length`: the
    game lasts longer. `close`: hardly any difference. `illegal`: it was not allowed."""
    text: str
    """The reason in one sentence."""
    yours: float | None = None
    """The played guess's figure: a chance, the mean of the words left, or of the guesses to go."""
    best: float | None = None
    """The same figure for the best guess."""
    turn: int | None = None
    """For `win_by`: the number of that later guess, where the opener is 1."""
    row: int | None = None
    """For `clue`: the row that gave it, from 0."""
    letter: str | None = None
    """For `clue`: the letter that it was about."""


@dataclass(frozen=True)
class Comparison:
    """A legal guess beside a better one."""

    position: Position
    wanted: Preferences
    played: Option
    best: Option
    gap: Gap

    def reason(self) -> Reason:
        """The first reason whose figures, as they are rounded, favour the best guess."""
        return next(filter(None, self._reasons()))

    def danger(self) -> str | None:
        """The trap behind the played guess's risk, if one can be named."""
        board, *others = self.position.open_boards
        word, past = self.played.value.word, self.wanted.past
        trap = None if others else worst_trap(board, word, weights_in(board, past))
        return trap and f"The trap that {self._yours} risked: {trap}."

    def unheeded(self) -> str | None:
        """A clue on which the guess wasted a tile, if the best guess wasted fewer."""
        yours, best = (
            {clue.letter: clue for clue in reversed(self._clues(option)) if clue.wasted}
            for option in (self.played, self.best)
        )
        if len(yours) <= len(best):
            return None
        clue = next(clue for letter, clue in yours.items() if letter not in best)
        if len(yours) > 1:
            return f"{len(yours)} letters were wasted. For one, {clue.text}."
        return f"A tile was wasted: {clue.text}."

    def _reasons(self) -> Iterator[Reason | None]:
        """First those that account for half of the difference, and then any that is true."""
        gap, yours, best = self.gap, self.played.effect, self.best.effect
        if gap.cost <= _CLOSE:
            yield self._close()
        half = max(gap.guesses, min(gap.cost, 1)) / 2
        if best.win_now - yours.win_now >= half or self.position.guesses_left == 1:
            yield self._clue() or self._win_now()
        if gap.risk_cost > gap.guesses:
            yield self._risk()
        next_guess = len(self.position.rows) + 2
        soon = self._win_by(next_guess, yours.win_next or 0, best.win_next or 0)
        sooner = (best.win_next or 0) - (yours.win_next or 0)
        if sooner >= max(half, _TELLING):
            yield soon
        if best.left <= _CLEARLY_FEWER * yours.left:
            yield self._left()
        if gap.cost <= GOOD:
            yield self._close()
        if sooner >= _TELLING:
            yield soon
        if len(self.position.open_boards) == 1:
            yield self._played_out()
        yield from (self._left(), self._risk(), soon, self._length(), self._clue(), self._win_now())
        yield self._length(surely=True)

    def _close(self) -> Reason:
        fair = self.played.effect.win_now >= _FAIR_TRY
        was = "was a fair try at the answer, and" if fair else "was"
        best = "the test word " * (fair and self.best.effect.win_now < WORTH_A_TRY) + self._best
        return Reason(kind="close", text=f"{self._yours} {was} about as good as {best}.")

    def _clue(self) -> Reason | None:
        clues = self._clues(self.played)
        if not clues or not self.best.effect.win_now:
            return None
        row, letter, shown, _ = clues[0]
        if any(it.word == self.played.value.word for it in self.position.rows):
            shown = "It had been tried already"
        text = (
            f"{shown}, so {self._yours} could not be the answer, "
            f"and it was time for a word that could, such as {self._best}."
        )
        return Reason(kind="clue", text=text, row=row, letter=letter)

    def _win_now(self) -> Reason | None:
        yours, best, word = (
            self.played.effect.win_now,
            self.best.effect.win_now,
            self.played.value.word,
        )
        if not _shows_more(best, yours):
            return None
        aside = ", a past answer" * (word in self.wanted.past)
        if word in self.position.others and not self.position.widened:
            aside = ", a rare word"
        what = "be the answer" if len(self.position.open_boards) == 1 else "win a board"
        text = (
            f"{self._best} was likelier to {what}: "
            f"{percent(best)}, against {percent(yours)} for {self._yours}{aside}."
        )
        return Reason(kind="win_now", text=text, yours=yours, best=best)

    def _win_by(self, turn: int, yours: float, best: float) -> Reason | None:
        if not _shows_more(best, yours) or turn > self.position.game.max_guesses:
            return None
        does = f"gives {a_chance(best)} of winning by guess {turn}"
        text = self._sentence("better", does, percent(yours))
        return Reason(kind="win_by", text=text, yours=yours, best=best, turn=turn)

    def _left(self) -> Reason | None:
        yours, best = self.played.effect.left, self.best.effect.left
        digits = 0 if yours >= 10 and best >= 2 else 1
        if round(best, digits) >= round(yours, digits):
            return None
        does = f"leaves {best:,.{digits}f} {noun_of(self.position)}s on average"
        text = self._sentence("better", does, f"{yours:,.{digits}f}")
        return Reason(kind="left", text=text, yours=yours, best=best)

    def _risk(self) -> Reason | None:
        yours, best = self.played.value.losing, self.best.value.losing
        if yours - best < _LEAST_RISK or not _shows_more(yours, best):
            return None
        text = self._sentence("safer", f"leaves {a_chance(best)} of losing", percent(yours))
        return Reason(kind="risk", text=text, yours=yours, best=best)

    def _length(self, *, surely: bool = False) -> Reason | None:
        yours, best = self.played.guesses, self.best.guesses
        if yours - best < _CLOSE and not surely:
            return None
        does = f"finishes in {best:.2f} guesses on average"
        text = self._sentence("quicker", does, f"{yours:.2f}")
        return Reason(kind="length", text=text, yours=yours, best=best)

    def _played_out(self) -> Reason | None:
        """A game that lasts longer on average is behind at some turn. This finds the clearest."""
        (board,) = self.position.open_boards
        hasty = replace(self.wanted, effort=min(self.wanted.effort, _PLAY_OUT_EFFORT))
        weights = weights_in(board, hasty.past)

        def reply(later: Position, words: list[str]) -> str:
            # So many words would take some hundreds of searches, and several seconds.
            if len(weights) > _MOST_SEARCHED:
                return max(words, key=weights.__getitem__)
            return Judge(later, hasty).shortlist(1).values[0].word

        total = math.fsum(weights.values())
        chances = {word: weight / total for word, weight in weights.items()}
        yours, best = (
            _wins(board, it.value.word, chances, reply) for it in (self.played, self.best)
        )

        def by(turn: int) -> tuple[float, float]:
            first, second = (sum(it.get(n, 0) for n in range(turn + 1)) for it in (yours, best))
            return min(first, 1), min(second, 1)

        turns = range(len(board.rows) + 2, board.game.max_guesses + 1)
        turn = max(turns, key=lambda turn: by(turn)[1] - by(turn)[0], default=0)
        return self._win_by(turn, *by(turn))

    def _sentence(self, merit: str, does: str, yours: str) -> str:
        merit = f"a little {merit}" if self.gap.cost <= GOOD else merit
        word, lead = self.played.value.word, f"{self._best} was {merit}: it"
        if self.best.effect.win_now < WORTH_A_TRY and self.played.effect.win_now >= _FAIR_TRY:
            lead = f"A test word was {merit} than a try at the answer: {self._best}"
        letters = [letter for letter in self.best.effect.split.letters if letter not in word]
        only = ", which yours did not" * (len(letters) < len(self.best.effect.split.letters))
        tests = f" tests {named(self.position, letters)}{only}, and" if letters else ""
        return f"{lead}{tests} {does}, against {yours} for {self._yours}."

    def _clues(self, option: Option) -> list[IgnoredClue]:
        """Of several open boards, a guess that suits one is bound to go against the others."""
        board, *others = self.position.open_boards
        return [] if others else ignored_clues(board, option.value.word)

    @property
    def _yours(self) -> str:
        return self.position.game.capitals(self.played.value.word)

    @property
    def _best(self) -> str:
        return self.position.game.capitals(self.best.value.word)


def _shows_more(chance: float, other: float) -> bool:
    first, second = (float(percent(it).strip("<>%")) for it in (chance, other))
    return first > second


def _wins(
    board: Position,
    guess: str,
    chances: Mapping[str, float],
    reply: Callable[[Position, list[str]], str],
) -> dict[int, float]:
    """The chance of winning at each turn. A group that is seldom met is simply guessed in order."""
    turn, wins = len(board.rows) + 1, Counter[int]()
    for words in by_tiles(guess, chances).values():
        shares = sorted((chances[word] for word in words), reverse=True)
        if len(words) > 2 and sum(shares) >= _LEAST_PLAYED_OUT and board.guesses_left > 1:
            later = board.play(guess, words[0])
            left = {word: chances[word] for word in words}
            wins.update(_wins(later, reply(later, words), left, reply))
        else:
            wins.update(dict(enumerate(shares, turn + (words != [guess]))))
    return dict(wins)
