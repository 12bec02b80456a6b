"""The routes that read a game from what a player pastes: its share text, or a picture."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated

from tilewise.api.catalogue import Catalogue
from tilewise.api.parameters import Query, Size, parameter
from tilewise.api.queries import LONGEST_SHARE, MOST_ROWS, GameQuery
from tilewise.api.routing import route
from tilewise.base.errors import InputError, LimitError, RowError
from tilewise.base.results import Result
from tilewise.game.model import MOST_GUESSES
from tilewise.tiles.feedback import BETWEEN_BOARDS, Row
from tilewise.tiles.notation import has_squares, is_share_header, parse_rows, parse_share

_MOST_PIXELS = 1_000_000
_CHANNELS = 4


class PasteQuery(Query):
    """Some pasted text."""

    text: Annotated[
        str, Size("The text", LONGEST_SHARE, "Wordle 1,234 2/6*\n🟨🟩⬛🟩⬛\n🟩🟩🟩🟩🟩")
    ]


class Pasted(Result):
    """Rows of tiles, whether a star marked hard mode, and the words and date if they are given."""

    tiles: tuple[str, ...]
    words: tuple[str, ...]
    hard: bool
    date: str | None = None
    archive: bool = False
    """Whether its heading says that it is an earlier day's puzzle, played later."""


@route("quick")
def paste(catalogue: Catalogue, query: PasteQuery) -> Pasted:
    """Read a game's share text, or typed rows such as `crane=..y..`."""
    if has_squares(query.text) or ("=" not in query.text and is_share_header(query.text)):
        share = parse_share(query.text)
        day = share.day.isoformat() if share.day else None
        pasted = Pasted(
            tiles=share.tiles, words=share.words, hard=share.hard, date=day, archive=share.archive
        )
    else:
        try:
            rows = parse_rows([query.text])
        except RowError:
            raise RowError(
                "This is not a game's share text, which has rows of squares such as 🟨🟩⬛🟩⬛."
            ) from None
        pasted = Pasted(
            tiles=tuple(row.tiles for row in rows),
            words=tuple(row.word for row in rows),
            hard=False,
        )
    most = MOST_GUESSES if any(BETWEEN_BOARDS in tiles for tiles in pasted.tiles) else MOST_ROWS
    if len(pasted.tiles) > most:
        raise LimitError(f"The text has {len(pasted.tiles)} rows, and the limit is {most}.")
    return pasted


class ScreenshotQuery(GameQuery):
    """A picture that is already decoded."""

    width: int = parameter(called="The picture's width", least=1, most=_MOST_PIXELS, example=1)
    data: Annotated[bytes, Size("The picture", _CHANNELS * _MOST_PIXELS)]


@dataclass(frozen=True)
class ReadRow:
    """One reading of a row."""

    word: str
    tiles: str


@dataclass(frozen=True)
class Doubtful:
    """Something to confirm: a row that was read, one that was left out, or the whole picture."""

    row: int | None
    """The index among `rows` of the row in doubt, if it was read."""
    line: int | None
    """Its place on the board, from 0. With no `row`, the row of that place is missing."""
    columns: tuple[int, ...]
    """The tiles in doubt."""
    others: tuple[ReadRow, ...]
    """The row's other readings, likeliest first."""
    text: str
    """A sentence for the player."""


class Screenshot(Result):
    """The finished rows in a picture, and the doubts about them."""

    rows: tuple[ReadRow, ...]
    doubts: tuple[Doubtful, ...]


@route("search")
def screenshot(catalogue: Catalogue, query: ScreenshotQuery) -> Screenshot:
    """Read a picture of a game. The body is its pixels: red, green, blue and alpha bytes."""
    import numpy as np

    from tilewise.screenshot.settling import settle
    from tilewise.screenshot.sights import see

    if not query.data or len(query.data) % (query.width * _CHANNELS):
        raise InputError(f"The pixels do not make a picture that is {query.width:,} wide.")
    sight = see(np.frombuffer(query.data, np.uint8).reshape(-1, query.width, _CHANNELS))
    game = query.game(catalogue)
    if sight.length not in (None, game.lexicon.length):
        game = GameQuery(length=sight.length).game(catalogue)
    rows, doubts = settle(sight, game.lexicon)
    # The page draws the other readings as tiles, so the sentence leaves them out.
    return Screenshot(
        rows=_read(rows),
        doubts=tuple(
            Doubtful(it.row, it.line, it.columns, _read(it.others), str(it._replace(others=())))
            for it in doubts
        ),
    )


def _read(rows: Iterable[Row]) -> tuple[ReadRow, ...]:
    return tuple(ReadRow(*row) for row in rows)
