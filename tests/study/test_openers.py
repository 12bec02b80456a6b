import random
from itertools import combinations

import numpy as np
import pytest

import tilewise as tw
from tilewise.engine.cover import heaviest_cover
from tilewise.study.sets import SET_METRICS

from plain_scores import group_sizes, set_score
from support import invoke, invoke_json, random_words, reference


@pytest.mark.parametrize("by", SET_METRICS)
@pytest.mark.parametrize("length", [3, 6])
def test_greedy_steps_equal_plain_ones(by, length):
    words = random_words(random.Random(length), 60, length, "abcdefghij")
    answers, chosen = words[20:], [words[7]]
    found = tw.openers(tw.Game(words, answers=answers), chosen, count=4, by=by)
    while len(chosen) < 4:
        unused = [word for word in words if word not in chosen]
        chosen.append(max(unused, key=lambda word: set_score(by, [*chosen, word], answers)))
    assert list(found.words) == chosen
    for turns, step in enumerate(found.steps, 1):
        so_far = sum(step.gain for step in found.steps[:turns])
        sizes = group_sizes(chosen[:turns], answers)
        assert so_far == pytest.approx(float(set_score(by, chosen[:turns], answers)))
        assert step.alone == pytest.approx(float(set_score(by, [step.word], answers)))
        assert step.expected_left == pytest.approx(sum(n * n for n in sizes) / len(answers))
        assert step.worst_left == max(sizes)
    assert set(found.untried) == set("".join(answers)) - set("".join(chosen))


@pytest.mark.parametrize("seed", range(60))
def test_the_cover_search_equals_brute_force_with_nothing_to_beat(seed):
    rng = random.Random(seed)
    letters, count = rng.choice([5, 12, 20, 63]), rng.randint(1, 4)
    weights = sorted(rng.randint(1, rng.choice([3, 100])) for _ in range(letters))
    words = [set(rng.choices(range(letters), k=rng.randint(0, 6))) for _ in range(18)]

    def weight(chosen):
        return sum(weights[letter] for letter in set().union(*chosen))

    masks = np.array([sum(1 << letter for letter in word) for word in words])
    cover = heaviest_cover(masks, np.array(weights), count, beat=0, budget=10**9)
    assert cover.proven
    assert len(cover.words) <= count
    assert weight(words[at] for at in cover.words) == max(map(weight, combinations(words, count)))


@pytest.mark.parametrize("by", SET_METRICS)
@pytest.mark.parametrize("seed", range(3))
def test_the_best_set_keeps_given_words_and_equals_brute_force(by, seed):
    words = random_words(random.Random(seed), 24, 3, "abcdefghijklmnop")
    found = tw.openers(tw.Game(words), words[:1], count=3, best=True, by=by)
    best = max(set_score(by, [words[0], *pair], words) for pair in combinations(words[1:], 2))
    assert found.words[0] == words[0]
    assert found.score == pytest.approx(float(best))
    assert found.proven == (by == "coverage" or (by != "position" and found.worst_left == 1))


def test_a_search_cut_short_is_not_called_proved():
    game = tw.Game(length=7)
    found = tw.openers(game, count=4, best=True, effort=1e-7)
    assert not found.proven
    assert found.score >= tw.openers(game, count=4).score
    shown = invoke("openers", "--length", 7, "--count", 4, "--best", "--effort", 1e-7).stdout
    assert "not proved" in shown


def test_an_alphabet_too_large_for_masks_still_gets_a_set():
    words = random_words(random.Random(0), 60, 3, [chr(0x4E00 + n) for n in range(150)])
    found = tw.openers(tw.Game(words), best=True)
    assert (len(found.words), found.proven) == (3, False)


def test_published_sets():
    game = tw.Game(reference("lists/sgb-words.txt"))
    greedy, best = tw.openers(game), tw.openers(game, best=True)
    assert (greedy.words, round(greedy.score, 6)) == (("arose", "until", "dumpy"), 7.654797)
    assert round(sum(step.alone for step in greedy.steps), 6) == 8.013848
    assert (round(best.score, 6), best.proven, greedy.proven) == (7.972634, True, False)


def test_position_prefers_a_letter_where_it_usually_stands():
    def bonus(word):
        return tw.openers(game, [word], by="position").score - tw.openers(game, [word]).score

    game = tw.Game(["sadly", "yacht", "funny", "puppy"], answers=["funny", "puppy"])
    assert bonus("sadly") > bonus("yacht") == 0


def test_given_words_alone_are_only_scored():
    found = invoke_json("openers", "ADIEU", "story")
    assert (found["words"], found["proven"]) == (["adieu", "story"], False)


def test_a_word_that_is_not_allowed_warns_and_counts():
    with pytest.warns(tw.TilewiseWarning, match="AEIOU"):
        assert tw.openers(tw.Game(), ["aeiou"]).steps[0].new_letters == "aeiou"


def test_three_openers_for_seven_letters():
    assert list(map(len, invoke_json("openers", "--count", 3, "--length", 7)["words"])) == [7] * 3
