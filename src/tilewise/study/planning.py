"""A card that a person can remember: an opener, and a few rules for the second guess."""

import random
from collections.abc import Sequence
from typing import Any

import numpy as np

from tilewise.base import progress
from tilewise.base.errors import InputError
from tilewise.base.numbers import whole
from tilewise.base.results import Result
from tilewise.game import Game, position_of
from tilewise.game.model import warn_if_illegal
from tilewise.study.cues import MOST_RULES, USUAL_RULES
from tilewise.study.plan_search import Choice, PlanSearch
from tilewise.study.rehearsal import FirstRow, Rehearsal
from tilewise.tiles.feedback import Row

_ORDERS = 200  # the means are then good to about 0.001


class PlanRule(Result):
    """A second guess to learn. No first row belongs to two rules."""

    when: str
    """The first rows that it is for, in words for a player."""
    lit: str
    """The opener's letters that light up in all of those rows."""
    optional: str
    """The letters that may light up too. All others are grey."""
    feedbacks: tuple[str, ...]
    """The tiles of each such row that a listed answer gives, commonest first."""
    word: str
    """The everyday word to play. It is legal after each of those rows."""
    share: float
    """The share of games in which the rule applies."""


class Plan(Result):
    """How to begin, for a player who otherwise guesses any everyday word that fits."""

    opener: str
    """The first guess."""
    rules: tuple[PlanRule, ...]
    """What to play second, the rule that applies most often first."""
    mean: float
    """The guesses that the strategy `person` takes on average, with the opener and the rules."""
    mean_without: float
    """The same with the opener alone."""

    @property
    def rows(self) -> list[dict[str, Any]]:
        """A row for each rule."""
        return [rule.to_dict() for rule in self.rules]

    @property
    def second_words(self) -> dict[Row, str]:
        """The word to play after each first row that has a rule."""
        return {Row(self.opener, it): rule.word for rule in self.rules for it in rule.feedbacks}


def plan(game: Game, *, opener: str | None = None, rules: int = USUAL_RULES) -> Plan:
    """Make a card of at most so many `rules`, for your `opener` or else the best for a person.

    A rule that would save next to nothing is left out.
    """
    start = position_of(game)
    if start.rows:
        raise InputError("A plan is for the start of a game, before any row.")
    count = whole(rules, "rules", MOST_RULES)
    rehearsal = Rehearsal(start)
    search = PlanSearch(start, rehearsal)
    opener = search.opener() if opener is None else start.game.word(opener)
    warn_if_illegal(start, [opener])
    rows, games = rehearsal.first_rows(opener), len(start.answers)
    choices = search.rules(opener, rows, count)
    with_rules, without = _totals(rehearsal, rows, choices)
    learnt = (
        PlanRule(
            when=cue.worded(start.game.capitals),
            lit=cue.lit,
            optional=cue.optional,
            feedbacks=tuple(row.tiles for row in covered),
            word=word,
            share=sum(row.games for row in covered) / games,
        )
        for cue, covered, word in choices
    )
    return Plan(
        opener=opener,
        rules=tuple(sorted(learnt, key=lambda rule: -rule.share)),
        mean=1 + with_rules / games,
        mean_without=1 + without / games,
    )


def _totals(
    rehearsal: Rehearsal, rows: Sequence[FirstRow], choices: Sequence[Choice]
) -> tuple[float, float]:
    """The guesses after the opener, with the rules and without."""
    # New dice, or the luck that got a word chosen would count as its merit.
    dice = random.Random("measuring a plan")
    seconds = {row: rehearsal.spellings.spell(it.word) for it in choices for row in it.rows}
    with_rules = without = 0.0
    for done, row in enumerate(rows):
        progress.report("Measuring the plan", done / len(rows))
        orders = row.shuffled(dice, _ORDERS)
        total = row.unaided(orders)
        without += total
        if row in seconds:
            total = row.after_each(seconds[row][np.newaxis], orders).item()
        with_rules += total
    return with_rules, without
