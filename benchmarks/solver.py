"""The exact search, beside Alex Selby's solver where its executable is given.

    python benchmarks/solver.py [--peer PATH | --unit SECONDS] [ROW]...

Times are the CPU times of whole warm processes on one thread. The unit of the targets is the
peer's time for TARSE. Without a ROW it runs those that take seconds.
"""

import argparse
import gzip
import hashlib
import json
import random
import re
import string
import tempfile
import time
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from measure import TILEWISE, Cost, once, show, warm

import tilewise as tw
from tilewise.engine.exact.search import Search
from tilewise.engine.node import Node


class Row(NamedTuple):
    """The options of `solve`, and the most that it should take, in units."""

    options: str
    units: float | None = None
    runs: int = 0


ROWS = {
    "tarse": Row("--words nyt-2023 --opener tarse", runs=5),
    "audio": Row("--words original --hard audio=y....", runs=5),
    "original": Row("--words original"),
    "nyt-2022": Row("--words nyt-2022", 0.06),
    "nyt-2023": Row("--words nyt-2023", 0.2),
    "nyt-2023-hard": Row("--words nyt-2023 --hard", 1),
    "four": Row("--words nyt-2022 --max-guesses 4 --objective win", 0.4),
    "hard-five": Row("--words original --hard --max-guesses 5"),
    "nerdle": Row("--words nerdle", 4),
    "original-hard": Row("--words original --hard"),
    "original-strict": Row("--words original --strict"),
    "primel": Row("--words primel"),
}
STUDIES = ["scaling", "certificate", "every-word"]
LANTS = 52_896  # its total, with every word as an answer
QUICK = ["tarse", "audio", "original"]
PEER_ROWS = {
    "tarse": ("nyt-2023", ["-w", "tarse"]),
    "audio": ("original", ["-H", "-w", "audio.YBBBB"]),
}


def solve(*options: str, threads: int = 1, runs: int = 0) -> Cost:
    command = [*TILEWISE, "solve", *options, "--threads", str(threads), "--json"]
    return warm(command, runs) if runs else once(command)


def describe(cost: Cost) -> str:
    found = json.loads(cost.output)
    return f"{found['guess'].upper()} {found['total']:,}" if found["solvable"] else "impossible"


def write_lists(folder: Path, answers: Iterable[str], guesses: Iterable[str]) -> tuple[str, str]:
    paths = folder / "answers.txt", folder / "guesses.txt"
    for path, words in zip(paths, (answers, guesses), strict=True):
        path.write_text("".join(f"{word}\n" for word in words), encoding="utf-8")
    return str(paths[0]), str(paths[1])


def peer_seconds(peer: str, folder: Path, name: str, ours: Cost) -> float:
    """The peer's time for work that we have done, once it is seen to reach the same total."""
    words, flags = PEER_ROWS[name]
    lexicon = tw.Game(words).lexicon
    answers, guesses = write_lists(folder, lexicon.answers, lexicon.guesses)
    cost = once([peer, "-a", guesses, "-h", answers, *flags])
    totals = re.findall(r"Best first guess score = (\d+)", cost.output)
    if totals != [str(json.loads(ours.output)["total"])]:
        raise SystemExit(f"The peer disagrees on {name}.")
    show("  the peer: seconds", cost.cpu_seconds)
    show("  the peer / tilewise", cost.cpu_seconds / ours.cpu_seconds, at_least=120)
    return cost.cpu_seconds


def scaling(folder: Path) -> None:
    """The whole proof on `original`: on two threads, with other letters, with fewer answers."""
    one, two = (solve("--words", "original", threads=count) for count in (1, 2))
    show("original: wall time, one thread / two", one.seconds / two.seconds, at_least=1.7)
    lexicon, letters = tw.Game("original").lexicon, string.ascii_lowercase

    def seconds(answers: Iterable[str], guesses: Iterable[str]) -> float:
        answer_file, guess_file = write_lists(folder, sorted(answers), sorted(guesses))
        return solve("--answers", answer_file, "--guesses", guess_file).cpu_seconds

    renaming = str.maketrans(letters, "".join(random.Random(0).sample(letters, len(letters))))
    renamed = ([w.translate(renaming) for w in part] for part in (lexicon.answers, lexicon.guesses))
    show("  letters renamed / as they are", seconds(*renamed) / one.cpu_seconds)
    shuffled = random.Random(0).sample(lexicon.answers, len(lexicon.answers))
    for size in (230, 460, 920, 1610):
        show(f"  {size:,} of its answers: seconds", seconds(shuffled[:size], lexicon.guesses))


def certificate(folder: Path, unit: float | None) -> None:
    """Write and check the evidence that no opener beats SALET on `original`."""
    tree, file = folder / "original.json", folder / "original.gz"
    written = solve("--words", "original", "--tree", str(tree), "--certificate", str(file))
    checked = once([*TILEWISE, "verify", str(tree), "--certificate", str(file)])
    show("The certificate for original: megabytes", file.stat().st_size / 1e6, at_most=100)
    print(
        f"  SHA-256 of its text: {hashlib.sha256(gzip.decompress(file.read_bytes())).hexdigest()}"
    )
    for name, cost, most in ("writing", written, 25), ("checking", checked, 15):
        show(f"  {name}: seconds", cost.cpu_seconds)
        show("    megabytes", cost.megabytes)
        if unit:
            show("    units", cost.cpu_seconds / unit, at_most=most)


def every_word(unit: float | None) -> None:
    """Rule out a seeded sample of openers together, with every word as an answer."""
    game = tw.Game("original", every_word=True)
    sample = random.Random(0).sample(game.lexicon.guesses, 100)
    search, start = Search(Node.of(game.start), threads=1), time.process_time()
    if better := search.totals(sample, LANTS):
        print(f"Better than LANTS: {better}")
    seconds = (time.process_time() - start) / len(sample)
    show("Every word as an answer: seconds to rule out an opener", seconds)
    if unit:
        show("  units", seconds / unit, at_most=0.02)


def main() -> None:
    parser = argparse.ArgumentParser(description="Time the exact search.")
    parser.add_argument("rows", nargs="*", metavar="ROW", help=", ".join([*ROWS, *STUDIES]))
    parser.add_argument("--peer", help="the executable of github.com/alex1770/wordle")
    parser.add_argument("--unit", type=float, help="the peer's seconds for TARSE, if known")
    options = parser.parse_args()
    names, unit = options.rows or QUICK, options.unit
    if unknown := set(names) - {*ROWS, *STUDIES}:
        parser.error(f"there is no row {min(unknown)}")
    solve("--words", "original", "--opener", "salet")  # compiles the engine
    with tempfile.TemporaryDirectory() as folder:
        for name in filter(names.__contains__, ROWS):
            row = ROWS[name]
            cost = solve(*row.options.split(), runs=row.runs)
            show(f"{row.options} ({describe(cost)}): seconds", cost.cpu_seconds)
            show("  megabytes", cost.megabytes, at_most=1000)
            if options.peer and name in PEER_ROWS:
                seconds = peer_seconds(options.peer, Path(folder), name, cost)
                unit = seconds if name == "tarse" else unit
            elif unit and row.units:
                show("  units", cost.cpu_seconds / unit, at_most=row.units)
        if "scaling" in names:
            scaling(Path(folder))
        if "certificate" in names:
            certificate(Path(folder), unit)
        if "every-word" in names:
            every_word(unit)


if __name__ == "__main__":
    main()
