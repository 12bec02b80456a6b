"""What a position is worth, and a guess in it: exactly where a budget allows, otherwise roughly.

Where no play is sure to win, a lost game counts as one guess more than the game allows. So every
position has a value, and on the last guess one possible answer is as good as another.
"""

from collections.abc import Sequence
from functools import partial
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from tilewise.base import progress
from tilewise.engine.exact.search import ORDINARY_BUDGET, OutOfBudgetError, Search
from tilewise.engine.groups import measure_splits
from tilewise.engine.node import Node
from tilewise.engine.threads import run_all
from tilewise.engine.values import MOST_TO_PROVE
from tilewise.engine.weighted.lookahead import Lookahead
from tilewise.game import Game, Position
from tilewise.proof import book

# Guesses to weigh in a position that may be lost, where the exact search has nothing to say.
_TRIES_WHEN_IN_DANGER = 3
_FEW_LOSSES = 0.01


class Appraisal(NamedTuple):
    """A guess, and the total of the best play found after it."""

    guess: str
    total: int
    proven: bool
    safe: bool | None
    """Whether every game can be won in time. None: the budget did not settle it."""


def appraise(
    positions: Sequence[Position], listed: Game, effort: float, threads: int | None
) -> tuple[list[Appraisal], list[Appraisal]]:
    """The best value in each position of a game, and the value of each guess played.

    `listed` is the game before any answer or guess was added to it, whose book is still of use.
    """
    opening = book.lookup(listed)

    def best_in(position: Position) -> Appraisal:
        booked = _booked_best(opening, position, effort) if opening else None
        return booked or _best_value(Node.of(position), effort)

    def forced_in(position: Position, guess: str) -> Appraisal:
        booked = _booked_opener(opening, position, guess, effort) if opening else None
        return booked or _forced_value(Node.of(position), guess, effort)

    def turn(before: Position, after: Position) -> tuple[Appraisal, Appraisal]:
        progress.report(f"Reviewing guess {len(after.rows)}")
        guess, top = after.rows[-1].word, best_in(before)
        own = top if guess == top.guess and top.proven else forced_in(before, guess)
        # Only a sure win outranks a quicker guess, which would otherwise cost less than nothing.
        quicker = own.total < top.total and not top.safe
        better = before.allows(guess) and (quicker or _preference(own) < _preference(top))
        if not top.proven and (better or guess == top.guess):
            top = own._replace(proven=False)
        return top, own

    turns = run_all([partial(turn, *pair) for pair in pairwise(positions)], threads=threads)
    best, played = [top for top, _ in turns], [own for _, own in turns]
    last = positions[-1]
    best.append(
        Appraisal(last.rows[-1].word, 0, proven=True, safe=True) if last.won else best_in(last)
    )
    return best, played


def _booked_best(opening: book.Book, position: Position, effort: float) -> Appraisal | None:
    unchanged = position.game is opening.game
    if position.rows:
        line = opening.best(position) if unchanged else None
        return line and Appraisal(*line, proven=True, safe=True)
    value = _booked_opener(opening, position, opening.ranking[0].guess, effort)
    return value and value._replace(proven=unchanged and opening.proven)


def _booked_opener(
    opening: book.Book, position: Position, guess: str, effort: float
) -> Appraisal | None:
    """The book's total for an opener, with the groups that have gained answers worked out anew."""
    total = None if position.rows else opening.totals.get(guess)
    if total is None:
        return None
    game, booked = position.game, opening.game
    if game.lexicon.answers == booked.lexicon.answers:
        return Appraisal(guess, total, game.max_guesses == booked.max_guesses, safe=True)
    old, new = (Node.of(start).split(guess) for start in (booked.start, position))
    total += len(game.lexicon.answers) - len(booked.lexicon.answers)
    for tiles, group in new.items():
        if tiles not in old or len(old[tiles].answers) < len(group.answers):
            total += _best_value(group, effort).total
            total -= _best_value(old[tiles], effort).total if tiles in old else 0
    return Appraisal(guess, total, proven=False, safe=None)


def _best_value(node: Node, effort: float, tries: int = _TRIES_WHEN_IN_DANGER) -> Appraisal:
    """The best guess, or the best found within the budget."""
    count, first = len(node.answers), node.spellings.words[node.answers[0]]
    if node.guesses_left == 0:
        return Appraisal(first, count, proven=True, safe=False)
    if node.guesses_left == 1 or count <= 2:
        return Appraisal(first, 2 * count - 1, proven=True, safe=count <= node.guesses_left)
    if node.guesses_left == 2:
        # The total follows from the number of groups alone.
        return _by_groups(node, _most_groups(node, 1)[0], effort)
    if count > MOST_TO_PROVE * max(1, effort):
        return _estimate(node, None, effort)
    ranking = _search(node, effort).best()
    if ranking.totals:
        return Appraisal(*ranking.totals[0], proven=ranking.proven, safe=True)
    if not ranking.proven:
        return _estimate(node, None, effort)
    values = [_by_groups(node, guess, effort / tries) for guess in _most_groups(node, tries)]
    return min(values, key=_preference)._replace(proven=False, safe=False)


def _forced_value(node: Node, guess: str, effort: float) -> Appraisal:
    """The value of playing this guess, whether it is legal or not."""
    if node.guesses_left <= 2:
        return _by_groups(node, guess, effort)
    try:
        total = _search(node, effort).total(guess)
    except OutOfBudgetError:
        return _estimate(node, guess, effort)
    if total is None:
        return _by_groups(node, guess, effort)._replace(safe=False)
    return Appraisal(guess, total, proven=True, safe=True)


def _search(node: Node, effort: float) -> Search:
    return Search(node, budget=int(effort * ORDINARY_BUDGET))


def _estimate(node: Node, guess: str | None, effort: float) -> Appraisal:
    """What the look-ahead makes of a guess or, for None, of its own best guess."""
    weights = {node.spellings.words[index]: 1.0 for index in node.answers}
    ahead = Lookahead(node, weights, effort=effort, extras=[guess] if guess else [])
    value = ahead.value(guess) if guess else ahead.shortlist(1).values[0]
    total = round(value.guesses * len(weights))
    if value.losing > _FEW_LOSSES:
        # The look-ahead plays a lost game to its end, so it would count too many guesses.
        total = _by_groups(node, value.word, effort).total
    return Appraisal(value.word, total, proven=False, safe=None)


def _most_groups(node: Node, how_many: int) -> list[str]:
    """The legal guesses that make most groups, a win counting double; of those, the most even."""
    letters, count = node.spellings.letters, len(node.answers)
    one_group = count**2 + 1
    worth = one_group - np.arange(count + 1, dtype=np.int64) ** 2
    worth[0] = 0
    scores = measure_splits(letters[node.answers], letters[node.legal], worth).worth
    scores += one_group * np.isin(node.legal, node.answers, kind="table")
    leaders = node.legal[np.argsort(-scores, kind="stable")[:how_many]]
    return [node.spellings.words[index] for index in leaders]


def _preference(value: Appraisal) -> tuple[bool, int]:
    """A sort key: a guess that is known to risk the game comes last, however quick it is."""
    return value.safe is False, value.total


def _by_groups(node: Node, guess: str, effort: float) -> Appraisal:
    """Add up the groups that a guess leaves, sharing the budget among them by size."""
    count = len(node.answers)
    values = [
        _best_value(group, effort * len(group.answers) / count, tries=1)
        for group in node.split(guess).values()
    ]
    safeties = {value.safe for value in values}
    return Appraisal(
        guess,
        count + sum(value.total for value in values),
        proven=all(value.proven for value in values),
        safe=False if False in safeties else None if None in safeties else True,
    )
