"""The check of a position, which is all that the page needs to draw a board."""

import datetime
from collections.abc import Mapping
from itertools import pairwise

from tilewise.api.catalogue import Catalogue
from tilewise.api.queries import PositionQuery
from tilewise.api.routing import route
from tilewise.base.errors import Correction, NoFitError
from tilewise.base.results import Result
from tilewise.game import Game, Position, positions_along
from tilewise.lexicon.builtin import LIVE_GAME
from tilewise.lexicon.choosing import languages_of
from tilewise.lexicon.keys import key_rows
from tilewise.lexicon.updating import answers
from tilewise.tiles.rules import Mode


class GameFacts(Result):
    """A list and the rules, with every default filled in."""

    words: str
    title: str
    length: int
    mode: Mode
    max_guesses: int
    capitals: Mapping[str, str]
    """Each letter of the list, and its capital."""
    keyboard: tuple[str, ...]
    """The rows of keys."""
    boards: int
    absurdle: bool
    symbols: bool
    """Whether the answers are numbers or equations."""
    usual: bool
    """Whether the list is the one that this game has when none is named."""
    daily: bool
    """Whether it is the game that the embedded past answers are of."""
    past_until: datetime.date | None
    """In that game, the last day whose answer is known."""


class CheckedRow(Result):
    """A row, how many words fit after it, and anything that is wrong with it."""

    word: str
    tiles: str
    won: bool
    remaining: int
    rare: int
    clash: bool
    warning: str | None
    listed: bool
    """Whether the list has the word."""


class CheckedBoard(Result):
    """One of the game's boards."""

    remaining: int
    rare: int
    won: bool
    clashes: tuple[int, ...]
    """The indexes of the rows that clash on it."""


class CheckedPosition(Result):
    """A position as a player sees it. `problem` says why no word fits, when none does."""

    game: GameFacts
    rows: tuple[CheckedRow, ...]
    keys: Mapping[str, str]
    remaining: int
    rare: int
    widened: bool
    won: bool
    guesses_left: int
    problem: str | None
    corrections: tuple[Correction, ...]
    """Other tiles to offer, where no word fits or only rare ones do."""
    boards: tuple[CheckedBoard, ...]
    languages: Mapping[str, str]
    """The lists, with their titles, that have letters of the rows which this list lacks."""


@route("quick")
def position(catalogue: Catalogue, query: PositionQuery) -> CheckedPosition:
    """Check some rows. Here rows that clash are a finding, and not an error."""
    try:
        return board_of(catalogue, query.as_played(catalogue))
    except NoFitError as clash:
        return board_of(catalogue, positions_along(query.game(catalogue), query.rows())[-1], clash)


def board_of(
    catalogue: Catalogue, now: Position, clash: NoFitError | None = None
) -> CheckedPosition:
    """What the page shows of a position."""
    game = now.game
    trail = [*positions_along(game, now.rows[:-1]), now][: len(now.rows) + 1]
    rows = tuple(
        CheckedRow(
            word=row.word,
            tiles=row.tiles,
            won=after.won,
            remaining=after.remaining,
            rare=after.rare,
            clash=clash is not None and index in clash.rows,
            warning=before.objection(row.word),
            listed=row.word in game.lexicon,
        )
        for index, (row, (before, after)) in enumerate(zip(now.rows, pairwise(trail), strict=True))
    )
    languages = languages_of((row.word for row in now.rows), game.lexicon)
    return CheckedPosition(
        game=_facts(catalogue, game),
        rows=rows,
        keys=now.keys,
        remaining=0 if clash else now.remaining,
        rare=0 if clash else now.rare,
        widened=not clash and now.widened,
        won=not clash and now.won,
        guesses_left=now.guesses_left,
        problem=clash.cause if clash else None,
        corrections=(clash or now).corrections,
        boards=tuple(_checked_board(board, clash) for board in now.boards),
        languages={it.name: it.title for it in languages if it.name in catalogue.lists},
    )


def _checked_board(board: Position, clash: NoFitError | None) -> CheckedBoard:
    clashes = clash.rows if clash and not board.candidates else ()
    return CheckedBoard(remaining=board.remaining, rare=board.rare, won=board.won, clashes=clashes)


def _facts(catalogue: Catalogue, game: Game) -> GameFacts:
    lexicon = game.lexicon
    usual, _ = catalogue.choose(None, lexicon.length, absurdle=game.absurdle)
    daily = lexicon.name == LIVE_GAME and game.start.hidden == 1
    return GameFacts(
        words=lexicon.name,
        title=catalogue.lists[lexicon.name].title,
        length=lexicon.length,
        mode=game.mode,
        max_guesses=game.max_guesses,
        capitals={letter: game.capitals(letter) for letter in lexicon.alphabet},
        keyboard=key_rows(lexicon),
        boards=game.boards,
        absurdle=game.absurdle,
        symbols=lexicon.symbols,
        usual=lexicon.name == usual,
        daily=daily,
        past_until=answers().last if daily else None,
    )
