"""What a review is given, and the positions of that game as its player saw them."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from tilewise.base.doubts import warn
from tilewise.base.errors import InputError
from tilewise.game import Game, Position, as_played, positions_along
from tilewise.game.boards import boards_in
from tilewise.game.corrections import advice_to_fold
from tilewise.lexicon import Lexicon
from tilewise.tiles.feedback import Row, colour
from tilewise.tiles.notation import is_tiles, parse_rows
from tilewise.tiles.spelling import as_words, is_word, tidy

Played = Iterable[str | Row]
"""Words, or rows as they are typed, or Rows and then words."""


class Replay(NamedTuple):
    """The position before each guess and after the last, and each board's answer if it is known."""

    positions: list[Position]
    answers: tuple[str | None, ...]
    notes: tuple[str, ...]


def rows_and_words(
    played: Played, list_for: Callable[[Sequence[str]], Lexicon]
) -> tuple[tuple[Row, ...], list[str]]:
    """The rows among what was given, and the words that follow them."""
    items = [played] if isinstance(played, str | Row) else list(played)
    rows = tuple(item for item in items if isinstance(item, Row))
    texts = [item for item in items if not isinstance(item, Row)]
    words = [tidy(word) for text in texts for word in text.replace(",", " ").split()]
    # Only the list can tell whether text with digits is a guess, as 48-32=16 may be.
    plain = [word for word in words if not any(map(str.isdigit, word))]
    bare = all(is_word(word) and not is_tiles(word) for word in plain)
    if rows or not words or (bare and all(map(list_for(plain).looks_like_word, words))):
        return rows, words
    return parse_rows(texts), []


def boards_of(rows: Sequence[Row], answers: Sequence[str]) -> int:
    """How many boards a game had: as many as its first row shows, or else as it had answers."""
    return boards_in(rows) if rows else max(len(answers), 1)


def replay(given: Position, played: Played, answer: str | Iterable[str] | None) -> Replay:
    """The game that goes on from `given`. It may have been won with a word that the list lacks."""
    game = given.game
    if not given.hidden:
        raise InputError("A review needs a fixed answer, and Absurdle's host has none.")
    rows, words = rows_and_words(played, lambda _: game.lexicon)
    position = as_played(game, (*given.rows, *rows)) if rows else given
    guesses = [game.word(word) for word in words]
    if not guesses and not position.rows:
        raise InputError("A review needs the guesses that were played.")
    answers = _answers(position, guesses, [game.word(word) for word in as_words(answer or ())])
    for guess in guesses:
        if position.won:
            raise InputError(
                f"Guess {len(position.rows)}, {game.capitals(position.rows[-1].word)}, "
                "is the answer: no guess can follow."
            )
        if mends := advice_to_fold(guess, game.lexicon):
            warn(f"{game.capitals(guess)} is not in the list as it is spelt.", *mends)
        position = position.play(guess, filter(None, answers))
    known = [word for word in answers if word]
    return Replay(_positions(position, known), answers, tuple(_notes(position, known)))


def _answers(position: Position, guesses: list[str], named: list[str]) -> tuple[str | None, ...]:
    boards, capitals = position.boards, position.game.capitals
    if not named and not guesses:
        return tuple(board.rows[-1].word if board.won else None for board in boards)
    if len(answers := named or guesses[-1:]) != len(boards):
        needs = "one answer" if len(boards) == 1 else "its rows, or each board's answer"
        raise InputError(f"A review of this game needs {needs}.")
    if len(set(answers)) < len(answers):
        raise InputError("Each board has an answer of its own, so none can be given twice.")
    for board, answer in zip(boards, answers, strict=True):
        for number, row in enumerate(board.rows, 1):
            if colour(row.word, answer) != row.tiles:
                raise InputError(
                    f"The answer cannot be {capitals(answer)}: "
                    f"row {number} would have other colours."
                )
    return tuple(answers)


def _positions(last: Position, answers: Sequence[str]) -> list[Position]:
    """An answer that the list lacks joins it only once no other word is left."""
    game, lexicon = last.game, last.game.lexicon
    positions = positions_along(game, last.rows)
    if not (unknown := tuple(word for word in answers if word not in lexicon)):
        return positions
    longer = replace(lexicon, guesses=lexicon.guesses + unknown)
    rules = Game(longer, mode=game.mode, max_guesses=game.max_guesses, boards=game.boards)
    return [
        position if all(board.candidates for board in position.open_boards) else stretched
        for position, stretched in zip(positions, positions_along(rules, last.rows), strict=True)
    ]


def _notes(last: Position, answers: Sequence[str]) -> Iterator[str]:
    game, lexicon = last.game, last.game.lexicon
    for answer in answers:
        if answer not in lexicon:
            yield f"{game.capitals(answer)} is not in this list at all, so check its spelling."
        elif answer not in lexicon.answers:
            yield f"{game.capitals(answer)} is not among the likely answers of this list."
    if len(last.rows) > game.max_guesses:
        yield f"The game allows {game.max_guesses} guesses, so the later ones are not graded."
