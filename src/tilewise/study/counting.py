"""Which letters a list uses, and where."""

import os
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any, TypeVar

from tilewise.base.errors import InputError, LimitError
from tilewise.base.files import StrPath
from tilewise.base.wording import counted
from tilewise.charts.charted import Charted
from tilewise.game import Game, Position, position_of
from tilewise.lexicon.english import english
from tilewise.tiles.spelling import is_word, lower, tidy

if TYPE_CHECKING:
    from tilewise.charts.theme import Chart

Key = TypeVar("Key", str, int)

MOST_COMPARED = 6
ENDINGS_KEPT = 10


@dataclass(frozen=True, eq=False)
class LetterCounts(Charted):
    """Counts over some words, commonest first. Repeats of a letter all count.

    Where `weighted`, a word counts as often as it is used, and `total` is the sum of the uses.
    """

    name: str
    words: int
    weighted: bool
    total: float
    overall: Mapping[str, float]
    shares: Mapping[str, float]
    """Each letter's share of all letters."""
    containing: Mapping[str, float]
    """How many words have each letter."""
    by_position: tuple[Mapping[str, float], ...]
    vowel_letters: str
    vowels: Mapping[int, float]
    """How many words have 0, 1, 2... vowels."""
    repeats: float
    """How many words repeat a letter."""
    repeated: Mapping[str, float]
    """How many words repeat each letter."""
    endings: Mapping[int, Mapping[str, float]]
    """The commonest endings of 1, 2 and 3 letters."""
    compared: tuple["LetterCounts", ...] = ()
    _title: str = field(default="", repr=False)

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
                each._title or each.name,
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
    vowels: str = "aeiou",
    weighted: bool = False,
    encoding: str | None = None,
) -> LetterCounts:
    """Count the letters of the answers still possible; `weighted` counts words by their use.

    Each of `compare` is a game, a position, or one of these: `guesses` (this game's), `everyday`
    (English, weighted), or a list's name or file. `english:7` gives a list a length.
    """
    position = position_of(where)
    others = [compare] if isinstance(compare, str | Game | Position) else list(compare)
    if len(others) > MOST_COMPARED:
        raise LimitError(f"At most {MOST_COMPARED} lists can be compared, not {len(others)}.")
    vowels = "".join(
        dict.fromkeys(filter(is_word, lower(tidy(vowels), position.game.lexicon.alphabet)))
    )
    if not vowels:
        raise InputError("The vowels must be letters, as in aeiouy.")

    lists: dict[str, LetterCounts] = {}
    sources = [
        _source(position, weighted),
        *(_other(it, position, weighted, encoding) for it in others),
    ]
    lengths = {len(next(iter(weights))) for _, weights, _ in sources}
    for name, weights, by_use in sources:
        if len(lengths) > 1:
            name += f", {len(next(iter(weights)))} letters"
        if name in lists:
            name += f" ({len(lists) + 1})"
        lists[name] = _count(name, weights, by_use, vowels)
    first, *rest = lists.values()
    return replace(first, compared=tuple(rest))


_Source = tuple[str, Mapping[str, float], bool]
"""A name, what each word counts for, and whether that is its use."""


def _source(position: Position, weighted: bool, guesses: bool = False) -> _Source:
    lexicon = position.game.lexicon
    words = lexicon.guesses if guesses else position.candidates
    name = f"{lexicon.name} {'guesses' if guesses else 'answers'}"
    if position.rows and not guesses:
        name += f" after {position}"
    if not weighted:
        return name, dict.fromkeys(words, 1), False
    uses = {word: use for word in words if (use := lexicon.frequencies.get(word))}
    if not uses:
        raise InputError(f"Cannot weight the {name}: none of them has a frequency.")
    return name, uses, True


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
        return "everyday English", english(length).frequencies, True
    try:
        game = Game(name, length=length, encoding=encoding)
    except InputError:
        if sized:
            raise
        game = Game(name, encoding=encoding)  # a list with no words of this length keeps its own
    return _source(game.start, weighted)


def _count(name: str, weights: Mapping[str, float], weighted: bool, vowels: str) -> LetterCounts:
    words = weights.items()
    length, total = len(next(iter(weights))), sum(weights.values())
    overall = _tally((letter, n) for word, n in words for letter in word)
    by_vowels = _tally((sum(letter in vowels for letter in word), n) for word, n in words)
    repeating = [(word, n) for word, n in words if len(set(word)) < length]
    return LetterCounts(
        name,
        words=len(weights),
        weighted=weighted,
        total=total,
        overall=overall,
        shares={letter: count / (total * length) for letter, count in overall.items()},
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
    )


def _tally(pairs: Iterable[tuple[Key, float]], most: int | None = None) -> dict[Key, float]:
    """The sum for each key, largest first."""
    sums: defaultdict[Key, float] = defaultdict(int)
    for key, amount in pairs:
        sums[key] += amount
    return dict(sorted(sums.items(), key=lambda item: (-item[1], item[0]))[:most])
