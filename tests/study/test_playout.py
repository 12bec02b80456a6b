"""Fixed openers and played games, across the calls that have them."""

import datetime
import random

import pytest

import tilewise as tw
from tilewise.study.playout import always, play_out

import plain
from support import random_words

DAY = datetime.date(2025, 1, 31)


@pytest.mark.filterwarnings("ignore::tilewise.TilewiseWarning")
@pytest.mark.parametrize(("answer", "played"), [("loaf", True), ("bend", False)])
def test_an_unlisted_second_opener_is_played_unless_it_breaks_hard_mode(answer, played):
    game = tw.Game(["bake", "bend", "bent", "loaf", "load", "loan"], mode="hard")
    openers = ["bake", "moat"]
    by_solve = [row.word for row in tw.solve(game, openers=openers).tree.play(answer)]
    simulated = {it.answer: it.guesses for it in tw.simulate(game, openers=openers)[0].played}
    [past] = tw.backtest(game, [(DAY, answer)], openers=openers).played
    for guesses in by_solve, simulated[answer], past.guesses:
        assert (guesses[1] == "moat") == played


def test_positions_are_true_and_unlisted_answers_are_reached():
    words = random_words(random.Random(2), 400, 4, "abcdefg")
    game = tw.Game(words, answers=words[:200])

    def choose(position):
        assert position.answers == game.after(*position.rows).answers
        return position.candidates[0]

    answers = words[::7]
    for answer, rows in zip(answers, play_out(game.start, always(choose), answers), strict=True):
        assert rows[-1].word == answer
        assert all(row.tiles == plain.tiles(row.word, answer) for row in rows)


def test_a_backtest_takes_dates_as_text_and_answers_as_a_path(tmp_path):
    game = tw.Game(["bake", "cake", "loaf"])
    (tmp_path / "past.csv").write_text("2025-01-30,cake\n2025-01-31,loaf\n")
    expected = tw.backtest(game, [(DAY, "loaf")])
    assert tw.backtest(game, tmp_path / "past.csv", since="31 January 2025") == expected
    assert (
        tw.backtest(game, [("2025-01-31", "loaf")], since=datetime.datetime(2025, 1, 31, 9))
        == expected
    )
    with pytest.raises(tw.InputError, match="'soon' is not a date"):
        tw.backtest(game, [(DAY, "loaf")], since="soon")


def test_a_backtest_says_how_often_the_mode_forbade_an_opener():
    game = tw.Game(["bake", "cake", "loaf", "moat"], mode="hard")
    with pytest.warns(tw.TilewiseWarning, match="In 1 of 3 games hard mode forbade"):
        tw.backtest(game, [(DAY, w) for w in ("bake", "cake", "loaf")], openers=["bake", "moat"])
