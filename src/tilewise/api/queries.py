"""What requests have in common: their limits, and how they name a game and a position."""

from typing import Annotated, Any

from tilewise.api.catalogue import Catalogue
from tilewise.api.parameters import Query, Size, parameter, several
from tilewise.base.errors import LimitError, NoFitError
from tilewise.game import Game, Position, as_played
from tilewise.game.boards import boards_in
from tilewise.game.model import MOST_GUESSES
from tilewise.tiles.feedback import Row
from tilewise.tiles.notation import parse_rows
from tilewise.tiles.rules import MOST_BOARDS, mode_of
from tilewise.tiles.spelling import LONGEST_WORD, SHORTEST_WORD

MOST_ROWS = 12
"""On one board. Several boards and Absurdle may go on for as long as the library allows."""
MOST_WORDS = 6
MOST_SHOWN = 100
MOST_STRATEGIES = 4
LONGEST_SHARE = 4000

Name = Annotated[str, Size("A name", 100)]
Word = Annotated[str, Size("A word", 40, "crane")]
# Long enough for 32 boards, or for squares that a chat program has turned into their names.
RowText = Annotated[str, Size("A row", 500, "crane:bbybb")]
Words = tuple[Word, ...]


def charts() -> Any:
    """The parameter that asks for a result's charts."""
    return several("Add this chart, as Vega-Lite, under `charts`.", 5, "charts")


class GameQuery(Query):
    """A list and the rules."""

    words: Name | None = parameter(None, "A list's name, from `options`.", example="original")
    length: int | None = parameter(
        None, called="The word length", least=SHORTEST_WORD, most=LONGEST_WORD, example=5
    )
    hard: bool = parameter(False, "Greens stay, and yellows are reused.")
    strict: bool = parameter(False, "A guess must fit every row.")
    max_guesses: int | None = parameter(
        None,
        "Default: 5 more than the boards.",
        called="The number of guesses",
        least=1,
        most=MOST_GUESSES,
        example=6,
    )
    boards: int | None = parameter(
        None,
        "Default: as the first row has.",
        called="The number of boards",
        least=1,
        most=MOST_BOARDS,
        example=1,
    )
    absurdle: bool = parameter(False, "A host dodges every guess.")

    def rows(self) -> tuple[Row, ...]:
        """The rows in the request."""
        return ()

    def typed(self) -> Words:
        """The words in the request. Without `length`, they give it."""
        return tuple(row.word for row in self.rows())

    def game(self, catalogue: Catalogue) -> Game:
        """The game that the request names."""
        mode = mode_of(hard=self.hard, strict=self.strict)
        rows = self.rows()
        boards = self.boards or boards_in(rows)
        most = MOST_GUESSES if boards > 1 or self.absurdle else MOST_ROWS
        for count, things in ((len(rows), "rows"), (self.max_guesses or 0, "guesses")):
            if count > most:
                raise LimitError(f"This game can have at most {most} {things}, not {count}.")
        name, length = catalogue.choose(self.words, self.length, self.typed(), self.absurdle)
        return catalogue.game(name, length, mode, self.max_guesses, boards, self.absurdle)


class PositionQuery(GameQuery):
    """A game, and the rows played in it."""

    row: tuple[RowText, ...] = several(
        "A guess and its tiles: g, y, and b for grey.", MOST_GUESSES, "rows"
    )

    def rows(self) -> tuple[Row, ...]:
        """The rows as typed. One parameter may hold several."""
        return parse_rows(self.row)

    def position(self, catalogue: Catalogue) -> Position:
        """The position that the request names."""
        return catalogue.position(self.game(catalogue), *self.rows())

    def as_played(self, catalogue: Catalogue) -> Position:
        """The same, even if it was won with a word that the list lacks."""
        try:
            return self.position(catalogue)
        except NoFitError:
            return as_played(self.game(catalogue), self.rows())
