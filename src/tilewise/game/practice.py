"""A practice game's own rules: which answers it draws, and which guesses it turns down."""

import random

from tilewise.game import Game, Position
from tilewise.lexicon.vocabulary import vocabulary


def draw_answers(game: Game, seed: int | None = None) -> tuple[str, ...]:
    """A listed answer for each board. Absurdle's host needs none."""
    if game.absurdle:
        return ()
    dice, offensive = random.Random(seed), vocabulary(game.lexicon).offensive
    unused = list(game.lexicon.answers)
    drawn: list[str] = []
    # Drawing again, and not from a shorter list, keeps each seed's answer as it has always been.
    while len(drawn) < game.boards:
        word = dice.choice(unused)
        unused.remove(word)
        if word not in offensive or len(drawn) + len(unused) < game.boards:
            drawn.append(word)
    return tuple(drawn)


def refusal(position: Position, guess: str) -> str | None:
    """Why a guess is turned down at no cost, or None if it is played."""
    word = position.game.word(guess)
    if any(row.word == word for row in position.rows):
        return f"You have played {position.game.capitals(word)}"
    return position.objection(word)
