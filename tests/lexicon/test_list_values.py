"""Lists given in Python, and lists of several lengths."""

import json
import random

import numpy as np
import pytest

import tilewise as tw
from tilewise.files.tables import parse_table

from support import random_words, reference

COUNTS = {"about": 3, "other": 2, "which": 1}


@pytest.mark.parametrize("weight", [float("inf"), float("nan"), -1, 10**400])
def test_a_weight_that_is_no_chance_is_refused(weight):
    with pytest.raises(tw.InputError, match="weight of 'other' must be finite and not negative"):
        tw.Game(COUNTS | {"other": weight})
    with pytest.raises(tw.InputError, match="weight of 'other'"):
        tw.Lexicon("own", (*COUNTS,), (*COUNTS,), weights=COUNTS | {"other": weight})


def test_numpy_counts_are_weights():
    assert tw.Game({word: np.int64(n) for word, n in COUNTS.items()}).lexicon.weights == COUNTS


def test_data_frames_and_series():
    pandas = pytest.importorskip("pandas")
    frame = pandas.DataFrame({"word": list(COUNTS), "count": COUNTS.values()})
    for words in frame, frame.set_index("word"), pandas.Series(COUNTS):
        assert tw.Game(words).lexicon == tw.Game(COUNTS).lexicon
    assert tw.Game(frame["word"]).lexicon == tw.Game(list(COUNTS)).lexicon


def test_the_reference_script_of_mixed_lengths():
    lexicon = tw.Game(reference("../cases/two-lists-mixed-lengths.js"), length=5).lexicon
    assert (len(lexicon.answers), len(lexicon.guesses)) == (141, 300)


@pytest.mark.parametrize("size", [300, 900])
def test_two_lists_of_mixed_lengths_in_a_script(tmp_path, size):
    rng = random.Random(size)
    words = [word for length in (4, 5, 6) for word in random_words(rng, size, length, "abcdefghij")]
    rng.shuffle(words)
    secrets, accepted = words[:size], sorted(words[size // 2 :]) + words[: size // 2]
    (path := tmp_path / "game.js").write_text(f"const a = {accepted}; const b = {secrets};")
    answers = tw.Game(path, length=5).lexicon.answers
    assert set(answers) == {word for word in secrets if len(word) == 5}


def test_json_lists_of_several_lengths_warn(tmp_path, recwarn):
    lists = {"easy": list(COUNTS), "fair": ["banana", "orange"], "hard": ["example", "seventy"]}
    (path := tmp_path / "lists.json").write_text(json.dumps(lists))
    assert tw.Game(path, length=6).lexicon.answers == ("banana", "orange")
    assert not recwarn
    with pytest.warns(tw.TilewiseWarning, match="5, 6, 7 letters. Taking 5. .* length="):
        assert tw.Game(path).lexicon.answers == (*COUNTS,)


@pytest.mark.parametrize(("separator", "other"), [";,", ",;", "|,", ",|"])
def test_of_two_marks_the_regular_one_separates(separator, other):
    lines = [f"{word}{separator}{f'tag{other}' * n}tag" for word, n in COUNTS.items()]
    assert parse_table("\n".join(lines), "list").separator == separator
