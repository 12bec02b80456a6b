"""The keyboard that suits a list."""

from tilewise.lexicon.builtin import BUILT_IN, QWERTY
from tilewise.lexicon.model import Lexicon

_OTHER_KEYBOARDS = (
    ("ertyuıopğü", "asdfghjklşi", "zcvbnmöç"),
    ("йцукенгшщзхъ", "фывапролджэё", "ячсмитьбю"),
)
_KEYS_IN_A_ROW = 11


def key_rows(lexicon: Lexicon) -> tuple[str, ...]:
    """A built-in list's own keys, or the smallest keyboard that has the letters.

    Where none has, the letters go in order, but for a to z, which keep their usual places.
    """
    letters = lexicon.alphabet
    own = [BUILT_IN[lexicon._origin].keys] if lexicon._origin else []
    others = [*(entry.keys for entry in BUILT_IN.values()), *_OTHER_KEYBOARDS]
    for rows in own + sorted(others, key=lambda rows: len("".join(rows))):
        if set(letters) <= set("".join(rows)):
            return rows
    latin = set("".join(QWERTY))
    extra = "".join(letter for letter in letters if letter not in latin)
    rows = tuple(extra[i : i + _KEYS_IN_A_ROW] for i in range(0, len(extra), _KEYS_IN_A_ROW))
    return rows if latin.isdisjoint(letters) else rows + QWERTY
