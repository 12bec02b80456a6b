"""The speed and memory of advice, as whole warm processes beside `import numba`.

    python benchmarks/advice.py [commands] [games] [backtest] [cpu] [how many games]

`games` follows the advice against past answers from 2024 on, in both modes, with and without
history, and times every `suggest` and each game's `review`. `cpu` takes CPU time for wall time.
"""

import json
import statistics
import sys
from collections.abc import Callable
from itertools import cycle, product
from operator import attrgetter

from measure import IMPORT_NUMBA, TILEWISE, Cost, once, show, warm

import tilewise as tw

Imports = Callable[[Cost], float]

PARTS = "commands", "games", "backtest"
GAMES = 24
# Each command, the most times `import numba` that it may take, and what it reads from storage.
COMMANDS = [
    ("candidates crane=..y..", 1.2, ""),
    ("suggest crane=..y..", 2.5, ""),
    ("suggest crane=..y.. --hard", 2.5, ""),
    ("suggest crane=..y.. --any-word", 4, ""),
    ("suggest least=y.... --words original", 2.5, ""),
    ("suggest", 2.5, " (stored)"),
    ("suggest --history nyt", 2.5, " (stored, then shifted)"),
    ("review crane doilt shout", 4, " (opener stored)"),
    ("review adieu doilt shout", 4, ""),
    ("review crane doilt shout --words original", 4, " (opener stored)"),
    ("review adieu doilt shout --words original", 4, ""),
]


def time_commands(imports: Imports) -> None:
    for arguments, most, stored in COMMANDS:
        cost, name = warm([*TILEWISE, *arguments.split()], runs=3), arguments + stored
        show(f"{name}, in imports", imports(cost), at_most=most)
        show(f"{name}, in MB", cost.megabytes, at_most=500)


def time_games(imports: Imports, count: int) -> None:
    answers = [word for date, word in tw.read_history("nyt").dated if date.year >= 2024]
    cases = cycle(product([[], ["--hard"]], [[], ["--history", "nyt"]]))
    suggests, reviews = [], []
    for number, (mode, history) in zip(range(count), cases, strict=False):
        answer, rows = answers[number * len(answers) // count], []
        while f"{answer}=ggggg" not in rows:
            cost = once([*TILEWISE, "suggest", *rows, *mode, *history, "--json"])
            guess = json.loads(cost.output)["best"]
            rows.append(f"{guess}={tw.score(guess, answer)}")
            suggests.append(imports(cost))
        reviews.append(imports(once([*TILEWISE, "review", *rows, *mode, *history])))
    for name, figures, most in ("suggest", suggests, 2.5), ("review", reviews, 4):
        show(f"{name}, median of {len(figures)}, in imports", statistics.median(figures))
        high = statistics.quantiles(figures, n=20, method="inclusive")[-1]
        show(f"{name}, 95th percentile, in imports", high, at_most=most)


def main(arguments: list[str]) -> None:
    parts = [part for part in PARTS if part in arguments] or PARTS
    seconds = attrgetter("cpu_seconds" if "cpu" in arguments else "seconds")
    unit = seconds(warm(IMPORT_NUMBA))
    show("import numba, in seconds", unit)

    def imports(cost: Cost) -> float:
        return float(seconds(cost) / unit)

    if "commands" in parts:
        time_commands(imports)
    if "games" in parts:
        time_games(imports, next((int(it) for it in arguments if it.isdigit()), GAMES))
    if "backtest" in parts:
        cost = once([*TILEWISE, "backtest", "nyt", "--since", "2025-01-01", "--use-history"])
        show("A year's backtest with history, in imports", imports(cost), at_most=300)


if __name__ == "__main__":
    main(sys.argv[1:])
