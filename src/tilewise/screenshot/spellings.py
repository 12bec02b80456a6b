"""Step 6: the words that a row's letters may spell, and the chance of each."""

from collections.abc import Sequence

import numpy as np

from tilewise.base.errors import InputError
from tilewise.lexicon import Lexicon
from tilewise.screenshot.letters import OTHER, SYMBOLS, symbol_of
from tilewise.screenshot.pixels import Floats
from tilewise.screenshot.sights import SeenRow
from tilewise.tiles.folding import letters_of

# The odds that a word is played, against those of a listed answer.
_OTHER_GUESS, _UNLISTED = 0.2, 0.001
# The model is less sure than it says, above all where something hides part of a tile, or so much
# that not even its colour shows: then the letter that it sees may be a message's.
_SLIP, _HIDDEN_SLIP, _BURIED_SLIP = 1e-6, 1e-3, 1
_NEGLIGIBLE = 1e-4
_MOST_WORDS = 200


class Speller:
    """Holds one list's words against rows of seen letters."""

    def __init__(self, lexicon: Lexicon) -> None:
        self.lexicon = lexicon
        table = {ord(letter): symbol_of(letter) for letter in lexicon.alphabet}
        text = "".join(map(letters_of, lexicon.guesses)).translate(table)
        self._symbols = np.frombuffer(text.encode(), np.uint8).reshape(-1, lexicon.length)
        if (self._symbols == OTHER).mean() > 0.25:
            raise InputError(
                "Pictures are read in the letters A to Z, with or without accents, digits and "
                f"+ - * / =. The words of {lexicon.title} have others, so type the rows."
            )
        answers = set(lexicon.answers)
        self.odds = {word: 1 if word in answers else _OTHER_GUESS for word in lexicon.guesses}
        self._odds = np.array(list(self.odds.values()))
        # A word outside the list may have any letter from A to Z, but only the list's digits.
        used = set(table.values()) - {OTHER}
        self._spellable = sorted(used | set(range(26)) if min(used) < 26 else used)

    def can_spell(self, rows: Sequence[SeenRow]) -> bool:
        """Whether most tiles in plain view show something that the list's words could hold."""
        known = [row.symbols[~row.hidden][:, self._spellable].sum(axis=1) > 0.02 for row in rows]
        return 4 * sum(map(np.sum, known)) >= 3 * sum(map(len, known))

    def words(self, row: SeenRow) -> dict[str, float]:
        """The listed words that the row may be, and what it seems to spell, likeliest first."""
        chances = _tempered(row)
        scores = chances[np.arange(len(chances)), self._symbols].prod(axis=1) * self._odds
        found = {self.lexicon.guesses[at]: scores[at] for at in np.argsort(-scores)[:_MOST_WORDS]}
        spellable = chances[:, self._spellable]
        plain = "".join(SYMBOLS[self._spellable[at]] for at in spellable.argmax(axis=1))
        if plain not in self.lexicon:
            found[plain] = spellable.max(axis=1).prod() * _UNLISTED
        best = max(found.values())
        ranked = sorted(found, key=lambda word: -found[word])
        return {word: found[word] / best for word in ranked if found[word] >= _NEGLIGIBLE * best}

    def surprises(self, row: SeenRow, word: str) -> set[int]:
        """The tiles in plain view that do not look like the word's letter, or like any known."""
        symbols = np.array([symbol_of(letter) for letter in word])
        unlike = (row.symbols[np.arange(len(word)), symbols] < 0.05) & ~row.hidden
        return set(np.flatnonzero(unlike | (symbols == OTHER)).tolist())


def _tempered(row: SeenRow) -> Floats:
    buried = row.colours.all(axis=1)
    slips = np.select([buried, row.hidden], [_BURIED_SLIP, _HIDDEN_SLIP], _SLIP)
    return np.asarray(row.symbols + slips[:, None])
