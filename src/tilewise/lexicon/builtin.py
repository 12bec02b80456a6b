"""The lists that come with tilewise. They are named here, and nowhere else."""

import gzip
import os
from collections.abc import Container
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path

from tilewise.base.wording import series
from tilewise.lexicon.english import WordCounts, english
from tilewise.lexicon.known import known_answers
from tilewise.lexicon.languages import language
from tilewise.lexicon.model import Lexicon
from tilewise.lexicon.weights import LiveWeights
from tilewise.tiles.folding import Folding
from tilewise.tiles.spelling import LONGEST_WORD, SHORTEST_WORD, USUAL_LENGTH

DATA = Path(__file__).parent / "data"
LIVE_GAME = "nyt"
QWERTY = "qwertyuiop", "asdfghjkl", "zxcvbnm"
_DIGITS, _OPERATORS = "1234567890", "+-*/="


@dataclass(frozen=True)
class WordList:
    """A list on offer."""

    name: str
    title: str
    """What players call it."""
    about: str
    lengths: tuple[int, ...] = (USUAL_LENGTH,)
    """The word lengths that it comes in, the usual one first."""
    symbols: bool = False
    """Whether its words have digits or signs."""
    folding: Folding = field(default_factory=Folding)
    """The letters that its game counts as one."""
    keys: tuple[str, ...] = QWERTY
    """The rows of its game's keyboard."""
    accents: str = ""
    """The letters beyond a to z that its language is written with, commonest first."""
    familiar: bool = False
    """Whether advice keeps to everyday words unless it is told otherwise."""


def _language(name: str, accents: str, keep: str = "", keys: tuple[str, ...] = QWERTY) -> WordList:
    title = name.capitalize()
    rule = f"Accents are ignored{f', but for {series(list(keep))}' if keep else ''}."
    about = f"{title} words, with common ones likelier. {rule}"
    folding = Folding.of(ignore_accents=True, keep=keep)
    return WordList(name, title, about, folding=folding, keys=keys, accents=accents, familiar=True)


_OTHER_LENGTHS = (n for n in range(SHORTEST_WORD, LONGEST_WORD + 1) if n != USUAL_LENGTH)
_LISTS = (
    WordList(
        "nyt",
        "Today's Wordle",
        "The New York Times's game, with common words likelier.",
        familiar=True,
    ),
    WordList("nyt-2023", "Wordle, 2023", "The Times's wider list of possible answers."),
    WordList("nyt-2022", "Wordle, 2022", "The answers as the Times first published them."),
    WordList("original", "Original Wordle", "The first game's words, which most studies use."),
    WordList(
        "absurdle",
        "Absurdle",
        "The words among which the real Absurdle's host dodges.",
        familiar=True,
    ),
    WordList(
        "english",
        "English",
        "Common English words, for games of any length.",
        lengths=(USUAL_LENGTH, *_OTHER_LENGTHS),
        familiar=True,
    ),
    _language("spanish", "íáóñéúü", keep="ñ", keys=("qwertyuiop", "asdfghjklñ", "zxcvbnm")),
    _language("french", "éèêâçîôûàïëùœ", keys=("azertyuiop", "qsdfghjklm", "wxcvbn")),
    _language("german", "üäöß", keep="äöü", keys=("qwertzuiopü", "asdfghjklöä", "yxcvbnmß")),
    _language("portuguese", "ãáçéíóêõúôâà"),
    _language("italian", "àòìùèé"),
    _language("dutch", "ëïĳé"),
    WordList(
        "nerdle",
        "Nerdle",
        "True equations of eight signs.",
        lengths=(8,),
        symbols=True,
        keys=(_DIGITS, _OPERATORS),
    ),
    WordList(
        "nerdle-mini",
        "Mini Nerdle",
        "True equations of six signs.",
        lengths=(6,),
        symbols=True,
        keys=(_DIGITS, _OPERATORS),
    ),
    WordList("primel", "Primel", "Primes of five digits.", symbols=True, keys=("12345", "67890")),
)
BUILT_IN = {entry.name: entry for entry in _LISTS}
LANGUAGES = tuple(entry.name for entry in _LISTS if entry.accents)

# wordle.tsv marks each word with the lists that hold it. For each name: the marks of its
# answers, and the mark of its guesses.
_MARKS = {
    "nyt": ("23", "n"),
    "nyt-2023": ("3", "n"),
    "nyt-2022": ("2", "n"),
    "original": ("O", "o"),
}
_NOT_IN_ABSURDLE = "gipsy", "gypsy", "mammy", "paddy"


def built_in_name(source: object, names: Container[str] = BUILT_IN) -> str | None:
    """Which of these names the source is. A file called NYT comes before the list nyt."""
    if not isinstance(source, str) or source.lower() not in names:
        return None
    return source.lower() if source.islower() or not os.path.lexists(source) else None


def builtin(name: str, length: int | None = None) -> Lexicon:
    """A built-in list, with words of this length if it comes in several."""
    lengths = BUILT_IN[name].lengths
    return _built(name, length if length and length in lengths else lengths[0])


def forget_answers() -> None:
    """Let the games that are made from now on see the answers that have been fetched."""
    known_answers.cache_clear()
    _built.cache_clear()


@cache
def _built(name: str, length: int) -> Lexicon:
    entry = BUILT_IN[name]
    if entry.symbols:
        lexicon = _by_rule(name)
    elif name in LANGUAGES:
        lexicon = language(name, entry.folding)
    elif name == "english":
        lexicon = english(length)
    elif name == "absurdle":
        original = builtin("original")
        answers = tuple(word for word in original.answers if word not in _NOT_IN_ABSURDLE)
        lexicon = replace(original, name=name, answers=answers, _origin=name)
    else:
        lexicon = _wordle(name)
    return replace(lexicon, _title=entry.title)


def _by_rule(name: str) -> Lexicon:
    """scripts/build_relatives.py has the rules."""
    words = tuple(gzip.decompress((DATA / f"{name}.txt.gz").read_bytes()).decode().split())
    return Lexicon(name, words, words)


def _wordle(name: str) -> Lexicon:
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
        weights=LiveWeights(guesses) if name == LIVE_GAME else {},
        _origin=name,
    )
