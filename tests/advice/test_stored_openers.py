"""The stored openers of the live game."""

import json

import pytest

import tilewise as tw
from tilewise.advice import live_openers
from tilewise.engine.node import Node
from tilewise.engine.weighted.lookahead import Lookahead
from tilewise.lexicon.weights import FITTED

NYT = tw.Game("nyt")


@pytest.fixture(scope="module")
def past_answers():
    return tw.read_history("nyt").dated


def test_the_stored_openers_are_for_the_embedded_numbers():
    stored = json.loads(live_openers.FILE.read_text(encoding="utf-8"))
    assert stored["model"] == json.loads(json.dumps(FITTED))


@pytest.mark.parametrize(("mode", "slack"), [("normal", 0.01), ("hard", 0.1), ("strict", 0.1)])
def test_a_narrower_search_comes_close_to_the_stored_opener(mode, slack):
    game = tw.Game("nyt", mode=mode)
    stored = tw.suggest(game, top=1).suggestions[0]
    found = Lookahead(Node.of(game.start), game.lexicon.weights).estimate(stored.word, beam=4)
    assert found.guesses == pytest.approx(stored.expected_guesses, abs=slack)
    assert not stored.exact


def test_an_opener_follows_the_history_and_the_excluded_words(past_answers):
    usual = tw.suggest(NYT).suggestions[0]
    informed = tw.suggest(NYT, history=[word for _, word in past_answers]).suggestions[0]
    assert 0.2 < usual.expected_guesses - informed.expected_guesses < 0.35
    assert tw.suggest(tw.Game("nyt", exclude=[usual.word])).best != usual.word
