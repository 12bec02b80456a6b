"""The embedded English lists, and how often words are used."""

import gzip
from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import NamedTuple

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
    table = word_table(length)
    marked = list(zip(table.words, table.marks, strict=True))
    guesses = tuple(word for word, mark in marked if mark != "-")
    answers = tuple(word for word, mark in marked if mark == "a")
    return Lexicon("english", answers, guesses, frequencies=WordCounts(guesses), _origin="english")


class WordCounts(Mapping[str, float]):
    """How often each of some words occurs in film subtitles, for those that have a count.

    The source gives 50 for every dictionary word that is rarer than that. Nothing is read until
    a count is asked for, which most commands never do.
    """

    def __init__(self, words: tuple[str, ...]) -> None:
        self._words = words

    @cached_property
    def _counts(self) -> dict[str, float]:
        table = word_table(len(self._words[0]))
        wanted = set(self._words)
        return {
            word: int(count)
            for word, count in zip(table.words, table.in_films, strict=True)
            if count != "0" and word in wanted
        }

    def __getitem__(self, word: str) -> float:
        return self._counts[word]

    def __iter__(self) -> Iterator[str]:
        return iter(self._counts)

    def __len__(self) -> int:
        return len(self._counts)


class WordTable(NamedTuple):
    """What is embedded about the words of one length. A count of 0 means that there is none."""

    words: list[str]
    marks: list[str]
    """`a` for an answer of english, `g` for another guess, and `-` for a word of Wordle alone."""
    kinds: list[str]
    """`e` for an everyday word, `x` for a slur or an obscenity, and `-` for any other."""
    in_films: list[str]
    on_the_web: list[str]
    """In thousands."""


@cache
def word_table(length: int) -> WordTable:
    """The embedded table, as scripts/build_english.py wrote it."""
    cells = gzip.decompress((_DATA / f"{length}.tsv.gz").read_bytes()).decode().split()
    width = len(WordTable._fields)
    return WordTable(*(cells[column::width] for column in range(width)))
