"""The weighted search against brute force, and against the exact search."""

import math
import random
from fractions import Fraction
from functools import cache

import pytest

import tilewise as tw
from tilewise.engine.node import Node
from tilewise.engine.weighted import search as door
from tilewise.engine.weighted.search import WeightedSearch

import plain
from support import random_words

MODES = ["normal", "hard", "strict"]


def weighted_game(answers, others=(), **rules):
    guesses = tuple(dict.fromkeys([*others, *answers]))
    return tw.Game(tw.Lexicon("test", tuple(answers), guesses, weights=answers), **rules)


def small_game(seed, mode):
    """Many near misses, and weights that are equal, close or far apart."""
    rng = random.Random(seed)
    length = rng.choice([3, 3, 4, 5, 7, 11])
    varying = rng.choice([1, 1, 2, 2, 3])
    stem = "".join(rng.choices("abc", k=length - varying))
    alphabet = rng.choice(["abc", "abcd", "abcdeö", "abcdefghı"])
    sizes = rng.choice([[1], [1, 2, 3], [1, 7, 40, 300], [1, 1, 10**6]])
    ends = random_words(rng, rng.randint(2, 11), varying, alphabet)
    return weighted_game(
        {stem + end: rng.choice(sizes) for end in ends},
        random_words(rng, rng.randint(0, 6), length, alphabet),
        mode=mode,
        max_guesses=rng.choice([1, 2, 3, 3, 4, 4, 6]),
    )


def brute_force(position):
    """For a first guess, the least weight that loses, and then the fewest weighted guesses."""
    weights, mode = position.game.lexicon.weights, position.game.mode

    def with_guess(guess, answers, guesses, left):
        weight = sum(weights[answer] for answer in answers)
        lost, total = weight if left == 0 else 0, weight
        for tiles, rest in plain.groups(guess, answers).items():
            if rest != (guess,):
                legal = tuple(word for word in guesses if plain.obeys(word, guess, tiles, mode))
                more_lost, more = best(rest, legal, max(left - 1, -1))
                lost, total = lost + more_lost, total + more
        return lost, total

    @cache
    def best(answers, guesses, left):
        return min(with_guess(guess, answers, guesses, left) for guess in useful(guesses, answers))

    start = position.answers, position.legal_guesses, position.guesses_left
    return lambda guess: with_guess(guess, *start)


def useful(guesses, answers):
    return [word for word in guesses if word in answers or len(plain.groups(word, answers)) > 1]


def positions(mode, seeds):
    for seed in seeds:
        game = small_game(seed, mode)
        later = game.start.play(game.lexicon.guesses[0], game.lexicon.answers[-1])
        yield from [game.start] if later.won else [game.start, later]


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize("exact", [True, False])
def test_values_order_and_places_equal_brute_force(mode, exact):
    risky = 0
    for position in positions(mode, range(100 * exact, 100 * exact + 50)):
        cost, legal = brute_force(position), position.legal_guesses
        total = sum(position.game.lexicon.weights[word] for word in position.answers)
        ranked = sorted(
            useful(legal, position.answers), key=lambda w: (cost(w), w not in position.answers)
        )
        tries = position.game.lexicon.guesses
        advice = tw.suggest(position, top=3, tries=tries, exact=exact)
        assert advice.best == ranked[0]
        assert advice.proven == (cost(ranked[0])[0] == 0)
        assert advice.suggestions[0].exact
        risky += not advice.proven
        if exact:
            offered = [w for w in ranked if position.guesses_left != 1 or w in position.answers]
            assert [guess.word for guess in advice.suggestions] == offered[:3]
        for guess in advice.suggestions + advice.tried:
            assert guess.exact or not exact
            if guess.exact:
                expected = [float(Fraction(part, total)) for part in cost(guess.word)]
                assert [guess.lose_chance, guess.expected_guesses] == pytest.approx(expected, 1e-12)
            if guess.place_exact:
                assert guess.place == 1 + sum(cost(word) < cost(guess.word) for word in ranked)
    assert risky > 5


def test_the_lightest_loss_outweighs_any_saving():
    answers = {"fight": 10**7, "light": 1, "might": 1}
    assert tw.suggest(weighted_game(answers, ["films"], max_guesses=2)).best == "films"
    assert tw.suggest(weighted_game(answers, ["films"], max_guesses=3)).best == "fight"


@pytest.mark.parametrize(
    ("row", "mode", "cap", "total"),
    [
        ("raise=.g...", "normal", 6, 252),
        ("raise=.g...", "hard", 6, 276),
        ("least=y....", "normal", 6, 288),
        ("least=y....", "hard", 6, 293),
        ("least=y....", "hard", 5, 294),
    ],
)
def test_equal_weights_give_the_published_totals_and_the_exact_guess(row, mode, cap, total):
    position = tw.Game("original", mode=mode, max_guesses=cap).after(row)
    search = WeightedSearch(
        Node.of(position), dict.fromkeys(position.answers, 0.1), effort=math.inf
    )
    (best,), optimal, _ = search.shortlist(1)
    assert best[:4] == (
        tw.solve(position).guess,
        pytest.approx(total / len(position.answers)),
        0,
        True,
    )
    assert optimal


def test_a_spent_budget_gives_a_reachable_value_and_no_proof():
    position = tw.Game("original").after("audio=y....")
    search = WeightedSearch(Node.of(position), dict.fromkeys(position.answers, 1), effort=0.01)
    values, optimal, complete = search.shortlist(3)
    assert (len(values), optimal, complete) == (3, False, False)
    assert 1307 <= round(values[0].guesses * 435) <= 1330


@pytest.mark.parametrize("mode", MODES)
def test_what_is_called_exact_under_a_small_budget_is_so(mode):
    game = tw.Game("nyt", mode=mode)
    proofs = set()
    for row in "tarse=.y..g", "crane=y..y.", "slate=..yg.", "round=.gy..":
        position = game.after(row)
        weights = {word: game.lexicon.weights[word] for word in position.answers}
        truth = WeightedSearch(Node.of(position), weights, effort=math.inf)
        for effort in 1e-5, 0.02, 0.2:
            values, optimal, _ = WeightedSearch(
                Node.of(position), weights, effort=effort
            ).shortlist(3)
            proofs.add(optimal)
            assert not optimal or values[0] == truth.shortlist(1).values[0]
            assert all(value == truth.value(value.word) for value in values if value.exact)
    assert proofs == {True, False}


def test_a_position_too_large_for_one_table_gets_an_estimate_from_a_sample(monkeypatch):
    position = tw.Game("original").after("audio=y....")
    monkeypatch.setattr(door, "_LARGEST_TABLE", 150 * 12972)
    search = WeightedSearch(Node.of(position), dict.fromkeys(position.answers, 1), effort=0.2)
    (best,), optimal, _ = search.shortlist(1)
    assert not optimal and not best.exact
    assert best.guesses == pytest.approx(1307 / 435, abs=0.15)


def test_a_chain_deeper_than_the_working_space_is_still_counted():
    words = {"ab" + chr(0x4E00 + number): 1 for number in range(70)}
    best = tw.suggest(weighted_game(words, mode="strict"), top=1, effort=0.01).suggestions[0]
    assert (best.expected_guesses, best.lose_chance) == (35.5, 64 / 70)
