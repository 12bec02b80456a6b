"""Review seeded games by a fallible player, and look for a review that argues with itself.

    python benchmarks/consistency.py [GAMES]

The games take turns among three lists, in normal and hard mode. It exits with 1 on any finding.
"""

import sys
import time
from collections import Counter
from pathlib import Path

import tilewise as tw

sys.path.insert(0, str(Path(__file__).parent.parent / "tests"))
from fallible import crossings, fallible_game, quarrels


def main(games: int = 1000) -> int:
    """Print each finding, and then what was looked at."""
    turns: list[tw.Turn] = []
    findings = lost = 0
    for seed in range(games):
        game, words, answer = fallible_game(seed)
        review = tw.review(game, words, answer=answer, threads=1)
        turns += review.turns
        lost += not review.won
        for quarrel in quarrels(review):
            findings += 1
            print(f"{game}, {' '.join(words)} ({answer}): {quarrel}", flush=True)
    crossed = crossings(turns)
    print(f"{games} games, {lost} lost, {len(turns)} turns, {time.process_time():.0f} CPU seconds")
    print("Verdicts:", dict(Counter(turn.verdict for turn in turns).most_common()))
    print("Reasons:", dict(Counter(it.reason.kind for it in turns if it.reason).most_common()))
    print(f"Findings: {findings}. Verdicts that cross on skill: {len(crossed)}.")
    return int(bool(findings or crossed))


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
