import random

import numpy as np
import pytest

import tilewise as tw
from tilewise.engine.node import Node
from tilewise.engine.table import pattern_table, tiles_of

import plain
from support import random_words


@pytest.mark.parametrize("length", [3, 5, 6, 10, 11])
def test_table_equals_plain_scoring(length):
    words = random_words(random.Random(length), 1100, length, "abцß")
    node = Node.of(tw.Game(words, answers=words[:20]).start)
    found = [[tiles_of(pattern, length) for pattern in row] for row in node.table().tolist()]
    assert found == [[plain.tiles(guess, answer) for guess in words] for answer in words[:20]]


@pytest.mark.parametrize("guesses", [0, 1, 63, 64, 1024, 1025])
def test_table_of_any_width_over_a_large_alphabet(guesses):
    # These letters' parts all ask for the same slots.
    alphabet = [chr(0x4E00 + 1021 * number) for number in range(4)]
    words = random_words(random.Random(guesses), 1025, 6, alphabet)
    letters = np.array([list(map(ord, word)) for word in words], np.uint16)
    table = pattern_table(letters[-5:], letters[:guesses])
    found = [[tiles_of(pattern, 6) for pattern in row] for row in table.tolist()]
    assert found == [[plain.tiles(guess, word) for guess in words[:guesses]] for word in words[-5:]]


@pytest.mark.parametrize("mode", ["normal", "hard", "strict"])
def test_split_keeps_the_words_that_fit_and_the_guesses_that_obey(mode):
    words = random_words(random.Random(1), 150, 4, "abcd")
    node = Node.of(tw.Game(words, mode=mode).start)
    for guess in [*words[:10], "zaxa"]:
        groups = plain.groups(guess, words)
        groups.pop("gggg", None)
        children = node.split(guess)
        assert children.keys() == groups.keys()
        for tiles, child in children.items():
            assert tuple(words[i] for i in child.answers) == groups[tiles]
            legal = [word for word in words if plain.obeys(word, guess, tiles, mode)]
            assert [words[i] for i in child.legal] == legal
