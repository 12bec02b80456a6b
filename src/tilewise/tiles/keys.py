"""Tiles as a screen shows them: on the keys of a keyboard, and as squares to share."""

from collections.abc import Iterable

from tilewise.tiles.feedback import GREEN, GREY, YELLOW, Row

SQUARES = {GREEN: "🟩", YELLOW: "🟨", GREY: "⬛"}


def key_tiles(rows: Iterable[Row]) -> dict[str, str]:
    """The best tile that each letter played has had, which is the colour of its key."""
    seen = [pair for row in rows for pair in zip(*row, strict=True)]
    return {letter: tile for kind in (GREY, YELLOW, GREEN) for letter, tile in seen if tile == kind}
