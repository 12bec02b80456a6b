"""Strategies as lines, and trees of games with signs or folded letters."""

import json

import numpy as np
import pytest

import tilewise as tw
from tilewise.tiles.folding import Folding

GAME = tw.Game(["bake", "cake", "loaf"])
LINES = "bake\nbake,cake\nbake,loaf\n"
FOLDED = tw.Game(
    tw.Game(["saúde", "único", "feliz", "sauda", "ônibu"]).lexicon.folded(Folding(True))
)
SIGNS = tw.Game(tw.Lexicon("sums", *[("1+2=3", "2+1=3", "3-1=2", "10211", "2*2=4")] * 2))


@pytest.mark.parametrize(
    "text",
    [
        LINES,
        f"sep=,\n{LINES}",
        LINES.upper().replace(",", ", ").replace("\n", "\r\n\r\n"),
        "My strategy\nfirst;second\nbake;\nbake;cake\nbake;loaf",
        '# three games\n"bake"\t"loaf"\n"bake"\t"cake"\n"bake"\n',
    ],
)
def test_a_line_for_each_answer_is_a_tree(tmp_path, text):
    (path := tmp_path / "lines.txt").write_text(text)
    assert tw.verify(path, GAME).total == 5


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("bake\nbake,cake\nbake,loaf,cake\n", "bake,cake and bake,loaf,cake need different"),
        ("cake\nbake,cake\nbake,loaf\n", "cake and bake,cake need different"),
        ("bake\nbake,cakes\n", "Line 2: .*length"),
        ("bake\nbake,cake\n", "fails on LOAF"),
    ],
)
def test_lines_that_are_no_strategy(tmp_path, text, cause):
    (path := tmp_path / "lines.txt").write_text(text)
    with pytest.raises(tw.TilewiseError, match=cause):
        tw.verify(path, GAME)


@pytest.mark.parametrize("game", [FOLDED, SIGNS], ids=["folded", "signs"])
def test_other_spellings_come_back_from_every_format(tmp_path, game):
    tree = tw.solve(game).tree
    lines = (",".join(row.word for row in tree.play(answer)) for answer in tree.answers)
    (tmp_path / "lines").write_text("\n".join(lines), encoding="utf-8")
    for name in ("a.json", "a.tree"):
        tree.save(tmp_path / name)
    assert json.loads((tmp_path / "a.json").read_bytes())["version"] == 2
    assert tw.verify(tmp_path / "a.json") == tw.verify(tree)
    for name in ("a.json", "a.tree", "lines"):
        assert tw.Tree.load(tmp_path / name, game) == tree
        assert tw.verify(tmp_path / name, game) == tw.verify(tree)
    assert tw.sweep(game, out=tmp_path / "out") == tw.sweep(game, out=tmp_path / "out")


def test_other_games_are_still_version_1_whatever_type_the_cap_had(tmp_path):
    tw.solve(tw.Game(GAME.lexicon, max_guesses=np.int64(5))).tree.save(tmp_path / "a.json")
    saved = json.loads((tmp_path / "a.json").read_bytes())
    assert (saved["version"], saved["max_guesses"]) == (1, 5)
