"""Time rankings, simulation and the search for opening sets.

Doddle 1.6.0 needs an environment of its own, outside the project:

    python -m venv ../doddle && ../doddle/bin/pip install doddle==1.6.0 "numpy<2"
    python benchmarks/study.py --doddle ../doddle/bin/python --sgb path/to/sgb-words.txt
"""

import argparse
import json
import statistics
import time
from collections.abc import Callable
from functools import partial

from measure import IMPORT_NUMBA, TILEWISE, once, show, warm

import tilewise as tw

DODDLE_SAMPLE = 58
# Doddle at its best: its table is built and its code compiled before the clock starts.
DODDLE_GAMES = """
import sys, time
from doddle import Doddle

doddle = Doddle(solver_type="entropy", lazy_eval=False)
doddle("crane")
start = time.process_time()
for answer in sys.argv[1:]:
    doddle(answer)
print(time.process_time() - start)
"""


def cpu_seconds(work: Callable[[], object], runs: int = 5) -> float:
    """The median processor time of a call, over all threads, after one call to warm it."""
    work()
    times = []
    for _ in range(runs):
        start = time.process_time()
        work()
        times.append(time.process_time() - start)
    return statistics.median(times)


def rankings() -> None:
    from tilewise.engine.node import Node
    from tilewise.study.metrics import METRICS

    game = tw.Game("nyt-2023")
    table = cpu_seconds(Node.of(game.start).table)
    show("Pattern table, 3,158 answers by 14,855 guesses (ms)", 1000 * table)
    for by in METRICS:
        seconds = cpu_seconds(partial(tw.rank, game, by=by))
        show(f"Ranking by {by} / building that table", seconds / table, at_most=3)


def memory() -> None:
    for by in ("points", "points-loose", "entropy", "coverage", "letter-product"):  # one of a kind
        cost = warm([*TILEWISE, "rank", "--words", "nyt-2023", "--by", by, "--json"], runs=1)
        show(f"rank --by {by} (MB)", cost.megabytes, at_most=500)
    for command in ("rank", "simulate", "openers --by entropy"):
        cost = warm([*TILEWISE, *command.split(), "--every-word", "--json"], runs=1)
        show(f"{command} --every-word (MB)", cost.megabytes, at_most=1000)


def simulation(doddle: str | None) -> None:
    game = tw.Game("original")
    everything = cpu_seconds(partial(tw.simulate, game, "entropy"), runs=3)
    show("Entropy on 2,315 answers (games a second)", len(game.lexicon.answers) / everything)
    if doddle is None:
        print("Not compared with Doddle: give --doddle.")
        return
    # Games share their positions, so only the same games can be compared.
    play = partial(tw.simulate, game, "entropy", games=DODDLE_SAMPLE)
    sample = [played.answer for played in play()[0].played]
    ours, theirs = cpu_seconds(play, 3), float(once([doddle, "-c", DODDLE_GAMES, *sample]).output)
    show(f"Doddle's entropy solver on {len(sample)} answers (games a second)", len(sample) / theirs)
    show("Its time / ours on the same answers", theirs / ours, at_least=100)


def best_three(sgb: str | None) -> None:
    if sgb is None:
        print("The best three openers were not timed: give --sgb.")
        return
    cost = warm([*TILEWISE, "openers", "--count", "3", "--best", "--words", sgb, "--json"])
    if not json.loads(cost.output)["proven"]:
        raise SystemExit("The best three openers were not proved.")
    ratio = cost.seconds / warm(IMPORT_NUMBA).seconds
    show("openers --count 3 --best on sgb-words.txt / import numba", ratio, at_most=10)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--doddle", metavar="PYTHON", help="an interpreter that has Doddle")
    parser.add_argument("--sgb", metavar="FILE", help="Knuth's sgb-words.txt")
    parser.add_argument("--only", choices=["memory", "rankings", "simulation", "openers"])
    arguments = parser.parse_args()
    parts = {
        "memory": memory,  # first, as a child's peak memory is never less than this process's size
        "rankings": rankings,
        "simulation": partial(simulation, arguments.doddle),
        "openers": partial(best_three, arguments.sgb),
    }
    for name, measure in parts.items():
        if arguments.only in (None, name):
            measure()


if __name__ == "__main__":
    main()
