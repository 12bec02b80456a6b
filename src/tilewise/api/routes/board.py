"""The check of a position, which is all that the page needs to draw a board."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from tilewise.advice.chances import weights_in
from tilewise.api.catalogue import Catalogue
from tilewise.api.queries import PositionQuery
from tilewise.api.routing import route
from tilewise.base.errors import Correction, NoFitError
from tilewise.base.results import Result
from tilewise.game import Game, Position, positions_along
from tilewise.game.boards import for_every_board, tiles_by_board
from tilewise.lexicon.history import LIVE_GAME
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
    absurdle: bool
    symbols: bool
    """Whether the answers are numbers or equations."""
    daily: bool
    """Whether it is the game that the embedded past answers are of."""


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
    total: int
    """How many words have a chance after it."""


@dataclass(frozen=True)
class CheckedBoard:
    """One of the game's boards."""

    total: int
    won: bool
    clashes: tuple[int, ...]
    """The indexes of the rows that clash on it."""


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
    total: int
    """How many words have a chance, as the advice counts them."""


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
    rows: list[Row] = []
    won = [False] * game.boards
    for word, tiles in query.rows():
        row = Row(game.word(word), tiles)
        rows.append(for_every_board(row, won) if game.boards > 1 else row)
        won = [not part or Row(word, part).won for part in tiles_by_board(rows[-1])]
    return positions_along(game, rows)[-1]


def board_of(catalogue: Catalogue, now: Position, clash: NoFitError | None = None) -> Board:
    """What the page shows of a position."""
    game = now.game
    trail = [*positions_along(game, now.rows[:-1]), now][: len(now.rows) + 1]
    rows = tuple(
        CheckedRow(
            *row,
            won=all(Row(row.word, tiles).won for tiles in tiles_by_board(row) if tiles),
            remaining=len(trail[index + 1].candidates) or None,
            clash=clash is not None and index in clash.rows,
            warning=trail[index].objection(row.word),
            listed=row.word in game.lexicon,
            total=_total(trail[index + 1]),
        )
        for index, row in enumerate(now.rows)
    )
    still_open = [board for board in now.boards if not board.won] or now.boards
    return Board(
        game=_facts(catalogue, game),
        rows=rows,
        keys=key_tiles(row for board in still_open for row in board.rows),
        remaining=0 if clash else len(now.candidates),
        others=0 if clash or now.widened else len(now.others),
        widened=not clash and now.widened,
        won=not clash and now.won,
        guesses_left=now.guesses_left,
        problem=clash.cause if clash else None,
        corrections=clash.corrections if clash else (),
        boards=tuple(_checked_board(board, clash) for board in now.boards),
        total=_total(now),
    )


def _total(now: Position) -> int:
    """Several boards have no one total."""
    return len(weights_in(now)) if now.game.boards == 1 else 0


def _checked_board(board: Position, clash: NoFitError | None) -> CheckedBoard:
    at_fault = clash is not None and not board.candidates
    return CheckedBoard(_total(board), board.won, clash.rows if clash and at_fault else ())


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
        game.absurdle,
        symbols=lexicon.symbols,
        daily=lexicon.name == LIVE_GAME and game.boards == 1 and not game.absurdle,
    )
