"""A pair of word lists: what may be the answer, and what may be guessed."""

import hashlib
import os
import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from tilewise.base.errors import InputError, RowError
from tilewise.base.lazy import cached_property
from tilewise.base.wording import quoted
from tilewise.tiles.folding import Folding, letters_of
from tilewise.tiles.notation import is_tiles
from tilewise.tiles.spelling import capitals, clean_word, has_signs, is_word

LIGATURES = str.maketrans({"œ": "oe", "æ": "ae", "ĳ": "ij"})
HEAVIEST = 1e300
"""A weight must be less, so that the sum of all is finite."""
_WORDS_HASHED = 16


@dataclass(frozen=True, eq=False, repr=False)
class Lexicon:
    """Clean words of one length, in the order that breaks ties. Every answer is also a guess.

    Two lexicons are equal if they have the same words in the same order, and the same weights and
    frequencies, whatever they are called.
    """

    name: str
    """A built-in list's name, or where the words were read from."""
    answers: tuple[str, ...]
    """The listed answers, which are the likely words."""
    guesses: tuple[str, ...]
    """Every word that may be played."""
    frequencies: Mapping[str, float] = field(default_factory=dict)
    """How often words are used, where that is known."""
    weights: Mapping[str, float] = field(default_factory=dict)
    """In proportion to each word's chance. Without any, the listed answers are equally likely."""
    notes: tuple[str, ...] = ()
    """How a user's lists were understood."""
    skipped: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """The entries of a user's lists that were left out, for each reason."""
    _files: tuple[os.stat_result, ...] = ()
    _origin: str | None = None
    """The built-in list that the guesses come from."""
    folding: Folding = field(default_factory=Folding)
    """The letters that count as one. `folded` sets it."""
    _title: str = ""

    def __post_init__(self) -> None:
        # The built-in mappings are sound, and are worked out only when they are needed.
        for numbers in self.frequencies, self.weights:
            if isinstance(numbers, dict):
                check_weights(numbers)

    @property
    def title(self) -> str:
        """The name for a heading: what players call a built-in list, or a file's last part."""
        return self._title or re.split(r"[/\\]", self.name.partition("?")[0].rstrip("/"))[-1]

    @property
    def length(self) -> int:
        """The number of letters in each word."""
        return len(self.guesses[0])

    @cached_property
    def alphabet(self) -> str:
        """The letters that the words use, in the order of their code points."""
        return "".join(sorted(set("".join(map(letters_of, self.guesses)))))

    @property
    def symbols(self) -> bool:
        """Whether the words hold digits or signs."""
        return has_signs(self.alphabet)

    def folded(self, folding: Folding) -> "Lexicon":
        """These lists, in a game that counts some letters as one.

        Words that become the same are one word, which is spelt as the first answer among them.
        """
        if not self.folding and not folding.touches(self.alphabet):
            return replace(self, folding=folding)
        words: dict[str, str] = {}
        for word in map(folding.word, self.answers + self.guesses):
            words.setdefault(letters_of(word), word)

        def merged(spelling: str) -> str:
            word = folding.word(spelling)
            return words.get(letters_of(word), word)

        def summed(numbers: Mapping[str, float]) -> dict[str, float]:
            totals: defaultdict[str, float] = defaultdict(float)
            for word, number in numbers.items():
                totals[merged(word)] += number
            return dict(totals)

        return replace(
            self,
            answers=tuple(dict.fromkeys(map(merged, self.answers))),
            guesses=tuple(dict.fromkeys(map(merged, self.guesses))),
            frequencies=summed(self.frequencies),
            weights=summed(self.weights),
            folding=folding,
        )

    def spelled(self, typed: str) -> str:
        """A typed word as these lists spell it. It need not be an allowed guess."""
        if typed in self._allowed:
            return self._allowed[typed]
        word = clean_word(typed, self.alphabet)
        # A keyboard may join two tiles, as in CŒUR.
        word = self.folding.word(word.translate(LIGATURES) if len(word) < self.length else word)
        if len(word) != self.length:
            raise RowError(
                f"{capitals(word, self.alphabet)} has {len(word)} letters, "
                f"but the words of {self.name} have {self.length}."
            )
        return self._allowed.get(letters_of(word), word)

    def looks_like_word(self, text: str) -> bool:
        """Whether tidy text is meant as a guess, and not as tiles or a row. It may be a bad one."""
        if text in self:
            return True
        fits = len(text) == self.length or not self.symbols
        return fits and is_word(text, self.alphabet) and not is_tiles(text)

    @cached_property
    def _allowed(self) -> dict[str, str]:
        """Each guess, by its spelling and by the letters that it is played as."""
        played = {letters_of(word): word for word in self.guesses} if self.folding else {}
        return dict(zip(self.guesses, self.guesses, strict=True)) | played

    def __contains__(self, word: object) -> bool:
        if word in self._allowed:
            return True
        folds = isinstance(word, str) and self.folding
        return bool(folds) and letters_of(self.folding.word(str(word))) in self._allowed

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Lexicon):
            return NotImplemented
        return (
            (self._origin, self.folding) == (other._origin, other.folding)
            and (self.answers, self.guesses) == (other.answers, other.guesses)
            and _same(self.weights, other.weights)
            and _same(self.frequencies, other.frequencies)
        )

    def __hash__(self) -> int:
        # A few of the words tell lists apart, and keep this quick.
        return hash((len(self.answers), len(self.guesses), self.answers[:_WORDS_HASHED]))

    def __repr__(self) -> str:
        return f"<Lexicon {self.name}: {len(self.answers)} answers, {len(self.guesses)} guesses>"


def _same(one: Mapping[str, float], other: Mapping[str, float]) -> bool:
    """Unlike ==, this works out no built-in weight past the first that differs."""
    if one is other or len(one) != len(other):
        return one is other
    return all(other.get(word) == number for word, number in one.items())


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
    """The SHA-256 of the words as they are played, sorted and each ending in a newline."""
    lines = "".join(f"{word}\n" for word in sorted(map(letters_of, words)))
    return hashlib.sha256(lines.encode()).hexdigest()
