"""Of the lists in a script or a JSON file, which are the answers and which the other guesses."""

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from tilewise.base.lazy import cached_property
from tilewise.base.wording import counted
from tilewise.lexicon.formats.entries import Choices, Entries, length_doubt
from tilewise.tiles.spelling import LONGEST_WORD, SHORTEST_WORD, USUAL_LENGTH

# A list of mixed lengths is a decoy, unless it is a whole dictionary or the longest is mixed too.
_FEWEST_IN_A_DICTIONARY, _FEWEST_IN_A_MIXED_GAME = 500, 20
# Beside a longer list, one that is under both of these is a decoy, such as a list of colours.
_SMALL_SHARE, _SMALL_SIZE = 0.05, 100


@dataclass(frozen=True)
class Found:
    """A list in a file, how a message names it, and whether its end was there."""

    label: str
    entries: Entries
    choices: Choices
    whole: bool = True

    @cached_property
    def length(self) -> int | None:
        """The length of nearly all of its entries, if they are words."""
        words = self.entries.words
        length = self.choices.usual_length(words)
        fits = length and SHORTEST_WORD <= length <= LONGEST_WORD
        return length if fits and 2 * sum(map(self.choices.is_word, words)) > len(words) else None

    def of_length(self, length: int) -> list[str]:
        """Its distinct words of one length, in order."""
        words = filter(self.choices.is_word, self.entries.words)
        return list(dict.fromkeys(w.lower() for w in words if len(w) == length))


@dataclass(frozen=True)
class Listed:
    """A found list, and its words of the length that is played."""

    found: Found
    words: list[str]

    def __str__(self) -> str:
        return f"{self.found.label} ({counted(len(self.words), 'word')})"


def word_lists(found: Sequence[Found], choices: Choices) -> list[Listed]:
    """The lists that are no decoys, longest first, each once."""
    length = choices.length or _played_length(found, choices.likely_length)
    lists = [Listed(one, one.of_length(length)) for one in found if one.length in (length, None)]
    lists.sort(key=lambda listed: -len(listed.words))
    if not lists:
        return []
    enough = min(_SMALL_SHARE * len(lists[0].words), _SMALL_SIZE)
    mixed_game = not lists[0].found.length and len(lists[0].words) >= _SMALL_SIZE
    if_mixed = max(enough, _FEWEST_IN_A_MIXED_GAME) if mixed_game else _FEWEST_IN_A_DICTIONARY
    kept: dict[frozenset[str], Listed] = {}
    for listed in lists:
        if len(listed.words) >= (enough if listed.found.length else if_mixed):
            kept.setdefault(frozenset(listed.words), listed)
    return list(kept.values())


def with_other_lengths(
    entries: Entries, found: Sequence[Found], choices: Choices, fewest: int = 1
) -> Entries:
    """The entries, with a doubt if they won over lists of other lengths by a mere guess."""
    lengths = {one.length for one in found if one.length and len(one.entries.words) >= fewest}
    length = choices.usual_length(entries.words)
    if not length or lengths <= {length} or length in (choices.length, choices.likely_length):
        return entries
    return replace(entries, doubts=(*entries.doubts, length_doubt({*lengths, length}, length)))


def _played_length(found: Sequence[Found], likely: int | None) -> int:
    def claim(one: Found) -> int:
        # Months and currency codes are lists of one length too, and may outnumber a short list.
        return len(one.entries.words) * (10 if one.length == (likely or USUAL_LENGTH) else 1)

    uniform = [one for one in found if one.length]
    return (max(uniform, key=claim).length if uniform else likely) or USUAL_LENGTH


def two_lists(longer: Listed, shorter: Listed) -> Entries:
    """Both lists' words, with the answers told by shape alone."""
    if set(shorter.words) <= set(longer.words):
        return paired(shorter, longer, "all of them are in the longer list")
    alike = len(longer.words) < 2 * len(shorter.words)
    if alike and _is_sorted(shorter.words) and not _is_sorted(longer.words):
        return paired(longer, shorter, "it is shuffled, and the other list is alphabetical")
    return paired(shorter, longer, "it is the shorter of the two lists")


def paired(answers: Listed, guesses: Listed, why: str) -> Entries:
    """The entries of a list of answers and of a list of guesses, which may hold them too."""
    first, second = answers.found.entries, guesses.found.entries
    allowed = set(second.words)
    return Entries(
        [*second.words, *(word for word in first.words if word not in allowed)],
        first.words,
        {**first.frequencies, **second.frequencies},
        (f"The answers are {answers}, because {why}.", f"The guesses are those and {guesses}."),
        first.doubts + second.doubts,
    )


def merged_list(listed: Listed) -> Entries | None:
    """The entries of one list that runs through the alphabet and then goes on with the answers."""
    words = listed.found.entries.words
    if not listed.found.length:
        words = [word for word in words if len(word) == len(listed.words[0])]
    keys = [_sort_key(word) for word in words]
    falls = _falls(words)
    near_the_end = sorted(keys)[len(keys) * 9 // 10]
    start = next((place for place in falls if keys[place - 1] >= near_the_end), 0)
    run_is_sorted = 20 * sum(place < start for place in falls) <= start
    # A few words added below a sorted list are not its answers.
    if run_is_sorted and start >= max(3, len(words) / 4) and len(words) - start > len(words) / 50:
        note = (
            f"The answers are the last {counted(len(words) - start, 'word')} of {listed}, "
            "because they follow an alphabetical run. All are allowed guesses."
        )
        return replace(listed.found.entries, answers=words[start:], notes=(note,))
    return None


def _is_sorted(words: Sequence[str]) -> bool:
    return 20 * len(_falls(words)) < len(words)


def _falls(words: Sequence[str]) -> list[int]:
    """The places where the order goes back, whether accents are sorted last or ignored."""
    return [
        place
        for place, (before, word) in enumerate(pairwise(words), 1)
        if word < before and _sort_key(word) < _sort_key(before)
    ]


def _sort_key(word: str) -> str:
    if word.isascii():
        return word.lower()
    decomposed = unicodedata.normalize("NFD", word.casefold().replace("ı", "i"))
    return "".join(letter for letter in decomposed if not unicodedata.combining(letter))
