import pytest

import tilewise as tw
from tilewise.lexicon import load
from tilewise.lexicon.vocabulary import vocabulary

NYT = vocabulary(load("nyt"))


def test_everyday_words_are_those_that_an_adult_knows():
    assert 4000 < len(NYT.everyday) < 5000
    assert {"crane", "dolts", "moved", "emoji", "gawks", "tacos"} <= NYT.everyday
    assert NYT.everyday.isdisjoint(["womby", "cymol", "ekdam", "ambry", "tarse", "wryer", "penis"])


@pytest.mark.parametrize("length", range(3, 12))
def test_every_length_has_both_kinds(length):
    words = vocabulary(load("english", length=length))
    assert 0.2 < len(words.everyday) / len(words.lexicon.guesses) < 0.8
    assert words.offensive
    assert words.offensive.isdisjoint(words.everyday)


def test_offensive_words_include_inflections_but_no_innocent_word():
    assert {"shits", "wanks", "dykes", "kikes", "arsed", "whore", "gyppo"} <= NYT.offensive
    assert NYT.offensive.isdisjoint(["spice", "prick", "pansy", "sooty", "idiot", "gored", "chugs"])
    seven = vocabulary(load("english", length=7)).offensive
    assert "fucking" in seven
    assert seven.isdisjoint(["cunning", "pudding", "pricing", "shaving", "cocking", "spiking"])


def test_better_known_words_sort_first():
    words = ["shits", "womby", "kefir", "dolts", "house"]
    assert sorted(words, key=NYT.obscurity) == words[::-1]


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ({}, True),
        ({"exclude": ["crane"], "commonest": 500}, True),
        ({"words": "english", "length": 6, "every_word": True}, True),
        ({"words": "nyt", "answers": ["crane", "moist"]}, True),
        ({"words": "original"}, False),
        ({"words": "nyt", "guesses": ["crane", "moist"]}, False),
    ],
)
def test_which_lists_keep_to_everyday_words(options, expected):
    assert vocabulary(load(**options)).everyday_by_default is expected


def test_a_users_file_is_not_the_built_in_list_of_its_name(tmp_path):
    (tmp_path / "nyt").write_text("crane\nshits\n")
    words = vocabulary(load(tmp_path / "nyt"))
    assert (words.everyday_by_default, words.offensive) == (False, set())
    assert words.everyday == {"crane", "shits"}


def test_a_users_everyday_words_are_its_commoner_half():
    words = vocabulary(load({"about": 9, "zoppo": 1, "other": 8, "cymol": 2}))
    assert words.everyday == {"about", "other"}


def test_lexicons_compare_by_value():
    assert len({load(exclude=["crane"]), load(exclude=["CRANE"]), load()}) == 2
    assert load(["bake", "cake"]) == load(["BAKE", "cake"]) != load({"bake": 2, "cake": 1})
    assert tw.Game("nyt").lexicon != tw.Game("nyt-2023").lexicon


SLURS = "wop gook kikes faggot wetback coloreds mongoloid pickaninny chickenshit"


@pytest.mark.parametrize(
    ("name", "word"),
    [
        *(("english", word) for word in SLURS.split()),
        *((name, "gipsy") for name in ("nyt", "nyt-2022", "nyt-2023", "original", "absurdle")),
        ("spanish", "jotos"),
        ("french", "nègre"),
        ("german", "neger"),
        ("portuguese", "viado"),
        ("italian", "froci"),
        ("dutch", "neger"),
    ],
)
def test_a_slur_is_not_advised_even_where_it_could_win(name, word):
    lexicon = load(name, length=len(word))
    other = min(vocabulary(lexicon).everyday)
    game = tw.Game(lexicon, answers=[word, other])
    assert word in lexicon
    advised = [it.word for it in tw.suggest(game, familiar=False).suggestions]
    assert (advised[0], word in advised) == (other, False)
