"""The exact search, beside Alex Selby's solver where its executable is given.

    python benchmarks/solver.py [--peer PATH] [--more]

Times are those of whole warm processes, and CPU times unless they say otherwise.
"""

import argparse
import json
import random
import re
import string
import tempfile
from collections.abc import Iterable
from pathlib import Path

from measure import TILEWISE, Cost, median, once, show, warm

import tilewise as tw

TARSE = ["--words", "nyt-2023", "--opener", "tarse"]
AUDIO = ["--words", "original", "--hard", "audio=y...."]


def solve(*options: str, threads: int = 1, runs: int = 0) -> Cost:
    command = [*TILEWISE, "solve", *options, "--threads", str(threads), "--json"]
    return warm(command, runs) if runs else once(command)


def describe(cost: Cost) -> str:
    solution = json.loads(cost.output)
    return f"{solution['guess'].upper()} {solution['total']:,}"


def write_lists(folder: Path, answers: Iterable[str], guesses: Iterable[str]) -> tuple[str, str]:
    paths = folder / "answers.txt", folder / "guesses.txt"
    for path, words in zip(paths, (answers, guesses), strict=True):
        path.write_text("".join(f"{word}\n" for word in words), encoding="utf-8")
    return str(paths[0]), str(paths[1])


def solve_lists(folder: Path, answers: Iterable[str], guesses: Iterable[str]) -> Cost:
    answer_file, guess_file = write_lists(folder, answers, guesses)
    return solve("--answers", answer_file, "--guesses", guess_file)


def peer_seconds(peer: str, folder: Path, words: str, flags: list[str], ours: Cost) -> float:
    """The peer's time for work that we have done, once it is seen to reach the same total."""
    lexicon = tw.Game(words).lexicon
    answers, guesses = write_lists(folder, lexicon.answers, lexicon.guesses)
    cost = once([peer, "-a", guesses, "-h", answers, *flags])
    if re.findall(r"Best first guess score = (\d+)", cost.output) != [
        str(json.loads(ours.output)["total"])
    ]:
        raise SystemExit(f"The peer disagrees on {words} {' '.join(flags)}.")
    show(f"peer, {words} {' '.join(flags)}: seconds", cost.cpu_seconds)
    return cost.cpu_seconds


def headline(peer: str | None, folder: Path) -> None:
    tarse, audio = solve(*TARSE, runs=5), solve(*AUDIO, runs=5)
    # Taking turns, so that a slow spell of the machine falls on both.
    pairs = [[solve("--words", "original", threads=count) for count in (1, 2)] for _ in range(5)]
    whole, on_two = (median(costs) for costs in zip(*pairs, strict=True))
    show(f"nyt-2023, one opener ({describe(tarse)}): seconds", tarse.cpu_seconds)
    show(f"original, hard, after AUDIO ({describe(audio)}): seconds", audio.cpu_seconds)
    show(f"original, whole proof ({describe(whole)}): seconds", whole.cpu_seconds)
    show("  wall time, one thread / two", whole.seconds / on_two.seconds, at_least=1.7)
    show("  megabytes on two threads", on_two.megabytes, at_most=2000)

    letters = string.ascii_lowercase
    renaming = str.maketrans(letters, "".join(random.Random(0).sample(letters, len(letters))))
    lexicon = tw.Game("original").lexicon
    lists = (
        sorted(w.translate(renaming) for w in part) for part in (lexicon.answers, lexicon.guesses)
    )
    renamed = solve_lists(folder, *lists)
    show(
        f"  letters renamed ({describe(renamed)}) / as they are",
        renamed.cpu_seconds / whole.cpu_seconds,
    )

    if peer:
        first = peer_seconds(peer, folder, "nyt-2023", ["-w", "tarse"], tarse)
        second = peer_seconds(peer, folder, "original", ["-H", "-w", "audio.YBBBB"], audio)
        show("peer / tilewise, one opener", first / tarse.cpu_seconds, at_least=50)
        show("peer / tilewise, after AUDIO", second / audio.cpu_seconds, at_least=25)
        show("peer's one opener / our whole proof", first / whole.cpu_seconds, at_least=1)


def more(folder: Path) -> None:
    for options in (["--words", "original", "--hard"], ["--words", "original", "--strict"]):
        cost = solve(*options)
        show(f"whole proof, {' '.join(options)} ({describe(cost)}): seconds", cost.cpu_seconds)
    solve("--length", "7", "--opener", "saltier")  # long words have kernels of their own to compile
    cost = solve("--length", "7")
    show(f"whole proof, english, 7 letters ({describe(cost)}): seconds", cost.cpu_seconds)
    lexicon = tw.Game("original").lexicon
    shuffled = random.Random(0).sample(lexicon.answers, len(lexicon.answers))
    for size in (230, 460, 920, 1610, 2300):
        cost = solve_lists(folder, sorted(shuffled[:size]), lexicon.guesses)
        show(f"whole proof, {size:,} of the original answers: seconds", cost.cpu_seconds)


def main() -> None:
    parser = argparse.ArgumentParser(description="Time the exact search.")
    parser.add_argument("--peer", help="the executable of github.com/alex1770/wordle")
    parser.add_argument("--more", action="store_true", help="other modes, lengths and sizes too")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        headline(options.peer, Path(folder))
        if options.more:
            more(Path(folder))


if __name__ == "__main__":
    main()
