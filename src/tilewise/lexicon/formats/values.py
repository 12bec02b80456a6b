"""Words given in Python: a list, a dict of frequencies, or a data frame or series."""

from collections.abc import Iterable, Mapping
from itertools import islice
from numbers import Real
from typing import Any

from tilewise.base.errors import InputError
from tilewise.files.sheets import Sheet, as_cell
from tilewise.lexicon.formats.columns import entries_in_table
from tilewise.lexicon.formats.entries import MOST_WORDS, Choices, Entries
from tilewise.lexicon.model import check_weights
from tilewise.tiles.spelling import tidy

NAME = "custom"


def entries_in_values(words: Any, choices: Choices) -> Entries:
    """The entries of a value. Frames and series are known by their shape, so need no import."""
    if hasattr(words, "columns"):
        return entries_in_table(_sheet(words), NAME, choices)
    if hasattr(words, "index") and hasattr(words, "items") and _counts_words(words):
        words = dict(words.items())
    listed = list(islice(words, MOST_WORDS + 1)) if isinstance(words, Iterable) else [words]
    for word in listed:
        if not isinstance(word, str):
            raise InputError(f"A word list holds strings, not {type(word).__name__} values.")
    pairs = words.items() if isinstance(words, Mapping) else ()
    counts = {tidy(word): count for word, count in pairs if isinstance(count, Real)}
    check_weights(counts)
    return Entries(list(map(tidy, listed)), frequencies={w: float(n) for w, n in counts.items()})


def _counts_words(series: Any) -> bool:
    return all(
        isinstance(label, str) and isinstance(value, Real) for label, value in series.items()
    )


def _sheet(frame: Any) -> Sheet:
    columns = [[str(name), *frame[name]] for name in frame.columns]
    # After a count by word, the words are the index.
    labels = list(getattr(frame, "index", ()))
    if labels and all(isinstance(label, str) for label in labels):
        columns.insert(0, ["word", *labels])
    return Sheet([list(map(as_cell, row)) for row in zip(*columns, strict=True)])
