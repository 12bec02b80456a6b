"""From the list options to a Lexicon."""

import os
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace

from tilewise.base.doubts import warn
from tilewise.base.errors import FileError, InputError, LimitError
from tilewise.base.files import StrPath
from tilewise.base.messages import Mend
from tilewise.lexicon.builtin import BUILT_IN, built_in_name, builtin
from tilewise.lexicon.choosing import advice_to_switch, default_list, typed_length
from tilewise.lexicon.model import Lexicon
from tilewise.tiles.folding import Folding
from tilewise.tiles.spelling import (
    LONGEST_WORD,
    SHORTEST_WORD,
    as_words,
    capitals,
    clean_word,
)

Source = StrPath | Iterable[str]
"""A built-in name, a path, `-` for standard input, a URL, or the words themselves."""

_NAME_A_LIST = Mend("For another language, name its list with {words}.", words=...)


def load(
    words: Source | Lexicon | None = None,
    *,
    answers: Source | None = None,
    guesses: Source | None = None,
    length: int | None = None,
    likely_length: int | None = None,
    typed: Sequence[str] = (),
    absurdle: bool = False,
    every_word: bool = False,
    commonest: int | None = None,
    exclude: Iterable[str] = (),
    encoding: str | None = None,
    column: str | None = None,
    frequency_column: str | None = None,
    symbols: bool = False,
    ignore_accents: bool = False,
    keep: str = "",
    same: Iterable[str] = (),
) -> Lexicon:
    """The lists that these options name.

    The `typed` words, or the `likely_length` of those in a picture, give the length only where the
    lists leave it open. They and `absurdle` also choose the list, if none is named.
    """
    if length is not None and not SHORTEST_WORD <= length <= LONGEST_WORD:
        raise LimitError(f"Words have {SHORTEST_WORD} to {LONGEST_WORD} letters, not {length}.")
    likely_length = likely_length or typed_length(typed)
    folding = Folding.of(ignore_accents, keep, same)
    if words is None and answers is None and guesses is None:
        chosen = default_list(length or likely_length, typed, absurdle=absurdle)
        words = chosen.name
        if folding and not folding.touches("".join(chosen.keys)):
            mends = advice_to_switch(typed, builtin(words)) or [_NAME_A_LIST]
            warn(f"No list is named, so this is {chosen.title}, which has no accents.", *mends)
    loader = _Loader(length, likely_length, encoding, column, frequency_column, symbols)
    # A user's own list comes first, so that english takes its length from it.
    given = {"answers": answers, "guesses": guesses, "words": words}
    order = sorted(given, key=lambda role: built_in_name(given[role]) == "english")
    opened = {role: loader.open(source) for role in order if (source := given[role]) is not None}
    lexicon = _combined(opened.get("words"), opened.get("answers"), opened.get("guesses"))
    weighted = opened.get("answers") or opened.get("words") or opened["guesses"]
    # A folded Lexicon that gains other answers or guesses passes its folding on to them.
    inherited = next((part.folding for part in opened.values() if part.folding), Folding())
    if (folding := folding or inherited) != lexicon.folding:
        lexicon = lexicon.folded(folding)
    if every_word:
        lexicon = replace(lexicon, answers=lexicon.guesses, weights={})
    if refused := as_words(exclude):
        lexicon = _without(lexicon, refused)
    if commonest is not None:
        kept = _commonest(lexicon, commonest)
        lexicon = replace(lexicon, answers=kept, weights=_weights(kept, lexicon.weights))
    if weighted in loader.read.values() and weighted.frequencies:
        return replace(lexicon, weights=_weights(lexicon.answers, lexicon.frequencies))
    return lexicon


@dataclass
class _Loader:
    """Opens one game's lists, each once, and holds them to one length."""

    length: int | None
    likely_length: int | None
    encoding: str | None
    column: str | None
    frequency_column: str | None
    symbols: bool
    read: dict[object, Lexicon] = field(default_factory=dict)
    first: Lexicon | None = None

    def open(self, source: Source | Lexicon) -> Lexicon:
        name = built_in_name(source)
        if isinstance(source, Lexicon):
            lexicon = source
        elif name:
            lexicon = builtin(name, self.length or self.likely_length)
        else:
            lexicon = self._read(source)
        if self.length not in (None, lexicon.length):
            raise InputError(
                f"The words of {lexicon.name} have {lexicon.length} letters, not {self.length}. "
                "Only english, or a list of your own, has other lengths."
            )
        self.first = self.first or lexicon
        if self.first.length != lexicon.length:
            raise InputError(
                f"The words of {self.first.name} have {self.first.length} letters, "
                f"but those of {lexicon.name} have {lexicon.length}."
            )
        self.likely_length = lexicon.length
        return lexicon

    def _read(self, source: Source) -> Lexicon:
        from tilewise.lexicon.formats.entries import Choices
        from tilewise.lexicon.read import read_list

        key = source if isinstance(source, str | os.PathLike) else id(source)
        if isinstance(source, str) and _looks_like_a_name(source):
            raise FileError(
                f"There is no file {source}, and no built-in list of that name. "
                f"The built-in lists are {', '.join(BUILT_IN)}."
            )
        if key not in self.read:
            choices = Choices(
                self.length,
                self.likely_length,
                self.encoding,
                self.column,
                self.frequency_column,
                self.symbols,
            )
            self.read[key] = read_list(source, choices, self.first.alphabet if self.first else "")
        return self.read[key]


def _looks_like_a_name(source: str) -> bool:
    return source.replace("-", "").isalnum() and not os.path.lexists(source)


def _combined(both: Lexicon | None, answers: Lexicon | None, guesses: Lexicon | None) -> Lexicon:
    """`answers` and `guesses` each replace one list of `both`, or stand for both if alone."""
    if both and not answers and not guesses:
        return both
    parts = list(dict.fromkeys(filter(None, (answers or both, guesses or both))))
    listed = parts[0].answers if answers or both else parts[0].guesses
    allowed = parts[-1].guesses if guesses or both else listed
    counted = next((part.frequencies for part in parts if part.frequencies), {})
    skipped: dict[str, tuple[str, ...]] = {}
    for part in parts:
        for reason, entries in part.skipped.items():
            skipped[reason] = skipped.get(reason, ()) + entries
    return Lexicon(
        " and ".join(dict.fromkeys(part.name for part in parts)),
        listed,
        tuple(dict.fromkeys(allowed + listed)),
        counted,
        # Other guesses do not change how likely the answers are.
        both.weights if both and not answers else {},
        tuple(f"{p.name}: {note}" if len(parts) > 1 else note for p in parts for note in p.notes),
        skipped,
        tuple(file for part in (both, answers, guesses) if part for file in part._files),
        # Advice picks from the guesses, so they say whose vocabulary applies.
        parts[-1]._origin,
        _title=" and ".join({part.name: part.title for part in parts}.values()),
    )


def _without(lexicon: Lexicon, typed: Iterable[str]) -> Lexicon:
    words = (word for text in typed for word in text.replace(",", " ").split())
    refused = {clean_word(word, lexicon.alphabet) for word in words}
    refused = {lexicon.spelled(word) if word in lexicon else word for word in refused}
    for word in sorted(refused):
        if word not in lexicon:
            shown = capitals(word, lexicon.alphabet)
            message = f"{shown} is not in {lexicon.name}, so excluding it changes nothing."
            warn(message)
    answers = tuple(word for word in lexicon.answers if word not in refused)
    if not answers:
        raise InputError(
            f"Every answer of {lexicon.name} is excluded.",
            Mend("Give fewer words to {exclude}.", exclude=...),
        )
    guesses = tuple(word for word in lexicon.guesses if word not in refused)
    return replace(lexicon, answers=answers, guesses=guesses)


def _commonest(lexicon: Lexicon, count: int) -> tuple[str, ...]:
    """The most frequent answers, in the order of the list."""
    answers, frequencies = lexicon.answers, lexicon.frequencies
    if count < 1:
        raise InputError(
            f"A game needs at least 1 answer, not {count}.",
            Mend("Give {commonest} a larger number.", commonest=...),
        )
    if count >= len(answers):
        return answers
    if frequencies:
        kept = set(sorted(answers, key=lambda word: -frequencies.get(word, 0))[:count])
        return tuple(word for word in answers if word in kept)
    # A shuffled list rises at half of its steps, and a sorted one at nearly all.
    if 10 * sum(map(str.__lt__, answers, answers[1:])) >= 9 * (len(answers) - 1):
        raise InputError(
            f"{lexicon.name} has no frequencies, so its commonest words are not known.",
            Mend("Leave out {commonest}, or use a list that has them.", commonest=...),
        )
    message = f"{lexicon.name} has no frequencies, so its first words are taken as the commonest."
    warn(message)
    return answers[:count]


def _weights(answers: Sequence[str], frequencies: Mapping[str, float]) -> dict[str, float]:
    """An answer that was never counted can still occur: it is half as likely as the rarest."""
    known = [frequencies[word] for word in answers if frequencies.get(word)]
    if not known:
        return {}
    rarest = min(known) / 2
    return {word: frequencies.get(word) or rarest for word in answers}
