"""From a user's list to clean words of one length, with an account of all that was left out."""

import os
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence

from tilewise.base.doubts import warn
from tilewise.base.errors import FileError
from tilewise.base.messages import Mend, Message
from tilewise.base.wording import counted, quoted
from tilewise.files import Document, Origin, fetch
from tilewise.lexicon.formats import entries_in
from tilewise.lexicon.formats.entries import (
    ADD_SYMBOLS,
    Choices,
    check_count,
    length_doubt,
    prevailing,
)
from tilewise.lexicon.formats.values import NAME, entries_in_values
from tilewise.lexicon.model import Lexicon
from tilewise.tiles.spelling import LONGEST_WORD, SHORTEST_WORD, SIGNS, USUAL_LENGTH, is_word, lower

NOT_A_WORD, OTHER_LENGTH, REPEATED = "not only letters", "other length", "repeated"


def read_list(source: Origin | Iterable[str], choices: Choices, letters: str = "") -> Lexicon:
    """A file, or words given in Python. `letters` are those of the list that it will join."""
    if isinstance(source, str | os.PathLike | Document):
        document = fetch(source)
        name, entries = document.name, entries_in(document, choices)
        files = [document.status] if document.status else []
    else:
        name, entries, files = NAME, entries_in_values(source, choices), []
    check_count(name, len(entries.words))
    # Capital I is dotless in a list that has İ or ı anywhere, and ς stays only where it is used.
    letters = "".join({*letters, *"".join(entries.words)})
    length, doubts = _length(entries.words, name, choices)
    guesses, skipped = _clean(entries.words, length, letters, choices.is_word)
    answers = guesses
    if entries.answers is not None:
        answers, _ = _clean(entries.answers, length, letters, choices.is_word)
    if not answers:
        raise FileError(f"{name} has no answers of {length} letters.")
    mostly_signs = not choices.symbols and 2 * len(skipped.get(NOT_A_WORD, ())) > len(guesses)
    losses = _losses(skipped, cut=bool(choices.length or doubts))
    doubts = [*entries.doubts, *doubts]
    for doubt in doubts:
        warn(f"{name}: {doubt.cause}", *doubt.mends)
    if losses:
        warn(f"{name}: Skipped {losses}.", *[ADD_SYMBOLS] * mostly_signs)
    frequencies = _frequencies(entries.frequencies, guesses, letters)
    notes = (*entries.notes, *(doubt.cause for doubt in doubts))
    return Lexicon(name, answers, guesses, frequencies, {}, notes, skipped, tuple(files))


def _length(entries: Sequence[str], name: str, choices: Choices) -> tuple[int, list[Message]]:
    """The length to play, and a doubt if it was a guess."""
    lengths = Counter(map(len, filter(choices.is_word, entries)))
    if not lengths:
        example = f": its first entry is {quoted(entries[0])}" if entries else ""
        has_signs = any(is_word(entry, SIGNS) for entry in entries[:1])
        raise FileError(f"{name} holds no words{example}.", *[ADD_SYMBOLS] * has_signs)
    playable = sorted(size for size in lengths if SHORTEST_WORD <= size <= LONGEST_WORD)
    usual = prevailing(lengths)
    if not playable or (usual and usual not in playable and not choices.length):
        raise FileError(
            f"{name} has words of {counted(lengths.most_common(1)[0][0], 'letter')}, "
            f"and words may have {SHORTEST_WORD} to {LONGEST_WORD}."
        )
    likely = choices.likely_length if choices.likely_length in playable else None
    length = choices.length or usual or likely or USUAL_LENGTH
    sizes = ", ".join(map(str, playable))
    if length not in lengths:
        raise FileError(
            f"{name} has no words of {length} letters, only of {sizes}.",
            Mend("Choose with {length}.", length=...),
        )
    if choices.length or usual or likely or playable == [length]:
        return length, []
    return length, [length_doubt(playable, length)]


def _clean(
    entries: Iterable[str], length: int, letters: str, is_entry: Callable[[str], bool]
) -> tuple[tuple[str, ...], dict[str, tuple[str, ...]]]:
    words: dict[str, None] = {}
    skipped: defaultdict[str, list[str]] = defaultdict(list)
    for entry in entries:
        word = lower(entry, letters)
        if not is_entry(word):
            skipped[NOT_A_WORD].append(entry)
        elif len(word) != length:
            skipped[OTHER_LENGTH].append(entry)
        elif word in words:
            skipped[REPEATED].append(entry)
        else:
            words[word] = None
    return tuple(words), {reason: tuple(left) for reason, left in skipped.items()}


def _losses(skipped: Mapping[str, Sequence[str]], *, cut: bool) -> str:
    """A repeat loses nothing, and neither does a cut to a length that the user knows of."""
    lost = [
        f"{counted(len(left), 'entry', 'entries')} such as {quoted(left[0])} ({reason})"
        for reason, left in skipped.items()
        if reason == NOT_A_WORD or (reason == OTHER_LENGTH and not cut)
    ]
    return " and ".join(lost)


def _frequencies(
    given: Mapping[str, float], words: Iterable[str], letters: str
) -> dict[str, float]:
    """Each word's frequency, summed over its spellings, as with About and about."""
    totals: defaultdict[str, float] = defaultdict(float)
    kept = set(words)
    for entry, frequency in given.items():
        if frequency and (word := lower(entry, letters)) in kept:
            totals[word] += frequency
    return dict(totals)
