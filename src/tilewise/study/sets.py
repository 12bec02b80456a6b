"""The scores of a set of words that are played whatever the tiles say."""

from collections.abc import Sequence

import numpy as np

from tilewise.engine.groups import Numbers, measure_splits
from tilewise.engine.node import Indexes
from tilewise.engine.table import Letters, pattern_table
from tilewise.study.metrics import BIT, Answers, earlier_copies, uncertainty

SET_METRICS = {
    "coverage": "The counts of all the set's distinct letters, with the commonest letter as 1.",
    "position": "Coverage, plus the counts of the set's distinct letters in their positions.",
    "entropy": "Bits of information in all the rows of tiles together.",
    "groups": "How many groups all the rows of tiles together split the answers into.",
}
SET_UNITS = {
    "coverage": "coverage",
    "position": "coverage of letters and places",
    "entropy": "bits of information",
    "groups": "groups",
}

_LETTER_WORK = 16  # one letter scored by NumPy takes about as long as this many cells of a table


def joint_groups(answers: Letters, words: Sequence[Letters]) -> Indexes:
    """A number for each answer, the same for those that the words do not tell apart."""
    groups = np.zeros(len(answers), np.intp)
    for word in words:
        patterns = pattern_table(answers, word[np.newaxis])[:, 0]
        keys = groups.astype(np.int64) * 3 ** len(word) + patterns
        groups = np.unique(keys, return_inverse=True)[1]
    return groups


class SetScorer:
    """Scores sets in whole units, so that equal sets tie, and counts the work that it does."""

    def __init__(self, by: str, answers: Answers) -> None:
        self.by = by
        self.answers = answers
        self.work = 0

    def with_each(self, chosen: Sequence[Letters], words: Letters) -> Numbers:
        """For each of `words`, the units of that word together with all the chosen ones."""
        if self.by in ("entropy", "groups"):
            return self._by_tiles(chosen, words)
        return self._by_letters(chosen, words)

    def units(self, words: Sequence[Letters]) -> int:
        """The units of one set."""
        return int(self.with_each(words[:-1], words[-1][np.newaxis])[0]) if words else 0

    @property
    def unit(self) -> int:
        """How many units make a score of 1."""
        scales = {"entropy": BIT * len(self.answers), "groups": 1}
        return scales.get(self.by, int(self.answers.overall.max()))

    def score(self, units: int) -> float:
        """Units as the score that users see. A number of groups stays whole."""
        return units if self.by == "groups" else units / self.unit

    @property
    def ceiling(self) -> int:
        """The units of a set that covers every letter, or tells every answer apart."""
        count, letters = len(self.answers), self.answers.letters.size
        bits = int(uncertainty(count)[-1]) if self.by == "entropy" else 0
        return {"coverage": letters, "position": 2 * letters, "groups": count}.get(self.by, bits)

    def _by_letters(self, chosen: Sequence[Letters], words: Letters) -> Numbers:
        self.work += words.size * _LETTER_WORK
        overall, by_place = self.answers.overall.copy(), self.answers.by_place.copy()
        places = np.arange(words.shape[1])
        for word in chosen:
            overall[word] = by_place[places, word] = 0
        units = self.answers.overall.sum() - overall.sum()
        units += (overall[words] * (earlier_copies(words) == 0)).sum(axis=1)
        if self.by == "position":
            units += (
                self.answers.by_place.sum() - by_place.sum() + by_place[places, words].sum(axis=1)
            )
        return np.asarray(units)

    def _by_tiles(self, chosen: Sequence[Letters], words: Letters) -> Numbers:
        count = len(self.answers)
        self.work += count * len(words)
        groups = joint_groups(self.answers.letters, chosen)
        sizes = np.bincount(groups)
        # An answer that is already alone stays alone, and is worth the same after any word.
        order = np.argsort(groups, kind="stable")
        crowded = self.answers.letters[order[sizes[groups[order]] > 1]]
        worth = uncertainty(count) if self.by == "entropy" else np.sign(np.arange(count + 1))
        ends = np.cumsum(sizes[sizes > 1])
        sums = measure_splits(crowded, words, worth, ends=ends, threads=self.answers.threads).worth
        return np.asarray(worth[-1] - sums if self.by == "entropy" else sums + count - len(crowded))
