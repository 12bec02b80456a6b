"""A practice game's own rules: which answers it has, and which guesses it turns down."""

import random
from collections.abc import Iterable

from tilewise.base.errors import InputError
from tilewise.base.wording import counted
from tilewise.game import Game, Position
from tilewise.game.corrections import advice_to_fold
from tilewise.lexicon.vocabulary import vocabulary


def draw_answers(game: Game, seed: int | None = None) -> tuple[str, ...]:
    """A listed answer for each board. Absurdle's host needs none."""
    dice, offensive = random.Random(seed), vocabulary(game.lexicon).offensive
    unused, needed = list(game.lexicon.answers), game.start.hidden
    drawn: list[str] = []
    # Links hold seeds, so a change to which words are offensive must not move every answer.
    while len(drawn) < needed:
        word = dice.choice(unused)
        unused.remove(word)
        if word not in offensive or len(drawn) + len(unused) < needed:
            drawn.append(word)
    return tuple(drawn)


def set_answers(game: Game, typed: Iterable[str]) -> tuple[str, ...]:
    """The answers that one player sets for another."""
    answers, needed = tuple(dict.fromkeys(map(game.word, typed))), game.start.hidden
    if not needed:
        raise InputError("Absurdle's host has no answer in mind, so none can be set.")
    if len(answers) != needed:
        different = counted(needed, "answer", "different answers")
        raise InputError(f"This game needs {different}, not {len(answers)}.")
    for word in answers:
        if objection := game.start.objection(word):
            mends = advice_to_fold(word, game.lexicon)
            raise InputError(f"{objection}, so it could never be played.", *mends)
    return answers


def refusal(position: Position, guess: str) -> str | None:
    """Why a guess is turned down at no cost, or None if it is played."""
    word = position.game.word(guess)
    if any(row.word == word for row in position.rows):
        return f"You have played {position.game.capitals(word)}"
    return position.objection(word)
