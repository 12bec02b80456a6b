"""The one way to play games out. Games in the same position share its work."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

import numpy as np

from tilewise.base import progress
from tilewise.base.doubts import warn
from tilewise.base.errors import InputError
from tilewise.engine.node import Indexes, Spellings, spellings_of
from tilewise.engine.table import Table, pattern_table
from tilewise.game import Position
from tilewise.game.openers import Openers
from tilewise.tiles.feedback import GREEN, GREY, YELLOW, Row, colour

MOST_IDLE_GUESSES = 50
_FEW_ANSWERS = 40  # so few are quicker to colour one by one than with a table
_WORDS_AT_ONCE = 64
_DIGITS = str.maketrans(GREY + YELLOW + GREEN, "012")

Player = Callable[[Position, int], Sequence[str]]
"""Given a position and how many games are in it, the next guess of each."""
Played = tuple[Row, ...]
"""The rows that one game added to its start."""


class StrategyError(InputError):
    """A user's strategy raised, played an illegal word or got stuck, in this `position`."""

    def __init__(self, message: str, position: Position | None = None) -> None:
        super().__init__(message)
        self.position = position


class _Reached(NamedTuple):
    position: Position
    games: list[int]
    listed: Indexes | None = None
    """The position's answers as indexes, where they are at hand. To look them up is slow."""


def where_in(position: Position) -> str:
    """The position, for the middle of a message."""
    return f"after {position}" if position.rows else "at the start"


def always(choose: Callable[[Position], str]) -> Player:
    """The player that leaves nothing to chance, and so chooses once for all games."""
    return lambda position, games: [choose(position)] * games


def play_out(
    start: Position,
    player: Player,
    answers: Sequence[str],
    openers: Openers = Openers(()),  # noqa: B008, as it never changes
    name: str = "the games",
) -> list[Played]:
    """Play a game to its win against each of `answers`, which must fit the start.

    An answer need not be listed. On several boards it is their words, with spaces between.
    """
    played: list[Played] = [()] * len(answers)
    hidden = [tuple(map(start.game.word, words.split())) for words in answers]
    finished = 0
    # Positions are made only as they are reached: random play can have one for every game.
    path = [(start, iter([_Reached(start, [*range(len(answers))])]))]
    while path:
        if not (reached := next(path[-1][1], None)):
            path.pop()
            continue
        position, games, _ = reached
        rows = position.rows[len(start.rows) :]
        if position.won:
            for game in games:
                played[game] = rows
            finished += len(games)
            progress.report(f"Playing {name}", finished / len(answers))
            continue
        if len(rows) >= MOST_IDLE_GUESSES and _left(path[-MOST_IDLE_GUESSES][0]) == _left(position):
            stuck = path[1 - MOST_IDLE_GUESSES][0]
            raise StrategyError(
                f"The strategy {name} is stuck {where_in(stuck)}: "
                f"{MOST_IDLE_GUESSES} guesses in a row ruled nothing out.",
                stuck,
            )
        opener = openers.after(rows)
        words = [opener] * len(games) if opener else player(position, len(games))
        path.append((position, _advance(reached, words, hidden)))
    return played


def _left(position: Position) -> int:
    return sum(len(board.candidates) for board in position.boards if not board.won)


def _advance(
    now: _Reached, words: Sequence[str], answers: Sequence[tuple[str, ...]]
) -> Iterator[_Reached]:
    """Where the games get to with their words."""
    position = now.position
    sharing: dict[str, dict[tuple[str, ...], list[int]]] = defaultdict(partial(defaultdict, list))
    for game, word in zip(now.games, words, strict=True):
        if answers[game] == (word,):
            yield _Reached(_narrowed(position, word, GREEN * len(word), [word]), [game])
        else:
            sharing[word][tuple([colour(word, it) for it in answers[game]])].append(game)
    if position.hidden > 1 or len(position.answers) <= _FEW_ANSWERS:
        for word, by_tiles in sharing.items():
            for games in by_tiles.values():
                yield _Reached(position.play(word, answers[games[0]]), games)
        return
    spellings = spellings_of(position.game.lexicon)
    listed = spellings.indexes(position.answers) if now.listed is None else now.listed
    for word, patterns in _patterns(spellings, listed, list(sharing)):
        for (tiles,), games in sharing[word].items():
            fitting = listed[patterns == int(tiles.translate(_DIGITS), 3)]
            later = _narrowed(position, word, tiles, spellings.as_array[fitting].tolist())
            yield _Reached(later, games, fitting)


def _narrowed(position: Position, word: str, tiles: str, fitting: Iterable[str]) -> Position:
    return Position(position.game, (*position.rows, Row(word, tiles)), tuple(fitting))


def _patterns(
    spellings: Spellings, listed: Indexes, words: list[str]
) -> Iterator[tuple[str, Table]]:
    """Each word with its pattern for every listed answer."""
    letters = spellings.letters.take(listed, axis=0)
    for first in range(0, len(words), _WORDS_AT_ONCE):
        batch = words[first : first + _WORDS_AT_ONCE]
        table = pattern_table(letters, np.array([spellings.spell(word) for word in batch]))
        yield from zip(batch, np.ascontiguousarray(table.T), strict=True)


def warn_if_cut_short(openers: Openers, games: Sequence[Played]) -> None:
    """Say in how many games the mode forbade an opener."""
    turns = range(1, len(openers.words))
    cut = sum(any(openers.forbidden(rows[:n]) for n in turns[: len(rows) - 1]) for rows in games)
    if cut:
        warn(
            f"In {cut:,} of {len(games):,} games {openers.mode} mode forbade an opener, "
            "so the strategy took over there."
        )
