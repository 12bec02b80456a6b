"""From a finished position to its entry in a games file, and back to its game."""

import datetime
from collections.abc import Iterable

from tilewise.base.errors import InputError
from tilewise.game import Game, Position
from tilewise.game.arguments import typed_words
from tilewise.lexicon.builtin import BUILT_IN, builtin
from tilewise.logbook.model import LoggedGame, as_tag, has_come
from tilewise.tiles.feedback import colour


def logged(
    position: Position,
    answers: Iterable[str] = (),
    *,
    date: datetime.date | None = None,
    archive: bool = False,
    practice: bool = False,
    seed: int | None = None,
    gave_up: bool = False,
) -> LoggedGame:
    """The entry for a game that ended here, today unless dated. A lost one may have `answers`."""
    game, rows = position.game, position.rows
    if not (position.over or gave_up):
        raise InputError("The game is not over, so it is not kept.")
    if date and not has_come(date):
        raise InputError(f"The day {date} has not come yet.")
    if position.won:
        answers = [board.rows[-1].word for board in position.boards]
    known = typed_words(position, answers)
    _check_answers(position, known)
    usual = Game(game.lexicon, boards=game.boards, absurdle=game.absurdle)
    return LoggedGame(
        date=date or datetime.date.today(),
        guesses=tuple(row.word for row in rows),
        tiles=tuple(row.tiles for row in rows),
        answers=known,
        won=position.won and len(rows) <= game.max_guesses,
        turns=len(rows),
        words=_list_name(game),
        mode=game.mode,
        max_guesses=None if game.max_guesses == usual.max_guesses else game.max_guesses,
        boards=game.boards,
        absurdle=game.absurdle,
        archive=archive,
        practice=practice,
        seed=seed if practice else None,
    )


def _check_answers(position: Position, answers: tuple[str, ...]) -> None:
    if answers and len(answers) != position.game.boards:
        raise InputError("Give one answer for each board.")
    for board, answer in zip(position.boards, answers, strict=False):
        if any(colour(row.word, answer) != row.tiles for row in board.rows):
            raise InputError(f"{position.game.capitals(answer)} does not fit the rows.")


def game_of(entry: LoggedGame, usual: Game) -> Game | None:
    """The game that an entry on one board was played in, or None if its list is not at hand.

    An entry can name a built-in list or that of the `usual` game, and never opens a file.
    """
    lexicon, length = usual.lexicon, len(entry.guesses[0])
    if entry.words not in (None, _list_name(usual)) or length != lexicon.length:
        name = entry.words or ("english" if lexicon.name in BUILT_IN else "")
        if name not in BUILT_IN or length not in BUILT_IN[name].lengths:
            return None
        lexicon = builtin(name, length)
    mode = usual.mode if entry.mode == "normal" and not entry.words else entry.mode
    return Game(lexicon, mode=mode, max_guesses=entry.max_guesses)


def _list_name(game: Game) -> str:
    """A built-in list's name, or a file's without its folders."""
    return game.lexicon.name if game.lexicon.name in BUILT_IN else as_tag(game.lexicon.title)
