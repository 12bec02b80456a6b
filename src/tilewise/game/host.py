"""Absurdle's host, who has no answer in mind and gives away as little as it can."""

from collections.abc import Collection

from tilewise.tiles.feedback import GREEN, GREY, YELLOW
from tilewise.tiles.grouping import by_tiles

_COLDEST_FIRST = GREY + YELLOW + GREEN


def warmth(tiles: str) -> tuple[int, ...]:
    """A sort key. Of equally large groups, the host keeps the one whose tiles come first by it."""
    return tiles.count(GREEN), tiles.count(YELLOW), *map(_COLDEST_FIRST.index, tiles)


def host_tiles(guess: str, words: Collection[str]) -> str:
    """The tiles that keep the most of these words possible."""
    groups = by_tiles(guess, words)
    return min(groups, key=lambda tiles: (-len(groups[tiles]), warmth(tiles)))
