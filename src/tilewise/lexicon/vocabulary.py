"""Which of a list's words a person would play: the everyday ones, and never the offensive ones."""

import heapq
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, lru_cache

from tilewise.base.lazy import cached_property
from tilewise.lexicon.builtin import BUILT_IN, LANGUAGES
from tilewise.lexicon.english import word_table
from tilewise.lexicon.languages import language_table
from tilewise.lexicon.model import Lexicon

_COMMONEST = 2000


@dataclass(frozen=True)
class Vocabulary:
    """What is known of a list's allowed guesses. Each part is worked out on first use."""

    lexicon: Lexicon

    @property
    def everyday_by_default(self) -> bool:
        """Whether advice keeps to everyday words unless it is told otherwise."""
        origin = self.lexicon._origin
        return origin is not None and BUILT_IN[origin].familiar

    @cached_property
    def everyday(self) -> frozenset[str]:
        """The guesses that a fluent adult knows. None of them is offensive.

        Of a user's list, these are the commonest words, and the answers if they are a choice
        from a larger list.
        """
        lexicon = self.lexicon
        if lexicon._origin:
            return self._of_kind("e")
        counts = lexicon.frequencies
        words = heapq.nlargest(min(_COMMONEST, len(counts) // 2), counts, key=counts.__getitem__)
        if not words or len(lexicon.answers) < len(lexicon.guesses):
            words += lexicon.answers
        return frozenset(filter(lexicon.__contains__, words))

    @cached_property
    def offensive(self) -> frozenset[str]:
        """The slurs and obscenities among the guesses. A user's own list has none."""
        return self._of_kind("x") if self.lexicon._origin else frozenset()

    def obscurity(self, word: str) -> tuple[bool, bool, float]:
        """A key that sorts the best-known words first, and offensive ones last."""
        return word in self.offensive, word not in self.everyday, -self._uses.get(word, 0)

    @cached_property
    def _uses(self) -> Mapping[str, float]:
        lexicon = self.lexicon
        in_english = lexicon._origin not in (None, *LANGUAGES)
        return _english_uses(lexicon.length) if in_english else lexicon.frequencies

    def _of_kind(self, kind: str) -> frozenset[str]:
        lexicon, origin = self.lexicon, self.lexicon._origin
        table = language_table(origin) if origin in LANGUAGES else word_table(lexicon.length)
        words = (word for word, its in zip(table.words, table.kinds, strict=True) if its == kind)
        return frozenset(lexicon.spelled(word) for word in words if word in lexicon)


@lru_cache(maxsize=8)
def vocabulary(lexicon: Lexicon) -> Vocabulary:
    """The vocabulary of a list, shared by all who ask."""
    return Vocabulary(lexicon)


@cache
def _english_uses(length: int) -> dict[str, float]:
    """A product, since films favour slang and the web favours trade names."""
    table = word_table(length)
    counts = zip(table.words, map(int, table.in_films), map(int, table.on_the_web), strict=True)
    return {word: (films + 1) * (web + 1) for word, films, web in counts}
