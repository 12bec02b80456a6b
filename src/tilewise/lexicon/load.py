"""From the list options to a Lexicon."""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from tilewise.files import StrPath
from tilewise.lexicon.builtin import NAMES, builtin
from tilewise.lexicon.english import english
from tilewise.lexicon.model import Lexicon
from tilewise.spelling import clean_word

Source = StrPath | Iterable[str]


def load(
    words: Source | Lexicon | None = None,
    *,
    answers: Source | None = None,
    guesses: Source | None = None,
    length: int | None = None,
    every_word: bool = False,
    commonest: int | None = None,
    exclude: Iterable[str] = (),
    encoding: str | None = None,
) -> Lexicon:
    """The lists that these options name."""
    if words == "english" or (length not in (None, 5) and words is answers is guesses is None):
        words = english(length or 5)
    if words is None:
        words = next((given for given in (answers, guesses) if given is not None), "nyt")
    if isinstance(words, Lexicon):
        base = words
    elif isinstance(words, str) and words in NAMES:
        base = builtin(words)
    else:
        listed = _read(words)
        base = Lexicon("custom", listed, listed)
    refused = set(exclude)
    listed = base.answers if answers is None else _read(answers)
    allowed = base.guesses if guesses is None else _read(guesses)
    allowed = tuple(word for word in dict.fromkeys(allowed + listed) if word not in refused)
    listed = allowed if every_word else tuple(word for word in listed if word not in refused)
    return replace(base, answers=listed, guesses=allowed)


def _read(source: Source) -> tuple[str, ...]:
    if isinstance(source, str | Path):
        source = Path(source).read_text(encoding="utf-8").split()
    assert isinstance(source, Iterable)
    return tuple(dict.fromkeys(map(clean_word, source)))
