"""Files that release 0.1 wrote. Never remake one: a new version of a format adds its own."""

import shutil

import pytest

import tilewise as tw
from tilewise.engine.exact.search import Search

import plain
from support import ROOT

SAMPLES = ROOT / "tests/samples"
WORDS = ["bake", "cake", "lake", "make", "loaf", "clam", "bulk", "calm"]
GAME = tw.Game(answers=WORDS[:6], guesses=WORDS, mode="hard", max_guesses=5)
TOTALS = {word: plain.total_with(word, WORDS[:6], WORDS, "hard", 5) for word in WORDS}


@pytest.mark.parametrize(("name", "where"), [("tree-v1.json", None), ("selby.tree", GAME)])
def test_a_stored_tree_opens_and_verifies(name, where):
    verdict = tw.verify(SAMPLES / name, where)
    assert (verdict.total, verdict.answers) == (min(TOTALS.values()), 6)
    assert (verdict.mode, verdict.max_guesses) == ("hard", 5)


def test_a_stored_sweep_resumes_with_nothing_to_search(tmp_path, monkeypatch):
    monkeypatch.setattr(Search, "totals", lambda *_: pytest.fail("searched again"))
    resumed = tw.sweep(GAME, top=3, out=shutil.copy(SAMPLES / "sweep-v1.jsonl", tmp_path))
    best = sorted(TOTALS.items(), key=lambda pair: pair[1])[:3]
    assert [(opener.word, opener.total) for opener in resumed.ranking] == best
    assert resumed.proven
