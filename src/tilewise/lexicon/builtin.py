"""The lists that come with tilewise."""

import gzip
import os
from collections.abc import Container
from functools import cache
from pathlib import Path

from tilewise.lexicon.english import WordCounts
from tilewise.lexicon.model import Lexicon
from tilewise.lexicon.weights import LiveWeights

DATA = Path(__file__).parent / "data"

# wordle.tsv marks each word with the lists that hold it. For each name: the marks of its
# answers, and the mark of its guesses.
_MARKS = {
    "nyt": ("23", "n"),
    "nyt-2023": ("3", "n"),
    "nyt-2022": ("2", "n"),
    "original": ("O", "o"),
}
_BY_RULE = "nerdle", "nerdle-mini", "primel"  # scripts/build_relatives.py has the rules
NAMES = (*_MARKS, *_BY_RULE)


def built_in_name(source: object, names: Container[str]) -> str | None:
    """Which of these names the source is. A file called NYT comes before the list nyt."""
    if not isinstance(source, str) or source.lower() not in names:
        return None
    return source.lower() if source.islower() or not os.path.lexists(source) else None


@cache
def builtin(name: str) -> Lexicon:
    """One of the lists in NAMES."""
    if name in _BY_RULE:
        words = tuple(gzip.decompress((DATA / f"{name}.txt.gz").read_bytes()).decode().split())
        return Lexicon(name, words, words)
    answer_marks, guess_mark = _MARKS[name]
    cells = (DATA / "wordle.tsv").read_text(encoding="utf-8").split()
    marked = list(zip(cells[::2], cells[1::2], strict=True))
    wanted = set(answer_marks)
    guesses = tuple(word for word, marks in marked if guess_mark in marks)
    return Lexicon(
        name,
        answers=tuple(word for word, marks in marked if not wanted.isdisjoint(marks)),
        guesses=guesses,
        frequencies=WordCounts(guesses),
        weights=LiveWeights(builtin) if name == "nyt" else {},
        _origin=name,
    )
