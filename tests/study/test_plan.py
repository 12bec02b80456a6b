import math
import random
import re
from collections import Counter
from functools import cache

import pytest

import tilewise as tw
from tilewise.lexicon.vocabulary import vocabulary

import plain
from support import invoke, invoke_json

NYT = tw.Game()
EVERYDAY = vocabulary(NYT.lexicon).everyday
card = cache(lambda game, opener=None, rules=6: tw.plan(game, opener=opener, rules=rules))


def ease(word):
    return math.sqrt(NYT.lexicon.frequencies.get(word) or 50)


@cache
def plain_guesses(words, answer):
    """How many guesses a person takes on average, by trying every way that the game can go."""
    known = [word for word in words if word in EVERYDAY]
    chances = {word: ease(word) for word in known} or dict.fromkeys(words, 1)
    total = sum(weight * plain_after(words, word, answer) for word, weight in chances.items())
    return total / sum(chances.values())


def plain_after(words, guess, answer):
    if guess == answer:
        return 1
    return 1 + plain_guesses(fitting(words, guess, plain.tiles(guess, answer)), answer)


@cache
def fitting(words, guess, tiles):
    return tuple(word for word in words if plain.tiles(guess, word) == tiles)


def test_a_person_draws_everyday_words_that_fit_by_the_root_of_their_frequency():
    position = NYT.after("crane=..g.. moist=...y. plaid=..g..")
    words = [word for word in position.answers + position.others if word in EVERYDAY]
    assert set(words) - set(position.answers)
    played = tw.simulate(position, "person", games=3000)[0].played
    firsts = Counter(game.guesses[0] for game in played)
    assert set(firsts) <= set(words)
    for word in words:
        assert firsts[word] / 3000 == pytest.approx(ease(word) / sum(map(ease, words)), abs=0.025)


def test_a_person_comes_to_an_obscure_answer_last():
    position = NYT.after("agony=ggg..")
    [game] = [it for it in tw.simulate(position, "person")[0].played if it.answer == "agora"]
    assert "agora" not in EVERYDAY
    assert set(game.guesses[:-1]) <= EVERYDAY


def test_the_cards_means_are_those_of_every_way_that_the_games_can_go():
    words = tuple(word for word in NYT.lexicon.guesses if re.fullmatch("s[hpt][aio].[ek]", word))
    answers = tuple(word for word in words if word in NYT.lexicon.answers)
    testers = ("chord", "plant", "vomit", "crimp")
    game = tw.Game(
        tw.Lexicon("few", answers, words + testers, dict(NYT.lexicon.frequencies), _origin="nyt")
    )
    plan = tw.plan(game, opener="stake")
    assert plan.rules
    in_mind = tuple(word for word in words + testers if word in EVERYDAY or word in answers)

    def with_rules(answer):
        tiles = plain.tiles("stake", answer)
        for rule in plan.rules:
            if tiles in rule.feedbacks:
                return 1 + plain_after(fitting(in_mind, "stake", tiles), rule.word, answer)
        return plain_after(in_mind, "stake", answer)

    without = sum(plain_after(in_mind, "stake", answer) for answer in answers) / len(answers)
    assert plan.mean_without == pytest.approx(without, abs=0.02)
    assert plan.mean == pytest.approx(sum(map(with_rules, answers)) / len(answers), abs=0.02)
    assert plan.mean < plan.mean_without - 0.1


def test_the_default_plan_saves_what_it_says_on_a_fresh_seed():
    plan = card(NYT)
    found = tw.simulate(NYT, "person", plan, openers=[plan.opener], games=3 * 3166, seed=2026)
    assert (plan.opener in EVERYDAY, len(plan.rules)) == (True, 6)
    assert found["person"].mean - found["plan"].mean > 0.13
    assert found["person"].mean == pytest.approx(plan.mean_without, abs=0.03)
    assert found["plan"].mean == pytest.approx(plan.mean, abs=0.03)


def test_a_card_has_no_two_words_of_the_same_letters():
    words = {rule.word for rule in card(NYT, "trace").rules}
    assert len({"".join(sorted(word)) for word in words}) == len(words) < 6


def applies(when, opener, tiles):
    """Whether a rule is for a row, going only by its words."""
    needed, _, perhaps = re.sub(r"or only|and perhaps", "|", when).partition("|")
    needed, perhaps = (set(re.findall(r"\b[A-Z]\b", part)) for part in (needed, perhaps))
    lit = {letter for letter, tile in zip(opener.upper(), tiles, strict=True) if tile != "."}
    other_colour = "g" if "wrong place" in when else "y" if "right place" in when else "none"
    return needed <= lit <= needed | perhaps and other_colour not in tiles


@pytest.mark.parametrize(
    ("mode", "opener"),
    [("normal", "slate"), ("normal", "geese"), ("hard", "adieu"), ("strict", "crane")],
)
def test_a_rule_covers_just_the_rows_that_it_names_with_a_legal_everyday_word(mode, opener):
    plan = card(tw.Game(mode=mode), opener, 8)
    sizes = {
        tiles: len(words) for tiles, words in plain.groups(opener, NYT.lexicon.answers).items()
    }
    covered = [tiles for rule in plan.rules for tiles in rule.feedbacks]
    assert len(covered) == len(set(covered)) >= len(plan.rules) > 4
    for rule in plan.rules:
        assert set(rule.feedbacks) == {it for it in sizes if applies(rule.when, opener, it)}
        assert rule.share == sum(map(sizes.get, rule.feedbacks)) / len(NYT.lexicon.answers)
        assert rule.word in EVERYDAY
        assert all(plain.obeys(rule.word, opener, tiles, mode) for tiles in rule.feedbacks)


@pytest.mark.parametrize("words", [["crane"], ["crane", "moist"], ["cat", "cot", "cut", "tic"]])
def test_a_tiny_list_needs_no_rules(words):
    plan = tw.plan(tw.Game(words))
    assert plan.opener in words
    assert (plan.rules, plan.mean) == ((), plan.mean_without)


def test_the_plan_reports_progress_and_is_the_same_each_time():
    game, heard = tw.Game(random.Random(1).sample(NYT.lexicon.answers, 200)), []
    with tw.watch(heard.append):
        plan = tw.plan(game)
    assert {"Trying openers", "Looking for rules", "Measuring the plan"} <= {
        it.task for it in heard
    }
    assert tw.plan(game) == plan


def test_the_command_prints_the_card():
    plan = card(NYT, "slate", 8)
    assert invoke_json("plan", "--opener", "SLATE", "--rules", 8) == plan.to_dict()
    lines = invoke("plan", "--opener", "slate", "--rules", 1).stdout.splitlines()
    assert lines[0] == "Open with SLATE."
    assert any(line.startswith("The rules save 0.0") for line in lines)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--rules 0", "from 1 to 12"),
        ("--boards 2", "one board only"),
        ("--absurdle", "fixed answer"),
        ("--opener cat --words nyt", "3 letters"),
    ],
)
def test_bad_usage_names_the_cause(options, cause):
    done = invoke("plan", *options.split())
    assert (done.exit_code, cause in done.stderr) == (2, True), done.stderr
