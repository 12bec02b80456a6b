import pytest

import tilewise as tw
from tilewise.lexicon.english import english


@pytest.mark.parametrize("length", range(3, 12))
def test_every_length_has_sorted_lists_and_counts(length):
    lists = english(length)
    assert {len(word) for word in lists.guesses} == {length}
    assert list(lists.guesses) == sorted(set(lists.guesses))
    assert 400 < len(lists.answers) < len(lists.guesses)
    assert set(lists.answers) | set(lists.frequencies) <= set(lists.guesses)
    assert sum(word in lists.frequencies for word in lists.answers) > 0.95 * len(lists.answers)


@pytest.mark.parametrize("word", ["cats", "boxes", "cities", "quizzes", "bitch", "colour"])
def test_plurals_slurs_and_british_spellings_are_only_guesses(word):
    assert word in english(len(word))
    assert word not in english(len(word)).answers


@pytest.mark.parametrize("word", ["yes", "this", "glass", "focus", "species", "geese", "color"])
def test_words_that_only_look_like_plain_plurals_are_answers(word):
    assert word in english(len(word)).answers


@pytest.mark.parametrize("length", [0, 2, 12])
def test_a_length_with_no_words_says_which_there_are(length):
    with pytest.raises(tw.InputError, match=f"no words of {length} letters.*3 to 11"):
        english(length)


def test_wordle_lists_have_counts():
    lists = tw.Game("nyt-2023").lexicon
    assert sum(word in lists.frequencies for word in lists.answers) == 3022
    assert lists.frequencies["about"] > lists.frequencies["crane"] > lists.frequencies["guano"]
