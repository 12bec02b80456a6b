"""The cuts that find a lost group, against brute force on lists that are made of families."""

import gc
import random
from collections import Counter
from math import inf

import numpy as np
import pytest

import tilewise as tw
from tilewise.base import progress
from tilewise.engine.exact import setup
from tilewise.engine.exact.families import families_of
from tilewise.engine.exact.search import Search
from tilewise.engine.node import Node, Spellings
from tilewise.game.openers import Openers

import plain
from support import random_words

MODES = ["normal", "hard", "strict"]


def families(seed, mode):
    """A few families that overlap and repeat letters, under a cap that they only just allow."""
    rng = random.Random(seed)
    alphabet, length = "abcdefghij", rng.choice([3, 4])
    answers = []
    for base in random_words(rng, rng.randint(1, 3), length, "abc"):
        place = rng.randrange(length)
        letters = rng.sample(alphabet, rng.randint(3, 8))
        answers += [base[:place] + letter + base[place + 1 :] for letter in letters]
    answers = list(dict.fromkeys(answers))
    guesses = answers + random_words(rng, rng.randint(0, 7), length, alphabet)
    return tw.Game(
        list(dict.fromkeys(guesses)), answers=answers, mode=mode, max_guesses=rng.randint(3, 5)
    )


def brute_totals(game, cap=None):
    rules = game.lexicon.guesses, game.mode, cap or game.max_guesses
    return {word: plain.total_with(word, game.lexicon.answers, *rules) for word in rules[0]}


def test_a_family_is_the_words_that_differ_in_one_place():
    words = random_words(random.Random(0), 60, 3, "abcde")
    numbers = families_of(Spellings(tuple(words)).letters).ravel().tolist()
    blanks = [word[:place] + "_" + word[place + 1 :] for word in words for place in range(3)]
    assert len(set(zip(numbers, blanks, strict=True))) == len(set(numbers)) == len(set(blanks))


@pytest.mark.parametrize("mode", MODES)
def test_each_opener_wins_or_loses_as_brute_force_says(mode):
    outcomes = Counter()
    for seed in range(70):
        game = families(seed, mode)
        totals = {word: total for word, total in brute_totals(game).items() if total < inf}
        node, guesses = Node.of(game.start), game.lexicon.guesses
        assert Search(node).totals(guesses) == totals, seed
        assert Search(node, any_win=True).totals(guesses).keys() == totals.keys(), seed
        outcomes.update(word in totals for word in guesses)
    assert min(outcomes[True], outcomes[False]) > 100


@pytest.mark.parametrize("mode", MODES)
def test_a_group_that_is_put_aside_is_neither_won_nor_lost(mode, monkeypatch):
    outcomes, put_aside = Counter(), 0
    for seed in range(5):
        rng = random.Random(seed)
        words = [word + rng.choice("ab") for word in random_words(rng, 36, 2, "cdefghijklmnop")]
        game = tw.Game(words, mode=mode, max_guesses=5)
        guesses = game.lexicon.guesses
        winners = {word for word in guesses if plain.wins_with(word, guesses, guesses, mode, 5)}
        work = set()
        for spell in (1, 10**9):
            monkeypatch.setattr(setup, "FIRST_SPELL", spell)
            search = Search(Node.of(game.start), any_win=True, threads=1)
            assert search.totals(guesses).keys() == winners, seed
            work.add(search.spent.work)
        put_aside += len(work) > 1
        outcomes.update(word in winners for word in guesses)
    assert min(put_aside, outcomes[True], outcomes[False]) > 2


def test_a_vast_group_does_not_hide_a_small_one_that_is_lost():
    game = tw.Game("original", every_word=True, mode="hard")
    # ZHOMO leaves 6,461 words in one group, and 28 in another that cannot be won.
    assert Search(Node.of(game.start), any_win=True, budget=2 * 10**9).totals(["zhomo"]) == {}


@pytest.mark.parametrize("mode", MODES)
def test_the_objectives_equal_brute_force_and_their_trees_verify(mode):
    for seed in range(100, 140):
        game = families(seed, mode)
        least = {
            cap: min(brute_totals(game, cap).values()) for cap in range(1, game.max_guesses + 1)
        }
        cap = next((cap for cap, total in least.items() if total < inf), None)
        win, worst = (tw.solve(game, objective=objective) for objective in ("win", "worst"))
        assert win.solvable == worst.solvable == (cap is not None), seed
        assert (worst.worst, worst.total) == (cap, least.get(cap)), seed
        for solution in (win, worst) if cap else ():
            verdict = tw.verify(solution.tree)
            assert (verdict.total, verdict.worst) == (solution.total, solution.worst), seed


@pytest.mark.parametrize("mode", MODES)
def test_every_guess_of_a_tree_is_the_preferred_of_the_best(mode):
    for seed in range(200, 230):
        game = families(seed, mode)
        guesses = game.lexicon.guesses
        node = Node.of(game.start).preferring(-np.arange(len(guesses)))
        lines = Search(node).strategy(Openers(guesses[-1:]))
        for line in lines or ():
            position = game.start.play(line[0], line[-1])
            for word in line[1:]:
                answers, legal = position.answers, position.legal_guesses
                rules = answers, legal, mode, position.guesses_left
                assert word == min(
                    reversed(legal), key=lambda w: (plain.total_with(w, *rules), w not in answers)
                ), seed
                position = position.play(word, line[-1])


def test_a_node_can_keep_to_some_guesses():
    game = families(3, "normal")
    answers, node = game.lexicon.answers, Node.of(game.start)
    found = Search(node.keeping(node.answers[:0])).totals(answers)
    totals = {
        word: plain.total_with(word, answers, answers, "normal", game.max_guesses)
        for word in answers
    }
    assert found == {word: total for word, total in totals.items() if total < inf}
    assert found != Search(node).totals(answers)


@pytest.mark.parametrize("mode", ["normal", "hard"])
def test_a_large_alphabet_is_charged_for(mode):
    def work(letters):
        alphabet = [chr(0x4E00 + number) for number in range(letters)]
        words = random_words(random.Random(0), 300, 4, alphabet)
        search = Search(Node.of(tw.Game(words, mode=mode).start), budget=1)
        assert not search.best().proven
        return search.spent.work

    assert work(3000) > work(26)


def test_a_search_reports_before_its_first_total_and_leaves_no_circle():
    position, reports = tw.Game("original").after("audio=y...."), []
    gc.collect()
    gc.disable()
    gc.set_debug(gc.DEBUG_SAVEALL)
    try:
        with progress.watch(reports.append):
            Search(Node.of(position), budget=1).best()
        Search(Node.of(position), budget=150_000_000).best()
        gc.collect()
        assert not [
            kept for kept in gc.garbage if "engine.exact" in str(getattr(kept, "__module__", ""))
        ]
    finally:
        gc.set_debug(0)
        gc.garbage.clear()
        gc.enable()
    assert reports[0].task == "Searching for the best guess"
