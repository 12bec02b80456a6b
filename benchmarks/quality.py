"""The advice on `nyt` beside a one-step baseline: under the model, and on real answers.

    python benchmarks/quality.py answers.csv

The baseline opens TARSE, then plays the guess with the most weighted entropy plus 1.5 times its
chance of winning now. The figures do not depend on the machine. They take about five minutes.
"""

import datetime
import runpy
import sys
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence, Set
from dataclasses import replace
from functools import partial
from pathlib import Path

import numpy as np
from measure import show
from numpy.typing import NDArray

import tilewise as tw
from tilewise.advice.judge import Counsel
from tilewise.engine.node import Node
from tilewise.engine.weighted.glance import glance
from tilewise.engine.weighted.state import whole_weights
from tilewise.game.move import groups
from tilewise.lexicon.builtin import builtin
from tilewise.lexicon.weights import LiveWeights

Player = Callable[[tw.Position, Sequence[str]], str]
Dated = Sequence[tuple[datetime.date, str]]

GAME = tw.Game("nyt")
YEARS = 2024, 2025
UNLISTED_SAMPLE = 200


def advice(position: tw.Position, fitting: Sequence[str]) -> str:
    """What `suggest` says, without finding again which words fit."""
    weights = {word: GAME.lexicon.weights[word] for word in fitting}
    return Counsel(position, weights).shortlist(1).values[0].word


def baseline(weights: Mapping[str, float], position: tw.Position, fitting: Sequence[str]) -> str:
    if not position.rows:
        return "tarse"
    if len(fitting) <= 2:
        return max(fitting, key=weights.__getitem__)
    node = Node.of(position, fitting)
    words = node.spellings.words
    whole = whole_weights(np.array([weights[words[answer]] for answer in node.answers]))
    worth = -glance(node.table(), whole, 5).bits_left
    worth[node.answers] += 1.5 * whole / whole.sum()
    return words[worth.argmax()]


def baseline_weights(past: Set[str]) -> dict[str, float]:
    weights = {w: 0.001 if w.endswith(("s", "ed")) else 0.01 for w in GAME.lexicon.guesses}
    weights |= dict.fromkeys(builtin("nyt-2023").answers, 0.35)
    weights |= dict.fromkeys(builtin("nyt-2022").answers, 1.0)
    return weights | {word: 0.05 * weights[word] for word in past & weights.keys()}


def guesses_taken(player: Player, answers: Sequence[str]) -> NDArray[np.int_]:
    """For each answer. Games share their work for as long as they get the same tiles."""
    taken = {}

    def play(position: tw.Position, fitting: Sequence[str], wanted: set[str]) -> None:
        guess = player(position, fitting)
        if guess in wanted:
            taken[guess] = len(position.rows) + 1
        for rest in groups(guess, tuple(fitting)).values():
            if not wanted.isdisjoint(rest):
                play(position.play(guess, rest[0]), rest, wanted.intersection(rest))

    play(GAME.start, GAME.lexicon.guesses, set(answers))
    return np.array([taken[answer] for answer in answers])


def answers_under_model() -> Iterator[tuple[str, float]]:
    """Every listed answer with its chance, and an even sample that stands for the unlisted."""
    found = tw.candidates(GAME)
    yield from ((word, found.chances[word]) for word in found.words)
    running = np.cumsum([found.chances[word] for word in found.others])
    share = running[-1] / UNLISTED_SAMPLE
    for index in np.searchsorted(running, share * (np.arange(UNLISTED_SAMPLE) + 0.5)):
        yield found.others[index], share


def compare_under_model() -> None:
    answers, chances = zip(*answers_under_model(), strict=True)

    def expected(name: str, player: Player) -> float:
        taken = guesses_taken(player, answers)
        print(f"Under the model, {name}: {taken @ chances:.4f}, losing {(taken > 6) @ chances:.3%}")
        return float(taken @ chances)

    advised = expected("the advice", advice)
    saved = expected("the baseline", partial(baseline, baseline_weights(set()))) - advised
    show("Guesses saved beside the baseline, in hundredths", 100 * saved, at_least=3)
    saved = expected("its rule on the model", partial(baseline, GAME.lexicon.weights)) - advised
    show("Guesses saved beside its rule with the model's weights, in hundredths", 100 * saved)


def compare_on_real_answers(dated: Dated, use_history: bool) -> None:
    fit = runpy.run_path(str(Path(__file__).parent.parent / "scripts/fit_weights.py"))["fit"]
    case = "with history" if use_history else "without history"
    extra = games = lost = 0
    for year in YEARS:
        weights = LiveWeights(builtin, fit([day for day in dated if day[0].year < year]))
        result = tw.backtest(
            tw.Game(replace(GAME.lexicon, weights=weights)),
            [day for day in dated if day[0].year <= year],
            since=datetime.date(year, 1, 1),
            use_history=use_history,
        )
        known = defaultdict(list)
        for game in result.played:
            past = frozenset(word for date, word in dated if use_history and date < game.date)
            known[past].append(game.answer)
        taken = [
            count
            for past, answers in known.items()
            for count in guesses_taken(partial(baseline, baseline_weights(past)), answers)
        ]
        print(
            f"{year} {case}, {result.games} games: advice {result.mean:.3f} ({result.lost} lost), "
            f"baseline {np.mean(taken):.3f} ({sum(count > 6 for count in taken)} lost)"
        )
        extra += result.total - sum(taken)
        games += result.games
        lost += result.lost
    show(f"Guesses above the baseline {case}, in hundredths", 100 * extra / games, at_most=3)
    show(f"Games lost {case}", lost, at_most=0)


if __name__ == "__main__":
    compare_under_model()
    for path in sys.argv[1:]:
        for knows_history in False, True:
            compare_on_real_answers(tw.read_history(path, dated=True).dated, knows_history)
