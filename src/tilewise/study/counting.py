"""Which letters a list uses, and where."""

import os
import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import field, replace
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

from tilewise.base.doubts import warn
from tilewise.base.errors import InputError, LimitError
from tilewise.base.files import StrPath
from tilewise.base.messages import Mend
from tilewise.base.wording import counted
from tilewise.charts.charted import Charted
from tilewise.game import Game, Position, position_of
from tilewise.lexicon import Lexicon
from tilewise.lexicon.english import english
from tilewise.tiles.spelling import is_word, lower, tidy

if TYPE_CHECKING:
    from tilewise.charts.theme import Chart

Key = TypeVar("Key", str, int)

MOST_COMPARED = 6
ENDINGS_KEPT = 10
_VOWELS = "aeiouæøœəıαεηιουωаеиоуыэюяєі"


class LetterCounts(Charted, eq=False):
    """Counts over some words, commonest first. Repeats of a letter all count.

    Where `weighted`, a word counts as often as it is used.
    """

    name: str
    """Which words were counted."""
    words: int
    """How many there are."""
    weighted: bool
    """Whether each counts as often as it is used."""
    weight: float
    """What the words count for together: their uses where `weighted`, and else their number."""
    overall: Mapping[str, float]
    """How often each letter occurs."""
    shares: Mapping[str, float]
    """Each letter's share of all letters."""
    containing: Mapping[str, float]
    """How many words have each letter."""
    by_position: tuple[Mapping[str, float], ...]
    """How often each letter occurs in each place."""
    vowel_letters: str
    """The letters that count as vowels."""
    vowels: Mapping[int, float]
    """How many words have 0, 1, 2... vowels."""
    repeats: float
    """How many words repeat a letter."""
    repeated: Mapping[str, float]
    """How many words repeat each letter."""
    endings: Mapping[int, Mapping[str, float]]
    """The commonest endings of 1, 2 and 3 letters."""
    compared: tuple["LetterCounts", ...]
    """The counts of the lists that were set beside this one."""
    _title: str = field(repr=False)

    @property
    def lists(self) -> tuple["LetterCounts", ...]:
        """These counts, then those compared with them."""
        return (self, *self.compared)

    @property
    def rows(self) -> list[dict[str, Any]]:
        """A row for each letter of each list."""
        return [
            {
                "list": each.name,
                "letter": letter,
                "count": count,
                "share": each.shares[letter],
                "words": each.containing[letter],
                **{f"position_{at}": n.get(letter, 0) for at, n in enumerate(each.by_position, 1)},
            }
            for each in self.lists
            for letter, count in each.overall.items()
        ]

    def chart(
        self, kind: str | None = None, *, counts: bool = False, all_letters: bool = False
    ) -> "Chart":
        """One of `overall`, `positions`, `heatmap` and `vowels`, or by default all four.

        They show shares of the commonest letters, unless `counts` or `all_letters` is set.
        """
        from tilewise.charts.letters import LetterCharts, Tally

        tallies = [
            Tally(
                each._title,
                counted(each.words, "word") + (", weighted by use" if each.weighted else ""),
                each.overall,
                each.by_position,
                each.vowels,
            )
            for each in self.lists
        ]
        return LetterCharts(tallies, self.vowel_letters, counts, all_letters).draw(kind)


def letters(
    where: Game | Position,
    *,
    compare: Iterable[StrPath | Game | Position] = (),
    vowels: str | None = None,
    weighted: bool = False,
    encoding: str | None = None,
) -> LetterCounts:
    """Count the letters of the answers still possible; `weighted` counts words by their use.

    Each of `compare` is a game, a position, or one of these: `guesses` (this game's), `everyday`
    (English, weighted), or a list's name or file. `english:7` gives a list a length. The `vowels`
    are by default those of the Latin, Greek and Cyrillic alphabets that the list uses.
    """
    position = position_of(where)
    others = [compare] if isinstance(compare, str | Game | Position) else list(compare)
    if len(others) > MOST_COMPARED:
        raise LimitError(f"At most {MOST_COMPARED} lists can be compared, not {len(others)}.")
    sources = [
        _source(position, weighted),
        *(_other(it, position, weighted, encoding) for it in others),
    ]
    vowels = _vowels(vowels, position.game.lexicon)
    lengths = {len(next(iter(source.weights))) for source in sources}
    lists: list[LetterCounts] = []
    for name, title, weights, by_use in sources:
        extra = f", {len(next(iter(weights)))} letters" if len(lengths) > 1 else ""
        if any(name + extra == it.name or title + extra == it._title for it in lists):
            extra += f" ({len(lists) + 1})"
        lists.append(_count(_Source(name + extra, title + extra, weights, by_use), vowels))
    return replace(lists[0], compared=tuple(lists[1:]))


def _vowels(typed: str | None, lexicon: Lexicon) -> str:
    alphabet = lexicon.alphabet
    if typed is None:
        # É counts as E does, but Й is no И.
        bare = {c: unicodedata.normalize("NFD", c)[0] for c in alphabet if c != "й"}
        typed = "aeiou" if set("aeiou") & set(alphabet) else ""
        typed += "".join(letter for letter in bare if bare[letter] in _VOWELS)
    elif not any(map(is_word, tidy(typed))):
        raise InputError("The vowels must be letters, as in aeiouy.")
    vowels = "".join(dict.fromkeys(filter(is_word, lower(tidy(typed), alphabet))))
    if not set(vowels) & set(alphabet) and is_word(alphabet):
        mend = Mend("Name the vowels with {vowels}.", vowels=...)
        warn(f"No letter of {lexicon.title} counts as a vowel.", mend)
    return vowels


class _Source(NamedTuple):
    name: str
    title: str
    weights: Mapping[str, float]
    """What each word counts for."""
    by_use: bool


def _source(position: Position, weighted: bool, guesses: bool = False) -> _Source:
    lexicon = position.game.lexicon
    words = lexicon.guesses if guesses else position.candidates
    part = "guesses" if guesses else f"answers after {position}" if position.rows else "answers"
    name, title = f"{lexicon.name} {part}", f"{lexicon.title} {part}"
    if not weighted:
        return _Source(name, title, dict.fromkeys(words, 1), by_use=False)
    uses = {word: use for word in words if (use := lexicon.frequencies.get(word))}
    if not uses:
        raise InputError(f"Cannot weight the {name}: none of them has a frequency.")
    return _Source(name, title, uses, by_use=True)


def _other(
    other: StrPath | Game | Position, position: Position, weighted: bool, encoding: str | None
) -> _Source:
    if isinstance(other, Game | Position):
        return _source(position_of(other), weighted)
    other = os.fspath(other)
    if other.lower() == "guesses":
        return _source(position, weighted, guesses=True)
    sized = re.fullmatch(r"(.+):(\d\d?)", other)
    name, length = (sized[1], int(sized[2])) if sized else (other, position.game.lexicon.length)
    if name.lower() == "everyday":
        return _Source("everyday English", "Everyday English", english(length).frequencies, True)
    try:
        game = Game(name, length=length, encoding=encoding)
    except InputError:
        if sized:
            raise
        game = Game(name, encoding=encoding)  # a list with no words of this length keeps its own
    return _source(game.start, weighted)


def _count(source: _Source, vowels: str) -> LetterCounts:
    name, title, weights, weighted = source
    words = weights.items()
    length, weight = len(next(iter(weights))), sum(weights.values())
    overall = _tally((letter, n) for word, n in words for letter in word)
    by_vowels = _tally((sum(letter in vowels for letter in word), n) for word, n in words)
    repeating = [(word, n) for word, n in words if len(set(word)) < length]
    return LetterCounts(
        name=name,
        words=len(weights),
        weighted=weighted,
        weight=weight,
        overall=overall,
        shares={letter: count / (weight * length) for letter, count in overall.items()},
        containing=_tally((letter, n) for word, n in words for letter in set(word)),
        by_position=tuple(_tally((word[at], n) for word, n in words) for at in range(length)),
        vowel_letters=vowels,
        vowels={count: by_vowels.get(count, 0) for count in range(max(by_vowels) + 1)},
        repeats=sum(n for _, n in repeating),
        repeated=_tally(
            (letter, n) for word, n in repeating for letter, k in Counter(word).items() if k > 1
        ),
        endings={
            size: _tally(((word[-size:], n) for word, n in words), ENDINGS_KEPT)
            for size in range(1, min(length, 4))
        },
        compared=(),
        _title=title,
    )


def _tally(pairs: Iterable[tuple[Key, float]], most: int | None = None) -> dict[Key, float]:
    """The sum for each key, largest first."""
    sums: defaultdict[Key, float] = defaultdict(int)
    for key, amount in pairs:
        sums[key] += amount
    return dict(sorted(sums.items(), key=lambda item: (-item[1], item[0]))[:most])
