"""The moves that a lost subset rules out, against brute force."""

import random
from collections import Counter

import pytest

import tilewise as tw
from tilewise.engine.exact import subsets
from tilewise.engine.exact.root import Root
from tilewise.engine.exact.search import Search
from tilewise.engine.node import Node

import plain
from support import random_words


@pytest.fixture
def ruled_out(monkeypatch):
    """Small games test subsets too. This lists how many moves each lost one rules out."""
    counts, rule_out = [], Root.rule_out

    def noted(root, moves):
        counts.append(len(moves))
        rule_out(root, moves)

    monkeypatch.setattr(Root, "rule_out", noted)
    monkeypatch.setattr(subsets, "FEWEST_ANSWERS", 2)
    monkeypatch.setattr(subsets, "OMENS", 0)
    return counts


def tight_game(seed, mode="normal"):
    rng, alphabet = random.Random(seed), "abcdefghijklmn"
    answers = [letter + "ab" for letter in rng.sample(alphabet, rng.randint(5, 9))]
    answers = list(dict.fromkeys(answers + random_words(rng, 6, 3, alphabet)))
    guesses = list(dict.fromkeys(answers + random_words(rng, 10, 3, alphabet)))
    return tw.Game(guesses, answers=answers, mode=mode, max_guesses=rng.choice([3, 4, 4]))


@pytest.mark.parametrize("mode", ["normal", "hard", "strict"])
def test_each_opener_wins_or_loses_as_brute_force_says(mode, ruled_out):
    outcomes = Counter()
    for seed in range(40):
        game = tight_game(seed, mode)
        answers, guesses, cap = game.lexicon.answers, game.lexicon.guesses, game.max_guesses
        winners = {word for word in guesses if plain.wins_with(word, answers, guesses, mode, cap)}
        for any_win in (False, True):
            search = Search(Node.of(game.start), any_win=any_win)
            assert search.totals(guesses).keys() == winners, seed
        outcomes.update(word in winners for word in guesses)
    if mode == "normal":
        assert min(outcomes[True], outcomes[False], sum(count > 1 for count in ruled_out)) > 40
    else:
        assert ruled_out == []


def test_no_subset_is_tested_where_its_words_are_its_only_probes(ruled_out):
    node = Node.of(tight_game(0).start)
    Search(node.probing_with(node.answers[:1])).best()
    assert ruled_out == []


def test_one_family_shows_that_an_opener_loses_when_every_word_may_be_the_answer():
    # PAPER leaves 17 of the words that end in ILLS together, and five guesses cannot find them.
    node = Node.of(tw.Game("original", every_word=True).start)
    assert Search(node, budget=2 * 10**9).totals(["paper"], below=52_896) == {}
