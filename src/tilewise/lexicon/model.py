"""A pair of word lists: what may be the answer, and what may be guessed."""

import hashlib
import os
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from tilewise.base.errors import InputError, RowError
from tilewise.base.lazy import cached_property
from tilewise.base.wording import quoted
from tilewise.tiles.spelling import capitals, clean_word

TITLES = {
    "nyt": "Today's Wordle",
    "nyt-2023": "Wordle, 2023",
    "nyt-2022": "Wordle, 2022",
    "original": "Original Wordle",
    "english": "English",
}
"""What players call each built-in list."""

HEAVIEST = 1e300
"""A weight must be less, so that the sum of all is finite."""
_WORDS_HASHED = 16


@dataclass(frozen=True, eq=False, repr=False)
class Lexicon:
    """Clean words of one length, in the order that breaks ties. Every answer is also a guess.

    `frequencies` says how often words are used. `weights` is in proportion to each word's chance
    of being the answer; where it is empty, the listed answers are equally likely.

    For a user's lists, `notes` say how they were understood, and `skipped` has the entries left
    out for each reason.

    Two lexicons are equal if they have the same words in the same order, and the same weights and
    frequencies, whatever they are called.
    """

    name: str
    answers: tuple[str, ...]
    guesses: tuple[str, ...]
    frequencies: Mapping[str, float] = field(default_factory=dict)
    weights: Mapping[str, float] = field(default_factory=dict)
    notes: tuple[str, ...] = ()
    skipped: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    _files: tuple[os.stat_result, ...] = ()
    _origin: str | None = None
    """The built-in list that the guesses come from."""

    def __post_init__(self) -> None:
        # The built-in mappings are sound, and are worked out only when they are needed.
        for numbers in self.frequencies, self.weights:
            if isinstance(numbers, dict):
                check_weights(numbers)

    @property
    def title(self) -> str:
        """The name for a heading: what players call a built-in list, or a file's last part."""
        return " and ".join(
            TITLES.get(part) or re.split(r"[/\\]", part.partition("?")[0].rstrip("/"))[-1]
            for part in self.name.split(" and ")
        )

    @property
    def length(self) -> int:
        """The number of letters in each word."""
        return len(self.guesses[0])

    @cached_property
    def alphabet(self) -> str:
        """The letters that the words use, in the order of their code points."""
        return "".join(sorted(set("".join(self.guesses))))

    def spelled(self, typed: str) -> str:
        """A typed word as these lists spell it. It need not be an allowed guess."""
        if typed in self:
            return typed
        word = clean_word(typed, self.alphabet)
        if len(word) != self.length:
            raise RowError(
                f"{capitals(word, self.alphabet)} has {len(word)} letters, "
                f"but the words of {self.name} have {self.length}."
            )
        return word

    @cached_property
    def _allowed(self) -> frozenset[str]:
        return frozenset(self.guesses)

    def __contains__(self, word: object) -> bool:
        return word in self._allowed

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Lexicon):
            return NotImplemented
        return self._value == other._value

    def __hash__(self) -> int:
        # A few of the words tell lists apart, and keep this quick.
        return hash((len(self.answers), len(self.guesses), self.answers[:_WORDS_HASHED]))

    @property
    def _value(self) -> tuple[object, ...]:
        # Tuples take an item for equal to itself, so weights that are shared are never worked out.
        return self._origin, self.answers, self.guesses, self.weights, self.frequencies

    def __repr__(self) -> str:
        return f"<Lexicon {self.name}: {len(self.answers)} answers, {len(self.guesses)} guesses>"


def check_weights(weights: Mapping[str, Any]) -> None:
    """Refuse a weight or frequency that is negative, infinite or not a number."""
    for word, weight in weights.items():
        if not 0 <= weight < HEAVIEST:
            raise InputError(f"The weight of {quoted(word)} must be finite and not negative.")


def was_read_from(lexicon: Lexicon, path: Path) -> bool:
    """Whether this file, under any name, gave the lexicon its words, and so must not be written."""
    try:
        return any(os.path.samestat(path.stat(), source) for source in lexicon._files)
    except OSError:
        return False


def fingerprint(words: Iterable[str]) -> str:
    """The SHA-256 of the sorted words, each ending in a newline."""
    return hashlib.sha256("".join(f"{word}\n" for word in sorted(words)).encode()).hexdigest()
