"""The check of a position, which is all that the page needs to draw a board."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from tilewise.api.catalogue import Catalogue
from tilewise.api.queries import PositionQuery
from tilewise.api.routing import route
from tilewise.base.errors import Correction, NoFitError
from tilewise.base.results import Result
from tilewise.game import Game, Position, positions_along
from tilewise.game.boards import tiles_by_board
from tilewise.tiles.feedback import Row, colour
from tilewise.tiles.keys import key_tiles
from tilewise.tiles.rules import Mode


@dataclass(frozen=True)
class GameFacts:
    """A list and the rules, with every default filled in."""

    words: str
    title: str
    length: int
    mode: Mode
    max_guesses: int
    capitals: Mapping[str, str]
    """Each letter of the list, and its capital."""
    boards: int


@dataclass(frozen=True)
class CheckedRow:
    """A row, how many words fit after it, and anything that is wrong with it."""

    word: str
    tiles: str
    won: bool
    remaining: int | None
    clash: bool
    warning: str | None
    listed: bool
    """Whether the list has the word."""


@dataclass(frozen=True)
class CheckedBoard:
    """One of the game's boards."""

    remaining: int
    won: bool


@dataclass(frozen=True)
class Board(Result):
    """A position as a player sees it. `problem` says why no word fits, when none does."""

    game: GameFacts
    rows: tuple[CheckedRow, ...]
    keys: Mapping[str, str]
    remaining: int
    others: int
    """How many more allowed words fit."""
    widened: bool
    won: bool
    guesses_left: int
    problem: str | None
    corrections: tuple[Correction, ...]
    boards: tuple[CheckedBoard, ...]


@route("quick")
def position(catalogue: Catalogue, query: PositionQuery) -> Board:
    """Check some rows. Here rows that clash are a finding, and not an error."""
    try:
        return board_of(catalogue, as_played(catalogue, query))
    except NoFitError as clash:
        return board_of(catalogue, _unchecked(catalogue, query), clash)


def as_played(catalogue: Catalogue, query: PositionQuery) -> Position:
    """The request's position, even if it was won with a word that the list lacks."""
    try:
        return query.position(catalogue)
    except NoFitError:
        now = _unchecked(catalogue, query)
        if all(board.won and agree(board.rows, board.rows[-1].word) for board in now.boards):
            return now
        raise


def agree(rows: Sequence[Row], answer: str) -> bool:
    """Whether these are the tiles that this answer gives."""
    return all(colour(word, answer) == tiles for word, tiles in rows)


def _unchecked(catalogue: Catalogue, query: PositionQuery) -> Position:
    game = query.game(catalogue)
    rows = (Row(game.word(word), tiles) for word, tiles in query.rows())
    return positions_along(game, rows)[-1]


def board_of(catalogue: Catalogue, now: Position, clash: NoFitError | None = None) -> Board:
    """What the page shows of a position."""
    game = now.game
    trail = [*positions_along(game, now.rows[:-1]), now][: len(now.rows) + 1]
    rows = tuple(
        CheckedRow(
            *row,
            won=all(Row(row.word, tiles).won for tiles in tiles_by_board(row) if tiles),
            remaining=_count(trail[index + 1]) or None,
            clash=clash is not None and index in clash.rows,
            warning=objection(trail[index], row.word),
            listed=row.word in game.lexicon,
        )
        for index, row in enumerate(now.rows)
    )
    still_open = [board for board in now.boards if not board.won] or now.boards
    return Board(
        _facts(catalogue, game),
        rows,
        key_tiles(row for board in still_open for row in board.rows),
        remaining=0 if clash else _count(now),
        others=0 if clash or now.widened else len(now.others),
        widened=not clash and now.widened,
        won=not clash and now.won,
        guesses_left=now.guesses_left,
        problem=clash.reason if clash else None,
        corrections=clash.corrections if clash else (),
        boards=tuple(CheckedBoard(_count(board), board.won) for board in now.boards),
    )


def objection(now: Position, word: str) -> str | None:
    """Why a word may not be played, for a player who knows the list only by its title."""
    if word not in now.game.lexicon:
        return f"{now.game.capitals(word)} is not in this word list"
    return now.objection(word)


def _count(now: Position) -> int:
    return len(now.candidates)


def _facts(catalogue: Catalogue, game: Game) -> GameFacts:
    lexicon = game.lexicon
    return GameFacts(
        lexicon.name,
        catalogue.lists[lexicon.name].title,
        lexicon.length,
        game.mode,
        game.max_guesses,
        {letter: game.capitals(letter) for letter in lexicon.alphabet},
        game.boards,
    )
