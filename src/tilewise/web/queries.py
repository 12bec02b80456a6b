"""What requests have in common: their limits, and how they name a game and a position."""

from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field

from tilewise.base.errors import LimitError
from tilewise.game import Game, Position
from tilewise.tiles.feedback import Row
from tilewise.tiles.notation import parse_rows
from tilewise.tiles.rules import Mode
from tilewise.tiles.spelling import LONGEST_WORD, SHORTEST_WORD, tidy
from tilewise.web.shelf import Shelf

MOST_ROWS = 12
MOST_WORDS = 6
MOST_SHOWN = 100
MOST_STRATEGIES = 4
LONGEST_SHARE = 2000

Name = Annotated[str, Field(max_length=100)]
Word = Annotated[str, Field(max_length=40, examples=["crane"])]
# Long enough for eleven squares that a chat program has turned into their names.
RowText = Annotated[str, Field(max_length=300, examples=["crane:bbybb"])]
Words = tuple[Word, ...]


def several(description: str, most: int = MOST_WORDS, **options: Any) -> Any:
    """A parameter that may be repeated, or left out."""
    return Field((), max_length=most, description=description, **options)


def charts() -> Any:
    """The parameter that asks for a result's charts."""
    return several("Add this chart, as Vega-Lite, under `charts`.", 5)


class Query(BaseModel):
    """A request's parameters. Equal queries get equal answers, so a query is its own cache key."""

    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)


class GameQuery(Query):
    """A list and the rules."""

    words: Name | None = Field(
        None, description="A list's name, from `options`.", examples=["original"]
    )
    length: int | None = Field(None, ge=SHORTEST_WORD, le=LONGEST_WORD, examples=[5])
    hard: bool = Field(False, description="Greens stay, and yellows are reused.")
    strict: bool = Field(False, description="A guess must fit every row.")
    max_guesses: int = Field(6, ge=1, le=MOST_ROWS)

    def typed(self) -> Words:
        """The words in the request. Without `length`, the first of them gives it."""
        return ()

    def game(self, shelf: Shelf) -> Game:
        """The game that the request names."""
        mode: Mode = "strict" if self.strict else "hard" if self.hard else "normal"
        typed_length = next((len(tidy(word)) for word in self.typed()), None)
        name, length = shelf.choose(self.words, self.length or typed_length)
        return shelf.game(name, length, mode, self.max_guesses)


class PositionQuery(GameQuery):
    """A game, and the rows played in it."""

    row: tuple[RowText, ...] = several("A guess and its tiles: g, y, and b for grey.", MOST_ROWS)

    def rows(self) -> tuple[Row, ...]:
        """The rows as typed. One parameter may hold several."""
        rows = parse_rows(self.row)
        if len(rows) > MOST_ROWS:
            raise LimitError(f"A request can have at most {MOST_ROWS} rows, not {len(rows)}.")
        return rows

    def typed(self) -> Words:
        return tuple(row.word for row in self.rows())

    def position(self, shelf: Shelf) -> Position:
        """The position that the request names."""
        return shelf.position(self.game(shelf), *self.rows())
