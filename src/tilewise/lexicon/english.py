"""The embedded English lists, and how often words are used."""

import gzip
from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path

from tilewise.base.errors import InputError
from tilewise.base.lazy import cached_property
from tilewise.lexicon.model import Lexicon
from tilewise.tiles.spelling import LONGEST_WORD, SHORTEST_WORD

_DATA = Path(__file__).parent / "data" / "english"


@cache
def english(length: int) -> Lexicon:
    """Common words of this length as the answers, and a large dictionary as the guesses."""
    if not SHORTEST_WORD <= length <= LONGEST_WORD:
        raise InputError(
            f"The english list has no words of {length} letters: "
            f"its words have {SHORTEST_WORD} to {LONGEST_WORD}."
        )
    words, marks, _ = _columns(length)
    marked = list(zip(words, marks, strict=True))
    guesses = tuple(word for word, mark in marked if mark != "-")
    answers = tuple(word for word, mark in marked if mark == "a")
    return Lexicon("english", answers, guesses, frequencies=WordCounts(guesses))


class WordCounts(Mapping[str, float]):
    """How often each of some words occurs in film subtitles, for those that have a count.

    The source gives 50 for every dictionary word that is rarer than that. Nothing is read until
    a count is asked for, which most commands never do.
    """

    def __init__(self, words: tuple[str, ...]) -> None:
        self._words = words

    @cached_property
    def _counts(self) -> dict[str, float]:
        words, _, counts = _columns(len(self._words[0]))
        wanted = set(self._words)
        return {
            word: int(count)
            for word, count in zip(words, counts, strict=True)
            if count != "0" and word in wanted
        }

    def __getitem__(self, word: str) -> float:
        return self._counts[word]

    def __iter__(self) -> Iterator[str]:
        return iter(self._counts)

    def __len__(self) -> int:
        return len(self._counts)


def _columns(length: int) -> tuple[list[str], list[str], list[str]]:
    """The words, their marks and their counts.

    The marks are `a` for an answer, `g` for another guess, and `-` for a Wordle word that is
    here only for its count. A count of 0 means that there is none.
    """
    cells = gzip.decompress((_DATA / f"{length}.tsv.gz").read_bytes()).decode().split()
    return cells[::3], cells[1::3], cells[2::3]
