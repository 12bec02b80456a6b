"""How a guess divides the words that are left: the facts behind a reason or a verdict."""

import math
from collections import defaultdict
from collections.abc import Mapping
from itertools import accumulate
from typing import Any

from tilewise.base.lazy import cached_property
from tilewise.base.results import Result
from tilewise.tiles.feedback import colour
from tilewise.tiles.grouping import by_tiles

TOP_SCORE = 99


class Split(Result):
    """The groups that a guess makes of the words that have a chance."""

    letters: tuple[str, ...]
    """Those of its letters that some of the words have and some lack."""
    groups: int
    largest: int
    typical: int
    """The size that its group stays within in half of all games."""


class Division:
    """The words that have a chance, by the tiles that they give a guess."""

    def __init__(self, guess: str, weights: Mapping[str, float]) -> None:
        self._guess, self._weights = guess, weights
        self.by_tiles = by_tiles(guess, weights)

    @property
    def win_chance(self) -> float:
        """The chance that the guess is the answer."""
        return self._chances.get(colour(self._guess, self._guess), 0.0)

    @property
    def split(self) -> Split:
        """The groups in a few figures."""
        guess = self._guess
        samples = [words[0] for words in self.by_tiles.values()]
        letters = [
            letter
            for letter in dict.fromkeys(guess)
            if len({min(word.count(letter), guess.count(letter)) for word in samples}) > 1
        ]
        sizes = sorted((len(self.by_tiles[tiles]), it) for tiles, it in self._chances.items())
        within = accumulate(chance for _, chance in sizes)
        typical = next(size for (size, _), it in zip(sizes, within, strict=True) if it >= 0.5)
        return Split(
            letters=tuple(letters), groups=len(sizes), largest=sizes[-1][0], typical=typical
        )

    def luck_scores(self) -> dict[str, int]:
        """For each row of tiles, from 0 to 99: how often the tiles leave more in doubt.

        Tiles that leave as much count half, so that an even chance of anything scores 50.
        """
        doubts = {tiles: self._doubt(words) for tiles, words in self.by_tiles.items()}
        by_doubt: dict[float, float] = defaultdict(float)
        for tiles, doubt in doubts.items():
            by_doubt[doubt] += self._chances[tiles]
        scores, worse = {}, 0.0
        for doubt in sorted(by_doubt, reverse=True):
            scores[doubt] = min(TOP_SCORE, round(100 * (worse + by_doubt[doubt] / 2)))
            worse += by_doubt[doubt]
        return {tiles: scores[doubt] for tiles, doubt in doubts.items()}

    def _doubt(self, words: list[str]) -> float:
        """The bits that are still unknown. A win leaves less than none."""
        if words == [self._guess]:
            return -1
        weights = [self._weights[word] for word in words]
        total = math.fsum(weights)
        return round(math.fsum(w / total * (math.log2(total) - math.log2(w)) for w in weights), 9)

    @cached_property
    def _chances(self) -> dict[str, float]:
        total = math.fsum(self._weights.values())
        return {
            tiles: math.fsum(map(self._weights.__getitem__, words)) / total
            for tiles, words in self.by_tiles.items()
        }


def flat_row(result: Result) -> dict[str, Any]:
    """A result as a row of a table, in which each figure of a split has its own column."""
    row: dict[str, Any] = {}
    for name, value in result.to_dict().items():
        nested = isinstance(value, dict)
        row |= {f"{name}_{key}": it for key, it in value.items()} if nested else {name: value}
    return row
