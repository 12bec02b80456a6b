"""Which list a game gets when none is named, and which one its words point to."""

from collections.abc import Iterable, Sequence

from tilewise.base.messages import Mend
from tilewise.lexicon.builtin import BUILT_IN, WordList
from tilewise.lexicon.model import Lexicon
from tilewise.tiles.spelling import LONGEST_WORD, SHORTEST_WORD, USUAL_LENGTH, lower, tidy

_USUAL = BUILT_IN["nyt"]


def default_list(
    length: int | None = None,
    typed: Sequence[str] = (),
    *,
    absurdle: bool = False,
    own: WordList | None = None,
) -> WordList:
    """The list for words of this length or, without one, of the length of the `typed` words.

    Typed numbers or equations mean a game of signs. A server's `own` list comes first if it suits.
    """
    first = [own] if own and own != _USUAL else []
    offered = [*first, BUILT_IN["absurdle"] if absurdle else _USUAL]
    if 2 * sum(map(_is_numeric, typed)) > len(typed):
        offered = [entry for entry in (*first, *BUILT_IN.values()) if entry.symbols]
    length = length or typed_length(typed)
    suited = (entry for entry in offered if length in (None, *entry.lengths))
    return next(suited, BUILT_IN["english"])


def typed_length(typed: Iterable[str]) -> int | None:
    """The length of most typed words. In a tie, the word that is not of five is the slip."""
    lengths = [len(word) for word in map(tidy, typed) if SHORTEST_WORD <= len(word) <= LONGEST_WORD]
    return max(
        lengths, key=lambda length: (lengths.count(length), length == USUAL_LENGTH), default=None
    )


def _is_numeric(word: str) -> bool:
    return any(map(str.isdigit, word)) and not any(map(str.isalpha, word))


def languages_of(typed: Iterable[str], lexicon: Lexicon) -> list[WordList]:
    """The languages that have the typed letters which a built-in list lacks, likeliest first."""
    if not lexicon._origin:
        return []
    usual = lexicon.alphabet + BUILT_IN[lexicon._origin].accents
    strange = set(filter(str.isalpha, lower(tidy("".join(typed))))) - set(usual)
    found = [entry for entry in BUILT_IN.values() if strange and strange <= set(entry.accents)]
    return sorted(found, key=lambda entry: sum(map(entry.accents.index, strange)))


def advice_to_switch(typed: Iterable[str], lexicon: Lexicon) -> list[Mend]:
    """The lists to try, if these words have the letters of another language."""
    sentences = "For a game in another language, try {words}.", "Or try {words}."
    found = zip(sentences, languages_of(typed, lexicon), strict=False)
    return [Mend(sentence, words=entry.name) for sentence, entry in found]
