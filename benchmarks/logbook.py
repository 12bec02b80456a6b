"""How long games take to read in each layout, and how that grows with their number.

With the Python of another installation as an argument, it also compares the two.
"""

import datetime
import os
import random
import sys
import tempfile
from pathlib import Path

from measure import once, show

import tilewise as tw
from tilewise.tiles.feedback import colour

GAMES = 10_000
SQUARES = str.maketrans("gy.", "🟩🟨⬛")
READ = """
import sys, time, tilewise as tw
start = time.process_time()
count = tw.stats(sys.argv[1], reviews=0).games
print(time.process_time() - start, count)
"""


def share(day, words):
    rows = (colour(word, words[-1]).translate(SQUARES) for word in words)
    return "\n".join([f"{day}\nWordle {len(words)}/6\n", *rows, ""])


LAYOUTS = {
    "logged": (
        "# tilewise games, version 1",
        lambda day, words: f"{day} {' '.join(words)} [list nyt]",
    ),
    "typed": ("", lambda day, words: f"{day} {', '.join(words)}"),
    "all on one day": ("", lambda day, words: f"2025-03-02 {' '.join(words)}"),
    "shares": ("", share),
    "table": (
        "date,guess 1,guess 2,guess 3,guess 4,guess 5,guess 6",
        lambda day, words: ",".join([str(day), *words]),
    ),
}


def write(path, layout, count):
    rng, answers, (header, entry) = random.Random(0), tw.Game().lexicon.answers, LAYOUTS[layout]
    days = (datetime.date(2025, 1, 1) - datetime.timedelta(back) for back in range(count))
    entries = (entry(day, rng.sample(answers, rng.randrange(2, 7))) for day in days)
    path.write_text("\n".join([header, *entries]), encoding="utf-8")
    return path


def seconds(python, path, count):
    taken, found = once([python, "-c", READ, str(path)]).output.split()
    assert int(found) > 0.99 * count, (python, path, found)
    return float(taken)


def main(folder, others):
    own_path = os.environ.get("PYTHONPATH", "")
    for layout in LAYOUTS:
        some, more = (write(folder / str(n), layout, n) for n in (GAMES, 2 * GAMES))
        os.environ["PYTHONPATH"] = own_path
        taken = min(seconds(sys.executable, some, GAMES) for _ in range(3))
        show(f"{layout}: {GAMES:,} games, CPU seconds", taken)
        longer = min(seconds(sys.executable, more, 2 * GAMES) for _ in range(2))
        show(f"{layout}: twice the games, times the time", longer / taken, at_most=2.4)
        os.environ["PYTHONPATH"] = ""
        for other in others:
            theirs = min(seconds(other, some, GAMES) for _ in range(3))
            show(f"{layout}: times the other installation's", taken / theirs, at_most=1)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch), sys.argv[1:])
