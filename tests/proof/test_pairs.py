import random
from itertools import permutations
from math import inf

import pytest

import tilewise as tw

import plain
from support import invoke, invoke_json, random_words


def pair_total(first, second, game):
    answers, guesses, left = game.lexicon.answers, game.lexicon.guesses, game.max_guesses - 1
    total = len(answers)
    for marks, words in plain.groups(first, answers).items():
        legal = tuple(word for word in guesses if plain.obeys(word, first, marks, game.mode))
        rules = words, legal, game.mode, left
        if words != (first,):
            total += plain.total_with(second, *rules) if second in legal else plain.total(*rules)
    return total


@pytest.mark.parametrize("mode", ["normal", "hard", "strict"])
def test_the_ranking_equals_brute_force(mode):
    ranked = 0
    for seed in range(16):
        words = random_words(random.Random(seed), 14, 3, "abcde")
        game = tw.Game(words, answers=words[3:], mode=mode, max_guesses=2 + seed % 4)
        useful = [w for w in words if len(plain.groups(w, game.lexicon.answers)) > 1]
        totals = {pair: pair_total(*pair, game) for pair in permutations(useful, 2)}
        best = {frozenset(pair): min(totals[pair], totals[pair[::-1]]) for pair in totals}
        result = tw.sweep(game, pairs=True, top=4)
        expected = sorted(total for total in best.values() if total < inf)
        assert [pair.total for pair in result.ranking] == expected[:4], seed
        assert all(totals[pair.words] == pair.total for pair in result.ranking)
        assert len(result.tied) == sum(total == expected[3] for total in expected[4:])
        assert result.proven
        ranked += len(result.ranking)
    assert ranked > 20


def test_a_shortlist_proves_nothing_and_agrees_with_solve():
    where = "least=y....", "--words", "original"
    found = invoke_json("sweep", *where, "--pairs", "--shortlist", 30, "--top", 2)
    assert (found["proven"], found["ranked"]) == (False, 30)
    for entry in found["ranking"]:
        position = tw.Game("original").after(where[0])
        assert tw.solve(position, openers=entry["words"]).total == entry["total"]


def test_what_the_command_says(tmp_path):
    (words := tmp_path / "words.txt").write_text("bake\ncake\nloaf\n")
    shown = invoke("sweep", "--words", words, "--pairs", "--top", 1).stdout
    assert "BAKE CAKE" in shown
    assert "Proved: no other of the 6 pairs" in shown
    refused = invoke("sweep", "--words", words, "--pairs", "--out", tmp_path / "out")
    assert refused.exit_code == 2
    assert "takes no file" in refused.stderr
