"""Where advice comes from: what is stored, then the exact search, then the weighted look-ahead.

The engine is imported only on demand, so that stored advice does not wait for Numba.
"""

import math
from collections.abc import Collection, Mapping
from contextlib import suppress
from typing import TYPE_CHECKING

from tilewise.advice import live_openers
from tilewise.base.lazy import cached_property
from tilewise.engine.values import MOST_TO_PROVE, Place, Shortlist, Value
from tilewise.game import Position
from tilewise.proof import book

if TYPE_CHECKING:
    from tilewise.engine.exact.search import Search
    from tilewise.engine.node import Node
    from tilewise.engine.weighted.lookahead import Lookahead

_NOTHING = Shortlist((), optimal=False, complete=False)


class Counsel:
    """The guesses of one position, for answers with these weights.

    `effort` is a multiple of the ordinary budget, and may be infinite. `tries` are the words,
    legal or not, whose `value` may be asked for.
    """

    def __init__(
        self,
        position: Position,
        weights: Mapping[str, float],
        effort: float = 1.0,
        threads: int | None = None,
        tries: Collection[str] = (),
    ) -> None:
        self._position, self._weights = position, weights
        self._effort, self._threads, self._tries = effort, threads, tries
        equal = not position.game.lexicon.weights and len(set(weights.values())) == 1
        self._book = book.lookup(position) if equal and not position.widened else None
        small = len(weights) <= MOST_TO_PROVE * effort
        self._provable = equal and small and position.guesses_left > 0

    def shortlist(
        self, top: int, among: Collection[str] | None = None, best: Value | None = None
    ) -> Shortlist:
        """The `top` best guesses, of all or `among` some words, which `best` is known to lead."""
        known = self._stored
        if among is not None:
            known = known._replace(values=tuple(v for v in known.values if v.word in among))
        if len(known.values) >= top or len(self._weights) == 1:
            return known._replace(values=known.values[:top])
        if self._provable and among is None:
            searched = self._searched(top, known)
            if searched.complete:
                return searched
            if searched.optimal or self._beats_lookahead(searched):
                known = searched
        if best and not known.values:
            known = Shortlist((best,), optimal=True, complete=False)
        return _filled(known, self._lookahead.shortlist(top, among), top)

    def value(self, word: str) -> Value:
        """What one of the `tries` is worth."""
        if word in self._stored_values:
            return self._stored_values[word]
        if self._provable:
            from tilewise.engine.exact.search import OutOfBudgetError

            with suppress(OutOfBudgetError):
                if total := self._new_search().total(word):
                    return self._exactly(word, total)
        return self._lookahead.value(word)

    def place(self, value: Value) -> Place:
        """A legal word's place among all legal guesses."""
        known = self._stored
        if value in known.values:
            better = sum(other.priced < value.priced for other in known.values)
            return Place(better + 1, known.optimal)
        if self._provable and value.exact and not value.losing:
            from tilewise.engine.exact.search import OutOfBudgetError

            with suppress(OutOfBudgetError):
                search, total = self._new_search(), round(value.guesses * len(self._weights))
                return Place(len(search.totals(search.by_promise(), total)) + 1, exact=True)
        return self._lookahead.place(value.word)

    @cached_property
    def _stored(self) -> Shortlist:
        """The best guesses, as far as they are known without a search."""
        position, booked = self._position, self._book
        if len(self._weights) == 1:
            (word,) = self._weights
            lost = not position.guesses_left and not position.won
            return Shortlist((Value(word, 1.0, float(lost), True),), optimal=True, complete=True)
        if position.rows:
            line = booked.best(position) if booked else None
            return Shortlist((self._exactly(*line),), True, complete=False) if line else _NOTHING
        if booked and (booked.proven or self._effort < math.inf):
            values = tuple(self._exactly(*line) for line in booked.ranking)
            return Shortlist(values, booked.proven, booked.proven)
        if self._effort < math.inf:
            return _NOTHING._replace(values=live_openers.lookup(position.game, self._weights))
        return _NOTHING

    @cached_property
    def _stored_values(self) -> dict[str, Value]:
        totals = self._book.totals if self._book and not self._position.rows else {}
        popular = [self._exactly(word, total) for word, total in totals.items() if total]
        return {value.word: value for value in (*popular, *self._stored.values)}

    def _searched(self, top: int, known: Shortlist) -> Shortlist:
        """The first guess is proved before the others, so that they cannot use up its budget."""
        search = self._new_search()
        for count in sorted({1, top} - {len(known.values)}):
            totals, proven = search.best(count)
            values = tuple(self._exactly(*line) for line in totals)
            if not proven:
                return known if known.values else _NOTHING._replace(values=values)
            if not values:
                return _NOTHING
            # Guesses that may lose have no total, so the look-ahead may have to fill the list.
            full = len(values) in (top, len(search.by_promise()))
            known = Shortlist(values, optimal=True, complete=full)
        return known

    def _beats_lookahead(self, unproved: Shortlist) -> bool:
        """Whether what the exact search had found when its budget ended is the better advice."""
        rival = self._lookahead.shortlist(1)
        if rival.optimal or not unproved.values:
            return False
        return bool(rival.values[0].losing) or unproved.values[0].guesses <= rival.values[0].guesses

    def _exactly(self, word: str, total: int) -> Value:
        return Value(word, total / len(self._weights), 0.0, exact=True)

    def _new_search(self) -> "Search":
        from tilewise.engine.exact.search import ORDINARY_BUDGET, Search

        budget = math.ceil(self._effort * ORDINARY_BUDGET) if self._effort < math.inf else None
        return Search(self._node, threads=self._threads, budget=budget)

    @cached_property
    def _node(self) -> "Node":
        from tilewise.engine.node import Node

        return Node.of(self._position, self._weights)

    @cached_property
    def _lookahead(self) -> "Lookahead":
        from tilewise.engine.weighted.lookahead import Lookahead

        return Lookahead(self._node, self._weights, effort=self._effort, extras=self._tries)


def _filled(known: Shortlist, found: Shortlist, top: int) -> Shortlist:
    """What is known, followed by what the look-ahead found besides."""
    if not known.values:
        return found
    words = {value.word for value in known.values}
    values = known.values + tuple(value for value in found.values if value.word not in words)
    return Shortlist(values[:top], known.optimal, known.optimal and found.complete)
