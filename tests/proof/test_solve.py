"""`solve` against published totals, and what must not change its results."""

import random
import signal
import string
import subprocess
import sys

import pytest

import tilewise as tw
from tilewise.engine.exact.search import Search
from tilewise.engine.node import Node

from support import run_json

# All totals here are from Alex Selby's solver.
POSITIONS = [
    ("raise=.g...", "normal", 6, 91, 252),
    ("raise=.g...", "hard", 6, 91, 276),
    ("raise=.g...", "hard", 5, 91, None),
    ("raise=.g...", "normal", 4, 91, None),
    ("least=y....", "normal", 6, 106, 288),
    ("least=y....", "hard", 6, 106, 293),
    ("least=y....", "hard", 5, 106, 294),
    ("least=y....", "normal", 4, 106, None),
    ("audio=y....", "normal", 6, 435, 1307),
    ("audio=y....", "hard", 6, 435, 1369),
]


@pytest.mark.parametrize(("row", "mode", "cap", "answers", "total"), POSITIONS)
def test_published_positions(row, mode, cap, answers, total):
    solution = tw.solve(tw.Game("original", mode=mode, max_guesses=cap).after(row))
    assert (solution.answers, solution.total, solution.proven) == (answers, total, True)
    assert solution.solvable == (total is not None) == (solution.tree is not None)


@pytest.mark.parametrize(
    ("words", "mode", "opener", "total"),
    [
        ("original", "normal", "salet", 7920),
        ("original", "hard", "salet", 8122),
        ("nyt-2023", "normal", "tarse", 11219),
    ],
)
def test_published_openers(words, mode, opener, total):
    assert tw.solve(tw.Game(words, mode=mode), openers=[opener]).total == total


def test_hard_mode_can_be_won_in_five():
    game = tw.Game("original", mode="hard")
    solution = tw.solve(game, openers=["palet"], objective="worst")
    assert (solution.worst, solution.total, tw.verify(solution.tree).worst) == (5, 8206, 5)


def test_an_unknown_objective_is_refused():
    with pytest.raises(tw.InputError, match="total, win, worst"):
        tw.solve(tw.Game("original"), objective="best")


@pytest.mark.parametrize(
    ("openers", "word"), [("firma", "firma"), ("found firma", "firma"), ("crony", "crony")]
)
def test_an_opener_that_is_not_allowed_proves_nothing_and_its_tree_is_not_saved(
    tmp_path, openers, word
):
    mode = "hard" if word == "crony" else "normal"
    with pytest.warns(tw.TilewiseWarning):
        solution = tw.solve(tw.Game("original", mode=mode).after("least=y...."), openers=openers)
    assert (solution.solvable, solution.proven, solution.not_allowed) == (True, False, (word,))
    with pytest.raises(tw.InputError, match=word.upper()):
        solution.tree.save(tmp_path / "tree.json")
    assert not list(tmp_path.iterdir())


def test_bundled_openers_get_their_published_totals():
    search = Search(Node.of(tw.Game("original").start))
    # Reversed, the best come too late to be searched singly, and go through their stems' pools.
    found = search.totals(reversed(search.by_promise()[:600]), below=7929)
    assert found == {"salet": 7920, "reast": 7923, "crate": 7926, "trace": 7926, "slate": 7928}


@pytest.mark.parametrize("mode", ["normal", "hard"])
def test_threads_and_a_tiny_memo_change_neither_total_nor_tree(mode):
    position = tw.Game("original", mode=mode).after("crane=..y..")
    usual = tw.solve(position, threads=1)
    assert tw.verify(usual.tree).total == usual.total
    for options in [{"threads": 4}, {"threads": 3, "memory": 0.001}]:
        other = tw.solve(position, **options)
        assert other == usual
        assert other.tree.root == usual.tree.root


@pytest.mark.parametrize(("mode", "total"), [("normal", 288), ("hard", 293)])
def test_renamed_letters_and_reordered_places_keep_the_total(mode, total):
    position = tw.Game("original", mode=mode).after("least=y....")
    letters = random.Random(1).sample("абвгдежзиклмнопрстуфхцчшщэюя", 26)
    renaming = str.maketrans(string.ascii_lowercase, "".join(letters))

    def disguised(words):
        return ["".join(word[i] for i in (3, 0, 4, 2, 1)).translate(renaming) for word in words]

    lists = {"answers": disguised(position.answers), "guesses": disguised(position.legal_guesses)}
    assert tw.solve(tw.Game(**lists, mode=mode, max_guesses=5)).total == total


@pytest.mark.parametrize(("mode", "nodes"), [("normal", 6999), ("hard", 15990)])
def test_the_search_takes_the_same_path_as_before(mode, nodes):
    """A change that only makes the search faster keeps these counts. Others must update them."""
    search = Search(Node.of(tw.Game("original", mode=mode).after("audio=y....")), threads=1)
    search.best()
    assert search.spent.nodes == nodes


def test_a_won_game_and_one_with_no_listed_answer():
    game = tw.Game("original")
    assert tw.solve(game.after("crane=ggggg")).total == 0
    found = tw.solve(game.after("guana=gggg.")).to_dict()
    assert found.pop("claim")["rows"] == ["guana=gggg."]
    assert found == {
        "solvable": False,
        "guess": None,
        "total": None,
        "mean": None,
        "answers": 0,
        "proven": True,
        "worst": None,
        "objective": "total",
        "not_allowed": [],
        "line": None,
    }


@pytest.mark.parametrize("options", [{"threads": 0}, {"memory": 0}, {"memory": float("nan")}])
def test_impossible_resources_are_refused(options):
    with pytest.raises(tw.InputError, match="must be"):
        tw.solve(tw.Game("original").after("least=y...."), **options)


def test_a_fresh_process_runs_the_cached_engine():
    total = tw.solve(tw.Game("original").after("least=y....")).total
    assert run_json("solve", "--words", "original", "least=y....")["total"] == total


INTERRUPTED = """
import tilewise as tw

def announce(progress):
    if progress.done and progress.done > 0.08:
        print("searching", flush=True)

try:
    with tw.watch(announce):
        tw.solve(tw.Game("original"), threads=1)
except tw.Interrupted as stop:
    print("stopped", stop.solution.guess, stop.solution.total, stop.solution.proven)
"""


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
def test_ctrl_c_gives_the_best_so_far_as_not_proven():
    with subprocess.Popen(
        [sys.executable, "-c", INTERRUPTED],
        stdout=subprocess.PIPE,
        text=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        assert process.stdout.readline() == "searching\n"
        process.send_signal(signal.SIGINT)
        assert "stopped salet 7920 False" in process.stdout.read()


def test_frequencies_are_not_ignored_in_silence(tmp_path):
    (path := tmp_path / "words.csv").write_text("word,count\nbake,90\ncake,5\nlake,1\n")
    with pytest.warns(tw.TilewiseWarning, match="every answer counts the same"):
        assert tw.solve(tw.Game(path)).total == 6
