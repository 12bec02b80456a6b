import random

import pytest

import tilewise as tw
from tilewise.engine.node import Node
from tilewise.engine.table import tiles_of

import plain
from support import random_words


@pytest.mark.parametrize("length", [3, 5, 6, 10, 11])
def test_table_equals_plain_scoring(length):
    words = random_words(random.Random(length), 1100, length, "abцß")
    node = Node.of(tw.Game(words, answers=words[:20]).start)
    found = [[tiles_of(pattern, length) for pattern in row] for row in node.table().tolist()]
    assert found == [[plain.tiles(guess, answer) for guess in words] for answer in words[:20]]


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
