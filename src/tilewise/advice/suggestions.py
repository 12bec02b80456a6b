"""The best next guesses, with what to expect of each and why."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import replace

from tilewise.advice import judge as judging
from tilewise.advice import reasons
from tilewise.advice.advised import Advice as Advice
from tilewise.advice.advised import FamiliarCost as FamiliarCost
from tilewise.advice.advised import Suggestion as Suggestion
from tilewise.advice.chances import likeliest
from tilewise.advice.judge import Judge
from tilewise.advice.preferences import Preferences
from tilewise.advice.splits import Groups
from tilewise.advice.traps import find_trap
from tilewise.base.errors import LimitError
from tilewise.base.numbers import whole
from tilewise.base.wording import percent
from tilewise.engine.values import Standing, Value
from tilewise.game import Game, Position, position_of
from tilewise.game.arguments import check_effort, typed_words
from tilewise.lexicon.history import Past

MOST_SUGGESTIONS, MOST_TRIES = 1000, 100
_WORTH_KNOWING = 0.05  # guesses that a rare word must save, to be mentioned
_GLIMPSE = 1 / 8  # of the budget: enough to find so large a saving


def suggest(
    where: Game | Position,
    *,
    top: int = 5,
    exact: bool = False,
    tries: Iterable[str] = (),
    familiar: bool | None = None,
    loss_cost: float | None = None,
    history: Past = (),
    effort: float = 1.0,
    threads: int | None = None,
) -> Advice:
    """The guesses that cost least: their expected guesses, plus `loss_cost` for a lost game.

    `familiar` keeps the whole plan to everyday words. Where it or `loss_cost` is None, the list
    decides. The words of `history` become unlikely, and `tries` are words to judge as well.
    The search has a budget of work, which `effort` multiplies and `exact` lifts. Only an exact
    search of equally likely answers uses `threads`.
    """
    position, top = position_of(where), whole(top, "suggestions", MOST_SUGGESTIONS)
    lexicon, tries = position.game.lexicon, list(dict.fromkeys(typed_words(position, tries)))
    if len(tries) > MOST_TRIES:
        raise LimitError(f"Up to {MOST_TRIES} words can be tried at once, not {len(tries):,}.")
    check_effort(effort)
    effort = math.inf if exact else effort
    wanted = Preferences.of(lexicon, familiar=familiar, loss_cost=loss_cost, history=history)
    judge = Judge(position, wanted, effort=effort, threads=threads, tries=tries)
    values, optimal, complete = judge.shortlist(top)
    best, weights = values[0], judge.weights
    suggestions = {
        value.word: _describe(
            judge,
            value,
            Standing(_place_among(values, value, wanted), complete or (optimal and not index)),
        )
        for index, value in enumerate(() if position.won else values)
    }
    familiar_cost = note = None
    if wanted.familiar:
        any_word = replace(wanted, familiar=False)
        effort = effort if familiar else min(effort, 1) * _GLIMPSE
        rival = Judge(position, any_word, effort=effort, threads=threads).shortlist(1).values[0]
        familiar_cost, note = _beside(best, rival, judge)
    objections = [f"{why}." for why in map(position.objection, tries) if why and not position.won]
    return Advice(
        best=best.word,
        remaining=len(position.candidates),
        others=0 if position.widened else len(position.others),
        widened=position.widened,
        weighted=len(set(weights.values())) > 1,
        guesses_left=position.guesses_left,
        proven=optimal and not (best.losing and wanted.loss_cost == math.inf),
        suggestions=tuple(suggestions.values()),
        tried=tuple(
            suggestions.get(word) or _tried(judge, word, values)
            for word in (() if position.won else tries)
        ),
        trap=find_trap(position, weights, [value.word for value in values]),
        familiar_cost=familiar_cost if familiar or note else None,
        notes=(*objections, *reasons.notes_on(judge, best, optimal)),
        total=len(weights),
        likeliest=likeliest(lexicon, weights, wanted.past),
        familiar=wanted.familiar,
        loss_cost=wanted.loss_cost if wanted.loss_cost < math.inf else None,
        vocabulary=wanted.vocabulary,
        familiar_note=note,
    )


def _beside(best: Value, rival: Value, judge: Judge) -> tuple[FamiliarCost, str | None]:
    """What the best of all words saves, and a sentence if that is worth knowing."""
    guesses, risk = max(0.0, best.guesses - rival.guesses), max(0.0, best.losing - rival.losing)
    loss_cost = judge.preferences.loss_cost
    savings = [f"{guesses:.2f} guesses"] if guesses >= _WORTH_KNOWING else []
    if risk >= reasons.NOTABLE_RISK:
        savings.append(f"a {percent(risk)} chance of losing")
    note = None
    if savings and rival.order(loss_cost) < best.order(loss_cost) and not judge.advises(rival.word):
        word = judge.position.game.capitals(rival.word)
        note = f"{word}, a less familiar word, would save {' and '.join(savings)}."
    return FamiliarCost(rival.word, guesses, risk), note


def _tried(judge: Judge, word: str, values: Sequence[Value]) -> Suggestion:
    value = judge.value(word)
    standing = judge.standing(value) if judge.position.allows(word) else None
    if standing and not standing.exact:
        place = max(standing.place, _place_among(values, value, judge.preferences))
        standing = Standing(place, exact=False)
    return _describe(judge, value, standing)


def _place_among(values: Sequence[Value], value: Value, wanted: Preferences) -> int:
    """Equally good guesses share a place. One that is not among the values is ranked by them."""
    keys, own = [other.order(wanted.loss_cost) for other in values], value.order(wanted.loss_cost)
    return 1 + (keys.index(own) if own in keys else sum(key < own for key in keys))


def _describe(judge: Judge, value: Value, standing: Standing | None) -> Suggestion:
    position, word, total = judge.position, value.word, len(judge.weights)
    groups = Groups(word, judge.weights)
    split, listed = groups.split, set(position.candidates)
    return Suggestion(
        word=word,
        expected_guesses=value.guesses,
        exact=value.exact,
        could_win=word in judge.weights,
        win_chance=groups.win_chance,
        lose_chance=value.losing,
        largest_group=max(len(listed.intersection(group)) for group in groups.by_tiles.values()),
        place=standing.place if standing else None,
        place_exact=bool(standing and standing.exact),
        reason=reasons.reason(position, word, split, total, groups.win_chance),
        cost=value.cost(judge.preferences.loss_cost),
        split=split,
        why=reasons.why(position, word, split, total, groups.win_chance),
    )


def best_guess(position: Position, history: Past = ()) -> str:
    """The old place of `judge.best_guess`, until its caller has moved."""
    return judging.best_guess(position, history=history)
