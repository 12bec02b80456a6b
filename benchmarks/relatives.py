"""Several boards and Absurdle: how well the advice plays, and how soon it comes.

python benchmarks/relatives.py [--boards N]... [--games N] [--doddle PYTHON]
"""

import argparse
import random
import statistics
import subprocess
from functools import cache

import numpy as np
from measure import IMPORT_NUMBA, TILEWISE, show, warm

import tilewise as tw
from tilewise.advice.preferences import Preferences
from tilewise.engine.groups import measure_splits
from tilewise.engine.node import spellings_of
from tilewise.study.playout import always, play_out
from tilewise.study.strategies import following_advice

LEXICON = tw.Game("original").lexicon
SPELLINGS = spellings_of(LEXICON)
MARGINS = {2: 0.06, 4: 0.12, 8: 0.12}
DODDLE = """
import sys
from doddle import Doddle
doddle = Doddle(solver_type="entropy", lazy_eval=False)
for line in sys.stdin:
    print(doddle(answer=line.split(), guess="salet").rows[-1].n)
"""


@cache
def worth(words: tuple[str, ...]) -> np.ndarray:
    """For each guess, its bits on this board plus 1.5 times its chance of winning it."""
    indexes, sizes = SPELLINGS.indexes(words), np.arange(len(words) + 1)
    bits = (sizes * np.log2(np.maximum(sizes, 1)) * 2**30).astype(np.int64)
    left = measure_splits(SPELLINGS.letters[indexes], SPELLINGS.letters, bits).worth
    scores = (bits[-1] - left) / 2**30
    scores[indexes] += 1.5
    return (scores / len(words)).astype(np.float32)


def baseline(position: tw.Position) -> str:
    """SALET, then a board's only word, or else the guess that is worth most over all boards."""
    if not position.rows:
        return "salet"
    boards = [board.answers for board in position.boards if not board.won]
    only = [words[0] for words in boards if len(words) == 1]
    return only[0] if only else SPELLINGS.words[sum(map(worth, boards)).argmax()]


def compare(boards: int, games: int, doddle: str | None) -> None:
    game, dice = tw.Game(LEXICON, boards=boards), random.Random(boards)
    deals = [" ".join(dice.sample(LEXICON.answers, boards)) for _ in range(games)]
    players = {
        "baseline": always(baseline),
        "advice": following_advice(Preferences.of(game.lexicon)),
    }
    turns = {name: [*map(len, play_out(game.start, it, deals))] for name, it in players.items()}
    if doddle:
        played = subprocess.check_output([doddle, "-c", DODDLE], input="\n".join(deals), text=True)
        turns["Doddle"] = [*map(int, played.split())]
    for name, counts in turns.items():
        lost = sum(count > game.max_guesses for count in counts)
        print(f"{boards} boards, {name}: {statistics.fmean(counts):.3f} guesses, {lost} lost")
    saved = [old - new for old, new in zip(turns["baseline"], turns["advice"], strict=True)]
    what = f"guesses saved (standard error {statistics.stdev(saved) / games**0.5:.3f})"
    show(what, statistics.fmean(saved), at_least=MARGINS.get(boards))


def speed() -> None:
    unit = warm(IMPORT_NUMBA).seconds
    for boards, most in ((4, 3), (32, 6)):
        start = tw.Game(boards=boards).start
        row = start.play("crane", random.Random(0).sample(start.answers, boards))
        for turn, where in (("first", f"--boards={boards}"), ("second", str(row))):
            cost = warm([*TILEWISE, "suggest", where], runs=3)
            show(f"{boards} boards, {turn} guess / import numba", cost.seconds / unit, at_most=most)
            show("  megabytes", cost.megabytes, at_most=500)
    cost = warm([*TILEWISE, "solve", "--absurdle", "--words", "original"], runs=3)
    show("solve --absurdle / import numba", cost.seconds / unit, at_most=10)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--boards", type=int, action="append", help="play games; default: time")
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--doddle", help="a Python that has Doddle installed")
    arguments = parser.parse_args()
    for boards in arguments.boards or ():
        compare(boards, arguments.games, arguments.doddle)
    if not arguments.boards:
        speed()
