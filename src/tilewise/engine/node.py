"""A position as arrays, cheap enough to split thousands of times."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from tilewise.base.lazy import cached_property
from tilewise.engine.table import Letters, Table, pattern_table, tiles_of
from tilewise.game import Position
from tilewise.lexicon import Lexicon
from tilewise.tiles.feedback import GREEN, Row
from tilewise.tiles.folding import letters_of
from tilewise.tiles.rules import Mode, letters_shown

Indexes = NDArray[np.intp]
Ranks = NDArray[np.uint32]


class Spellings:
    """The allowed guesses with their letters as numbers. Elsewhere a word is its index here."""

    def __init__(self, words: tuple[str, ...]) -> None:
        self.words = words
        text = "".join(map(letters_of, words))
        self.alphabet = "".join(sorted(set(text)))
        self._numbers = {letter: number for number, letter in enumerate(self.alphabet)}
        points = np.frombuffer(text.encode("utf-32-le"), np.uint32)
        numbers = np.searchsorted([ord(letter) for letter in self.alphabet], points)
        self.letters: Letters = numbers.astype(np.uint16).reshape(len(words), -1)

    @cached_property
    def index(self) -> dict[str, int]:
        """Each word's index."""
        return {word: index for index, word in enumerate(self.words)}

    @cached_property
    def as_array(self) -> NDArray[np.object_]:
        """The words, to be picked by many indexes at once."""
        return np.array(self.words, object)

    def indexes(self, words: Iterable[str]) -> Indexes:
        """The indexes of allowed words."""
        return np.fromiter(map(self.index.__getitem__, words), np.intp)

    def spell(self, word: str) -> Letters:
        """Any word as numbers. Letters outside the alphabet get one that matches nothing."""
        return np.array([self._numbers.get(c, len(self.alphabet)) for c in word], np.uint16)


@lru_cache(maxsize=16)
def spellings_of(lexicon: Lexicon) -> Spellings:
    """The spellings of a lexicon's guesses."""
    return Spellings(lexicon.guesses)


@dataclass(frozen=True, eq=False)
class Node:
    """The answers still possible and the guesses still legal, both in list order."""

    spellings: Spellings
    answers: Indexes
    legal: Indexes
    mode: Mode
    guesses_left: int
    preference: Ranks | None = None
    """Each word's place among guesses that are equally good. None is the list's order."""
    probes: NDArray[np.bool_] | None = None
    """For each word, whether it may be played where it cannot win. None is all of them."""

    @classmethod
    def of(cls, position: Position, answers: Iterable[str] | None = None) -> "Node":
        """The node for a position's listed answers, or for other words that fit it."""
        spellings = spellings_of(position.game.lexicon)
        node = cls(
            spellings,
            np.sort(spellings.indexes(position.answers if answers is None else answers)),
            np.arange(len(spellings.words)),
            position.game.mode,
            position.guesses_left,
        )
        for row in position.rows:
            node = replace(node, legal=node.legal_after(row))
        return node

    def keeping(self, guesses: Indexes) -> "Node":
        """The node in which only these guesses and its own answers are played, now and later."""
        kept = np.zeros(len(self.spellings.words), bool)
        kept[guesses] = kept[self.answers] = True
        return replace(self, legal=self.legal[kept[self.legal]])

    def probing_with(self, guesses: Indexes) -> "Node":
        """The node in which any other word is played only while it can be the answer."""
        probes = np.zeros(len(self.spellings.words), bool)
        probes[guesses] = True
        return replace(self.keeping(guesses), probes=probes)

    def preferring(self, preference: Indexes) -> "Node":
        """The node in which ties go to the word with the lowest of these numbers."""
        order = np.argsort(preference, kind="stable")
        return replace(self, preference=np.argsort(order).astype(np.uint32))

    @property
    def ranks(self) -> Ranks:
        """Each word's place in the order of preference."""
        if self.preference is None:
            return np.arange(len(self.spellings.words), dtype=np.uint32)
        return self.preference

    def precedence(self, guesses: Indexes) -> Indexes:
        """Numbers that order equal guesses: those that can win, and then by preference."""
        cannot_win = ~np.isin(guesses, self.answers, kind="table")
        return np.asarray(self.ranks[guesses] + cannot_win * len(self.spellings.words), np.intp)

    def in_tie_order(self, guesses: Indexes) -> Indexes:
        """How to sort equal guesses."""
        return np.argsort(self.precedence(guesses))

    def table(self) -> Table:
        """The pattern table of the answers by the legal guesses."""
        letters = self.spellings.letters
        return pattern_table(letters[self.answers], letters[self.legal])

    def allows(self, word: str) -> bool:
        """Whether the word is a legal guess here."""
        return self.spellings.index.get(word, -1) in self.legal

    def split(self, word: str) -> dict[str, "Node"]:
        """The node after each row of tiles that `word` can get, the winning row left out."""
        guess = self.spellings.spell(word)[np.newaxis]
        patterns = pattern_table(self.spellings.letters[self.answers], guess)[:, 0]
        rows = {p: Row(word, tiles_of(p, len(word))) for p in sorted(set(patterns.tolist()))}
        return {
            row.tiles: replace(
                self,
                answers=self.answers[patterns == pattern],
                legal=self.legal_after(row),
                guesses_left=self.guesses_left - 1,
            )
            for pattern, row in rows.items()
            if not row.won
        }

    def legal_after(self, row: Row) -> Indexes:
        if self.mode == "normal":
            return self.legal
        guess = self.spellings.spell(row.word)
        shown = letters_shown(row)
        keep = np.ones(len(self.legal), bool)
        for place, (letter, tile) in enumerate(zip(*row, strict=True)):
            if tile == GREEN or self.mode == "strict":
                keep &= (self._by_place[place] == guess[place]) == (tile == GREEN)
            capped = self.mode == "strict" and shown[letter] < row.word.count(letter)
            if shown[letter] or capped:
                copies = (self._by_place == guess[place]).sum(axis=0, dtype=np.uint8)
                keep &= copies == shown[letter] if capped else copies >= shown[letter]
        return self.legal[keep]

    @cached_property
    def _by_place(self) -> Letters:
        return np.ascontiguousarray(self.spellings.letters[self.legal].T)
