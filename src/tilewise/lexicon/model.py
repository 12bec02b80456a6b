"""A pair of word lists: what may be the answer, and what may be guessed."""

import hashlib
import os
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property


@dataclass(frozen=True, eq=False, repr=False)
class Lexicon:
    """Clean words of one length, in the order that breaks ties. Every answer is also a guess.

    `frequencies` says how often words are used. `weights` is in proportion to each word's chance
    of being the answer; where it is empty, the listed answers are equally likely.

    For a user's lists, `notes` say how they were understood, `skipped` has the entries left out
    for each reason, and `files` identifies what was read, so that an export can spare it.
    """

    name: str
    answers: tuple[str, ...]
    guesses: tuple[str, ...]
    frequencies: Mapping[str, float] = field(default_factory=dict)
    weights: Mapping[str, float] = field(default_factory=dict)
    notes: tuple[str, ...] = ()
    skipped: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    files: tuple[os.stat_result, ...] = ()

    @property
    def length(self) -> int:
        """The number of letters in each word."""
        return len(self.guesses[0])

    @cached_property
    def alphabet(self) -> str:
        """The letters that the words use, in the order of their code points."""
        return "".join(sorted(set("".join(self.guesses))))

    @cached_property
    def _allowed(self) -> frozenset[str]:
        return frozenset(self.guesses)

    def __contains__(self, word: object) -> bool:
        return word in self._allowed

    def __repr__(self) -> str:
        return f"<Lexicon {self.name}: {len(self.answers)} answers, {len(self.guesses)} guesses>"


def fingerprint(words: Iterable[str]) -> str:
    """The SHA-256 of the sorted words, each ending in a newline."""
    return hashlib.sha256("".join(f"{word}\n" for word in sorted(words)).encode()).hexdigest()
