"""Files that earlier releases wrote. Never remake one: a new version of a format adds its own."""

import datetime
import shutil

import pytest

import tilewise as tw
from tilewise.engine.exact.search import Search
from tilewise.lexicon.known import read_fetched

import plain
from support import ROOT

SAMPLES = ROOT / "tests/samples"
WORDS = ["bake", "cake", "lake", "make", "loaf", "clam", "bulk", "calm"]
GAME = tw.Game(answers=WORDS[:6], guesses=WORDS, mode="hard", max_guesses=5)
MARKED = ["bâke", "cake", "lake", "mäke", "loaf", "cl4m", "bulk", "ca1m"]
FOLDED = tw.Game(
    answers=MARKED[:6], guesses=MARKED, symbols=True, ignore_accents=True, keep="ä", max_guesses=5
)


def totals(game):
    answers, words = game.lexicon.answers, game.lexicon.guesses
    return {word: plain.total_with(word, answers, words, game.mode, 5) for word in words}


@pytest.mark.parametrize(
    ("name", "game", "where"),
    [("tree-v1.json", GAME, None), ("selby.tree", GAME, GAME), ("tree-v2.json", FOLDED, None)],
)
def test_a_stored_tree_opens_and_verifies(name, game, where):
    verdict = tw.verify(SAMPLES / name, where)
    assert (verdict.total, verdict.answers) == (min(totals(game).values()), 6)
    assert (verdict.mode, verdict.max_guesses) == (game.mode, 5)


@pytest.mark.parametrize(("name", "game"), [("sweep-v1.jsonl", GAME), ("sweep-v2.jsonl", FOLDED)])
def test_a_stored_sweep_resumes_with_nothing_to_search(name, game, tmp_path, monkeypatch):
    monkeypatch.setattr(Search, "totals", lambda *_: pytest.fail("searched again"))
    resumed = tw.sweep(game, top=3, out=shutil.copy(SAMPLES / name, tmp_path))
    best = sorted(totals(game).items(), key=lambda pair: pair[1])[:3]
    assert [(opener.word, opener.total) for opener in resumed.ranking] == best
    assert resumed.proven


def test_a_stored_certificate_proves_its_total():
    game = tw.Game(answers=WORDS[:6], guesses=WORDS, max_guesses=5)
    verdict = tw.verify(tw.solve(game).tree, certificate=SAMPLES / "certificate-v1.gz")
    assert verdict.optimal and verdict.total == min(totals(game).values())


def test_stored_answers_open(tmp_path, monkeypatch):
    shutil.copy(SAMPLES / "answers-v1.json", tmp_path / "answers.json")
    monkeypatch.setenv("TILEWISE_DATA", str(tmp_path))
    fetched = read_fetched()
    assert len(fetched) == 2 and fetched[datetime.date(2026, 8, 21)] == "trace"
