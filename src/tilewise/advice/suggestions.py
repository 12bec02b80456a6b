"""The best next guesses, with what to expect of each and why."""

import math
from collections.abc import Iterable
from dataclasses import replace

from tilewise.advice.advised import Advice
from tilewise.advice.kinds import method_for
from tilewise.advice.preferences import Preferences
from tilewise.advice.request import Request
from tilewise.base.errors import LimitError
from tilewise.base.numbers import whole
from tilewise.game import Game, Position, any_position
from tilewise.game.arguments import typed_words
from tilewise.lexicon.history import Past

MOST_SUGGESTIONS, MOST_TRIES = 1000, 100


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
    return method_for(position).advise(request)


def best_guess(position: Position, wanted: Preferences) -> str:
    """A best guess, without the work of explaining it, for a caller that plays many games."""
    method, request = method_for(position), Request(position, wanted)
    return next(iter(method.forced(request)), None) or method.shortlist(request).values[0].word
