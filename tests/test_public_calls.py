"""What all library calls have in common."""

import datetime

import pytest

import tilewise as tw

WORDS = ["bake", "cake", "lake", "make", "loaf", "clam"]
GAME = tw.Game(WORDS)

TAKING_WORDS = {
    "candidates": lambda words: tw.candidates(GAME, history=words),
    "hint": lambda words: tw.hint(GAME, level=2, history=words),
    "suggest": lambda words: tw.suggest(GAME, tries=words, history=words),
    "review": lambda words: tw.review(GAME, words),
    "rank": lambda words: tw.rank(GAME, tries=words),
    "openers": lambda words: tw.openers(GAME, words),
    "simulate": lambda words: tw.simulate(GAME, openers=words),
    "solve": lambda words: tw.solve(GAME, openers=words),
    "words": lambda words: tw.words(GAME, words),
    "exclude": lambda words: tw.words(tw.Game(WORDS, exclude=words)),
}


@pytest.mark.parametrize("name", TAKING_WORDS)
def test_one_string_stands_for_its_words(name):
    call = TAKING_WORDS[name]
    assert call("LOAF cake").to_dict() == call(["loaf", "cake"]).to_dict()


def test_backtest_and_simulate_list_games_in_the_same_columns():
    history = tw.History((tw.PastAnswer(datetime.date(2024, 3, 11), "make"),))
    [past] = tw.backtest(GAME, history).rows
    simulated = tw.simulate(GAME).rows[0]
    assert list(past)[1:] == list(simulated)[1:] == ["answer", "turns", "lost", "guesses"]
    assert (past["turns"], past["guesses"][-1]) == (len(past["guesses"]), "make")
