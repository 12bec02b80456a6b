"""The best next guesses, with what to expect of each and why."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import replace

from tilewise.advice import reasons
from tilewise.advice.absurdle import advise_against_host
from tilewise.advice.advised import Advice, FamiliarCost, Suggestion
from tilewise.advice.boards import advise_on_boards, best_on_boards
from tilewise.advice.judge import Judge
from tilewise.advice.preferences import Preferences
from tilewise.advice.request import Request
from tilewise.advice.splits import Division
from tilewise.advice.traps import find_trap
from tilewise.base.errors import LimitError
from tilewise.base.numbers import whole
from tilewise.base.wording import percent
from tilewise.engine.values import Standing, Value
from tilewise.game import Game, Position, any_position
from tilewise.game.arguments import typed_words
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
    position, top = any_position(where), whole(top, "suggestions", MOST_SUGGESTIONS)
    lexicon, tries = position.game.lexicon, list(dict.fromkeys(typed_words(position, tries)))
    if len(tries) > MOST_TRIES:
        raise LimitError(f"Up to {MOST_TRIES} words can be tried at once, not {len(tries):,}.")
    wanted = Preferences.of(
        lexicon,
        familiar=familiar,
        loss_cost=loss_cost,
        history=history,
        effort=effort,
        threads=threads,
    )
    request = Request(position, replace(wanted, effort=math.inf) if exact else wanted, top, tries)
    if position.game.boards > 1:
        return advise_on_boards(request)
    if position.game.absurdle:
        return advise_against_host(request)
    return _advise_on_one_board(request, compare=bool(familiar))


def advised_word(request: Request) -> str:
    """The `best` of `suggest`, without the work of explaining it."""
    if request.position.game.boards > 1:
        return best_on_boards(request)
    if request.position.game.absurdle:
        return advise_against_host(request).best
    return request.judge(request.position).shortlist(1).values[0].word


def _advise_on_one_board(request: Request, compare: bool) -> Advice:
    """`compare` asks what keeping to everyday words costs, however little that is."""
    position, wanted = request.position, request.wanted
    judge = request.judge(position)
    advice = request.outline(judge.weights)
    found = values, optimal, complete = judge.shortlist(request.top)
    best = values[0]
    suggestions = {
        value.word: _describe(
            judge,
            value,
            Standing(request.place_among(values, value), complete or (optimal and not index)),
        )
        for index, value in enumerate(() if position.won else values)
    }
    familiar_cost = note = None
    if wanted.familiar:
        effort = wanted.effort if compare else min(wanted.effort, 1) * _GLIMPSE
        any_word = replace(request, wanted=replace(wanted, familiar=False, effort=effort), tries=())
        familiar_cost, note = _beside(best, any_word.judge(position).shortlist(1).values[0], judge)
    return replace(
        advice,
        best=best.word,
        proven=request.is_proved(found),
        suggestions=tuple(suggestions.values()),
        tried=tuple(
            suggestions.get(word) or _tried(request, judge, word, values)
            for word in (() if position.won else request.tries)
        ),
        trap=find_trap(position, judge.weights, [value.word for value in values]),
        familiar_cost=familiar_cost if compare or note else None,
        notes=(*advice.notes, *reasons.notes_on(judge, best, optimal)),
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
    return FamiliarCost(instead_of=rival.word, extra_guesses=guesses, extra_lose_chance=risk), note


def _tried(request: Request, judge: Judge, word: str, values: Sequence[Value]) -> Suggestion:
    value = judge.value(word)
    standing = judge.standing(value) if judge.position.allows(word) else None
    if standing and not standing.exact:
        place = max(standing.place, request.place_among(values, value))
        standing = Standing(place, exact=False)
    return _describe(judge, value, standing)


def _describe(judge: Judge, value: Value, standing: Standing | None) -> Suggestion:
    position, word, total = judge.position, value.word, len(judge.weights)
    groups = Division(word, judge.weights)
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


def best_guess(position: Position, wanted: Preferences) -> str:
    """The word that `suggest` names first, for a caller that plays many games."""
    return advised_word(Request(position, wanted))
