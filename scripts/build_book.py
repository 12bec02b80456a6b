"""Make the opening book with the solver.

    python scripts/build_book.py FOLDER [--words NAME]... [--mode MODE]... [--shortlist N]

Finished work is kept in FOLDER, so a run that is stopped, or a longer one, goes on from there.
An empty FOLDER searches everything afresh. After a change to the vocabulary, --trees is enough.
"""

import argparse
import json
import time
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np

import tilewise as tw
from tilewise.base.files import write_whole
from tilewise.engine.exact.search import ORDINARY_BUDGET, Search
from tilewise.engine.node import Node
from tilewise.game.move import move_of
from tilewise.game.openers import Openers
from tilewise.lexicon.vocabulary import vocabulary
from tilewise.proof import book

LISTS = ["original", "nyt-2022", "nyt-2023", "nyt", "english"]
MODES = ["normal", "hard"]
POPULAR = ["adieu", "arise", "audio", "crane", "house", "irate", "raise", "slate", "soare", "stare"]
FEWEST_ANSWERS = 20  # a reply to fewer is found in milliseconds


def study(game: tw.Game, opener: str, threads: int | None, budget: int | None) -> dict[str, Any]:
    """The best reply to each row that leaves many answers and, if it is settled, the total."""
    groups = Node.of(game.start).split(opener)
    found = {t: Search(node, threads=threads, budget=budget).best() for t, node in groups.items()}
    settled = {tiles: ranking.totals for tiles, ranking in found.items() if ranking.proven}
    best = {tiles: book.BookMove(*totals[0]) for tiles, totals in settled.items() if totals}
    facts: dict[str, Any] = {
        "complete": len(settled) == len(groups),
        "replies": {t: best[t] for t in best if len(groups[t].answers) >= FEWEST_ANSWERS},
    }
    if len(best) < len(settled):
        facts["total"] = None
    elif facts["complete"]:
        facts["total"] = len(game.lexicon.answers) + sum(line.total for line in best.values())
    return facts


def with_tree(found: book.Book, threads: int | None) -> book.Book:
    """The book with its best opener's tree, in which ties go to the better-known word."""
    game, (opener, total) = found.game, found.ranking[0]
    guesses, known = game.lexicon.guesses, vocabulary(game.lexicon)
    best_known = sorted(range(len(guesses)), key=lambda guess: known.obscurity(guesses[guess]))
    node = Node.of(game.start).preferring(np.argsort(best_known))
    tree = tw.Tree(game.start, move_of(Search(node, threads=threads).strategy(Openers((opener,)))))
    if tw.verify(tree).total != total:
        raise SystemExit(f"The sweep and the tree disagree on {game.lexicon.name}.")
    ours = {
        tiles: book.BookMove(tree.branches[tiles].guess, line.total)
        for tiles, line in found.replies[opener].items()
    }
    return replace(found, replies={**found.replies, opener: ours}, moves=tuple(book.flatten(tree)))


def make(
    game: tw.Game,
    folder: Path,
    *,
    top: int,
    popular: list[str],
    budget: int | None = None,
    shortlist: int | None = None,
    threads: int | None = None,
    scheduler: str | None = None,
) -> book.Book:
    """The book for one game. `budget` bounds the search for each reply to a popular opener."""
    key = Path(book.file_name(game)).stem
    swept = tw.sweep(
        game,
        top=top,
        out=folder / f"{key}.sweep",
        shortlist=shortlist,
        threads=threads,
        scheduler=scheduler,
    )
    if not swept.ranking:
        raise SystemExit(f"None of {swept.ranked} openers wins every game of {game.lexicon.name}.")
    lines = [book.BookMove(opener.word, opener.total) for opener in swept.ranking]
    lines += [book.BookMove(word, lines[-1].total) for word in swept.tied]
    # The book gives advice, where a word that can win comes first among equals.
    lines.sort(key=lambda line: (line.total, line.guess not in game.lexicon.answers))
    ranking = tuple(lines[:top])

    totals, replies = {}, {}
    for opener in sorted({*popular, *(line.guess for line in ranking)}):
        saved = folder / f"{key}-{opener}.study"
        facts = json.loads(saved.read_bytes()) if saved.exists() else {"complete": False}
        if not facts["complete"]:
            facts = study(game, opener, threads, None if opener in dict(ranking) else budget)
            write_whole(saved, json.dumps(facts))
        if "total" in facts:
            totals[opener] = facts["total"]
        replies[opener] = {tiles: book.BookMove(*line) for tiles, line in facts["replies"].items()}

    if any(totals[word] != total for word, total in ranking):
        raise SystemExit(f"The sweep and the replies disagree on {game.lexicon.name}.")
    return with_tree(
        book.Book(game, ranking, swept.proven, swept.ranked, totals, replies, ()), threads
    )


def main() -> None:
    parser = argparse.ArgumentParser(description="Make the opening book.")
    parser.add_argument("folder", type=Path, help="where finished work is kept")
    parser.add_argument("--words", action="append", choices=LISTS, help="default: all")
    parser.add_argument("--mode", action="append", choices=MODES, help="default: both")
    parser.add_argument("--top", type=int, default=5, help="openers to rank (default: 5)")
    parser.add_argument("--shortlist", type=int, help="try only this many; the book is not proven")
    parser.add_argument(
        "--effort",
        type=float,
        default=10,
        help="ordinary budgets for a reply to a popular opener, or it is left out (default: 10)",
    )
    parser.add_argument("--trees", action="store_true", help="keep the rankings; redo the trees")
    parser.add_argument("--threads", type=int)
    parser.add_argument("--scheduler", help="the address of a Dask scheduler, for the sweeps")
    options = parser.parse_args()
    options.folder.mkdir(parents=True, exist_ok=True)
    book.FOLDER.mkdir(exist_ok=True)

    for mode in options.mode or MODES:
        for name in options.words or LISTS:
            game, start = tw.Game(name, mode=mode), time.perf_counter()
            old = book.lookup(game) if options.trees else None
            made = (
                with_tree(old, options.threads)
                if old
                else make(
                    game,
                    options.folder,
                    top=options.top,
                    popular=POPULAR,
                    budget=int(options.effort * ORDINARY_BUDGET),
                    shortlist=options.shortlist,
                    threads=options.threads,
                    scheduler=options.scheduler,
                )
            )
            write_whole(book.FOLDER / book.file_name(game), made.dump())
            ranking = ", ".join(f"{word} {total:,}" for word, total in made.ranking)
            claim = "proven" if made.proven else f"best of {made.tried:,}"
            seconds = time.perf_counter() - start
            print(f"{name}, {mode}: {ranking} ({claim}; {seconds:.0f} s)", flush=True)


if __name__ == "__main__":
    main()
