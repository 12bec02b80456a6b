"""Reading words that hold digits and signs, such as 48-32=16.

The readers tell words from numbers, dates and separators by their letters. So each sign of a
word is masked as a letter before they see it, and is put back afterwards.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from itertools import count
from operator import itemgetter

from tilewise.files import Cell, Table
from tilewise.tiles.spelling import LONGEST_WORD, NO_SIGNS, SHORTEST_WORD

_TOKEN = re.compile(rf"[^\s{re.escape(NO_SIGNS)}]+")
_NUMBER = re.compile(r"[\d.]+(?:[eE][-+]?\d+)?")
# The masks are rare Chinese characters, which are letters to Python and have no case.
_FIRST_MASK, _MASKS = 0x20000, 0xA000
_MASK = re.compile(f"[{chr(_FIRST_MASK)}-{chr(_FIRST_MASK + _MASKS)}]")

IsWord = Callable[[str, int], bool]
"""Whether a token is one of the words, given how many tokens come before it on its line."""


def masked(word: str) -> str:
    """The word with a letter for each of its signs."""
    return "".join(
        c if c.isalpha() or ord(c) > _MASKS else chr(_FIRST_MASK + ord(c)) for c in str(word)
    )


def unmasked(text: str) -> str:
    """The text with its signs back."""
    return _MASK.sub(lambda mask: chr(ord(mask[0]) - _FIRST_MASK), text)


def masked_text(text: str, is_word: IsWord) -> str:
    """The text with its words masked."""
    return "".join(_masked_line(line, is_word) for line in text.splitlines(keepends=True))


def _masked_line(line: str, is_word: IsWord) -> str:
    places = count()
    return _TOKEN.sub(lambda m: masked(m[0]) if is_word(m[0], next(places)) else m[0], line)


def masked_table(table: Table, is_word: IsWord) -> Table:
    """The sheet with its words masked."""
    rows = [
        [
            masked(text) if is_word(text := _text(cell), place) else cell
            for place, cell in enumerate(row)
        ]
        for row in table.rows
    ]
    return replace(table, rows=rows)


def words_of_text(text: str, length: int | None) -> IsWord:
    """What tells the words of a list that is text."""
    return _by_shape(list(map(_TOKEN.findall, text.splitlines())), length)


def words_of_table(table: Table, length: int | None) -> IsWord:
    """What tells the words of a list that is a sheet."""
    return _by_shape([list(map(_text, row)) for row in table.rows], length)


def _text(cell: Cell) -> str:
    return f"{cell:.0f}" if isinstance(cell, float) and cell.is_integer() else str(cell)


def _by_shape(lines: Sequence[Sequence[str]], length: int | None) -> IsWord:
    """Words have one length. Numbers count only if they outnumber the rest and fill a column."""
    lengths = [length] if length else range(SHORTEST_WORD, LONGEST_WORD + 1)
    tokens = {token for line in lines for token in line if len(token) in lengths}
    numbers = set(filter(_NUMBER.fullmatch, tokens))
    size, others = _commonest_length(tokens - numbers)
    digits, count_of_numbers = _commonest_length(numbers)
    if 3 * others >= 2 * count_of_numbers:
        counted = any(len(line) > 1 and line[-1] in numbers for line in lines)
        return lambda token, _: len(token) == size and not (counted and token in numbers)
    strays = Counter(
        place
        for line in lines
        for place, token in enumerate(line)
        if len(token) != digits and _NUMBER.fullmatch(token)
    )
    return lambda token, place: len(token) == digits and 10 * strays[place] < len(lines)


def _commonest_length(tokens: Iterable[str]) -> tuple[int, int]:
    """That length, and how many have it."""
    return max(Counter(map(len, tokens)).items(), key=itemgetter(1, 0), default=(0, 0))
