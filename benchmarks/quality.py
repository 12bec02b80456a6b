"""How the advice plays the real answers from 2026 on, and whether reviews agree with it.

    python benchmarks/quality.py [normal] [hard] [history] [review] [model] [loss costs]

It walks forward: a game's weights know only earlier days, and `history` also tells it their
answers. `model` gives instead what the weights expect of the usual opener at each loss cost. The
figures do not depend on the machine. A row takes about a minute.
"""

import datetime
import math
import sys
from dataclasses import replace

from measure import show

import tilewise as tw
from tilewise.advice.preferences import Preferences
from tilewise.advice.reviews import reviewed
from tilewise.advice.searches import Searches
from tilewise.lexicon.vocabulary import vocabulary
from tilewise.lexicon.weights import as_of

SINCE = datetime.date(2026, 1, 1)
REVIEWED, BEAM = 200, 32
LOSS_COSTS = 0, 3, 10, 30, 100
SWITCHES = "normal", "hard", "history", "review", "model"


def play(game: tw.Game, history: bool, loss_cost: float | None, review: bool) -> None:
    # Loss costs are compared after one opener, as the luck of an opener would outweigh them.
    openers = [] if loss_cost is None else [tw.suggest(game, top=1).best]
    result = tw.backtest(
        game, "nyt", since=SINCE, use_history=history, loss_cost=loss_cost, openers=openers
    )
    case = f"{game.mode}{', with history' * history}"
    case += "" if loss_cost is None else f", loss cost {loss_cost:g}"
    everyday = vocabulary(game.lexicon).everyday
    rare = [w for it in result.played for w in it.guesses[:-1] if w not in everyday]
    lost = " ".join(it.answer for it in result.played if it.lost) or "none"
    print(f"{case}: {result.games} games, mean {result.mean:.3f}, lost: {lost}")
    print(f"  Rare words that were advised, and were not the answer: {' '.join(rare) or 'none'}")
    if review:
        turns = [
            turn
            for it in result.played[-REVIEWED:]
            for turn in turns_of(it, game, history, loss_cost)
        ]
        marked_down = sum(turn.verdict != "best" for turn in turns)
        show(f"  Of {len(turns)} turns, not graded best", marked_down, at_most=0)


def turns_of(
    played: tw.PlayedGame, game: tw.Game, history: bool, loss_cost: float | None
) -> tuple[tw.Turn, ...]:
    then = tw.Game(as_of(game.lexicon, played.date), mode=game.mode)
    past = "nyt" if history else ()
    wanted = Preferences.of(then.lexicon, loss_cost=loss_cost, history=past, date=played.date)
    return reviewed(then.start, wanted, played.guesses).turns


def expect(game: tw.Game, loss_cost: float) -> None:
    """Unbounded effort plays out every allowed word, however rare."""
    opener = tw.suggest(game, top=1).best
    wanted = replace(Preferences.of(game.lexicon, loss_cost=loss_cost), effort=math.inf)
    search = Searches.of(game.start, dict(game.lexicon.weights), wanted).weighted
    _, guesses, losing, *_ = search.estimate(opener, BEAM)
    print(f"{game.mode}, {opener}, loss cost {loss_cost:g}: {guesses:.3f}, losing {losing:.3%}")


def main(arguments: list[str]) -> None:
    modes = [mode for mode in ("normal", "hard") if mode in arguments] or ["normal", "hard"]
    costs = [float(it) for it in arguments if it not in SWITCHES]
    for mode in modes:
        if "model" in arguments:
            for price in costs or LOSS_COSTS:
                expect(tw.Game(mode=mode), price)
        else:
            for loss_cost in costs or [None]:
                play(tw.Game(mode=mode), "history" in arguments, loss_cost, "review" in arguments)


if __name__ == "__main__":
    main(sys.argv[1:])
