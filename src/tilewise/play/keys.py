"""What the rows have shown about each letter."""

from collections.abc import Iterable

from tilewise.feedback import GREEN, GREY, YELLOW, Row


def key_tiles(rows: Iterable[Row]) -> dict[str, str]:
    """The best tile that each letter played has had, which is the colour of its key."""
    seen = [pair for row in rows for pair in zip(*row, strict=True)]
    return {letter: tile for kind in (GREY, YELLOW, GREEN) for letter, tile in seen if tile == kind}
