"""The built-in lists, and which one a game gets."""

import pytest

from tilewise.lexicon import load
from tilewise.lexicon.builtin import BUILT_IN, WordList
from tilewise.lexicon.choosing import default_list

from support import invoke


@pytest.mark.parametrize("entry", BUILT_IN.values(), ids=BUILT_IN)
def test_each_list_is_as_its_entry_says(entry):
    lexicon = load(entry.name)
    assert (lexicon.name, lexicon.title) == (entry.name, entry.title)
    assert (lexicon.length, lexicon.symbols) == (entry.lengths[0], entry.symbols)
    assert lexicon.folding == entry.folding
    assert sorted(lexicon.alphabet) == sorted("".join(entry.keys))


@pytest.mark.parametrize(
    ("options", "name", "length"),
    [
        ({}, "nyt", 5),
        ({"length": 7}, "english", 7),
        ({"typed": ["planet", "strong", "crane"]}, "english", 6),
        ({"typed": ["planet", "crane"]}, "nyt", 5),
        ({"typed": ["cr4ne"]}, "nyt", 5),
        ({"typed": ["48-32=16"]}, "nerdle", 8),
        ({"typed": ["4×7=28"]}, "nerdle-mini", 6),
        ({"typed": ["10007"]}, "primel", 5),
        ({"absurdle": True}, "absurdle", 5),
        ({"absurdle": True, "typed": ["planet"]}, "english", 6),
        ({"absurdle": True, "typed": ["10007"]}, "primel", 5),
        ({"absurdle": True, "words": "nyt"}, "nyt", 5),
    ],
)
def test_the_list_that_a_game_gets(options, name, length):
    lexicon = load(**options)
    assert (lexicon.name, lexicon.length) == (name, length)


def test_a_servers_own_list_comes_first_where_it_suits():
    own = WordList("birds", "birds", "", lengths=(6,))
    assert default_list(own=own) == default_list(6, own=own) == own
    assert default_list(5, own=own).name == "nyt"
    assert default_list(typed=["4*7=28"], own=own).name == "nerdle-mini"
    assert default_list(absurdle=True, own=BUILT_IN["nyt"]).name == "absurdle"


def test_a_title_is_a_files_name_whatever_its_folder_is_called(tmp_path):
    folder = tmp_path / "this and that"
    folder.mkdir()
    (path := folder / "salt and pepper.txt").write_text("crane\nmoist\n")
    assert load(path).title == "salt and pepper.txt"
    assert load("nyt", answers=path).title == "salt and pepper.txt and Today's Wordle"


@pytest.mark.parametrize(("word", "mend"), [("señor", "--words spanish."), ("senor", "--words.")])
def test_ignoring_accents_without_a_list_says_that_the_words_are_english(word, mend):
    said = invoke("candidates", f"{word}=..y..", "--ignore-accents").stderr
    assert "Today's Wordle, which has no accents" in said
    assert mend in said


def test_a_row_with_another_languages_letters_suggests_its_list():
    said = invoke("suggest", "señor=..y..").stderr
    assert "try --words spanish" in said
    assert "--ignore-accents" not in said
