"""What all library calls have in common."""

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
