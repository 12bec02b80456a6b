"""The routes that read a game from what a player pastes."""

from dataclasses import dataclass
from typing import Annotated

from tilewise.api.catalogue import Catalogue
from tilewise.api.parameters import Query, Size
from tilewise.api.queries import LONGEST_SHARE, MOST_ROWS
from tilewise.api.routing import route
from tilewise.base.errors import LimitError
from tilewise.base.results import Result
from tilewise.tiles.notation import has_squares, parse_rows, parse_share


class PasteQuery(Query):
    """Some pasted text."""

    text: Annotated[
        str, Size("The text", LONGEST_SHARE, "Wordle 1,234 2/6*\n🟨🟩⬛🟩⬛\n🟩🟩🟩🟩🟩")
    ]


@dataclass(frozen=True)
class Pasted(Result):
    """Rows of tiles, their words if the text has them, and whether a star marked hard mode."""

    tiles: tuple[str, ...]
    words: tuple[str, ...]
    hard: bool


@route("quick")
def paste(catalogue: Catalogue, query: PasteQuery) -> Pasted:
    """Read a game's share text, or typed rows such as `crane=..y..`."""
    if has_squares(query.text):
        share = parse_share(query.text)
        pasted = Pasted(share.tiles, share.words, share.hard)
    else:
        rows = parse_rows([query.text])
        pasted = Pasted(tuple(row.tiles for row in rows), tuple(row.word for row in rows), False)
    if len(pasted.tiles) > MOST_ROWS:
        raise LimitError(f"The text has {len(pasted.tiles)} rows, and the limit is {MOST_ROWS}.")
    return pasted
