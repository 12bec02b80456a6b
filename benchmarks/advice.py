"""The speed and memory of advice, as whole warm processes beside `import numba`.

    python benchmarks/advice.py [answers.csv]

The backtest plays the last year of the dated answers. Without a file it plays a seeded draw from
the weights, with as long a history as the real game had.
"""

import datetime
import random
import sys
import tempfile
from pathlib import Path

from measure import IMPORT_NUMBA, TILEWISE, once, show, warm

import tilewise as tw

# Each command, with the most times `import numba` and the most megabytes that it may take.
LINES = [
    ("candidates crane=..y..", 1.2, None),
    ("suggest crane=..y..", 4, 500),
    ("suggest crane=..y.. --hard", 4, 500),
    ("suggest crane=..y.. --words original", 4, 500),
    ("suggest", 4, 500),
    *(
        (f"review crane doilt shout --words {name}", 10, None)
        for name in ("nyt", "nyt-2023", "nyt-2022", "original", "english")
    ),
]


def write_drawn_answers(path: Path) -> Path:
    rng, weights = random.Random(0), tw.Game("nyt").lexicon.weights
    words = sorted(weights, key=lambda word: rng.expovariate(weights[word]))[:1650]
    first = datetime.date(2021, 1, 1)
    path.write_text("".join(f"{first + datetime.timedelta(n)},{w}\n" for n, w in enumerate(words)))
    return path


def time_backtest(answers: Path, unit: float) -> None:
    last, _ = tw.read_history(answers, dated=True).dated[-1]
    since = str(last - datetime.timedelta(364))
    cost = once([*TILEWISE, "backtest", str(answers), "--since", since, "--use-history"])
    show("A year's backtest with history, in imports of Numba", cost.seconds / unit, at_most=300)


def main() -> None:
    unit = warm(IMPORT_NUMBA).seconds
    show("import numba, in seconds", unit)
    for arguments, most_imports, most_megabytes in LINES:
        cost = warm([*TILEWISE, *arguments.split()])
        show(f"{arguments}, in imports of Numba", cost.seconds / unit, at_most=most_imports)
        if most_megabytes:
            show(f"{arguments}, in MB", cost.megabytes, at_most=most_megabytes)
    with tempfile.TemporaryDirectory() as folder:
        given = [Path(path) for path in sys.argv[1:]]
        time_backtest(given[0] if given else write_drawn_answers(Path(folder) / "drawn.csv"), unit)


if __name__ == "__main__":
    main()
