"""The live game's weights."""

import datetime
import gzip
import random
import runpy
from dataclasses import replace
from statistics import fmean

import pytest

import tilewise as tw
from tilewise.lexicon.known import embedded_answers
from tilewise.lexicon.weights import RATINGS, LiveWeights, as_of

from support import ROOT

NYT = tw.Game("nyt")
WORDS = NYT.lexicon.guesses
CLASSIC = set(tw.Game("nyt-2022").lexicon.answers)
BEFORE_2026 = [word for day, word in embedded_answers() if day.year < 2026]


def share(words, answers, past=frozenset()):
    """The chance that the next answer is one of these words."""
    weight = LiveWeights(WORDS, answers).knowing(past)
    return sum(map(weight, words)) / sum(map(weight, WORDS))


def test_every_allowed_word_has_a_chance_that_follows_its_kind():
    weights = NYT.lexicon.weights
    assert tuple(weights) == WORDS
    likeliest_first = ["house", "gizmo", "loris", "kefir", "bills", "zills"]
    assert sorted(likeliest_first, key=weights.get, reverse=True) == likeliest_first
    assert min(weights.values()) > 0


def test_the_embedded_ratings_are_those_that_the_script_fits():
    script = runpy.run_path(ROOT / "scripts/fit_weights.py")
    fitted = script["ratings_text"](script["fit_before"](2026))
    assert fitted == gzip.decompress(RATINGS.read_bytes())


def test_a_word_that_people_write_is_likelier_than_one_that_only_dictionaries_hold():
    chances = tw.candidates(NYT.after("slate=....y diner=.y.yg")).chances
    assert max(chances, key=chances.get) == "kefir"
    assert chances["kefir"] > 2 * chances["vezir"]


@pytest.mark.parametrize("told", [False, True], ids=["no history", "history"])
def test_a_shift_to_a_third_of_new_words_is_followed_within_60_days(told):
    new = [word for word in WORDS if word not in CLASSIC]
    unused = [sorted(set(words) - set(BEFORE_2026)) for words in (CLASSIC, NYT.lexicon.answers)]
    added = [word for word in unused[1] if word not in CLASSIC]

    def after(days, seed):
        dice = random.Random(seed)
        picks = dice.sample(unused[0], days * 2 // 3) + dice.sample(added, days // 3)
        answers = BEFORE_2026 + dice.sample(picks, days)
        return share(new, answers, set(answers) if told else set())

    assert after(0, 0) < 0.15
    assert fmean(after(60, seed) for seed in range(8)) == pytest.approx(1 / 3, abs=0.05)


def test_repeats_are_as_likely_as_they_have_lately_been():
    past = set(BEFORE_2026)
    assert 0 < share(past, BEFORE_2026, past) < 0.03
    unused = iter(sorted(CLASSIC - past))
    answers = BEFORE_2026 + [next(unused) if n % 5 else BEFORE_2026[n] for n in range(-2, 118)]
    assert share(set(answers), answers, set(answers)) == pytest.approx(1 / 5, abs=0.02)


@pytest.mark.parametrize("past", [["cigar"], CLASSIC - {"cigar"}, WORDS], ids=len)
def test_any_history_leaves_every_word_a_chance(past):
    assert min(tw.candidates(NYT, history=past).chances.values()) > 0


def test_the_weights_of_a_day_know_nothing_from_that_day_on():
    day = datetime.date(2026, 1, 1)
    then = replace(NYT.lexicon, weights=LiveWeights(WORDS, BEFORE_2026))
    assert as_of(NYT.lexicon, day) == then != NYT.lexicon
    assert as_of(NYT.lexicon, day + datetime.timedelta(days=1)) != then


def test_a_guess_from_another_list_has_no_chance_with_or_without_history():
    game = tw.Game("nyt", guesses=["qqqqq"])
    assert tw.candidates(game).chances["qqqqq"] == 0
    assert tw.candidates(game, history=["qqqqq", "crane"]).chances["qqqqq"] == 0
