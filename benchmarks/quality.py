"""How the advice plays the real answers of 2024 and 2025, and whether reviews agree with it.

    python benchmarks/quality.py [normal] [hard] [history] [review] [model] [loss costs]

`model` gives instead what the weights expect of the usual opener at each loss cost.
The weights are fitted on earlier years, and with `history` a game knows only earlier days. The
figures do not depend on the machine. A row takes ten seconds, and with `history` two minutes.
"""

import datetime
import math
import sys

from measure import show

import tilewise as tw
from tilewise.advice.preferences import Preferences
from tilewise.advice.reviews import Reviewer
from tilewise.advice.searches import Searches
from tilewise.lexicon.vocabulary import vocabulary

SINCE = datetime.date(2024, 1, 1)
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
        reviewer, past = Reviewer(loss_cost=loss_cost), "nyt" if history else ()
        turns = [
            turn
            for it in result.played[-REVIEWED:]
            for turn in reviewer.review(game, it.guesses, history=past, date=it.date).turns
        ]
        marked_down = sum(turn.verdict != "best" for turn in turns)
        show(f"  Of {len(turns)} turns, not graded best", marked_down, at_most=0)


def expect(game: tw.Game, loss_cost: float) -> None:
    """Unbounded effort plays out every allowed word, however rare."""
    opener, wanted = tw.suggest(game, top=1).best, Preferences.of(game.lexicon, loss_cost=loss_cost)
    search = Searches.of(game.start, dict(game.lexicon.weights), wanted, math.inf).weighted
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
