"""The live game's weights, its stored openers, and backtests."""

import datetime
import json
import runpy

import pytest

import tilewise as tw
from tilewise.advice import live_openers
from tilewise.engine.node import Node
from tilewise.engine.weighted.lookahead import Lookahead
from tilewise.lexicon.weights import FITTED

from support import ROOT, reference

NYT = tw.Game("nyt")
IGHT = ["fight", "light", "might", "night", "right", "sight"]


def dated(words):
    return [(datetime.date(2025, 1, day), word) for day, word in enumerate(words, 1)]


@pytest.fixture(scope="module")
def past_answers():
    return tw.read_history(reference("answers-through-2025.csv"), dated=True).dated


def test_every_allowed_word_has_a_chance_that_follows_its_kind():
    weights = NYT.lexicon.weights
    assert tuple(weights) == NYT.lexicon.guesses
    likeliest_first = ["house", "gizmo", "based", "loris", "kefir", "bills", "zills"]
    assert sorted(likeliest_first, key=weights.get, reverse=True) == likeliest_first
    assert min(weights.values()) > 0


def test_the_embedded_numbers_are_those_that_the_script_fits(past_answers):
    assert runpy.run_path(ROOT / "scripts/fit_weights.py")["fit"](past_answers) == FITTED


def test_a_full_history_leaves_one_chance_in_twelve_of_a_repeat(past_answers):
    past = {word for _, word in past_answers}
    chances = tw.candidates(NYT, history=past).chances
    assert sum(chances[word] for word in past) == pytest.approx(1 / 12, abs=0.002)


def test_a_guess_from_another_list_has_no_chance_with_or_without_history():
    game = tw.Game("nyt", guesses=["qqqqq"])
    assert tw.candidates(game).chances["qqqqq"] == 0
    assert tw.candidates(game, history=["qqqqq", "crane"]).chances["qqqqq"] == 0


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


def test_a_backtest_plays_the_advice_and_counts_lost_games_in_full():
    result = tw.backtest(tw.Game(IGHT, max_guesses=4), dated(IGHT))
    assert [game.guesses for game in result.played] == [tuple(IGHT[:n]) for n in range(1, 7)]
    assert (result.games, result.total, result.mean, result.lost) == (6, 21, 3.5, 2)
    assert json.loads(json.dumps(result.to_dict()))["distribution"] == dict.fromkeys("123456", 1)


def test_a_game_knows_the_answers_before_its_day_even_those_before_since():
    days = dated(IGHT[:3])
    same_day = (days[-1][0], "night")
    result = tw.backtest(tw.Game(IGHT), [same_day, *days], since=days[-1][0], use_history=True)
    assert [game.guesses for game in result.played] == [("might", "night"), ("might",)]


def test_a_later_answer_changes_no_earlier_game():
    game = tw.Game(IGHT)

    def played(last):
        return tw.backtest(game, dated(["sight", "right", last, "night"]), use_history=True).played

    assert played("fight")[:2] == played("light")[:2]
    assert played("fight")[3].guesses != played("light")[3].guesses


def test_a_backtest_is_the_same_on_any_threads_and_follows_suggest():
    days = dated(["gizmo", "kefir", "gizmo"])
    result = tw.backtest(NYT, days, use_history=True, threads=3)
    assert result == tw.backtest(NYT, days, use_history=True, threads=1)
    position = NYT.start
    for guess in result.played[-1].guesses:
        assert tw.suggest(position, history=["gizmo", "kefir"]).best == guess
        position = position.play(guess, "gizmo")


def test_a_backtest_with_nothing_to_play_or_an_unknown_answer_says_so():
    with pytest.raises(tw.InputError, match=r"from 2026-01-01 on: the last is dated 2025-01-06"):
        tw.backtest(NYT, dated(IGHT), since=datetime.date(2026, 1, 1))
    with pytest.raises(tw.InputError, match="QQQQQ is not an allowed word"):
        tw.backtest(NYT, dated(["qqqqq"]))


def test_a_backtest_plays_the_openers_that_the_mode_allows():
    def games(mode):
        game = tw.Game([*IGHT, "forms"], answers=IGHT, mode=mode)
        result = tw.backtest(game, dated(["light", "right"]), openers=["light", "forms"])
        return [played.guesses for played in result.played]

    assert games("normal") == [("light",), ("light", "forms", "right")]
    hard = games("hard")[1]
    assert (hard[0], hard[-1], "forms" in hard) == ("light", "right", False)


def test_a_backtests_chart_marks_the_lost_games():
    chart = tw.backtest(tw.Game(IGHT, max_guesses=4), dated(IGHT)).chart().to_dict()
    (bars,) = chart["datasets"].values()
    assert [bar["guesses"] for bar in bars if bar["outcome"] == "Won"] == [1, 2, 3, 4]
    assert sum(bar["games"] for bar in bars) == len(IGHT)
