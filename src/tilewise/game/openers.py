"""Fixed openers: the one rule for when they are played, in proofs and in played games alike."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from tilewise.base.numbers import whole
from tilewise.game import Position
from tilewise.game.arguments import typed_words
from tilewise.game.model import warn_if_illegal
from tilewise.tiles import rules
from tilewise.tiles.feedback import Row

MOST_OPENERS = 30


class Openers(NamedTuple):
    """Words to play in order, after `rows`.

    The first is always played. Each later one is played unless it breaks the mode, and then the
    rest are dropped too. A word that the list lacks is treated like any other, with a warning.
    """

    words: tuple[str, ...]
    mode: rules.Mode = "normal"
    rows: tuple[Row, ...] = ()

    @classmethod
    def of(cls, start: Position, typed: Iterable[str]) -> "Openers":
        """The openers as a user gave them. Warns of those that will be played though illegal."""
        words = typed_words(start, typed)
        if words:
            whole(len(words), "openers", MOST_OPENERS)
        warn_if_illegal(start, words[:1])
        warn_if_illegal(start.game.start, words[1:])
        return cls(words, start.game.mode, start.rows)

    def after(self, played: Sequence[Row]) -> str | None:
        """The opener to play after these further rows, or None where the choice is free."""
        return None if self.forbidden(played) else self._due(played)

    def forbidden(self, played: Sequence[Row]) -> bool:
        """Whether the mode ends the openers just here."""
        word = self._due(played)
        return bool(word and played and rules.violation(word, (*self.rows, *played), self.mode))

    def _due(self, played: Sequence[Row]) -> str | None:
        turn = len(played)
        on_course = turn < len(self.words) and tuple(r.word for r in played) == self.words[:turn]
        return self.words[turn] if on_course else None
