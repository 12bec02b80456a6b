"""Whether the site's engine gives the library's advice, and how much longer it takes.

The site's own archives run in Pyodide under Node, and take turns with the library. Times are CPU
times, and leave out each list's first reply. Needs the extra `site`.
"""

import argparse
import itertools
import json
import random
import statistics
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import urlencode

from measure import show

from tilewise.api import Catalogue, dispatch

sys.path.append(str(Path(__file__).parent.parent / "tests"))
from twin import differences, in_pyodide

MODES = {"normal": [], "hard": [("hard", "true")], "strict": [("strict", "true")]}


def positions(catalogue: Catalogue, seed: int) -> Iterator[tuple[tuple[str, int], str]]:
    """Lists and queries, from games of random answers. Every other one is in the default game."""
    chance = random.Random(seed)
    usual, *others = [(it.name, size) for it in catalogue.lists.values() for size in it.lengths]
    while True:
        for other, mode in itertools.product(others, MODES):
            for name, length in (usual, other):
                position = catalogue.game(name, length, mode).start
                answer = chance.choice(position.answers)
                query = [("words", name), ("length", length), *MODES[mode]]
                for _ in range(chance.choice((1, 1, 2))):
                    guess = chance.choice(position.answers)
                    if len(position.answers) > 2 and guess != answer:
                        position = position.play(guess, answer)
                        query.append(("row", f"{guess}:{position.rows[-1].tiles}"))
                yield (name, length), urlencode(query)


def main() -> None:
    """Print each reply that differs, then the figures."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--positions", type=int, default=200)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    catalogue, met, differing, times = Catalogue(), set(), 0, []
    with in_pyodide() as ask:
        for words, query in itertools.islice(positions(catalogue, options.seed), options.positions):
            start = time.process_time()
            status, reply = dispatch(catalogue, "suggest", query)
            native = time.process_time() - start
            if status != 200:
                raise SystemExit(f"{query} failed: {reply}")
            browser, theirs = ask("suggest", query)
            if difference := next(differences(json.loads(reply), theirs), None):
                print(f"{query} differs at {difference}")
                differing += 1
            if words in met:
                times.append((native, browser))
            met.add(words)
    show(f"positions with other advice, of {options.positions}", differing, at_most=0)
    native, browser = map(sum, zip(*times, strict=True))
    show("later advice, native seconds", native / len(times))
    show("later advice, browser / native, in all", browser / native, at_most=3)
    show("later advice, browser / native, median", statistics.median(b / n for n, b in times))


if __name__ == "__main__":
    main()
