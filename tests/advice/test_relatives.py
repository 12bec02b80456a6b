"""Advice on several boards and against Absurdle's host, beside a plain brute force."""

import random
from collections import defaultdict
from functools import cache
from itertools import permutations
from math import inf

import pytest

import tilewise as tw
from tilewise.engine.absurdle.search import shortest_line
from tilewise.engine.node import Node
from tilewise.lexicon.vocabulary import vocabulary

import plain
from support import random_words


@cache
def least_total(deals, guesses):
    """The fewest guesses in all that win these deals, each the answers of the open boards."""
    if deals == ((),):
        return 0
    return min(total_with(guess, deals, guesses) for guess in guesses)


def total_with(guess, deals, guesses):
    groups = defaultdict(list)
    for deal in deals:
        seen = tuple(plain.tiles(guess, word) for word in deal)
        groups[seen].append(tuple(word for word in deal if word != guess))
    if [*groups.values()] == [[*deals]]:
        return inf
    return len(deals) + sum(least_total(tuple(group), guesses) for group in groups.values())


@pytest.mark.parametrize("seed", range(12))
def test_the_advice_on_small_boards_is_the_best_play(seed):
    rng = random.Random(seed)
    guesses = tuple(random_words(rng, 10, 3, "abcde"))
    answers, boards = guesses[:6], 2 + seed % 2
    game = tw.Game(answers=answers, guesses=guesses, boards=boards, max_guesses=20)
    deals = tuple(permutations(answers, boards))
    advised = cache(lambda position: tw.suggest(position, top=1).best)
    total = 0
    for deal in deals:
        position = game.start
        while not position.won:
            position = position.play(advised(position), deal)
        total += len(position.rows)
    assert total == least_total(deals, guesses)
    assert tw.suggest(game).suggestions[0].cost == pytest.approx(total / len(deals), abs=0.06)


def test_a_boards_only_word_is_played_first_and_named():
    position = tw.Game("original", boards=4).start
    for guess in ("crane", "moist", "hefty"):
        position = position.play(guess, "light batch hoist jolly")
    advice = tw.suggest(position, tries=["fuzzy"])
    assert position.boards[advice.board].candidates == (advice.best,)
    assert advice.tried[0].cost > advice.suggestions[0].cost + 0.5


def test_the_last_board_gets_the_advice_of_one_board():
    position = tw.Game(boards=2).start.play("crane", "crane light")
    advice, alone = tw.suggest(position), tw.suggest(position.boards[1])
    assert (advice.board, advice.best) == (1, alone.best)
    assert [it.cost for it in advice.suggestions] == [it.cost for it in alone.suggestions]


def test_with_no_guess_to_spare_the_advice_gambles():
    answers = ["bake", "cake", "lake", "wild", "mild"]
    game = tw.Game(answers=answers, guesses=[*answers, "blew", "none"], boards=2, max_guesses=3)
    best = tw.suggest(game.start.play("none", "bake wild")).suggestions[0]
    assert best.could_win
    assert 0.4 < best.lose_chance < 0.7


@pytest.mark.parametrize("boards", [2, 8, 32])
def test_whole_games_keep_to_everyday_words_and_are_won_in_time(boards):
    game = tw.Game(boards=boards)
    answers, position = random.Random(boards).sample(game.lexicon.answers, boards), game.start
    while not position.won:
        word = tw.hint(position, level=3).word
        assert word in vocabulary(game.lexicon).everyday or word in position.answers
        position = position.play(word, answers)
    assert len(position.rows) <= game.max_guesses
    assert tw.suggest(position).suggestions == ()


def test_candidates_and_hints_have_a_part_for_each_board():
    position = tw.Game("original", boards=3).after("crane=..y../ggggg/g...g")
    left = tw.candidates(position)
    assert left.boards == tuple(map(tw.candidates, position.boards))
    assert {row["board"] for row in left.rows} == {1, 2, 3}
    assert sum(left.chances.values()) == pytest.approx(2)
    hint = tw.hint(position, level=2)
    assert (hint.board, hint.remaining, hint.word) == (2, left.boards[2].remaining, None)


def host_keeps(guess, words):
    def order(group):
        tiles, kept = group
        return -len(kept), tiles.count("g"), tiles.count("y"), tiles.replace("g", "z")

    return min(plain.groups(guess, words).items(), key=order)


def fewest_guesses(words, guesses, mode, target):
    """Breadth first, over every guess. None where the host never has to give in on the target."""
    level, seen = {(words, guesses)}, set()
    for number in range(1, len(words) + 1):
        if any(left in ((target,), left[: target is None]) for left, _ in level):
            return number
        seen |= level
        level = {
            (kept, tuple(word for word in legal if plain.obeys(word, guess, tiles, mode)))
            for left, legal in level
            for guess in legal
            for tiles, kept in [host_keeps(guess, left)]
            if target in (None, *kept)
        } - seen
    return None


@pytest.mark.parametrize("mode", ["normal", "hard", "strict"])
@pytest.mark.parametrize("seed", range(12))
def test_the_shortest_game_against_the_host_is_that_of_brute_force(seed, mode):
    rng = random.Random(seed)
    guesses = tuple(random_words(rng, rng.choice([12, 40, 90]), 3 + seed % 4, "abcdefghijkl"))
    answers = guesses[:30]
    game = tw.Game(answers=answers, guesses=guesses, mode=mode, absurdle=True)
    for target in (None, *rng.sample(answers, 3)):
        line, proven = shortest_line(Node.of(game.start), target)
        assert (len(line) or None, proven) == (fewest_guesses(answers, guesses, mode, target), True)
        position = game.start
        for word in line:
            assert position.allows(word)
            position = position.play(word)
        assert not line or (position.won and target in (None, line[-1]))
    assert len(tw.suggest(game).line) == fewest_guesses(answers, guesses, mode, None)


def test_following_the_advice_beats_the_host_in_four_everyday_words():
    position = tw.Game("original", absurdle=True).start
    while not position.won:
        position = position.play(tw.suggest(position, familiar=True).best)
    assert len(position.rows) == 4
    assert {row.word for row in position.rows} <= vocabulary(position.game.lexicon).everyday
