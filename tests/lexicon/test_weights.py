"""The live game's weights."""

import runpy

import pytest

import tilewise as tw
from tilewise.lexicon.weights import FITTED

from support import ROOT

NYT = tw.Game("nyt")


@pytest.fixture(scope="module")
def past_answers():
    return tw.read_history("nyt").dated


def test_every_allowed_word_has_a_chance_that_follows_its_kind():
    weights = NYT.lexicon.weights
    assert tuple(weights) == NYT.lexicon.guesses
    likeliest_first = ["house", "gizmo", "based", "loris", "kefir", "bills", "zills"]
    assert sorted(likeliest_first, key=weights.get, reverse=True) == likeliest_first
    assert min(weights.values()) > 0


def test_the_embedded_numbers_are_those_that_the_script_fits():
    script = runpy.run_path(ROOT / "scripts/fit_weights.py")
    assert script["embedded_model"]() == FITTED
    # Without the web's counts and the everyday words, the same fit gives 10.226 and 9.959.
    assert script["bits_by_year"](FITTED) == {2024: 10.197, 2025: 9.931}


def test_a_word_that_people_write_is_likelier_than_one_that_only_dictionaries_hold():
    chances = tw.candidates(NYT.after("slate=....y diner=.y.yg")).chances
    assert max(chances, key=chances.get) == "kefir"
    assert chances["kefir"] > 1.5 * chances["eyrir"]


def test_a_full_history_leaves_one_chance_in_twelve_of_a_repeat(past_answers):
    past = {word for _, word in past_answers}
    chances = tw.candidates(NYT, history=past).chances
    assert sum(chances[word] for word in past) == pytest.approx(1 / 12, abs=0.002)


def test_a_guess_from_another_list_has_no_chance_with_or_without_history():
    game = tw.Game("nyt", guesses=["qqqqq"])
    assert tw.candidates(game).chances["qqqqq"] == 0
    assert tw.candidates(game, history=["qqqqq", "crane"]).chances["qqqqq"] == 0
