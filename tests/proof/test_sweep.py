import json
import random
import sys
from contextlib import nullcontext
from math import inf

import pytest

import tilewise as tw
from tilewise.engine.exact.search import Search
from tilewise.proof.sweep.standings import Finding, Standings

import plain
from support import invoke, invoke_json, random_words

WORDS = random_words(random.Random(5), 60, 4, "abcdefg")
GAME = tw.Game(WORDS)


def pairs(result):
    return [(opener.word, opener.total) for opener in result.ranking]


def brute_force(position):
    answers, legal, mode = position.answers, position.legal_guesses, position.game.mode
    totals = [(w, plain.total_with(w, answers, legal, mode, position.guesses_left)) for w in legal]
    return sorted((pair for pair in totals if pair[1] < inf), key=lambda pair: pair[1])


@pytest.fixture
def swept(tmp_path):
    """A finished sweep's file."""
    tw.sweep(GAME, out=tmp_path / "done.sweep")
    return tmp_path / "done.sweep"


@pytest.fixture
def searched(monkeypatch):
    """The words that sweeps hand to the search from now on."""
    words, totals = [], Search.totals
    monkeypatch.setattr(
        Search, "totals", lambda s, w, below: words.extend(w) or totals(s, w, below)
    )
    return words


@pytest.mark.parametrize("mode", ["normal", "hard", "strict"])
@pytest.mark.parametrize(("seed", "cap", "rows"), [(0, 2, 0), (1, 3, 0), (2, 4, 0), (3, 4, 1)])
def test_ranking_equals_brute_force(mode, seed, cap, rows):
    # ZZZ tells nothing, and AZZ nothing that other words do not.
    words = [*random_words(random.Random(seed), 20, 3, "abcde"), "zzz", "azz"]
    game = tw.Game(words, answers=words[:12], mode=mode, max_guesses=cap)
    position = game.start.play("azz", words[0]) if rows else game.start
    expected = brute_force(position)
    for top in (1, 4, len(words)):
        result = tw.sweep(position, top=top)
        assert pairs(result) == expected[:top]
        assert list(result.tied) == [w for w, t in expected[top:] if t == expected[top - 1][1]]
        assert result.proven


def test_words_that_tell_nothing_are_searched_only_if_they_can_be_ranked(searched):
    words = ["abc", "abd", "xyz"]
    assert pairs(tw.sweep(tw.Game(words, answers=words[:2]), top=2)) == [("abc", 3), ("abd", 3)]
    assert pairs(tw.sweep(tw.Game(words, answers=words[:2], max_guesses=1))) == []
    assert len(tw.sweep(tw.Game(words, answers=words[:2], max_guesses=2)).ranking) == 2
    assert "xyz" not in searched
    assert pairs(tw.sweep(tw.Game(words, answers=words[:2], max_guesses=3)))[-1] == ("xyz", 5)
    assert pairs(tw.sweep(tw.Game(words, answers=words[:1], max_guesses=2)))[-1] == ("xyz", 2)


def pretend_sweep(truth, top, width, rng):
    """The leaders and the pieces, when up to `width` pieces run at once and end in any order."""
    standings, running, finished = Standings(list(truth), top), [], []
    pieces = standings.pieces(smallest=1)
    while True:
        while len(running) < width and (piece := next(pieces, None)):
            running.append(piece)
        if not running:
            return standings.leaders(), finished
        words, below = piece = running.pop(rng.randrange(len(running)))
        standings.add(Finding(piece, {w: truth[w] for w in words if truth[w] < (below or inf)}))
        finished.append(piece)


@pytest.mark.parametrize("width", [1, 3, 200])
def test_leaders_do_not_depend_on_the_order_or_staleness_of_findings(width):
    for seed in range(60):
        rng = random.Random(seed)
        costs = [inf] * rng.choice([1, 200, 5000]) + [*range(100, rng.choice([103, 200]))]
        truth, top = {f"word{i}": rng.choice(costs) for i in range(300)}, rng.randint(1, 7)
        leaders, _ = pretend_sweep(truth, top, width, rng)
        last = sorted(truth.values())[top - 1]
        assert leaders == {w: total for w, total in truth.items() if last >= total < inf}


def test_a_large_cluster_repeats_no_word_and_searches_few_without_a_limit():
    truth = {f"word{place}": 8000 + place for place in range(5000)}
    _, pieces = pretend_sweep(truth, 10, 200, random.Random(0))
    assert sum(len(piece.words) for piece in pieces) == len(truth)
    assert sum(len(piece.words) for piece in pieces if piece.below is None) == 10


def test_progress_rises_to_the_whole_and_resumes_where_it_was(swept):
    lines = swept.read_text().splitlines(keepends=True)
    swept.write_text("".join(lines[:5]))
    reports = []
    with tw.watch(reports.append):
        tw.sweep(GAME, out=swept)
    shares = [share for task, share in reports if task.startswith("Ranking")]
    assert shares == sorted(shares)
    assert 0 < shares[0] < shares[-1] == 1


def test_threads_and_memory_change_nothing():
    assert tw.sweep(GAME, threads=1) == tw.sweep(GAME, threads=3, memory=0.001)


def test_resumes_from_a_cut_anywhere_without_redoing_saved_work(swept, searched):
    straight, whole = tw.sweep(GAME, out=swept), swept.read_bytes()
    assert searched == []
    for size in range(whole.index(b"\n") + 1, len(whole), len(whole) // 12):
        swept.write_bytes(whole[:size])
        *records, torn = whole[:size].split(b"\n")[1:]
        searched.clear()
        with pytest.warns(match="cut short") if torn else nullcontext():
            assert tw.sweep(GAME, out=swept, threads=1) == straight
        costed = {word for record in records for word in json.loads(record)["totals"]}
        assert costed.isdisjoint(searched)
        assert tw.sweep(GAME, out=swept) == straight


def test_a_file_serves_another_top_and_a_longer_shortlist(tmp_path):
    path = tmp_path / "grown.sweep"
    short = tw.sweep(GAME, top=2, shortlist=5, out=path)
    assert (short.proven, short.ranked) == (False, 5)
    for top in (2, 30, 5):
        assert tw.sweep(GAME, top=top, out=path) == tw.sweep(GAME, top=top)
    assert tw.sweep(GAME, top=2, shortlist=5, out=path) == short


@pytest.mark.parametrize(
    ("where", "cause"),
    [
        (tw.Game(WORDS, answers=WORDS[1:]), "another answer list"),
        (tw.Game([*WORDS, "zzzz"], answers=WORDS), "another guess list"),
        (tw.Game(WORDS, mode="hard"), "another mode .'normal', not 'hard'"),
        (tw.Game(WORDS, max_guesses=5), "another number of guesses .6, not 5"),
        (GAME.start.play(*WORDS[:2]), "another position"),
    ],
)
def test_a_file_for_another_problem_is_refused_and_untouched(swept, where, cause):
    before = swept.read_bytes()
    with pytest.raises(tw.FileError, match=cause):
        tw.sweep(where, out=swept)
    assert swept.read_bytes() == before


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda data: data.replace(b'"version": 1', b'"version": 3'), "version 3"),
        (lambda data: data[:50], "first line is damaged"),
        (lambda data: data[: data.index(b"\n")], "first line is damaged"),
        (lambda data: b"my notes\n", "not a tilewise sweep file"),
        (lambda data: data.replace(b"null", b"1", 1)[:-9], "Line 2 is damaged"),
        (lambda data: data.replace(b"}\n", b"}\n\xff\0\n", 1), "Line 2 is damaged"),
        (lambda data: data[:-9] + b"\n", "is damaged"),
    ],
)
def test_a_damaged_file_is_refused_and_untouched(swept, damage, cause):
    damaged = damage(swept.read_bytes())
    swept.write_bytes(damaged)
    with pytest.raises(tw.FileError, match=cause):
        tw.sweep(GAME, out=swept)
    assert swept.read_bytes() == damaged


def test_records_do_not_count_under_an_edited_first_line(swept):
    swept.write_text(swept.read_text().replace('"normal"', '"hard"'))
    with pytest.raises(tw.FileError, match="Line 2 is damaged"):
        tw.sweep(tw.Game(WORDS, mode="hard"), out=swept)


def test_a_file_saved_again_on_windows_still_counts(swept, searched):
    swept.write_bytes(swept.read_text().replace("\n", "\r\n\r\n").encode("utf-8-sig"))
    assert tw.sweep(GAME, out=swept).proven
    assert searched == []


def test_a_full_disk_loses_no_finished_piece(swept):
    resource = pytest.importorskip("resource")
    straight, usual = tw.sweep(GAME, out=swept), resource.getrlimit(resource.RLIMIT_FSIZE)
    room = swept.stat().st_size // 2
    swept.unlink()
    resource.setrlimit(resource.RLIMIT_FSIZE, (room, usual[1]))
    try:
        with pytest.raises(tw.FileError, match="pieces before this one are safe"):
            tw.sweep(GAME, out=swept)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, usual)
    finished = swept.read_bytes().rpartition(b"\n")[0]
    with pytest.warns(match="cut short"):
        assert tw.sweep(GAME, out=swept) == straight
    assert finished.count(b"\n") > 1
    assert swept.read_bytes().startswith(finished)


def test_command(tmp_path):
    (tmp_path / "words.txt").write_text("\n".join(WORDS))
    command = ("sweep", "--words", tmp_path / "words.txt", "--top", 3, "--out", tmp_path / "out")
    expected = tw.sweep(GAME, top=3)
    assert invoke_json(*command) == expected.to_dict()
    assert invoke(*command, "--csv").stdout.startswith(
        "word,total,mean\n{},{},".format(*pairs(expected)[0])
    )
    shown = invoke(*command, "--plot", tmp_path / "chart.svg").stdout
    assert expected.ranking[0].word.upper() in shown
    assert "Proved" in shown
    assert f">{expected.ranking[2].word.upper()}<" in (tmp_path / "chart.svg").read_text()
    assert "Not proved" in invoke(*command, "--shortlist", 5).stdout
    assert invoke(*command, "--hard").exit_code == 2


def test_without_dask_the_message_says_how_to_install_it(monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    with pytest.raises(tw.InputError, match=r"pip install .*\[cluster\]"):
        tw.sweep(GAME, scheduler="tcp://127.0.0.1:0")
