"""Help in three steps, for a player who does not want to be told."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from tilewise.advice.chances import Candidates, candidates
from tilewise.advice.suggestions import suggest
from tilewise.base.errors import InputError
from tilewise.base.results import Result
from tilewise.game import Game, Position, position_of
from tilewise.tiles.spelling import as_words

LAST_LEVEL = 3
_MOST_LETTERS = 3


@dataclass(frozen=True)
class Hint(Result):
    """As much help as was asked for. What belongs to a higher level is None."""

    level: int
    remaining: int
    others: int
    """How many more allowed words fit. No answer is certain while there are any."""
    widened: bool
    letters: tuple[str, ...] | None
    """From level 2: new letters worth trying, in alphabetical order. There may be none to give."""
    word: str | None
    """At level 3: the best guess."""


def hint(
    where: Game | Position,
    *,
    level: int = 1,
    history: Iterable[str] = (),
    effort: float = 1.0,
    threads: int | None = None,
) -> Hint:
    """Level 1 says how many words are left, level 2 which letters to try, and level 3 the guess.

    Only level 3 searches, as `suggest` does with this `effort`.
    """
    if not 1 <= level <= LAST_LEVEL:
        raise InputError(f"A hint has level 1, 2 or 3, not {level}.")
    position, past = position_of(where), as_words(history)
    left = candidates(position, history=past)
    letters = _telling_letters(position, left) if level >= 2 else None
    word = None
    if level == LAST_LEVEL:
        word = suggest(position, top=1, history=past, effort=effort, threads=threads).best
    return Hint(level, left.count, len(left.others), left.widened, letters, word)


def _telling_letters(position: Position, left: Candidates) -> tuple[str, ...]:
    """The untried letters whose chance of being in the answer is nearest a half.

    They are chosen without a look at the best guess, so that they cannot spell it.
    """
    tried = {letter for row in position.rows for letter in row.word}
    chances: dict[str, float] = defaultdict(float)
    for word in left.words:
        for letter in set(word) - tried:
            chances[letter] += left.chances[word]
    most = min(_MOST_LETTERS, position.game.lexicon.length - 2)
    if left.count == 1:
        # These are the letters of the word itself, so one is held back.
        most = min(most, len(chances) - 1)
    ranked = sorted(chances, key=lambda letter: (round(abs(chances[letter] - 0.5), 9), letter))
    return tuple(sorted(ranked[:most]))
