"""Time the coach and the plan, find planted habits, and play plans on fresh seeds."""

import argparse
import math
import random
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from measure import IMPORT_NUMBA, TILEWISE, once, show, warm

import tilewise as tw
from tilewise.logbook import parse_games

sys.path.append(str(Path(__file__).parent.parent / "tests"))

import planted


def speed(seed: int) -> None:
    plan = warm([*TILEWISE, "plan", "--opener", "slate", "--json"], runs=3).cpu_seconds
    show("plan --opener slate / import numba", plan / warm(IMPORT_NUMBA).cpu_seconds, at_most=10)
    games = tw.simulate(tw.Game(), "person", openers="adieu", games=200, seed=seed)[0].played
    lines = (f"{' '.join(it.guesses[:6])} [answer {it.answer}]\n" for it in games)
    with TemporaryDirectory() as folder:
        file = Path(folder, "games.txt")
        file.write_text("".join(lines))
        once([*TILEWISE, "stats", str(file), "--reviews", "5"])
        stats, coach = (once([*TILEWISE, name, str(file)]) for name in ("stats", "coach"))
    show("stats on 200 games of `person` (CPU seconds)", stats.cpu_seconds)
    show("coach / stats", coach.cpu_seconds / stats.cpu_seconds, at_most=1.2)
    print(coach.output)


def habits(seed: int) -> None:
    for habit in (*planted.HABITS, planted.none):
        report = tw.coach(parse_games(planted.games_of(habit, tw.Game(), 50, seed)))
        found = ", ".join(f"{it.kind} {it.cost:.2f}" for it in report.habits if it.named)
        print(f"Planted {habit.__name__}, in 50 games. Named: {found or 'none'}", flush=True)


def plans(seed: int) -> None:
    game = tw.Game()
    for rules, at_least in (6, 0.10), (8, 0.13):
        plan, games = tw.plan(game, rules=rules), 10 * len(game.lexicon.answers)
        found = tw.simulate(game, "person", plan, openers=[plan.opener], games=games, seed=seed)
        saved = found["person"].mean - found["plan"].mean
        show(f"Guesses that {rules} rules save, in {games:,} games", saved, at_least=at_least)

    # The card must also help someone who, unlike `person`, tries only listed answers.
    classic = tw.Game("nyt-2022")
    uses = classic.lexicon.frequencies
    seconds = tw.plan(classic, opener="slate", rules=8).second_words

    def alone(position: tw.Position) -> str:
        words = position.candidates
        return random.choices(words, [math.sqrt(uses.get(word, 1)) for word in words])[0]

    def with_card(position: tw.Position) -> str:
        return seconds.get(position.rows[-1]) or alone(position)

    found = tw.simulate(classic, alone, with_card, openers="slate", games=5 * 2309, seed=seed)
    for outcome in found.results:
        show(f"Listed answers only, from SLATE on nyt-2022, {outcome.strategy}", outcome.mean)


def main() -> None:
    parts = {"speed": speed, "habits": habits, "plans": plans}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=parts)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    for name, measure in parts.items():
        if arguments.only in (None, name):
            measure(arguments.seed)


if __name__ == "__main__":
    main()
