import json

import pytest

import tilewise as tw
from tilewise.engine.exact.search import DEFAULT_MEMORY, Search

from support import invoke, invoke_json

LEAST = ("least=y....", "--words", "original")


def test_json_and_a_tree_that_verifies_on_its_own(tmp_path):
    path = tmp_path / "least.json"
    found = invoke_json("solve", *LEAST, "--hard", "--max-guesses", 5, "--tree", path)
    assert found.pop("claim")["max_guesses"] == 5
    assert found == {
        "solvable": True,
        "guess": tw.Tree.load(path).guess,
        "total": 294,
        "mean": 294 / 106,
        "answers": 106,
        "proven": True,
        "worst": 4,
        "objective": "total",
        "not_allowed": [],
        "line": None,
    }
    verdict = invoke_json("verify", path)
    assert (verdict["total"], verdict["mode"], verdict["max_guesses"]) == (294, "hard", 5)


def test_text_tree_cheat_sheet_and_chart(tmp_path):
    path, chart = tmp_path / "least.tree", tmp_path / "least.svg"
    shown = invoke("solve", *LEAST, "--tree", path, "--plot", chart, "--cheat-sheet").stdout
    assert "Total 288 for 106 answers" in shown
    assert invoke_json("verify", path, *LEAST)["total"] == 288
    tree = tw.Tree.load(path, tw.Game("original").after(LEAST[0]))
    assert all(rest.guess.upper() in shown for rest in tree.branches.values())
    assert f"{tree.guess.upper()}<" in chart.read_text()
    assert len(invoke("solve", *LEAST, "--csv").stdout.splitlines()) == 1 + len(tree.branches)


def test_a_forced_word_that_is_not_allowed_is_named_and_writes_no_tree(tmp_path):
    path = tmp_path / "firma.tree"
    done = invoke("solve", *LEAST, "--opener", "firma", "--tree", path)
    assert "does not allow FIRMA" in done.stdout
    assert "Proved" not in done.stdout
    assert "No tree is written" in done.stderr
    assert not path.exists()
    assert invoke_json("solve", *LEAST, "--opener", "firma")["not_allowed"] == ["firma"]


@pytest.mark.parametrize(
    ("objective", "said"), [("win", "every game can be won"), ("worst", "better worst case")]
)
def test_other_objectives(objective, said):
    assert said in invoke("solve", *LEAST, "--objective", objective).stdout
    assert not invoke_json("solve", *LEAST, "--objective", objective, "--max-guesses", 4)[
        "solvable"
    ]


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        ((*LEAST, "--max-guesses", 4), "Unsolvable"),
        (("least=ggggg",), "already won"),
        (("guano=gggg.", "--words", "original"), "No listed answer"),
    ],
)
def test_no_strategy_is_a_result_and_leaves_the_file_alone(tmp_path, arguments, said):
    path = tmp_path / "old.json"
    path.write_text("old")
    done = invoke("solve", *arguments, "--tree", path, "--cheat-sheet")
    assert (done.exit_code, path.read_text()) == (0, "old")
    assert said in done.stdout
    assert "no strategy to write" in done.stderr


@pytest.mark.parametrize("name", ["missing/tree.json", "."])
def test_a_bad_path_is_refused_before_the_search(tmp_path, name):
    done = invoke("solve", *LEAST, "--tree", tmp_path / name)
    assert (done.exit_code, done.stdout) == (2, "")
    assert "folder" in done.stderr


def test_a_tree_never_replaces_the_word_list(tmp_path):
    path = tmp_path / "words.txt"
    path.write_text("bake\ncake\n")
    done = invoke("solve", "--words", path, "--tree", path)
    assert (done.exit_code, path.read_text()) == (2, "bake\ncake\n")


def test_ctrl_c_shows_the_best_so_far_as_not_proven(monkeypatch):
    best = Search.best

    def interrupted(search):
        best(search)
        raise KeyboardInterrupt

    monkeypatch.setattr(Search, "best", interrupted)
    done = invoke("solve", *LEAST, "--json")
    found = json.loads(done.stdout)
    assert (done.exit_code, found["total"], found["proven"]) == (130, 288, False)
    assert "not proven" in invoke("solve", *LEAST).stdout


def test_help_states_the_real_memory_ceiling():
    assert str(DEFAULT_MEMORY) in invoke("solve", "--help").stdout


def test_a_worst_case_past_the_cap_names_the_option():
    trap = "solve", "tight=.gggg", "--words", "original", "--hard", "--objective", "worst"
    assert "Raise --max-guesses" in invoke(*trap).stdout
    assert invoke_json(*trap, "--max-guesses", 12)["worst"] > 5
