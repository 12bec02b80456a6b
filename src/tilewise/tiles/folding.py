"""Letters that a game counts as one, and words that keep their spelling all the same."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, Self, SupportsIndex

from tilewise.base.errors import InputError
from tilewise.base.messages import Mend
from tilewise.base.wording import quoted
from tilewise.tiles.spelling import as_words, lower, tidy

_ACCENTS = re.compile("[\u0300-\u036f]")


class FoldedWord(str):
    """A word that is written SAÚDE, and played as S, A, U, D, E.

    As a whole it is its spelling: so it prints, compares, hashes and is stored. Letter by
    letter it is what the game sees. Whatever colours or counts letters therefore needs to know
    nothing of folding, as long as it gets its words from the lexicon.
    """

    letters: str

    def __iter__(self) -> Iterator[str]:
        return iter(self.letters)

    def __getitem__(self, place: SupportsIndex | slice) -> str:
        return self.letters[place]

    def __contains__(self, letter: Any) -> bool:
        return letter in self.letters

    def count(self, *arguments: Any) -> int:
        return self.letters.count(*arguments)


def letters_of(word: str) -> str:
    """A word as the game sees it, as plain text."""
    return word.letters if isinstance(word, FoldedWord) else word


@dataclass(frozen=True)
class Folding:
    """Which letters count as one. It is false if none do."""

    ignore_accents: bool = False
    keep: str = ""
    """The letters whose accents count all the same."""
    same: tuple[str, ...] = ()
    """Pairs such as `ё=е`, in which the first letter counts as the second."""

    @classmethod
    def of(cls, ignore_accents: bool = False, keep: str = "", same: Iterable[str] = ()) -> Self:
        """The folding for these options, as a user types them."""
        if keep and not ignore_accents:
            raise InputError(
                "Letters can keep their accents only where the other accents are ignored.",
                Mend("Add {ignore_accents}.", ignore_accents=True),
            )
        kept = sorted(set(filter(str.isalpha, lower(tidy("".join(keep))))))
        pairs = [
            lower(tidy(pair))
            for text in as_words(same)
            for pair in re.findall(r"[^\s,]+", str(text))
        ]
        for pair in pairs:
            if not re.fullmatch(".=.", pair):
                raise InputError(
                    f"Letters that count as one are written as in ё=е, not {quoted(pair)}."
                )
        return cls(bool(ignore_accents), "".join(kept), tuple(sorted(set(pairs))))

    def __bool__(self) -> bool:
        return self.ignore_accents or bool(self.same)

    def options(self) -> dict[str, object]:
        """The options that ask for this folding."""
        same = ",".join(self.same)
        given = {"ignore_accents": self.ignore_accents, "keep": self.keep, "same": same}
        return {option: value for option, value in given.items() if value}

    def touches(self, letters: str) -> bool:
        """Whether any of these letters counts as another."""
        return isinstance(self.word(letters), FoldedWord)

    def word(self, spelling: str) -> str:
        """A clean word, with the letters that it is played as."""
        spelling = str(spelling)
        letters = "".join(map(_folded_letters(self).__getitem__, spelling))
        if letters == spelling:
            return spelling
        word = FoldedWord(spelling)
        word.letters = letters
        return word


class _FoldedLetters(dict[str, str]):
    """What each letter counts as, worked out when it is first met."""

    def __init__(self, folding: Folding) -> None:
        self._folding = folding
        self._merged: dict[str, str] = {}
        for pair in folding.same:
            old, new = self._fold(pair[0]), self._fold(pair[-1])
            self._merged = {k: new if v == old else v for k, v in self._merged.items()} | {old: new}

    def __missing__(self, letter: str) -> str:
        return self.setdefault(letter, self._fold(letter))

    def _fold(self, letter: str) -> str:
        if self._folding.ignore_accents and letter not in self._folding.keep:
            bare = _ACCENTS.sub("", unicodedata.normalize("NFD", letter))
            # Hangul and kana come apart too, but not into a letter and its accents.
            letter = bare if len(bare) == 1 else letter
        return self._merged.get(letter, letter)


_folded_letters = lru_cache(maxsize=8)(_FoldedLetters)
