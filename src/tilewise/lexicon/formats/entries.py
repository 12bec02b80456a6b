"""What every format of word list is read into, and the hints that they all go by."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from tilewise.base.errors import LimitError
from tilewise.tiles.spelling import is_word

MOST_WORDS = 500_000
ADD_SYMBOLS = "If its words hold digits or signs, add --symbols."

# What people call a column of words. Several are words too, so a label alone proves nothing.
_LABELS = frozenset(
    {"word", "words", "wordlist", "answer", "answers", "solution", "solutions", "guess", "guesses"}
    | {"term", "terms", "entry", "lemma", "token", "wort", "wörter", "mot", "mots", "palabra"}
    | {"palavra", "parola", "woord", "kelime", "sözcük", "слово", "слова"}
)


@dataclass(frozen=True)
class Choices:
    """What settles an ambiguous file. `likely_length` is a hint, where `length` is an order."""

    length: int | None = None
    likely_length: int | None = None
    encoding: str | None = None
    column: str | None = None
    frequency_column: str | None = None
    symbols: bool = False


@dataclass(frozen=True)
class Entries:
    """A file's entries in its own order, not yet checked or lowered.

    `answers` is None unless the file tells them apart. `notes` say how the file was understood,
    and `doubts` are the notes that deserve a warning.
    """

    words: Sequence[str]
    answers: Sequence[str] | None = None
    frequencies: Mapping[str, float] = field(default_factory=dict)
    notes: tuple[str, ...] = ()
    doubts: tuple[str, ...] = ()


def check_count(name: str, words: int) -> None:
    """Refuse a list that is longer than any language's."""
    if words > MOST_WORDS:
        raise LimitError(f"{name} has more words than the limit of {MOST_WORDS:,}.")


def length_doubt(lengths: Iterable[int], taken: int) -> str:
    """The warning for a length that was a guess."""
    sizes = ", ".join(map(str, sorted(lengths)))
    return f"It has words of {sizes} letters. Taking {taken}; --length chooses another."


def is_label(cell: object) -> bool:
    """Whether this is a usual heading for a column of words."""
    return isinstance(cell, str) and cell.lower().rstrip(":") in _LABELS


def usual_length(entries: Iterable[str]) -> int | None:
    """The length that nearly all of the words have, or None if they are mixed."""
    return prevailing(Counter(map(len, filter(is_word, entries))))


def prevailing(lengths: Counter[int]) -> int | None:
    """The length that makes up at least four fifths of the count."""
    return next((size for size, n in lengths.items() if 5 * n >= 4 * lengths.total()), None)
