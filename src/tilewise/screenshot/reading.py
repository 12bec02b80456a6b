"""From a picture to its rows."""

from collections.abc import Callable

import numpy as np

from tilewise.base.doubts import warn
from tilewise.base.errors import InputError
from tilewise.base.files import StrPath
from tilewise.files import Origin, fetch
from tilewise.game import Game
from tilewise.screenshot.doubts import Reading
from tilewise.screenshot.files import decode
from tilewise.screenshot.settling import settle
from tilewise.screenshot.sights import see
from tilewise.tiles.feedback import Row


def read_screenshot(path: StrPath, game: Game | None = None) -> tuple[Row, ...]:
    """The finished rows in a picture of the game. Each doubt is a warning.

    The words of `game` settle unclear letters. By default they are the built-in ones of the
    board's length.
    """
    return read_file(path, lambda length: game or Game(length=length))[1]


def read_file(
    origin: Origin, game_for: Callable[[int | None], Game], *, whole: bool = False
) -> tuple[Game, tuple[Row, ...]]:
    """The same, where the game depends on the length of the rows, if the picture has any.

    With `whole`, a picture that hides a row is refused, since it would pass for a shorter game.
    """
    sight = see(decode(fetch(origin)))
    game = game_for(sight.length)
    rows, doubts = settle(sight, game.lexicon)
    if whole and (hidden := [str(doubt) for doubt in doubts if doubt.kind == "left-out"]):
        words = " ".join(row.word for row in rows) or "nothing"
        raise InputError(
            f"{' '.join(hidden)} The rest reads {words}. Type all the guesses instead."
        )
    for doubt in doubts:
        warn(str(doubt))
    return game, rows


def read_pixels(pixels: np.ndarray, game: Game | None = None) -> Reading:
    """The rows and doubts in an array of bytes, by line, column and RGB or RGBA channel."""
    sight = see(pixels)
    return settle(sight, (game or Game(length=sight.length)).lexicon)
