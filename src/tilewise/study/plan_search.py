"""Choosing a plan: a rough count finds the promising choices, and rehearsals decide among them."""

import heapq
import random
from collections.abc import Sequence, Set
from typing import NamedTuple

import numpy as np

from tilewise.base import progress
from tilewise.engine.groups import Numbers, measure_splits
from tilewise.engine.node import Indexes, Node
from tilewise.game import Position
from tilewise.lexicon.vocabulary import vocabulary
from tilewise.study.cues import Cue, cues_for
from tilewise.study.rehearsal import FirstRow, Rehearsal, unaided_total
from tilewise.tiles.feedback import Row

_GUESS = 1000  # rough counts are in whole thousandths of a guess, so that every machine agrees
_ILLEGAL = -(10**12)
_PRICE_OF_A_DETAIL = 0.003  # guesses a game, which a longer cue or one more word must save
_LEAST_SAVING = 0.001  # guesses a game, which a rule must save
_OPENERS_TRIED, _WORDS_TRIED, _ORDERS = 10, 16, 48
_BEST_KNOWN = 3800  # everyday English has a few hundred more, such as RANGY, which do not stick
_PLANS_KEPT = 200


class Choice(NamedTuple):
    """A second word, for the first rows that a cue covers."""

    cue: Cue
    rows: list[FirstRow]
    word: str


class _Option(NamedTuple):
    cue: Cue
    rows: list[int]
    saving: int


class PlanSearch:
    """Finds openers and second words, among the everyday words, that suit `person`."""

    def __init__(self, start: Position, rehearsal: Rehearsal) -> None:
        self._node, self._rehearsal = Node.of(start), rehearsal
        self._spellings, self._games = rehearsal.spellings, len(start.answers)
        known = vocabulary(start.game.lexicon)
        # The best known come first, and so win ties.
        words = sorted(known.everyday or start.answers)
        self._words = self._spellings.indexes(sorted(words, key=known.obscurity)[:_BEST_KNOWN])
        self._letters = self._spellings.letters[self._words]
        self._dice = random.Random("choosing a plan")

    def opener(self) -> str:
        """The opener after which a person needs the fewest guesses."""
        # It must split the answers, and also the other words that a person would try.
        rough = self._rough_totals(self._node.answers) + self._rough_totals(self._rehearsal.words)
        order = np.argsort(rough, kind="stable")
        totals = {}
        for done, word in enumerate(self._named(order[:_OPENERS_TRIED])):
            progress.report("Trying openers", done / _OPENERS_TRIED)
            totals[word] = unaided_total(self._rehearsal.first_rows(word), self._dice, _ORDERS)
        return min(totals, key=totals.__getitem__)

    def rules(self, opener: str, rows: Sequence[FirstRow], count: int) -> list[Choice]:
        """At most `count` choices, for different rows, that together save most."""
        savings = []
        for done, row in enumerate(rows):
            progress.report("Looking for rules", done / len(rows))
            savings.append(self._rough_savings(opener, row))

        def together(covered: list[int]) -> Numbers:
            return np.asarray(sum(savings[at] for at in covered))

        price = round(_PRICE_OF_A_DETAIL * _GUESS * self._games)
        options = [
            _Option(cue, covered, int(together(covered).max()) - price * cue.details)
            for cue, covered in cues_for([Row(opener, row.tiles) for row in rows]).items()
        ]
        chosen = _best_apart([option for option in options if option.saving > 0], count)
        choices: list[Choice] = []
        for done, (cue, covered, _) in enumerate(sorted(chosen, key=lambda it: -it.saving)):
            progress.report("Trying second words", done / len(chosen))
            its_rows = [rows[at] for at in covered]
            if word := self._second_word(its_rows, together(covered), {it.word for it in choices}):
                choices.append(Choice(cue, its_rows, word))
        return choices

    def _second_word(
        self, rows: Sequence[FirstRow], savings: Numbers, learnt: Set[str]
    ) -> str | None:
        """The promising word that does best in rehearsal, if it saves enough to be learnt.

        A word that is on the card already is easier to remember, and its anagram is confusing.
        """
        tried = np.argsort(-savings, kind="stable")[:_WORDS_TRIED]
        tried = tried[savings[tried] > 0]
        words, letters = self._named(tried), [sorted(word) for word in learnt]
        ease = [1 if word in learnt else -1 if sorted(word) in letters else 0 for word in words]
        saved = np.zeros(len(tried))
        for row in rows:
            orders = row.shuffled(self._dice, _ORDERS)
            saved += row.unaided(orders) - row.after_each(self._letters[tried], orders)
        worth = {
            word: gain + _PRICE_OF_A_DETAIL * easier
            for word, gain, easier in zip(words, saved / self._games, ease, strict=True)
            if gain > _LEAST_SAVING
        }
        return max(worth, key=worth.__getitem__, default=None)

    def _rough_savings(self, opener: str, row: FirstRow) -> Numbers:
        """What each word saves after this row, beside the word that a person would think of."""
        answers = row.words[row.listed]
        own = self._rough_totals(answers, row.words)
        usual = round(float(np.average(own, weights=row.ease)))
        legal = np.isin(self._words, self._node.legal_after(Row(opener, row.tiles)), kind="table")
        return np.where(legal, usual - self._rough_totals(answers), _ILLEGAL)

    def _rough_totals(self, answers: Indexes, guesses: Indexes | None = None) -> Numbers:
        """The guesses that would follow each guess, going by the sizes of its groups alone."""
        guesses = self._words if guesses is None else guesses
        sizes = np.arange(1, len(answers) + 1)
        # A curve through what `person` takes to find one of 2, 10 and 100 answers: 1.6, 2.5, 3.6.
        worth = np.rint(_GUESS * sizes * (1 + 0.78 * np.log(sizes) ** 0.8)).astype(np.int64)
        letters = self._spellings.letters
        with progress.watch(None):
            totals = measure_splits(letters[answers], letters[guesses], np.append(0, worth)).worth
        return totals - _GUESS * np.isin(guesses, answers, kind="table")

    def _named(self, places: Indexes) -> list[str]:
        return [self._spellings.words[at] for at in self._words[places]]


def _best_apart(options: Sequence[_Option], count: int) -> tuple[_Option, ...]:
    """At most `count` options that share no row and save most, by a beam search."""
    masks = [sum(1 << at for at in option.rows) for option in options]
    # For each set of rows, the best saving of options that cover just those.
    plans: dict[int, tuple[int, tuple[_Option, ...]]] = {0: (0, ())}
    for _ in range(count):
        longer = dict(plans)
        for covered, (saving, chosen) in plans.items():
            for mask, option in zip(masks, options, strict=True):
                both, more = covered | mask, saving + option.saving
                if not covered & mask and more > longer.get(both, (0,))[0]:
                    longer[both] = more, (*chosen, option)
        plans = dict(heapq.nlargest(_PLANS_KEPT, longer.items(), key=lambda item: item[1][0]))
    return next(iter(plans.values()))[1]
