"""Check each total in docs/results.md: its tree verifies, and renamed letters give the same total.

    python scripts/check_results.py [--whole] [TEXT]

It solves each game from the opener in the table. --whole searches all openers, which can take
hours. TEXT picks the rows whose options hold it.
"""

import argparse
import random
import re
import subprocess
import sys
import tempfile
from pathlib import Path

import tilewise as tw

PAGE = Path(__file__).parents[1] / "docs/results.md"
ROW = re.compile(r"^\| `(--words [^`]+)` \| `?([^ `]+)`? \| ([\d,]+) \|", re.MULTILINE)


def solve(options: list[str], tree: Path) -> tw.Tree:
    command = [sys.executable, "-m", "tilewise", "solve", *options, "--tree", str(tree)]
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    return tw.Tree.load(tree)


def renamed_total(game: tw.Game, openers: list[str]) -> int | None:
    """The total once the letters are shuffled, and the lists sorted anew."""
    lexicon, letters = game.lexicon, game.lexicon.alphabet
    renaming = str.maketrans(letters, "".join(random.Random(0).sample(letters, len(letters))))
    answers, guesses, first = (
        tuple(sorted(word.translate(renaming) for word in words))
        for words in (lexicon.answers, lexicon.guesses, openers)
    )
    other = tw.Game(
        tw.Lexicon("renamed", answers, guesses), mode=game.mode, max_guesses=game.max_guesses
    )
    return tw.solve(other, openers=first).total


def main() -> None:
    parser = argparse.ArgumentParser(description="Check the page of results.")
    parser.add_argument("text", nargs="?", default="", help="only the rows whose options hold this")
    parser.add_argument("--whole", action="store_true", help="search all openers")
    options = parser.parse_args()
    wrong = 0
    for flags, opener, stated in ROW.findall(PAGE.read_text(encoding="utf-8")):
        if options.text in flags:
            openers = [] if options.whole else [opener.lower()]
            with tempfile.TemporaryDirectory() as folder:
                given = [f"--opener={word}" for word in openers]
                tree = solve([*flags.split(), *given], Path(folder, "tree.json"))
            totals = tw.verify(tree).total, renamed_total(tree.position.game, openers)
            wrong += set(totals) != {int(stated.replace(",", ""))}
            print(f"{flags}: {stated}; verified, renamed: {totals}; worst {tree.worst}", flush=True)
    raise SystemExit(1 if wrong else 0)


if __name__ == "__main__":
    main()
