"""Compare tilewise with Alex Selby's solver on seeded random cases, under each objective.

    python scripts/cross_check.py PATH/TO/wordle

His solver is at github.com/alex1770/wordle. The exit status is 1 if any result differs.
"""

import argparse
import random
import re
import subprocess
import tempfile
from collections import Counter
from pathlib import Path

import tilewise as tw
from tilewise.proof.solution import OBJECTIVES

PEER_UNSOLVABLE = 10**9
MOST_ANSWERS = 90


def random_case(rng: random.Random, lexicon: tw.Lexicon) -> tuple[tw.Position, str | None]:
    """A position on random sub-lists and, in some cases, a guess to force."""
    while True:
        rows = rng.choice([0, 0, 1, 1, 2])
        pool = lexicon.answers
        if rng.random() < 0.5:
            # Near neighbours make the traps in which the mode and the cap matter.
            centre = rng.choice(pool)
            pool = tuple(word for word in pool if tw.score(centre, word).count("g") >= 2)
        answers = rng.sample(pool, min(len(pool), rng.randint(20, MOST_ANSWERS) * 8**rows))
        guesses = {*answers, *rng.sample(lexicon.guesses, rng.choice([0, 100, 500, 2000]))}
        game = tw.Game(
            answers=sorted(answers),
            guesses=sorted(guesses),
            mode=rng.choice(["normal", "hard"]),
            max_guesses=rng.randint(4, 6),
        )
        position, secret = game.start, rng.choice(answers)
        for _ in range(rows):
            position = position.play(rng.choice(position.legal_guesses), secret)
        if 8 <= len(position.answers) <= MOST_ANSWERS:
            return position, rng.choice(position.legal_guesses) if rng.random() < 0.25 else None


def peer_total(
    peer: Path, position: tw.Position, opener: str | None, cap: int, *flags: str
) -> int | None:
    """His total, or None if he finds the case unsolvable."""
    game = position.game
    command = [str(peer), "-a", "guesses", "-h", "answers", f"-g{cap}", *flags]
    if game.mode == "hard":
        command.append("-H")
    played = [f"{word}.{tiles.replace('.', 'b').upper()}" for word, tiles in position.rows]
    if played or opener:
        command += ["-w", ".".join([*played, opener] if opener else played)]
    with tempfile.TemporaryDirectory() as folder:
        for name, words in {
            "guesses": game.lexicon.guesses,
            "answers": game.lexicon.answers,
        }.items():
            Path(folder, name).write_text("".join(f"{word}\n" for word in words))
        output = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=True)
    found = re.search(r"^Best first guess score <?= (\d+)$", output.stdout, re.MULTILINE)
    if not found:
        raise SystemExit(f"No score in the output of {' '.join(command)}:\n{output.stdout}")
    return int(found[1]) if int(found[1]) < PEER_UNSOLVABLE else None


def peer_answer(peer: Path, position: tw.Position, opener: str | None, objective: str) -> object:
    """What `our_answer` should be."""
    cap, rows = position.game.max_guesses, len(position.rows)
    if objective == "total":
        return peer_total(peer, position, opener, cap)
    if objective == "win":
        return None if peer_total(peer, position, opener, cap, "-d") is None else True
    for left in range(2, position.guesses_left + 1):
        if total := peer_total(peer, position, opener, rows + left):
            return left, total
    return None


def our_answer(solution: tw.Solution) -> object:
    """What the objective settles, once the tree is seen to be legal and to cost what is said."""
    if solution.tree is None:
        return None
    verdict = tw.verify(solution.tree)
    if (verdict.total, verdict.worst) != (solution.total, solution.worst):
        return f"a tree that differs from its solution: {verdict}"
    answers = {"total": verdict.total, "win": True, "worst": (verdict.worst, verdict.total)}
    return answers[solution.objective]


def main() -> None:
    parser = argparse.ArgumentParser(description="Compare totals with Alex Selby's solver.")
    parser.add_argument("peer", type=Path, help="his executable")
    parser.add_argument("--cases", type=int, default=200)
    parser.add_argument("--first-seed", type=int, default=0, help="each case has the next seed")
    options = parser.parse_args()
    if not options.peer.is_file():
        parser.error(f"{options.peer} is not a file")

    lexicon = tw.Game("original").lexicon
    kinds: Counter[str] = Counter()
    differences = 0
    for seed in range(options.first_seed, options.first_seed + options.cases):
        position, opener = random_case(random.Random(seed), lexicon)
        game = position.game
        agrees = True
        for objective in OBJECTIVES:
            solution = tw.solve(position, openers=[opener] if opener else [], objective=objective)
            ours = our_answer(solution)
            theirs = peer_answer(options.peer.resolve(), position, opener, objective)
            if ours != theirs:
                agrees = False
                print(f"Seed {seed}, {objective}: ours {ours}, peer {theirs}")
        differences += not agrees
        kinds.update([f"{game.mode} mode", f"cap {game.max_guesses}", f"rows {len(position.rows)}"])
        kinds.update({"forced opener": bool(opener), "unsolvable": theirs is None})
    print(", ".join(f"{kind}: {count:d}" for kind, count in sorted(kinds.items())))
    print(f"{options.cases - differences} of {options.cases} cases agree.")
    raise SystemExit(1 if differences else 0)


if __name__ == "__main__":
    main()
