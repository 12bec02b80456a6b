"""Past answers: those of the live game, and those of a plain list or a dated table."""

import datetime
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from tilewise.base.errors import InputError
from tilewise.base.results import short_repr
from tilewise.lexicon.builtin import LANGUAGES, LIVE_GAME
from tilewise.lexicon.known import Dated, known_answers
from tilewise.lexicon.model import Lexicon
from tilewise.tiles.spelling import as_words


class PastAnswer(NamedTuple):
    """An answer, and its day where that is known."""

    date: datetime.date | None
    """Its day, or None."""
    word: str
    """The answer."""


@dataclass(frozen=True)
class History:
    """Past answers, oldest first if all have dates. Iterating gives the words."""

    entries: tuple[PastAnswer, ...]
    """Each answer, with its day."""

    __repr__ = short_repr

    def __iter__(self) -> Iterator[str]:
        return (entry.word for entry in self.entries)

    def __len__(self) -> int:
        return len(self.entries)

    @property
    def dated(self) -> list[tuple[datetime.date, str]]:
        """The answers that have a date, as `backtest` takes them."""
        return [(date, word) for date, word in self.entries if date]

    @property
    def last(self) -> datetime.date | None:
        """The last day whose answer is here, if any has a date."""
        return max((date for date, _ in self.entries if date), default=None)


Past = str | History | Iterable["str | History | Iterable[str]"]
"""What `history=` takes: `"nyt"`, some words, a History, or a list of any of these."""


def past_words(
    history: Past, lexicon: Lexicon, *, before: datetime.date | None = None
) -> frozenset[str]:
    """The words of a history as the lists spell them, without those dated `before` or later."""
    return frozenset(
        lexicon.spelled(word)
        for date, word in _entries(history, lexicon)
        if not (date and before) or date < before
    )


def _entries(history: Past, lexicon: Lexicon) -> Iterator[tuple[datetime.date | None, str]]:
    if isinstance(history, History):
        yield from history.entries
    elif isinstance(history, str):
        for word in as_words(history):
            # In a game of three letters, NYT may be a word like any other.
            if word.lower() == LIVE_GAME and lexicon.length != len(LIVE_GAME):
                yield from live_answers(lexicon).entries
            else:
                yield None, word
    elif isinstance(history, Iterable):
        for part in history:
            yield from _entries(part, lexicon)
    else:
        raise InputError(
            f"A history is {LIVE_GAME!r}, words, or what read_history gives, "
            f"not {type(history).__name__}."
        )


def live_answers(lexicon: Lexicon | None) -> History:
    """The live game's known answers that these lists allow. Another language's game has none."""
    if lexicon and lexicon._origin in LANGUAGES:
        return History(())
    return _history_of(known_answers(), lexicon)


@lru_cache(maxsize=8)
def _history_of(answers: Dated, lexicon: Lexicon | None) -> History:
    return History(tuple(PastAnswer(*it) for it in answers if not lexicon or it[1] in lexicon))
