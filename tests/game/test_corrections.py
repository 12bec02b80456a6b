import itertools
import pickle
import random

import pytest

import tilewise as tw

import plain
from support import invoke, random_words

pytestmark = pytest.mark.filterwarnings("ignore::tilewise.TilewiseWarning")


def no_fit(game, *rows):
    with pytest.raises(tw.NoFitError) as caught:
        game.after(*rows)
    return caught.value


def fits(words, rows):
    return [word for word in words if all(plain.tiles(guess, word) == t for guess, t in rows)]


@pytest.mark.parametrize(
    ("rows", "culprits", "letter", "why"),
    [
        ("speed=...y.", (0,), "e", "can never occur: of two Es"),
        ("crane=ggggy", (0,), "e", "no place is left for the yellow E"),
        ("crane=g.... cloth=.....", (0, 1), "c", "one shows C in the word"),
        ("crane=g.... dumpy=..... cloth=y....", (0, 2), "c", "C is green in place 1 in one"),
        ("crane=g.... moist=g....", (0, 1), "m", "both green in place 1"),
        ("speed=..yy. elbow=y.... geese=.y...", (0, 2), "e", "shows 2 Es, and the other only 1"),
        ("crane=yyy.. moist=yyy..", (0, 1), None, "show 6 letters, and the word has 5"),
        ("dumpy=..... jazzy=gggg.", (1,), None, "No allowed word in original fits row 2"),
    ],
)
def test_the_clash_is_named(rows, culprits, letter, why):
    error = no_fit(tw.Game("original"), rows)
    assert (error.rows, error.letter) == (culprits, letter)
    assert why in str(error)
    assert all(rows.split()[index] in error.reason for index in culprits)


def test_a_yellow_on_the_wrong_copy_is_offered_first():
    error = no_fit(tw.Game("original"), "speed=...y.")
    assert str(error.corrections[0]) == "speed=..y.."
    assert pickle.loads(pickle.dumps(error)).corrections == error.corrections


def test_weights_decide_which_correction_is_likeliest():
    for common, tiles in (("crank", "gggg."), ("brane", ".gggg")):
        game = tw.Game({"crank": 1, "brane": 1} | {common: 9})
        assert no_fit(game, "crane=ggggg").corrections[0].tiles == tiles


def test_clashes_and_corrections_equal_brute_force():
    rng = random.Random(4)
    every_string = ["".join(letters) for letters in itertools.product("abcdz", repeat=3)]
    words = random_words(rng, 40, 3, "abcd")
    game, checked = tw.Game(words), 0
    for _ in range(300):
        rows = [tw.Row(w, "".join(rng.choices("gy..", k=3))) for w in rng.sample(words, 2)]
        if fits(words, rows):
            continue
        error = no_fit(game, *rows)
        culprits = [rows[index] for index in error.rows]
        assert not fits(words, culprits)
        assert error.reason.startswith("No allowed") == bool(fits(every_string, rows))
        expected = {}
        for index, place, tile in itertools.product(range(2), range(3), "gy."):
            word, tiles = rows[index]
            tiles = tiles[:place] + tile + tiles[place + 1 :]
            left = fits(words, [(word, tiles), rows[1 - index]])
            if left and (index, tiles) != (0, "ggg"):
                expected[index, tiles] = len(left)
        offered = {
            (fix.index, fix.tiles): fix.remaining
            for fix in error.corrections
            if sum(map(str.__ne__, fix.tiles, rows[fix.index].tiles)) == 1
        }
        assert offered == expected
        assert list(offered.values()) == sorted(offered.values(), reverse=True)
        checked += 1
    assert checked > 100


def test_the_command_exits_with_1_and_offers_corrections(tmp_path):
    done = invoke("candidates", "crane=g....", "cloth=.....")
    assert done.exit_code == 1
    assert "Did you mean crane=..... (row 1) or cloth=g.... (row 2)?" in done.stderr
    (path := tmp_path / "one.txt").write_text("CRANE")
    done = invoke("candidates", "crane=.....", "--words", path)
    assert done.exit_code == 1
    assert "No allowed word" in done.stderr
