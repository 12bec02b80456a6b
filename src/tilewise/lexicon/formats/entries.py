"""What every format of word list is read into, and the hints that they all go by."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from tilewise.base.errors import LimitError
from tilewise.base.messages import Mend, Message
from tilewise.tiles.spelling import SIGNS, is_word

MOST_WORDS = 500_000
ADD_SYMBOLS = Mend("If its words hold digits or signs, add {symbols}.", symbols=True)

LABELS = (
    *("word", "words", "wordlist", "answer", "answers", "solution", "solutions", "guess"),
    *("guesses", "term", "terms", "entry", "lemma", "token", "wort", "wörter", "mot", "mots"),
    *("palabra", "palavra", "parola", "woord", "kelime", "sözcük", "слово", "слова"),
)
"""What people call a column of words. Several are words too, so a label alone proves nothing."""


@dataclass(frozen=True)
class Choices:
    """What settles an ambiguous file. `likely_length` is a hint, where `length` is an order."""

    length: int | None = None
    likely_length: int | None = None
    encoding: str | None = None
    column: str | None = None
    frequency_column: str | None = None
    symbols: bool = False

    def is_word(self, text: str) -> bool:
        """Whether the text could be a word of this list."""
        return text.isalpha() or is_word(text, SIGNS if self.symbols else "")

    def usual_length(self, entries: Iterable[str]) -> int | None:
        """The length that nearly all of the words have, or None if they are mixed."""
        return prevailing(Counter(map(len, filter(self.is_word, entries))))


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
    doubts: tuple[Message, ...] = ()


def check_count(name: str, words: int) -> None:
    """Refuse a list that is longer than any language's."""
    if words > MOST_WORDS:
        raise LimitError(f"{name} has more words than the limit of {MOST_WORDS:,}.")


def length_doubt(lengths: Iterable[int], taken: int) -> Message:
    """The warning for a length that was a guess."""
    sizes = ", ".join(map(str, sorted(lengths)))
    mend = Mend("Choose another with {length}.", length=...)
    return Message(f"It has words of {sizes} letters. Taking {taken}.", mend)


def is_label(cell: str) -> bool:
    """Whether this is a usual heading for a column of words."""
    return cell.lower().rstrip(":") in LABELS


def prevailing(lengths: Counter[int]) -> int | None:
    """The length that makes up at least four fifths of the count."""
    return next((size for size, n in lengths.items() if 5 * n >= 4 * lengths.total()), None)
