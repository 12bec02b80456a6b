"""Advice on one board with a fixed answer."""

from collections.abc import Sequence
from dataclasses import replace

from tilewise.advice import reasons
from tilewise.advice.advised import Advice, Suggestion
from tilewise.advice.judge import Judge
from tilewise.advice.request import Request
from tilewise.advice.splits import effect_of
from tilewise.advice.traps import find_trap
from tilewise.engine.values import Shortlist, Standing, Value

_WORTH_KNOWING = 0.1  # guesses that a rare word must save, to be mentioned
_GLIMPSE = 1 / 8  # of the budget: enough to find so large a saving


def advise(request: Request) -> Advice:
    """The judge's best guesses, with any trap that they lead out of."""
    if request.position.won:
        return request.advice([], [], proven=True)
    judge = request.judge(request.position)
    found = values, optimal, complete = judge.shortlist(request.top)
    suggestions = {
        value.word: _describe(
            request,
            value,
            Standing(request.place_among(values, value), complete or (optimal and not index)),
        )
        for index, value in enumerate(values)
    }
    advice = request.advice(
        list(suggestions.values()),
        [suggestions.get(word) or _tried(request, judge, word, values) for word in request.tries],
        proven=request.is_proved(found),
        notes=list(reasons.notes_on(judge)),
    )
    return replace(
        advice,
        trap=find_trap(request.position, judge.weights, advice.best, at_risk=advice.at_risk),
        familiar_note=_familiar_note(judge, values[0]) if request.wanted.familiar else None,
    )


def shortlist(request: Request) -> Shortlist:
    """The best guesses, without the work of explaining them."""
    return request.judge(request.position).shortlist(request.top)


def tried(request: Request) -> list[Value]:
    """What each of the tries is worth."""
    return list(map(request.judge(request.position).value, request.tries))


def _familiar_note(judge: Judge, best: Value) -> str | None:
    """What the best of all words saves, if that is worth knowing."""
    position, wanted = judge.position, judge.preferences
    any_word = replace(wanted, familiar=False, effort=min(wanted.effort, 1) * _GLIMPSE)
    (rival,) = Judge(position, any_word).shortlist(1).values
    if judge.advises(rival.word) or rival.order(wanted.loss_cost) >= best.order(wanted.loss_cost):
        return None
    word = f"{position.game.capitals(rival.word)}, a less familiar word,"
    if best.losing - rival.losing >= reasons.NOTABLE_RISK:
        return f"{word} has {reasons.a_chance(1 - rival.losing)} of winning the game."
    saved = best.guesses - rival.guesses
    return (
        f"{word} is better still: it saves {saved:.2f} guesses on average."
        if saved >= _WORTH_KNOWING
        else None
    )


def _tried(request: Request, judge: Judge, word: str, values: Sequence[Value]) -> Suggestion:
    value = judge.value(word)
    standing = judge.standing(value) if judge.position.allows(word) else Standing(0, exact=False)
    if not standing.exact:
        standing = Standing(max(standing.place, request.place_among(values, value)), exact=False)
    return _describe(request, value, standing)


def _describe(request: Request, value: Value, standing: Standing) -> Suggestion:
    position = request.position
    effect = effect_of(value.word, position, request.wanted.past)
    reason, why = reasons.reason(position, effect, value.losing), reasons.why(position, effect)
    return request.suggestion(value, effect, standing, reason=reason, why=why)
