"""Fixed words that always win, and what makes a list hard."""

import random

import pytest

import tilewise as tw
from tilewise.lexicon.vocabulary import vocabulary
from tilewise.study.difficulty import hardest, traps

import plain
from support import invoke, random_words

ORIGINAL = tw.Game("original")


def can_be_missed(answer, fixed, answers, left):
    """By trying every order of plain guessing."""

    def fitting(words, guess):
        return [it for it in words if plain.tiles(guess, it) == plain.tiles(guess, answer)]

    def missed(words, left):
        return not left or any(missed(fitting(words, it), left - 1) for it in words if it != answer)

    for word in fixed:
        answers = fitting(answers, word)
    return answer not in fixed and missed(answers, left)


@pytest.mark.parametrize("seed", range(30))
def test_the_check_equals_brute_force(seed):
    rng = random.Random(seed)
    words = random_words(rng, 40, 3, "abcdef")
    fixed, left = rng.sample(words, rng.randint(1, 3)), rng.randint(0, 3)
    found = tw.openers(tw.Game(words, max_guesses=len(fixed) + left), fixed, always_win=True)
    at_risk = {answer for answer in words if can_be_missed(answer, fixed, words, left)}
    assert (found.always_wins, set(found.at_risk)) == (not at_risk, at_risk)
    if at_risk:
        line, answer = [*fixed, *found.losing_line], found.losing_line[-1]
        assert len(set(line)) == len(fixed) + left + 1
        for turn in range(len(fixed), len(line)):
            assert all(plain.tiles(it, line[turn]) == plain.tiles(it, answer) for it in line[:turn])


def test_four_everyday_words_are_found_that_always_win():
    found = tw.openers(ORIGINAL, count=4, always_win=True)
    assert found.always_wins
    assert set(found.words) <= vocabulary(ORIGINAL.lexicon).everyday
    for pick in 0, -1:
        played = tw.simulate(ORIGINAL, lambda it, at=pick: it.candidates[at], openers=found.words)
        assert played[0].lost == 0


def test_peter_norvigs_four_words_always_win():
    assert tw.openers(tw.Game("nyt-2022"), "handy swift glove crump", always_win=True).always_wins


def test_the_fewest_words_are_sought():
    game = tw.Game([f"{letter}ight" for letter in "flmnrst"] + ["forms", "blunt"])
    assert len(tw.openers(game, always_win=True).words) == 1


def test_a_set_that_can_lose_is_shown_how():
    said = invoke("openers", "crane", "moist", "--always-win", "--words", "original").stdout
    assert "These do not always win" in said
    assert "At risk: " in said


def test_no_offensive_word_is_added_to_a_set():
    game = tw.Game("nyt")
    found = tw.openers(game, count=30)
    assert vocabulary(game.lexicon).offensive.isdisjoint(found.words)


def test_the_hardest_answers_lie_in_the_largest_trap():
    trap = [f"{letter}ight" for letter in "flmnrst"]
    words = [*trap, "crane", "pudgy", "jumbo", "waltz"]
    assert traps(words) == [("_ight", "flmnrst")]
    found = hardest(tw.Game(words).start, 5)
    assert {it.word for it in found} <= set(trap)
    assert found[0].mean == pytest.approx(4.4, abs=0.8)
