"""Read drawn screenshots in fonts that the letter model has not seen.

The fonts come from pip: `--fonts` prints their packages.
"""

import argparse
import random
import statistics
import sys
import time
from collections import Counter
from pathlib import Path

import numpy as np
from measure import show

import tilewise as tw
from tilewise.screenshot import read_pixels

sys.path.append(str(Path(__file__).parent.parent / "tests"))

FONTS = """archivo chivo dm-sans figtree hanken-grotesk karla mulish overpass red-hat-text
    schibsted-grotesk""".split()  # noqa: SIM905
LENGTHS = [5] * 24 + [3, 4, 6, 7, 8, 9, 10, 11]


def outcome(scene, pixels, game):
    """How the reading went. A wrong one is marked only if each wrong row has its doubt."""
    try:
        rows, doubts = read_pixels(pixels, game)
    except tw.InputError:
        return "refused"
    if rows == scene.rows:
        return "exact, with a doubt" if doubts else "exact"
    if len(rows) < len(scene.rows):
        marked = any(doubt.kind == "left-out" for doubt in doubts)
    else:
        wrong = {at for at, row in enumerate(rows) if (row,) != scene.rows[at : at + 1]}
        marked = wrong <= {doubt.row for doubt in doubts}
    return "wrong, with a doubt" if marked else "wrong in silence"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pictures", type=int, default=500)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--keep", type=Path, help="a folder for the pictures that go wrong")
    parser.add_argument("--fonts", action="store_true", help="print the packages to install")
    options = parser.parse_args()
    if options.fonts:
        print(*(f"fontpkg-{font}" for font in FONTS))
        return
    from painter import paint, random_scene

    games = {length: tw.Game(length=length) for length in set(LENGTHS)}
    tally, seconds = Counter(), []
    for number in range(options.pictures):
        dice = random.Random(f"{options.seed} {number}")
        game = games[dice.choice(LENGTHS)]
        scene = random_scene(dice, game.lexicon, FONTS)
        image = paint(scene)
        pixels = np.asarray(image)
        start = time.process_time()
        result = outcome(scene, pixels, game)
        seconds.append(time.process_time() - start)
        tally[result] += 1
        if options.keep and result != "exact":
            image.save(options.keep / f"{number}.png")
            print(number, result, scene)

    exact = tally["exact"] + tally["exact, with a doubt"]
    show(f"Read exactly, % of {options.pictures}", 100 * exact / options.pictures, at_least=99)
    for result in ("exact, with a doubt", "wrong, with a doubt", "refused"):
        show(result.capitalize(), tally[result])
    show("Wrong in silence", tally["wrong in silence"], at_most=0)
    show("Median CPU seconds", statistics.median(seconds))
    show("Most CPU seconds", max(seconds), at_most=1)


if __name__ == "__main__":
    main()
