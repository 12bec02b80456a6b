"""Strategies as they are often shared: a line for each answer, whose guesses end in it.

bake
bake,cake
bake,loaf
"""

import re
from collections import Counter

from tilewise.base.errors import InputError
from tilewise.game import MOST_GUESSES
from tilewise.game.move import Line
from tilewise.tiles.spelling import SIGNS, clean_word

_CELL = re.compile(r"""[^\s,;|"']+""")
_NO_GUESS = "#", "sep="  # a comment, or a spreadsheet's note of its separator


def parse(text: str) -> tuple[Line, ...]:
    """The lines. A title or a header above them is left out."""
    numbered = enumerate(map(_CELL.findall, text.splitlines()), 1)
    rows = [
        (number, cells)
        for number, cells in numbered
        if cells and not cells[0].startswith(_NO_GUESS)
    ]
    if not rows:
        raise InputError("It is empty.")
    # All lines start with the same word, and so the last of the commonest is not in a header.
    [(opener, _)] = Counter(cells[0].lower() for _, cells in reversed(rows)).most_common(1)
    start = next(i for i, (_, cells) in enumerate(rows) if cells[0].lower() == opener)
    letters, lines = "".join(set(text)) + SIGNS, []
    for index, (number, cells) in enumerate(rows):
        fits = {len(cell) for cell in cells} == {len(opener)}
        if index < start and not fits:
            continue
        try:
            lines.append(tuple(clean_word(cell, letters) for cell in cells))
            if len(cells) > MOST_GUESSES:
                raise InputError(f"it is more than {MOST_GUESSES} guesses deep.")
            if {len(word) for word in lines[-1]} != {len(lines[0][0])}:
                raise InputError("its words are not all of the tree's length.")
        except InputError as error:
            raise InputError(f"Line {number}: {error}") from error
    return tuple(lines)
