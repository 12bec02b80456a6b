"""Absurdle's host, who has no answer in mind and gives away as little as it can."""

from collections import Counter
from collections.abc import Iterable

from tilewise.tiles.feedback import GREEN, GREY, YELLOW, colour

_COLDEST_FIRST = GREY + YELLOW + GREEN


def warmth(tiles: str) -> tuple[int, ...]:
    """A sort key. Of equally large groups, the host keeps the one whose tiles come first by it."""
    return tiles.count(GREEN), tiles.count(YELLOW), *map(_COLDEST_FIRST.index, tiles)


def host_tiles(guess: str, words: Iterable[str]) -> str:
    """The tiles that keep the most of these words possible."""
    sizes = Counter(colour(guess, word) for word in words)
    return min(sizes, key=lambda tiles: (-sizes[tiles], warmth(tiles)))
