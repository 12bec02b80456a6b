import pytest

import tilewise as tw

from support import invoke, invoke_json

WORDS = ["geese", "sheep", "crypt", "audio"]


def test_published_counts():
    found = invoke_json("letters", "--words", "nyt-2022")
    leaders = list(found["overall"].items())[:5]
    assert leaders == [("e", 1230), ("a", 975), ("r", 897), ("o", 753), ("t", 729)]
    assert found["by_position"][4]["s"] == 36
    assert sum(found["vowels"].values()) == 2309


def test_repeats_count_as_letters_but_once_as_words():
    counts = tw.letters(tw.Game(WORDS))
    assert (counts.overall["e"], counts.containing["e"], counts.shares["e"]) == (5, 2, 0.25)
    assert counts.by_position[2] == {"e": 2, "d": 1, "y": 1}
    assert counts.vowels == {0: 1, 1: 0, 2: 1, 3: 1, 4: 1}
    assert (counts.repeats, counts.repeated) == (2, {"e": 2})
    assert counts.endings[2] == {"ep": 1, "io": 1, "pt": 1, "se": 1}


def test_vowels_can_be_chosen():
    assert tw.letters(tw.Game(WORDS), vowels="A, E, I, O, U, Y").vowels[0] == 0


def test_weighted_counts_follow_use():
    lists = tw.Lexicon("two", ("aab", "bcc"), ("aab", "bcc"), frequencies={"aab": 10, "bcc": 1})
    counts = tw.letters(tw.Game(lists), weighted=True)
    assert counts.overall == {"a": 20, "b": 11, "c": 2}
    assert counts.shares["a"] == 20 / 33


def test_lists_side_by_side(tmp_path):
    file = tmp_path / "mine.txt"
    file.write_text("\n".join(WORDS))
    others = ["guesses", "english:7", "everyday", file]
    found = invoke_json("letters", "--words", "original", *(f"--compare={it}" for it in others))
    guesses, seven, everyday, mine = found["compared"]
    assert (guesses["words"], len(seven["by_position"]), mine["words"]) == (12972, 7, 4)
    # THERE, THINK and THEIR make T the commonest start in use, though S starts most words.
    assert [next(iter(each["by_position"][0])) for each in (found, everyday)] == ["s", "t"]


def test_a_compared_list_takes_this_length_if_it_has_such_words(tmp_path):
    file = tmp_path / "mixed.txt"
    file.write_text("cat\ncrane\nslate\nbanana\n")
    compared = tw.letters(tw.Game(length=6), compare=[file, "original"]).compared
    assert [(len(each.by_position), each.words) for each in compared] == [(6, 1), (5, 2315)]


def test_the_same_list_twice_keeps_two_names():
    game = tw.Game(WORDS)
    assert len({each.name for each in tw.letters(game, compare=[game]).lists}) == 2


@pytest.mark.parametrize("options", [[], ["--weighted"], ["--compare", "english:5"]])
def test_another_length_needs_no_other_flag(options):
    assert invoke("letters", "--length", 7, *options).stdout.splitlines()[1].startswith("E ")


@pytest.mark.parametrize(
    ("words", "vowels"),
    [(["чайка", "ёжики"], {2: 1, 3: 1}), (["λόγος", "νερού"], {2: 1, 3: 1}), (["übung"], {2: 1})],
)
def test_the_usual_vowels_are_those_of_the_lists_alphabet(words, vowels):
    assert {n: count for n, count in tw.letters(tw.Game(words)).vowels.items() if count} == vowels


def test_an_alphabet_with_no_known_vowel_is_warned_of():
    with pytest.warns(tw.TilewiseWarning, match="Name the vowels with vowels="):
        tw.letters(tw.Game(["さくらん"]))


def test_equations_get_no_minus_before_an_ending_and_no_count_of_vowels(tmp_path):
    assert " =9 17 " in invoke("letters", "--words", "nerdle-mini").stdout
    tw.report(tw.Game("nerdle-mini"), tmp_path / "report.html")
    page = (tmp_path / "report.html").read_text(encoding="utf-8")
    assert "ending is =9" in page
    assert "vowel" not in page
