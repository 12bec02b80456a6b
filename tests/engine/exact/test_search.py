"""The exact search against brute force."""

import random
from itertools import islice
from math import inf

import pytest

import tilewise as tw
from tilewise.base import progress
from tilewise.engine.exact.search import OutOfBudgetError, Search
from tilewise.engine.node import Node

import plain
from support import random_words

MODES = ["normal", "hard", "strict"]
TRAP = ["bight", "fight", "light", "might", "night", "sight", "flmnb", "bsfxx"]


def scattered(rng, length):
    alphabet = rng.choice(["abc", "abcd", "abcdeö", "abcdefghı"])
    answers = random_words(rng, rng.randint(1, 13), length, alphabet)
    return answers, random_words(rng, rng.randint(0, 7), length, alphabet)


def traps(rng, length):
    """Families that differ in one letter, and words that break them where the mode allows."""
    letters = iter(rng.sample("efghijklmnopqrst", 16))
    answers, breakers = [], []
    for end in random_words(rng, 4, length - 1, "abcd"):
        firsts = "".join(islice(letters, rng.randint(3, 4)))
        answers += [first + end for first in firsts]
        breakers.append(firsts[:3].ljust(length, rng.choice("az")))
    return answers, breakers


def small_game(seed, mode):
    """Lists small enough for brute force."""
    rng = random.Random(seed)
    answers, others = rng.choice([scattered, traps])(rng, rng.choice([3, 3, 4, 5, 7, 11]))
    guesses = list(dict.fromkeys(answers + others))
    rng.shuffle(guesses)
    return tw.Game(
        guesses, answers=answers, mode=mode, max_guesses=rng.choice([1, 2, 3, 3, 4, 4, 4, 5])
    )


def brute_totals(position):
    rules = position.legal_guesses, position.game.mode, position.guesses_left
    return {word: plain.total_with(word, position.answers, *rules) for word in rules[0]}


def in_tie_order(totals, position):
    solvable = [(word, total) for word, total in totals.items() if total < inf]
    return sorted(solvable, key=lambda pair: (pair[1], pair[0] not in position.answers))


@pytest.mark.parametrize("mode", MODES)
def test_every_total_and_the_order_of_ties_equal_brute_force(mode):
    for seed in range(60):
        position = small_game(seed, mode).start
        totals = brute_totals(position)
        ranked = in_tie_order(totals, position)
        assert Search(Node.of(position)).totals(totals) == dict(ranked), seed
        useful = [
            (word, total)
            for word, total in ranked
            if word in position.answers or len(plain.groups(word, position.answers)) > 1
        ]
        assert Search(Node.of(position)).best(top=3) == (tuple(useful[:3]), True), seed


@pytest.mark.parametrize("mode", MODES)
def test_solutions_after_a_row_equal_brute_force_and_their_trees_verify(mode):
    for seed in range(200, 260):
        game = small_game(seed, mode)
        position = game.start.play(game.lexicon.guesses[0], game.lexicon.answers[-1])
        if position.won:
            continue
        ranked = in_tie_order(brute_totals(position), position)
        solution = tw.solve(position)
        assert (solution.guess, solution.total) == (ranked[0] if ranked else (None, None)), seed
        if ranked:
            assert tw.verify(solution.tree).total == solution.total


@pytest.mark.parametrize("mode", MODES)
def test_a_given_opener_costs_what_brute_force_says(mode):
    for seed in range(400, 430):
        position = small_game(seed, mode).start
        for word, total in list(brute_totals(position).items())[:3]:
            solution = tw.solve(position, openers=[word])
            assert solution.total == (None if total == inf else total), seed
            assert solution.solvable == (total < inf)


@pytest.mark.parametrize("length", [4, 6])
def test_strict_mode_equals_brute_force_on_lists_of_several_blocks(length):
    words = random_words(random.Random(length), 135, length, "abcdefgh")
    position = tw.Game(words, mode="strict").start
    best = in_tie_order(brute_totals(position), position)[:5]
    assert Search(Node.of(position)).best(top=5) == (tuple(best), True)


def test_groups_are_counted_rightly_where_a_guess_has_hundreds_of_patterns():
    words = random_words(random.Random(0), 330, 9, "abcdefgh")
    ranked = Search(Node.of(tw.Game(words).start)).by_promise()
    made = {word: len(plain.groups(word, words)) for word in words}
    assert max(made.values()) > 256
    assert ranked == sorted(words, key=made.get, reverse=True)


def test_the_modes_differ_where_they_should():
    def totals(seed):
        return [tw.solve(small_game(seed, mode)).total or inf for mode in MODES]

    found = [totals(seed) for seed in range(60)]
    assert all(normal <= hard <= strict for normal, hard, strict in found)
    assert sum(normal < hard for normal, hard, _ in found) >= 3
    assert sum(hard < strict for _, hard, strict in found) >= 2


def test_openers_are_played_in_order_while_the_mode_allows():
    lists = {"answers": TRAP[:6], "guesses": TRAP}
    normal = tw.solve(tw.Game(**lists), openers=["bight", "flmnb"])
    assert normal.total == 1 + 5 * 3
    assert [row.word for row in normal.tree.play("sight")] == ["bight", "flmnb", "sight"]
    hard = tw.solve(tw.Game(**lists, mode="hard"), openers=["bight", "flmnb"])
    assert hard.total == tw.verify(hard.tree).total == 1 + 2 + 3 + 4 + 5 + 6


def test_a_budget_ends_at_the_same_point_every_time():
    node = Node.of(tw.Game("original").after("audio=y...."))
    first, second = (Search(node, budget=80_000_000, threads=n) for n in (1, 2))
    ranking = first.best(top=3)
    assert ranking == second.best(top=3)
    assert ranking.totals
    assert not ranking.proven
    with pytest.raises(OutOfBudgetError):
        first.total("perst")


@pytest.mark.parametrize("budget", [None, 10**9])
def test_only_a_search_with_no_budget_foretells_its_end(budget):
    reports = []
    with progress.watch(reports.append):
        Search(Node.of(tw.Game(TRAP).start), budget=budget).best()
    shares = [done for task, done in reports if task.startswith("Searching")]
    assert shares[-1] == (None if budget else 1)
