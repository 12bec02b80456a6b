import pytest

import tilewise as tw

from support import invoke, invoke_json

ROWS = ["least=y....", "--words", "original"]


def test_each_level_reveals_nothing_of_the_next():
    one, two, three = (invoke_json("hint", *ROWS, "--level", level) for level in (1, 2, 3))
    assert invoke_json("hint", *ROWS) == one
    assert (one["remaining"], one["letters"], one["word"]) == (106, None, None)
    assert (len(two["letters"]), two["word"]) == (3, None)
    assert three["word"] == invoke_json("suggest", *ROWS)["suggestions"][0]["word"]
    for level in 1, 2:
        assert three["word"] not in invoke("hint", *ROWS, "--level", level).stdout.lower()
    assert three["word"].upper() in invoke("hint", *ROWS, "--level", 3).stdout


def test_the_letters_are_new_and_split_the_words_evenly():
    position = tw.Game("original").after("crane=..y..")
    words, best = position.answers, tw.hint(position, level=3).word
    uneven = {it: abs(sum(it in word for word in words) - len(words) / 2) for it in best}
    evenest = sorted(set(best) - set("crane"), key=uneven.get)[:3]
    assert tw.hint(position, level=2).letters == tuple(sorted(evenest))


@pytest.mark.parametrize(("row", "count"), [("fight=.gggg", 0), ("liver=gg...", 2)])
def test_the_letters_never_complete_the_last_word(row, count):
    position = tw.Game(["light", "fight", "liver"]).after(row)
    assert len(tw.hint(position, level=2).letters) == count


def test_there_are_three_levels():
    with pytest.raises(tw.InputError, match="level 1, 2 or 3"):
        tw.hint(tw.Game(["light"]), level=4)
    assert invoke("hint", "--level", 0).exit_code == 2


def test_with_one_word_left_there_are_still_clues():
    position = tw.Game(["sheep", "crane", "moist"]).after("crane=....y")
    one, two = (tw.hint(position, level=level) for level in (1, 2))
    assert [clue.text for clue in one.clues] == [
        "The answer repeats a letter.",
        "The answer has 2 vowels, not counting Y.",
    ]
    assert [(clue.kind, clue.value) for clue in two.clues[2:]] == [("first", "s")]


def test_a_clue_needs_most_of_the_chance_and_never_completes_the_word():
    assert tw.hint(tw.Game().after("fuzzy=....."), level=2).clues == ()
    likely = tw.hint(tw.Game().after("crane=.y..y", "liver=.y.yg"), level=2)
    assert likely.clues[-1].text == "The answer probably starts with T."
    last = tw.hint(tw.Game(["light", "fight"]).after("fight=.gggg"), level=2)
    assert [clue.kind for clue in last.clues] == ["repeat", "vowels"]
