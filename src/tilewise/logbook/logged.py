"""From a finished position to its entry in a games file, and back to its game."""

import datetime
from collections.abc import Iterable
from functools import cache

from tilewise.base.errors import InputError
from tilewise.game import Game, Position
from tilewise.game.arguments import typed_words
from tilewise.lexicon import Lexicon, load
from tilewise.lexicon.model import TITLES
from tilewise.logbook import LoggedGame


def logged(
    position: Position,
    answers: Iterable[str] = (),
    *,
    date: datetime.date | None = None,
    practice: bool = False,
) -> LoggedGame:
    """The entry for a game that ended here, today unless dated. A lost one may have `answers`."""
    game, rows = position.game, position.rows
    if not rows:
        raise InputError("A game without a guess cannot be logged.")
    if position.won:
        answers = [board.rows[-1].word for board in position.boards]
    usual = Game(game.lexicon, boards=game.boards, absurdle=game.absurdle)
    known = typed_words(position, answers)
    return LoggedGame(
        date or datetime.date.today(),
        guesses=tuple(row.word for row in rows),
        tiles=() if known and game.boards > 1 else tuple(row.tiles for row in rows),
        answers=known,
        won=position.won and len(rows) <= game.max_guesses,
        turns=len(rows),
        words=_list_name(game),
        mode=game.mode,
        max_guesses=None if game.max_guesses == usual.max_guesses else game.max_guesses,
        boards=game.boards,
        absurdle=game.absurdle,
        practice=practice,
    )


def game_of(entry: LoggedGame, usual: Game) -> Game | None:
    """The game that an entry on one board was played in, or None if its list is not at hand.

    An entry can name a built-in list or that of the `usual` game, and never opens a file.
    """
    lexicon, length = usual.lexicon, len(entry.guesses[0])
    if entry.words not in (None, _list_name(usual)) or length != lexicon.length:
        name = entry.words or ("english" if lexicon.name in TITLES else "")
        if name not in TITLES:
            return None
        try:
            lexicon = _built_in(name, length)
        except InputError:
            return None
    mode = usual.mode if entry.mode == "normal" and not entry.words else entry.mode
    return Game(lexicon, mode=mode, max_guesses=entry.max_guesses)


@cache
def _built_in(name: str, length: int) -> Lexicon:
    return load(name, length=length)


def _list_name(game: Game) -> str:
    """A built-in list's name, or a file's without its folders."""
    return game.lexicon.name if game.lexicon.name in TITLES else game.lexicon.title
