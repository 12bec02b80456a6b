"""What a word is, in any alphabet: one character for each tile, in lower case."""

import re
import unicodedata
from collections.abc import Container, Iterable

from tilewise.base.errors import RowError
from tilewise.base.messages import Mend
from tilewise.base.wording import counted, quoted

SHORTEST_WORD, USUAL_LENGTH, LONGEST_WORD = 3, 5, 11
SIGNS = "0123456789+-*/="
"""As the `letters` of a game, these let a word hold any digit or sign."""
NO_SIGNS = ",;|\"'`[]{}\\"
"""What stands between or around words, and so is in none."""

# Soft hyphens, zero-width spaces, direction marks, variation selectors and byte-order marks
# come along when text is copied, and nobody sees them.
_INVISIBLE = re.compile("[\u00ad\u200b\u200e\u200f\u2060\ufe0e\ufe0f\ufeff]")
_PRINTED_SIGNS = str.maketrans("×÷−", "*/-")
_GAMES_WITH_SIGNS = Mend(
    "For digits and signs, add {words}, nerdle-mini or primel.", words="nerdle"
)


def tidy(text: str) -> str:
    """Text with its accents composed and nothing invisible, in the case that it came in."""
    if text.isascii():
        return text.strip()
    # Most programs lower İ to an i with a second dot.
    visible = _INVISIBLE.sub("", text).replace("i\u0307", "i")
    return unicodedata.normalize("NFC", visible).strip()


def is_word(text: str, letters: str = "") -> bool:
    """Whether tidy text holds only letters, or also signs if a game's `letters` have some.

    A vowel sign, as in Hindi or Thai, counts as a letter.
    """
    if text.isalpha():
        return True
    if has_signs(letters):
        return text.isprintable() and bool(text) and set(text).isdisjoint(f" {NO_SIGNS}")
    return not text.isascii() and text[0].isalpha() and all(map(_fills_a_tile, text))


def has_signs(letters: str) -> bool:
    """Whether a game's letters include digits or signs."""
    return not letters.isalpha() and not all(map(_fills_a_tile, letters))


def _fills_a_tile(character: str) -> bool:
    loose_accent = "\u0300" <= character <= "\u036f"
    return unicodedata.category(character)[0] in "LM" and not loose_accent


def lower(text: str, letters: Container[str] = "") -> str:
    """Tidy text in lower case. Where that is ambiguous, the `letters` in use around it decide."""
    if _has_dotless_i(letters):
        text = text.replace("I", "ı")
    text = text.replace("İ", "i").lower()
    if "ς" in text and "σ" in letters and "ς" not in letters:
        text = text.replace("ς", "σ")
    return text


def capitals(word: str, letters: Container[str] = "") -> str:
    """A word in capitals, still with one character for each tile: ß does not become SS."""
    if _has_dotless_i(letters) or "ı" in word:
        word = word.replace("i", "İ")
    return "".join(letter.upper() if len(letter.upper()) == 1 else letter for letter in str(word))


def _has_dotless_i(letters: Container[str]) -> bool:
    return "ı" in letters or "İ" in letters


def clean_word(typed: str, letters: str = "") -> str:
    """A typed word as lists spell it, given the `letters` that they use."""
    word = lower(tidy(typed), letters)
    if has_signs(letters):
        word = word.translate(_PRINTED_SIGNS) if "*" in letters else word
        if not is_word(word, letters):
            raise RowError(f"{quoted(typed)} is not a word: it may hold letters, digits and signs.")
    elif not is_word(word):
        mends = [] if any(map(str.isalpha, word)) else [_GAMES_WITH_SIGNS]
        raise RowError(f"{quoted(typed)} is not a word: it may hold only letters.", *mends)
    check_length(word)
    return word


def check_length(word: str) -> None:
    """Refuse what is too short or too long for any game."""
    if not SHORTEST_WORD <= len(word) <= LONGEST_WORD:
        raise RowError(
            f"{quoted(word)} has {counted(len(word), 'letter')}; "
            f"words have {SHORTEST_WORD} to {LONGEST_WORD}."
        )


def as_words(words: Iterable[str]) -> list[str]:
    """Some words as a list. A string is its words, between spaces, and never its letters."""
    return words.split() if isinstance(words, str) else list(words)
