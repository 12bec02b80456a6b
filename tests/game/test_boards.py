"""Games as values, on several boards, and against Absurdle's host."""

import pickle
import random
from itertools import permutations

import numpy as np
import pytest

import tilewise as tw

import plain
from support import random_words

WORDS = ["bake", "cake", "lake", "make", "loaf", "clam"]
FOUR = tw.Game("original", boards=4)


def test_equal_games_and_positions_are_equal_and_hash_alike():
    one, other = (tw.Game(WORDS, mode="hard").after("bake=.ggg") for _ in range(2))
    assert len({one, other, pickle.loads(pickle.dumps(one)), one.game.after(str(one))}) == 1
    games = [tw.Game(WORDS), tw.Game(WORDS[1:]), tw.Game(WORDS, max_guesses=7), one.game]
    games += [tw.Game(WORDS, boards=2), tw.Game(WORDS, max_guesses=6, absurdle=True)]
    assert len({game.start for game in games}) == len(games)


@pytest.mark.parametrize("name", ["max_guesses", "boards"])
def test_counts_are_whole_numbers(name):
    for bad in (2.5, float("nan"), float("inf"), "5", 0, 51):
        with pytest.raises(tw.InputError, match="The number of"):
            tw.Game(WORDS, **{name: bad})
    assert type(getattr(tw.Game(WORDS, **{name: np.int64(5)}), name)) is int


def test_the_cap_leaves_five_spare_guesses():
    assert [tw.Game(boards=n).max_guesses for n in (1, 2, 4, 8, 32)] == [6, 7, 9, 13, 37]


@pytest.mark.parametrize("seed", range(20))
def test_each_board_keeps_the_words_that_some_deal_gives_it(seed):
    rng = random.Random(seed)
    words = random_words(rng, 9, 3, "abcd")
    answers, guesses = rng.sample(words, 3), rng.sample(words, 2)

    def rows(deal):
        return [
            f"{guess}=" + "/".join("" if w in guesses[:i] else plain.tiles(guess, w) for w in deal)
            for i, guess in enumerate(guesses)
        ]

    game = tw.Game(words, boards=3)
    position = game.after(*rows(answers))
    deals = [deal for deal in permutations(words, 3) if rows(deal) == rows(answers)]
    assert [set(b.candidates) for b in position.boards] == [*map(set, zip(*deals, strict=True))]
    assert position == game.start.play(guesses[0], answers).play(guesses[1], answers)
    assert position == game.after(str(position))


def test_a_game_is_won_with_its_last_board():
    position, answers = FOUR.start, ["black", "moist", "nymph", "dowel"]
    for guess in answers:
        assert not position.won
        position = position.play(guess, answers)
    assert position.won
    assert str(position.rows[-1]) == "dowel=///ggggg"


def test_boards_that_are_won_may_be_left_out():
    first = tw.Game("original", boards=3).after("black=...../ggggg/.....")
    assert first.after("moist=ggggg/y....") == first.after("moist=ggggg//y....")


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ("crane=..y..", "tiles for 1 board, but the game has 4"),
        ("crane=..y..//...../.....", "Board 2 is not won yet"),
        ("crane=ggggg/...../...../..... moist=...../...../...../.....", "Board 1 is already won"),
    ],
)
def test_a_row_must_suit_the_boards(rows, message):
    with pytest.raises(tw.RowError, match=message):
        FOUR.after(rows)


def test_one_board_refuses_a_row_for_several():
    with pytest.raises(tw.RowError, match="tiles for 2 boards, but the game has one"):
        tw.Game("original").after("crane=..y../.....")


def test_two_boards_cannot_share_an_answer():
    with pytest.raises(tw.NoFitError, match="Boards 1 and 3 have the same tiles"):
        FOUR.after("crane=ggggg/...../ggggg/.....")


def test_a_mistyped_tile_is_found_on_its_board():
    with pytest.raises(tw.NoFitError, match="Board 3: ") as caught:
        FOUR.after("crane=y.g../...../...y./....y", "nymph=...../..y../.gggg/.....")
    assert "nymph=...../..y../ggggg/....." in map(str, caught.value.corrections)


@pytest.mark.parametrize("options", [{"mode": "hard"}, {"mode": "strict"}, {"absurdle": True}])
def test_a_mode_that_does_not_apply_says_so(options):
    with pytest.raises(tw.InputError, match="does not apply to a game on several boards"):
        tw.Game(boards=2, **options)


@pytest.mark.parametrize("call", [tw.sweep, tw.rank, tw.openers, tw.solve])
def test_a_call_that_does_not_apply_says_so(call):
    with pytest.raises(tw.InputError, match="one board only"):
        call(FOUR)


@pytest.mark.parametrize(
    "replies",
    [
        [("terns", ".....", 256)],
        [("pleat", "..y..", 263)],
        [("arise", ".....", 168), ("yauld", ".....", 15), ("tench", "....y", 1)],
    ],
)
def test_the_host_keeps_the_published_groups(replies):
    position = tw.Game("original", absurdle=True).start
    for guess, tiles, left in replies:
        position = position.play(guess)
        assert (position.rows[-1].tiles, len(position.candidates)) == (tiles, left)


def test_the_host_gives_in_only_when_one_word_is_left():
    position = tw.Game(["bake", "cake"], absurdle=True).start.play("bake")
    assert (position.won, position.play("cake").won) == (False, True)
