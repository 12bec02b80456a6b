"""The three kinds of game answer the same questions."""

import pytest

import tilewise as tw
from tilewise.game import as_played

from support import invoke, invoke_json

KINDS = {
    "one board": ({}, 1, "original, normal mode, 6 guesses"),
    "boards": ({"boards": 2}, 2, "original, 2 boards, 7 guesses"),
    "absurdle": ({"absurdle": True}, 0, "original, normal mode, Absurdle"),
}


@pytest.mark.parametrize("kind", KINDS)
def test_each_kind_is_played_through_one_interface(kind):
    rules, hidden, described = KINDS[kind]
    game = tw.Game("original", **rules)
    answers = ["moist", "crane"][:hidden]
    now = game.start
    assert (now.hidden, str(game)) == (hidden, described)
    while not now.won:
        assert now.remaining == len({word for it in now.open_boards for word in it.answers})
        now = now.play(now.candidates[0], answers)
    assert (now.over, now.widened, now.open_boards, now.corrections) == (True, False, (), ())
    assert set(now.keys) == {letter for row in now.rows for letter in row.word}


def test_likely_and_rare_words_are_counted_apart():
    now = tw.Game().after("crane=..y..")
    assert (now.remaining, now.rare, now.corrections) == (188, 1296, ())


def test_a_slip_that_leaves_only_rare_words_has_corrections():
    now = tw.Game().after("crane=.yg..", "split=..y..", "board=..ggg")
    assert (now.remaining, now.candidates) == (0, ("lyard",))
    assert (1, "split=.....") in [(fix.index, str(fix)) for fix in now.corrections]
    for fix in now.corrections:
        rows = [*now.rows[: fix.index], str(fix), *now.rows[fix.index + 1 :]]
        mended = now.game.after(*rows)
        assert (mended.remaining, mended.rare) == (fix.remaining, fix.rare)
        assert fix.remaining


def test_on_several_boards_a_correction_is_a_whole_row():
    now = tw.Game(boards=2).after("crane=...../.yg..", "split=y..../..y..", "board=.g.../..ggg")
    assert now.widened
    assert "split=y..../....." in map(str, now.corrections)


@pytest.mark.filterwarnings("ignore::tilewise.TilewiseWarning")
def test_a_game_won_with_an_unlisted_word_stands_only_if_its_rows_agree():
    game = tw.Game("original")
    assert as_played(game, ["crane=.....", "sjoft=ggggg"]).won
    with pytest.raises(tw.NoFitError):
        as_played(game, ["crane=g....", "sjoft=ggggg"])


@pytest.mark.parametrize(
    "line", ["abhor sidle punty twixt", "abler piony chest skiff", "abler piony stich humid"]
)
def test_published_absurdle_lines_win_under_the_defaults(line):
    """From github.com/jpziegler/absurdle-solver."""
    now = tw.Game(absurdle=True).start
    for word in line.split():
        now = now.play(word)
    assert now.won
    assert "You won in 4" in invoke("play", "--absurdle", stdin="\n".join(line.split())).stdout


def test_the_line_that_solve_gives_wins_on_the_real_hosts_list():
    listed = set(tw.Game("original").lexicon.answers) - {"gipsy", "gypsy", "mammy", "paddy"}
    line = invoke_json("solve", "--absurdle")["line"]
    now = tw.Game("original", answers=sorted(listed), absurdle=True).start
    for word in line:
        now = now.play(word)
    assert (len(listed), len(line), now.won) == (2311, 4, True)
