"""The routes that the page needs and that no command has: a position's check, and a paste."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated

from tilewise.api.catalogue import Catalogue
from tilewise.api.parameters import Query, Size
from tilewise.api.queries import LONGEST_SHARE, MOST_ROWS, PositionQuery
from tilewise.api.routing import route
from tilewise.base.errors import Correction, LimitError, NoFitError
from tilewise.base.results import Result
from tilewise.game import Game, Position
from tilewise.tiles.feedback import Row
from tilewise.tiles.keys import key_tiles
from tilewise.tiles.notation import has_squares, parse_rows, parse_share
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


@dataclass(frozen=True)
class CheckedRow:
    """A row, how many words fit after it, and anything that is wrong with it."""

    word: str
    tiles: str
    won: bool
    remaining: int | None
    clash: bool
    warning: str | None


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


@route("quick")
def position(catalogue: Catalogue, query: PositionQuery) -> Board:
    """Check some rows. Here rows that clash are a finding, and not an error."""
    game = query.game(catalogue)
    rows = [Row(game.word(word), tiles) for word, tiles in query.rows()]
    trail, clash = _trail(catalogue, game, rows)
    checked = tuple(
        CheckedRow(
            *row,
            won=row.won,
            remaining=len(trail[index + 1].candidates) if index + 1 < len(trail) else None,
            clash=clash is not None and index in clash.rows,
            warning=trail[index].objection(row.word) if index < len(trail) else None,
        )
        for index, row in enumerate(rows)
    )
    now, lexicon = trail[-1], game.lexicon
    return Board(
        GameFacts(
            lexicon.name,
            catalogue.lists[lexicon.name].title,
            lexicon.length,
            game.mode,
            game.max_guesses,
            {letter: game.capitals(letter) for letter in lexicon.alphabet},
        ),
        checked,
        key_tiles(rows),
        remaining=0 if clash else len(now.candidates),
        others=0 if clash or now.widened else len(now.others),
        widened=not clash and now.widened,
        won=not clash and now.won,
        guesses_left=max(0, game.max_guesses - len(rows)),
        problem=clash.reason if clash else None,
        corrections=clash.corrections if clash else (),
    )


def _trail(
    catalogue: Catalogue, game: Game, rows: list[Row]
) -> tuple[list[Position], NoFitError | None]:
    """The start and the position after each row, for as long as some word fits."""
    trail = [game.start]
    try:
        for played in range(1, len(rows) + 1):
            trail.append(catalogue.position(game, *rows[:played]))
    except NoFitError:
        try:
            # A correction must suit the later rows too.
            game.after(*rows)
        except NoFitError as clash:
            return trail, clash
    return trail, None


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
