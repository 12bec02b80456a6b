import random
import warnings

import pytest
from hypothesis import given
from hypothesis import strategies as st

import tilewise as tw
from tilewise.lexicon.model import fingerprint

import plain
from support import random_words

TURKISH = ["kırık", "kirik", "ilkin", "ılıca"]


@pytest.mark.parametrize(
    ("guess", "answer", "tiles"),
    [
        ("noted", "money", "yg.g."),
        ("marry", "major", "ggy.."),
        ("erase", "steed", "y..yy"),
        ("panda", "apple", "yy..."),
        ("label", "skill", "y...g"),
        ("sease", "essay", "yyyy."),
        ("sasses", "assess", "yygyyg"),
        ("kırık", "kirik", "g.g.g"),
        ("KIRIK", "KİRİK", "g.g.g"),
        ("größe", "große", "gg.gg"),
        ("gro\u0308ße", "GRÖẞE", "ggggg"),
        ("किताब", "कितनी", "ggg.."),
    ],
)
def test_feedback(guess, answer, tiles):
    assert tw.score(guess, answer) == tiles


@given(
    st.integers(3, 11).flatmap(lambda n: st.tuples(*[st.text("abя", min_size=n, max_size=n)] * 2))
)
def test_feedback_equals_the_plain_twin(pair):
    assert tw.score(*pair) == plain.tiles(*pair)


@pytest.mark.parametrize(
    ("guess", "answer", "cause"),
    [
        ("größe", "größer", "GRÖßE has 5 letters, but GRÖßER has 6"),
        ("cr4ne", "crane", "only letters"),
        ("", "crane", "only letters"),
        ("at", "to", "2 letters; words have 3 to 11"),
        ("a" * 12, "a" * 12, "12 letters; words have 3 to 11"),
    ],
)
def test_bad_words_are_refused(guess, answer, cause):
    with pytest.raises(tw.RowError, match=cause):
        tw.score(guess, answer)


@pytest.mark.parametrize(
    ("name", "sizes", "hashes"),
    [
        ("original", (2315, 12972), ("f40e47975cf3", "feacc549249b")),
        ("nyt-2022", (2309, 14855), ("c495f6cbc364", "ba86911aea83")),
        ("nyt-2023", (3158, 14855), ("3e443482b78d", "ba86911aea83")),
    ],
)
def test_the_fixed_lists_never_change(name, sizes, hashes):
    lexicon = tw.Game(name).lexicon
    lists = lexicon.answers, lexicon.guesses
    assert tuple(map(len, lists)) == sizes
    assert tuple(fingerprint(words)[:12] for words in lists) == hashes
    assert all(list(words) == sorted(words) for words in lists)


def test_the_default_list_joins_the_two_from_the_times():
    older, newer = (tw.Game(name).lexicon for name in ("nyt-2022", "nyt-2023"))
    assert set(tw.Game().lexicon.answers) == {*older.answers, *newer.answers}
    assert tw.Game().lexicon.guesses == newer.guesses


@pytest.mark.parametrize(
    ("row", "guess", "modes"),
    [("cecum=g.y..", "candy", {"normal"}), ("tarse=.g..y", "pagle", {"normal", "hard"})],
)
def test_which_modes_allow_a_guess(row, guess, modes):
    games = (tw.Game(mode=mode) for mode in ("normal", "hard", "strict"))
    assert {game.mode for game in games if game.after(row).allows(guess)} == modes


def test_an_objection_says_what_the_guess_needs():
    game = tw.Game(mode="hard")
    assert game.after("cecum=g.y..").objection("candy").endswith("needs 2 Cs")
    assert game.after("cecum=g.y..").objection("moist").endswith("needs C in place 1")


@pytest.mark.filterwarnings("ignore::tilewise.TilewiseWarning")
@pytest.mark.parametrize("mode", ["normal", "hard", "strict"])
@pytest.mark.parametrize("length", [3, 5, 7])
def test_positions_equal_plain_filtering(mode, length):
    rng = random.Random(length)
    words = random_words(rng, 150, length, "abcö")
    game = tw.Game(words, answers=words[::3], mode=mode)
    for answer in rng.sample(words, 10):
        rows = [tw.Row(guess, plain.tiles(guess, answer)) for guess in rng.sample(words, 2)]
        position = game.after(*rows)
        fit = [word for word in words if all(plain.obeys(word, *row, "strict") for row in rows)]
        assert list(position.answers) == [word for word in fit if word in words[::3]]
        assert list(position.others) == [word for word in fit if word not in words[::3]]
        legal = [word for word in words if all(plain.obeys(word, *row, mode) for row in rows)]
        assert list(position.legal_guesses) == legal
        assert game.after(str(position)) == position


def test_a_position_never_changes():
    first = tw.Game("original").after("least=y....")
    second = first.after("could=.gggg")
    assert (len(first.candidates), first.guesses_left) == (106, 5)
    assert (second.candidates, second.guesses_left) == (("would",), 4)
    with pytest.raises(AttributeError):
        first.rows = ()


def test_words_that_are_not_listed_stay_in_reach():
    position = tw.Game("nyt-2023").after("crane=.y..y", "liver=.y.yg")
    assert position.candidates == ("their",)
    assert len(position.others) == 5
    widened = position.play("their", "kefir")
    assert widened.widened
    assert "kefir" in widened.candidates


def test_a_row_is_a_fact_whatever_its_word():
    with pytest.warns(tw.TilewiseWarning, match="FIRMA is not an allowed guess"):
        assert "first" in tw.Game("original").after("firma=ggg..").candidates
    with pytest.warns(tw.TilewiseWarning, match="MOIST breaks hard mode"):
        assert "crank" in tw.Game(mode="hard").after("crane=gggg.", "moist=.....").candidates


@pytest.mark.parametrize(
    ("words", "typed", "word"),
    [
        (TURKISH, "KIRIK", "kırık"),
        (TURKISH, "KİRİK", "kirik"),
        (TURKISH, "I\u0307LKI\u0307N", "ilkin"),
        (TURKISH, "i\u0307lkin", "ilkin"),
        (["irish", "crane"], "IRISH", "irish"),
        (["irish", "crane"], "İRİSH", "irish"),
        (["λογοσ"], "ΛΟΓΟΣ", "λογοσ"),
        (["λογος"], "ΛΟΓΟΣ", "λογος"),
    ],
)
def test_the_lists_letters_decide_how_a_row_is_lowered(words, typed, word):
    with warnings.catch_warnings(action="error"):
        assert tw.Game(words).after(f"{typed}=GGGGG").rows == (tw.Row(word, "ggggg"),)


def test_capitals_read_back_as_the_same_words():
    for words in (TURKISH, ["größe", "große"]):
        game = tw.Game(words)
        assert [game.word(game.capitals(word)) for word in words] == words


@pytest.mark.parametrize("options", [{"mode": "easy"}, {"max_guesses": 0}, {"max_guesses": 51}])
def test_bad_rules_are_refused(options):
    with pytest.raises(tw.InputError):
        tw.Game(**options)


def test_rows_may_come_as_pairs_or_in_a_list():
    game = tw.Game("original")
    typed = game.after("least=y....", "could=...g.")
    assert game.after(("least", "y...."), ("could", "...g.")) == typed
    assert game.after(["least=y....", "could=...g."]) == typed


def test_a_name_in_place_of_a_game_is_told_how_to_make_one():
    with pytest.raises(TypeError, match=r'not str\. Make one as in Game\("original"\)'):
        tw.letters("original")
