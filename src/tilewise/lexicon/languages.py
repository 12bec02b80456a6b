"""The embedded lists of languages other than English. scripts/build_languages.py writes them."""

import gzip
from functools import cache
from pathlib import Path
from typing import NamedTuple

from tilewise.lexicon.model import Lexicon
from tilewise.tiles.folding import Folding

FOLDER = Path(__file__).parent / "data" / "languages"


class LanguageTable(NamedTuple):
    """What is embedded about a language's words."""

    words: list[str]
    """As they are spelt. No two are played as the same letters."""
    kinds: list[str]
    """`e` for an everyday word, `a` for another likely one, `x` for an obscenity, or `-`."""
    uses: list[str]
    """In a billion words of text."""
    weights: list[str]


@cache
def language_table(name: str) -> LanguageTable:
    """The embedded table of a language."""
    cells = gzip.decompress((FOLDER / f"{name}.tsv.gz").read_bytes()).decode().split()
    width = len(LanguageTable._fields)
    return LanguageTable(*(cells[column::width] for column in range(width)))


def language(name: str, folding: Folding) -> Lexicon:
    """A language's likely words as the answers. Every guess has a weight."""
    table = language_table(name)
    words = tuple(word if word.isascii() else folding.word(word) for word in table.words)
    return Lexicon(
        name,
        answers=tuple(word for word, kind in zip(words, table.kinds, strict=True) if kind in "ea"),
        guesses=words,
        frequencies=dict(zip(words, map(int, table.uses), strict=True)),
        weights=dict(zip(words, map(int, table.weights), strict=True)),
        _origin=name,
        folding=folding,
    )
