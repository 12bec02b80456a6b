import random
from fractions import Fraction

import pytest

import tilewise as tw
from tilewise.engine import groups
from tilewise.study.metrics import METRICS

import plain_scores
from support import invoke, invoke_json, random_words


@pytest.mark.parametrize("by", METRICS)
@pytest.mark.parametrize(
    ("length", "alphabet", "answers"),
    [(3, "abcde", 45), (4, "abß", 1), (5, "abcd", 30), (7, "abцde", 25), (11, "ab", 40)],
)
def test_every_metric_equals_its_plain_twin(by, length, alphabet, answers):
    words = random_words(random.Random(length), 70, length, alphabet)
    listed = words[-answers:]
    foreign = "zy" + words[0][2:]
    found = tw.rank(tw.Game(words, answers=listed), by=by, top=None, tries=[foreign])
    assert [entry.word for entry in found.ranking] == plain_scores.ranking(by, words, listed)
    for entry in found.ranking + found.tried:
        assert entry.score == pytest.approx(float(plain_scores.score(by, entry.word, listed)))


@pytest.mark.parametrize("by", ["points", "points-loose"])
def test_points_that_floats_cannot_hold_still_tie(by):
    words = random_words(random.Random(2), 80, 4, "abcde")
    found = tw.rank(tw.Game(words), by=by, top=None, green=0.3, yellow=0.1)
    exact = plain_scores.ranking(by, words, words, green=Fraction(3, 10), yellow=Fraction(1, 10))
    assert [entry.word for entry in found.ranking] == exact


def test_products_past_64_bits_are_exact():
    words = random_words(random.Random(3), 60, 11, "ab")
    best = tw.rank(tw.Game(words), by="letter-product").best
    assert best.score == plain_scores.score("letter-product", best.word, words) > 2**64


def test_strips_and_threads_change_nothing(monkeypatch):
    game = tw.Game(random_words(random.Random(4), 900, 5, "abcdefg"))
    whole = tw.rank(game, top=None, threads=1).to_dict()
    monkeypatch.setattr(groups, "_STRIP_CELLS", 1)
    assert tw.rank(game, top=None, threads=3).to_dict() == whole


def test_published_points():
    game = tw.Game("nyt-2022")
    best = tw.rank(game, by="points", answers_only=True).best
    assert (best.word, round(best.score, 3)) == ("slate", 2.924)
    loose = tw.rank(game, by="points-loose", answers_only=True, top=4).ranking
    assert [(entry.word, round(entry.score, 2)) for entry in loose] == [
        ("slate", 2.99),
        ("stare", 2.97),
        ("saner", 2.95),
        ("arose", 2.94),
    ]
    [best] = invoke_json("rank", "--by", "points", "--words", "nyt-2023", "--top", 1)["ranking"]
    assert (best["word"], round(best["score"], 3)) == ("sared", 3.055)


def test_a_word_that_can_win_comes_first():
    position = tw.Game("original").after("gaper=gg.gg", "gayer=gg.gg")
    assert position.candidates == ("gamer", "gazer")
    assert [entry.word for entry in tw.rank(position, top=2).ranking] == ["gamer", "gazer"]


def test_hard_mode_ranks_only_legal_words_but_scores_any_tried():
    position = tw.Game("original", mode="hard").after("least=y....")
    found = tw.rank(position, top=None, tries="MOURN could")
    assert {entry.word for entry in found.ranking} == set(position.legal_guesses)
    illegal, legal = found.tried
    assert (illegal.word, illegal.legal, legal.legal) == ("mourn", False, True)
    assert legal in found.ranking
    assert illegal.place == 1 + sum(entry.score > illegal.score for entry in found.ranking)


def test_unlisted_words_take_the_place_of_answers_when_none_fits():
    found = tw.rank(tw.Game("original").after("guans=gggg."))
    assert (found.widened, found.best.word) == (True, "guana")


def test_the_table_shows_a_tried_word_with_its_place():
    shown = invoke("rank", "--words", "original", "--top", 1, "--try", "adieu").stdout
    assert [line.split()[:3] for line in shown.splitlines()[1:3]] == [
        ["1", "SOARE", "5.886"],
        ["3,136", "ADIEU", "4.879"],
    ]


def test_points_given_with_another_metric_warn():
    assert "only when scoring by points" in invoke("rank", "crane=gg...", "--green", 2).stderr


def test_too_much_work_is_refused(monkeypatch):
    monkeypatch.setattr(groups, "MOST_PAIRS", 10**6)
    with pytest.raises(tw.LimitError, match="commonest="):
        tw.rank(tw.Game())
