import datetime
import json

import pytest

import tilewise as tw
from tilewise.lexicon.weights import as_of

from support import invoke_json

NYT = tw.Game("nyt")
IGHT = ["fight", "light", "might", "night", "right", "sight"]
LAST = tw.read_history("nyt").last


def known_before(days):
    return [it for it in tw.read_history("nyt").dated if it[0] < days[0][0]] + days


def dated(words):
    return [(datetime.date(2025, 1, day), word) for day, word in enumerate(words, 1)]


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
    position = tw.Game(as_of(NYT.lexicon, days[-1][0], known_before(days))).start
    for guess in result.played[-1].guesses:
        assert tw.suggest(position, history=["gizmo", "kefir"]).best == guess
        position = position.play(guess, "gizmo")


def test_a_backtest_with_nothing_to_play_or_an_unknown_answer_says_so():
    with pytest.raises(tw.InputError, match=r"from 2026-01-01 on: the last is dated 2025-01-06"):
        tw.backtest(NYT, dated(IGHT), since=datetime.date(2026, 1, 1))
    with pytest.raises(tw.InputError, match="QQQQQ is not an allowed word"):
        tw.backtest(NYT, dated(["qqqqq"]))


@pytest.mark.filterwarnings("ignore:In 1 of 2 games")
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
    assert [(bar["guesses"], bar["games"]) for bar in bars][3:] == [
        ("4", 1),
        ("5 or more (lost)", 2),
    ]
    assert sum(bar["games"] for bar in bars) == len(IGHT)


def test_the_embedded_answers_are_played_with_the_advices_options():
    command = ["backtest", "nyt", "--since", LAST, "--any-word", "--loss-cost", 0]
    [played] = invoke_json(*command)["played"]
    position = tw.Game(as_of(NYT.lexicon, LAST)).start
    for guess in played["guesses"]:
        assert tw.suggest(position, familiar=False, loss_cost=0).best == guess
        position = position.play(guess, played["answer"])
    assert (played["date"], position.won) == (str(LAST), True)


def test_the_weights_of_a_game_follow_earlier_days_and_no_later_one(monkeypatch):
    chances = []

    def note_the_chance(start, player, answers, openers):
        chances.append(tw.candidates(start).chances["loris"])
        return [(tw.Row(answers[0], "ggggg"),)]

    monkeypatch.setattr("tilewise.study.backtesting.play_out", note_the_chance)
    for words in ["kefir", "yurts", "fight"], ["kefir", "light", "fight"]:
        tw.backtest(NYT, dated(words), threads=1)
    assert chances[:2] == chances[3:5]
    assert chances[0] < chances[1] < chances[2] > chances[5]
