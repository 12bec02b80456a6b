"""What a sweep knows so far, and what it should find out next."""

import heapq
from collections.abc import Callable, Iterable, Iterator, Sequence
from math import ceil, inf, sqrt
from typing import NamedTuple

from tilewise.base import progress
from tilewise.base.wording import counted

PROMISING_WORDS = 500
_SMALLEST_BULK = 64
_PLACES_FOR_ONE_MORE_WORD = 25
_SCOUTED_FOR_EACH_PLACE = 50
# On the Wordle lists, place N is within about 0.15% times the root of N of the best total.
_HOPED_SPREAD = 0.002


class Piece(NamedTuple):
    """Some openers whose totals are wanted, but only if they are under `below`."""

    words: tuple[str, ...]
    below: int | None


class Finding(NamedTuple):
    """A finished piece. Its other words cost `below` or more, or cannot win in time."""

    piece: Piece
    totals: dict[str, int]


class Standings:
    """Findings about `words`, which are in order of promise.

    A finding is a fact about its words, true whatever else is known. So findings may come in any
    order, twice, or from a run with another `top`, and the leaders come out the same.
    """

    def __init__(self, words: Sequence[str], top: int, findings: Iterable[Finding] = ()) -> None:
        self.pieces_at_once = 1
        self._words, self._top = words, top
        self._totals: dict[str, int] = {}
        self._at_least = dict.fromkeys(words, 0)
        self._losers: set[str] = set()
        self._out: set[str] = set()  # handed out, and not yet back
        self._waiting: dict[str, float] = {}
        for finding in findings:
            self.add(finding)
        # For the progress line: the time that a word takes falls steeply with its place.
        costs, limit = {word: place**-0.7 for place, word in enumerate(words, 1)}, self.limit
        self._waiting = {word: cost for word, cost in costs.items() if self._is_open(word, limit)}
        self._work = sum(costs.values())

    def add(self, finding: Finding) -> None:
        """Take in a finished piece."""
        words, below = finding.piece
        self._out.difference_update(words)
        for word in filter(self._at_least.__contains__, words):
            self._waiting.pop(word, None)
            if word in finding.totals:
                self._totals[word] = finding.totals[word]
            elif below is None:
                self._losers.add(word)
            else:
                self._at_least[word] = max(self._at_least[word], below)

    @property
    def limit(self) -> int | None:
        """What a total must be under to matter. It never rises.

        It is one over the last place, so that a word which ties is costed whenever it comes up.
        """
        if len(self._totals) < self._top:
            return None
        return heapq.nsmallest(self._top, self._totals.values())[-1] + 1

    def leaders(self) -> dict[str, int]:
        """The totals of the best words so far, with all that tie for the last place."""
        limit = self.limit or inf
        return {word: total for word, total in self._totals.items() if total < limit}

    def _is_open(self, word: str, limit: int | None) -> bool:
        settled = word in self._totals or word in self._losers
        return not settled and self._at_least[word] < (limit or inf)

    def pieces(self, smallest: int) -> Iterator[Piece | None]:
        """The work left, each piece with the limit of the moment. None: wait for a finding.

        Without a limit a poor word is very slow. So the first pass fills the places under a limit
        that is only hoped for, and a later one goes back to a word if that hope was too low.
        """
        scouted = self._words[: _SCOUTED_FOR_EACH_PLACE * self._top]
        yield from self._pass(scouted, smallest, lambda: self.limit or self._hope())
        yield from self._pass(self._words, smallest, lambda: self.limit)
        while self._out:
            yield None
        yield from self._pass(scouted, smallest, lambda: self.limit)

    def _hope(self) -> int | None:
        if not self._totals:
            return None
        return ceil(min(self._totals.values()) * (1 + _HOPED_SPREAD * sqrt(self._top))) + 1

    def _pass(
        self, words: Sequence[str], smallest: int, limit: Callable[[], int | None]
    ) -> Iterator[Piece | None]:
        for run in self._runs(words, smallest):
            # A large cluster would take every word before the first finding gave it a limit.
            while (below := limit()) is None and len(self._out) >= self._places_to_try_for:
                yield None
            if unsettled := [w for w in run if w not in self._out and self._is_open(w, below)]:
                self._out.update(unsettled)
                yield Piece(tuple(unsettled), below)

    def _runs(self, words: Sequence[str], smallest: int) -> Iterator[Sequence[str]]:
        """Promising words are slow and tighten the limit, so runs of words start short.

        The rest are refuted faster in bulk, but every worker should get a few pieces of them.
        """
        start = 0
        while start < len(words):
            size = 1 + start // _PLACES_FOR_ONE_MORE_WORD
            if start >= PROMISING_WORDS:
                size = min(start, max(_SMALLEST_BULK, len(words) // (4 * self.pieces_at_once)))
            size = max(size, smallest)
            yield words[start : start + size]
            start += size

    @property
    def _places_to_try_for(self) -> int:
        """The empty places, and one more for each word that proved unable to win in time."""
        return self._top - len(self._totals) + len(self._losers)

    def report(self) -> None:
        """Say roughly what share of the work is finished."""
        share = 1 - sum(self._waiting.values()) / self._work if self._work else 1
        progress.report(f"Ranking {counted(len(self._words), 'opener')}", share)
