"""The one judge of a position, which advice, hints and reviews all ask.

It answers from what is stored where it can, and otherwise from the searches. Those are imported
only on demand, so that stored advice does not wait for the engine.
"""

import math
from collections.abc import Collection, Mapping
from typing import TYPE_CHECKING

from tilewise.advice import openers
from tilewise.advice.chances import weights_in
from tilewise.advice.preferences import Preferences, least_chance
from tilewise.base.lazy import cached_property
from tilewise.engine.values import Shortlist, Standing, Value
from tilewise.game import Position
from tilewise.lexicon.vocabulary import vocabulary
from tilewise.proof import book

if TYPE_CHECKING:
    from tilewise.advice.searches import Searches


class Judge:
    """The guesses of one position, for a player with these preferences.

    `tries` are the words, legal or not, whose `value` may be asked for. The best guess depends
    neither on them nor on the threads, so every caller gets the same one.
    """

    def __init__(
        self, position: Position, preferences: Preferences, tries: Collection[str] = ()
    ) -> None:
        self.position, self.preferences, self._tries = position, preferences, tries
        self.weights = weights_in(position, preferences.past)

    def shortlist(self, top: int) -> Shortlist:
        """The `top` best guesses."""
        if len(self.weights) == 1:
            (word,) = self.weights
            lost = not self.position.guesses_left and not self.position.won
            return Shortlist((Value(word, 1.0, float(lost), True),), optimal=True, complete=True)
        if self.position.guesses_left == 1:
            return self._searches.likeliest(top)
        if self.position.rows:
            return self._searches.shortlist(top, booked=self._booked_reply())
        known = self.stored_openers
        if len(known.values) >= top:
            return known._replace(values=known.values[:top])
        if self._table and not known.values:
            return self._searches.shortlist(top, among=self._table.words)
        return self._searches.shortlist(top, known)

    def value(self, word: str) -> Value:
        """What one of the `tries` is worth."""
        if not self.position.rows and self._book and (total := self._book.totals.get(word)):
            return self._exactly(word, total)
        for value in self.stored_openers.values:
            if value.word == word:
                return value
        if self._table and self.stored_openers.values:
            return self._table.value(word, self._changed_weights)
        return self._searches.value(word)

    def standing(self, value: Value) -> Standing:
        """A legal word's place among the guesses that could be advised."""
        known, loss_cost = self.stored_openers, self.preferences.loss_cost
        if value in known.values:
            better = sum(other.order(loss_cost) < value.order(loss_cost) for other in known.values)
            return Standing(better + 1, known.optimal)
        return self._searches.standing(value)

    def advises(self, word: str) -> bool:
        """Whether the word is of the vocabulary here, or likely enough to need not be."""
        needed = least_chance(word, self.position.game.lexicon, self.preferences.familiar)
        return not needed or self.weights.get(word, 0) >= needed * math.fsum(self.weights.values())

    @cached_property
    def stored_openers(self) -> Shortlist:
        """The best first guesses, as far as they are known without a search."""
        booked, table = self._book, self._table
        if (
            booked
            and not self.position.rows
            and (booked.proven or self.preferences.effort < math.inf)
        ):
            known = vocabulary(self.position.game.lexicon)
            lines = sorted(
                (line for line in booked.ranking if self.advises(line.guess)),
                key=lambda it: (it.total, it.guess not in self.weights, known.obscurity(it.guess)),
            )
            return Shortlist(tuple(self._exactly(*it) for it in lines), *[booked.proven] * 2)
        if table and table.loss_cost == self.preferences.loss_cost:
            return Shortlist(table.ranked(self._changed_weights))
        return Shortlist()

    def _booked_reply(self) -> Value | None:
        line = self._book.best(self.position) if self._book else None
        return self._exactly(*line) if line and self.advises(line.guess) else None

    def _exactly(self, word: str, total: int) -> Value:
        return Value(word, total / len(self.weights), 0.0, exact=True)

    @cached_property
    def _book(self) -> book.Book | None:
        """It holds for equally likely answers, any word, and no risk at all."""
        position, wanted = self.position, self.preferences
        plain = not (wanted.familiar or position.game.lexicon.weights or position.widened)
        equal = plain and len(set(self.weights.values())) == 1
        return book.lookup(position) if equal and wanted.loss_cost == math.inf else None

    @cached_property
    def _table(self) -> openers.StoredOpeners | None:
        if self.position.rows or self._book or self.preferences.effort == math.inf:
            return None
        return openers.lookup(self.position.game, self.preferences.familiar)

    @property
    def _changed_weights(self) -> Mapping[str, float] | None:
        """The weights, if they are not those for which the openers were stored."""
        usual = self._table and self._table.game.lexicon == self.position.game.lexicon
        return None if usual and not self.preferences.past else self.weights

    @cached_property
    def _searches(self) -> "Searches":
        from tilewise.advice.searches import Searches

        return Searches.of(self.position, self.weights, self.preferences, self._tries)
