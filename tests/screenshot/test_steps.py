"""The reader's parts that have an independent answer."""

import numpy as np

from tilewise.screenshot.letters import GLYPH_HEIGHT, GLYPH_WIDTH, MODEL, activations, recognise
from tilewise.screenshot.squares import find_squares, groups

from painter import build_letter_model as script
from support import ROOT


def test_groups_agree_with_merging_sets():
    for seed in range(20):
        pairs = np.random.default_rng(seed).integers(60, size=(45, 2))
        sets = [{thing} for thing in range(60)]
        for this, that in pairs:
            merged = sets[this] | sets[that]
            sets = [merged if thing in merged else each for thing, each in enumerate(sets)]
        assert groups(60, *pairs.T).tolist() == [min(each) for each in sets]


def test_only_solid_squares_are_found():
    shades = np.full((60, 140), 100, np.float32)
    shades[5:25, 5:25] = 200
    shades[12:18, 12:18] = 100  # A letter.
    shades[30:50, 120:140] = 0
    shades[5:15, 40:100] = 200  # A bar.
    shades[30:50, 40:44] = shades[46:50, 40:60] = 200  # An L.
    dark, bright = find_squares(shades)
    assert (dark.tolist(), bright.tolist()) == ([[30, 120, 50, 140]], [[5, 5, 25, 25]])


def test_the_stored_model_is_small_and_reads_what_its_script_draws():
    unseen = {"archivo": 1, "karla": 1}
    letters = script.Letters(seed=0, families=unseen, others_family="archivo")
    glyphs, labels = letters.examples(600)
    chances = recognise(glyphs.reshape(-1, GLYPH_HEIGHT, GLYPH_WIDTH))
    right, sure = chances.argmax(axis=1) == labels, chances.max(axis=1) > 0.9
    assert MODEL.stat().st_size < 150_000
    assert right.mean() > 0.85  # Some are wholly covered, and some zeros look like an O.
    assert right[sure].mean() > 0.98


def test_the_script_learns():
    letters = script.Letters(seed=0, families={"archivo": 1}, others_family="archivo")
    glyphs, labels = letters.examples(1500)
    layers = script.fit(glyphs[300:], labels[300:], epochs=25)
    assert (activations(layers, glyphs[:300])[-1].argmax(axis=1) == labels[:300]).mean() > 0.4


def test_every_font_of_the_model_has_its_credit():
    notice = " ".join((ROOT / "NOTICE").read_text(encoding="utf-8").lower().split())
    assert [name for name in script.FAMILIES if name.replace("-", " ") not in notice] == []
