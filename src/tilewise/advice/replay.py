"""The positions of a game that is to be reviewed, with room made for what its list lacks."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from tilewise.advice.chances import weights_in
from tilewise.base.doubts import warn
from tilewise.base.errors import InputError
from tilewise.game import Game, Position, positions_along
from tilewise.game.arguments import typed_words
from tilewise.game.corrections import advice_to_fold
from tilewise.lexicon.vocabulary import vocabulary
from tilewise.tiles.feedback import Row, colour


class Replay(NamedTuple):
    """A game as it is judged: the position before each guess, and the one after the last."""

    positions: list[Position]
    answer: str | None
    notes: tuple[str, ...]


def replay(given: Position, words: Iterable[str], answer: str | None) -> Replay:
    """The game of these rows and then these words."""
    rows, answer = _rows_played(given, words, answer)
    game = given.game
    for word in dict.fromkeys(row.word for row in rows[len(given.rows) :]):
        if mends := advice_to_fold(word, game.lexicon):
            warn(f"{game.capitals(word)} is not in the list as it is spelt.", *mends)
    # On an open list the advice took its risks for the true limit, so the review does too.
    if len(rows) > game.max_guesses and not _is_open(game):
        game = Game(game.lexicon, mode=game.mode, max_guesses=len(rows))
    positions = positions_along(game, rows)
    added = _missing_answers(positions[-1], answer)
    if added:
        stretched = positions_along(_with_answers(game, added), rows)
        since = _first_to_know(positions, answer)
        positions[since:] = stretched[since:]
    return Replay(positions, answer, tuple(_changes(given.game, game.max_guesses, added, answer)))


def _rows_played(
    given: Position, words: Iterable[str], answer: str | None
) -> tuple[tuple[Row, ...], str | None]:
    """Every row of the game, and its answer where that is known."""
    game = given.game
    guesses = typed_words(given, words)
    if not guesses and not given.rows:
        raise InputError("A review needs the guesses that were played.")
    if answer is not None:
        answer = game.word(answer)
    elif guesses or given.won:
        answer = guesses[-1] if guesses else given.rows[-1].word
    else:
        return given.rows, None
    for number, row in enumerate(given.rows, 1):
        if colour(row.word, answer) != row.tiles:
            raise InputError(
                f"The answer cannot be {game.capitals(answer)}: "
                f"row {number} would have other colours."
            )
    rows = (*given.rows, *(Row(guess, colour(guess, answer)) for guess in guesses))
    for number, row in enumerate(rows[:-1], 1):
        if row.won:
            raise InputError(
                f"Guess {number}, {game.capitals(row.word)}, is the answer: no guess can follow."
            )
    return rows, answer


def _missing_answers(last: Position, answer: str | None) -> tuple[str, ...]:
    """What must be added to the listed answers for this game to be possible."""
    lexicon = last.game.lexicon
    if answer is None:
        return last.others if last.widened and not _is_open(last.game) else ()
    possible = lexicon.weights.get(answer) if lexicon.weights else answer in last.answers
    return () if possible else (answer,)


def _is_open(game: Game) -> bool:
    """Whether the listed answers are only the likely ones, and not the rules of the game."""
    return bool(game.lexicon.weights) or vocabulary(game.lexicon).everyday_by_default


def _first_to_know(positions: list[Position], answer: str | None) -> int:
    """The first position that counts an added answer.

    A fixed list is wrong from the start. An open one is taken as a player would take it, without
    hindsight, until the answer is played or no other word is left.
    """
    if not _is_open(positions[0].game):
        return 0
    for index, (position, later) in enumerate(pairwise(positions)):
        if not position.candidates or (later.won and answer not in weights_in(position)):
            return index
    return len(positions) - 1


def _with_answers(game: Game, added: tuple[str, ...]) -> Game:
    lexicon = game.lexicon
    lexicon = replace(
        lexicon,
        answers=tuple(dict.fromkeys(lexicon.answers + added)),
        guesses=lexicon.guesses + tuple(word for word in added if word not in lexicon),
        weights={},
    )
    return Game(lexicon, mode=game.mode, max_guesses=game.max_guesses)


def _changes(game: Game, limit: int, added: tuple[str, ...], answer: str | None) -> Iterator[str]:
    if added and answer:
        yield f"{game.capitals(answer)} is not among the answers of this list, so it was added."
        if answer not in game.lexicon:
            yield "It is not an allowed guess either, so check its spelling."
    elif added:
        yield "No listed answer fits these rows, so the allowed words that do were added."
    if limit > game.max_guesses:
        yield (
            f"The game allows {game.max_guesses} guesses, "
            f"but was reviewed as one that allows the {limit} played."
        )
