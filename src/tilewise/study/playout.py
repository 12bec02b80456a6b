"""Playing many games at once, so that games in the same position share its work."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np

from tilewise.base import progress
from tilewise.base.errors import InputError
from tilewise.base.lazy import cached_property
from tilewise.engine.node import Indexes, Spellings, spellings_of
from tilewise.engine.table import Letters, pattern_table, tiles_of
from tilewise.game import Position
from tilewise.tiles.feedback import Row

MOST_IDLE_GUESSES = 50
_WORDS_AT_ONCE = 64


class StrategyError(InputError):
    """A user's strategy raised, played an illegal word or got stuck, in this `position`."""

    def __init__(self, message: str, position: Position | None = None) -> None:
        super().__init__(message)
        self.position = position


@dataclass(frozen=True, eq=False)
class Spot:
    """A position reached in play. Its `answers` count into the candidates of the start."""

    start: Position
    start_indexes: Indexes
    answers: Indexes
    played: tuple[Row, ...] = ()
    idle: int = 0
    """How many guesses in a row have ruled nothing out."""

    @classmethod
    def of(cls, start: Position) -> "Spot":
        """The spot before any guess is played."""
        indexes = spellings_of(start.game.lexicon).indexes(start.candidates)
        return cls(start, indexes, np.arange(len(indexes)))

    @property
    def spellings(self) -> Spellings:
        """The game's words as numbers."""
        return spellings_of(self.start.game.lexicon)

    @property
    def indexes(self) -> Indexes:
        """The candidates, as indexes of the spellings."""
        return self.start_indexes[self.answers]

    @property
    def letters(self) -> Letters:
        """The candidates, as numbers."""
        return self.spellings.letters[self.indexes]

    def word(self, answer: int) -> str:
        """One of `answers` as a word."""
        return self.start.candidates[answer]

    @cached_property
    def position(self) -> Position:
        """The same, as users know it."""
        listed = () if self.start.widened else tuple(map(self.word, self.answers.tolist()))
        return replace(self.start, rows=self.start.rows + self.played, answers=listed)

    def __str__(self) -> str:
        return f"after {self.position}" if self.position.rows else "at the start"


Player = Callable[[Spot, int], Sequence[str]]
"""Given a spot and how many games are in it, the next guess of each."""


def play_out(start: Spot, player: Player, targets: Indexes, name: str) -> list[tuple[str, ...]]:
    """The guesses of each game, whose answer is the matching one of `targets`."""
    guesses: list[tuple[str, ...]] = [()] * len(targets)
    # Spots are made only as they are reached: random play can have one for every game.
    waiting: list[Iterator[tuple[Spot, list[int]]]] = [iter([(start, [*range(len(targets))])])]
    finished = 0
    while waiting:
        if not (reached := next(waiting[-1], None)):
            waiting.pop()
            continue
        spot, games = reached
        if spot.idle == MOST_IDLE_GUESSES:
            stuck = replace(spot, played=spot.played[: 1 - spot.idle])
            raise StrategyError(
                f"The strategy {name} is stuck {stuck}: "
                f"{spot.idle} guesses in a row ruled nothing out.",
                stuck.position,
            )
        by_word = defaultdict(list)
        for game, word in zip(games, player(spot, len(games)), strict=True):
            if word == spot.word(targets[game]):
                guesses[game] = (*(row.word for row in spot.played), word)
                finished += 1
            else:
                by_word[word].append(game)
        waiting.append(_advance(spot, by_word, targets))
        progress.report(f"Playing {name}", finished / len(targets))
    return guesses


def _advance(
    spot: Spot, by_word: dict[str, list[int]], targets: Indexes
) -> Iterator[tuple[Spot, list[int]]]:
    """The spots that the games reach with their words, and the games in each."""
    words = list(by_word)
    for first in range(0, len(words), _WORDS_AT_ONCE):
        batch = words[first : first + _WORDS_AT_ONCE]
        table = pattern_table(spot.letters, np.array([spot.spellings.spell(w) for w in batch]))
        for word, patterns in zip(batch, np.ascontiguousarray(table.T), strict=True):
            games, by_pattern = by_word[word], defaultdict(list)
            seen = patterns[np.searchsorted(spot.answers, targets[games])]
            for game, pattern in zip(games, seen.tolist(), strict=True):
                by_pattern[pattern].append(game)
            for pattern, sharing in by_pattern.items():
                answers = spot.answers[patterns == pattern]
                played = (*spot.played, Row(word, tiles_of(pattern, len(word))))
                idle = spot.idle + 1 if len(answers) == len(spot.answers) else 0
                yield Spot(spot.start, spot.start_indexes, answers, played, idle), sharing
