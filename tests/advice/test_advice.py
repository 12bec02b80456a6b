"""`candidates` and `suggest`, as a player meets them."""

import json
import random
import warnings
from concurrent.futures import ThreadPoolExecutor

import pytest

import tilewise as tw
from tilewise.engine.weighted import first_guesses
from tilewise.lexicon.vocabulary import vocabulary

import plain
from support import random_words, run

NYT, ORIGINAL = tw.Game("nyt"), tw.Game("original")
OFFENSIVE = vocabulary(NYT.lexicon).offensive
IGHT = ["fight", "light", "might", "night", "right", "sight", "tight"]


def follow(game, answer):
    position = game.start
    while not position.won:
        position = position.play(tw.suggest(position, top=1, effort=0.1).best, answer)
    return [row.word for row in position.rows]


def test_candidates_come_likeliest_first_and_their_chances_add_up():
    found = tw.candidates(NYT.after("crane=..y.."))
    fits = [word for word in NYT.lexicon.guesses if plain.tiles("crane", word) == "..y.."]
    assert sorted(found.words + found.others) == fits
    assert sorted(found.words) == [word for word in NYT.lexicon.answers if word in fits]
    for words in found.words, found.others:
        chances = [found.chances[word] for word in words if word not in OFFENSIVE]
        assert chances == sorted(chances, reverse=True)
        assert chances[-1] > 0
    assert sum(found.chances.values()) == pytest.approx(1)


def test_a_plain_list_keeps_its_order_and_widens_when_it_must():
    game = tw.Game([*IGHT, "wight", "bight"], answers=IGHT[::-1])
    found = tw.candidates(game)
    assert (found.words, found.weighted) == (tuple(IGHT[::-1]), False)
    wider = tw.candidates(game.after(*(f"{word}=.gggg" for word in IGHT[:-1]), "tight=.gggg"))
    assert (wider.words, wider.others, wider.widened) == (("wight", "bight"), (), True)


def test_candidates_need_no_numpy():
    done = run("candidates", "crane=..y..", env={"PYTHONPROFILEIMPORTTIME": "1"})
    imported = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert "tilewise.lexicon.weights" in imported
    assert not imported & {"numpy", "numba"}


@pytest.mark.parametrize("game", [NYT, ORIGINAL])
def test_a_past_answer_becomes_unlikely_but_not_impossible(game):
    position = game.after("crane=.g...", "moist=..g..", "kiddy=.y...")
    first = tw.suggest(position).best
    assert tw.suggest(position, history=first.upper()).best != first
    before = tw.candidates(position).chances[first]
    assert 0 < tw.candidates(position, history=[first]).chances[first] < before / 3


def test_a_history_of_every_word_changes_nothing():
    game = tw.Game(IGHT)
    assert tw.candidates(game, history=IGHT).chances == pytest.approx(dict.fromkeys(IGHT, 1 / 7))


@pytest.mark.parametrize(
    ("game", "answer"), [(ORIGINAL, "guano"), (NYT, "kefir"), (NYT, "loris"), (NYT, "hills")]
)
def test_following_the_advice_reaches_unlisted_answers_in_time(game, answer):
    assert answer not in game.lexicon.answers
    assert len(follow(game, answer)) <= 6


def test_no_answer_is_called_certain_while_other_words_fit():
    advice = tw.suggest(tw.Game("nyt-2023").after("crane=.y..y", "liver=.y.yg"))
    assert (advice.best, advice.remaining, advice.rare) == ("their", 1, 5)
    assert advice.suggestions[0].reason == "It is the only likely word that fits."
    assert advice.tally == "1 likely word, and 5 rare"


@pytest.mark.parametrize(("mode", "total"), [("normal", 288), ("hard", 293)])
def test_equal_weights_get_proved_advice(mode, total):
    position = tw.Game("original", mode=mode).after("least=y....")
    advice = tw.suggest(position, tries=["could", "moldy", "crane"])
    assert advice.proven and advice.suggestions[0].expected_guesses == total / 106
    for guess in advice.suggestions + advice.tried:
        groups = plain.groups(guess.word, position.answers)
        assert guess.split.largest == max(map(len, groups.values()))
        assert guess.could_win == (guess.word in position.answers)
        assert (guess.place is None) == (not position.allows(guess.word))
        with warnings.catch_warnings(action="ignore"):
            forced = tw.solve(position, openers=[guess.word]) if guess.place else None
        assert not forced or guess.expected_guesses == forced.mean


def test_a_tried_word_has_the_place_that_a_longer_list_gives_it():
    position = ORIGINAL.after("crane=.g...", "moist=..g..")
    last = tw.suggest(position, top=40).suggestions[-1]
    assert last.place > 1 and last.place_exact
    assert tw.suggest(position, top=1, tries=last.word).tried == (last,)


@pytest.mark.parametrize("game", [NYT, ORIGINAL])
def test_the_best_guess_does_not_depend_on_top_or_on_other_threads(game):
    position = game.after("mummy=.....")
    with ThreadPoolExecutor(3) as pool:
        lists = list(pool.map(lambda top: tw.suggest(position, top=top, effort=0.1), [1, 4, 4]))
    assert lists[1] == lists[2]
    assert lists[0].suggestions[0].word == lists[1].best
    assert len(lists[1].suggestions) == 4


def test_when_no_guess_is_sure_the_advice_loses_least_and_is_not_proven():
    advice = tw.suggest(tw.Game([*IGHT, "films"], answers=IGHT, max_guesses=2))
    assert (advice.best, advice.proven) == ("films", False)
    assert advice.suggestions[0].lose_chance == 2 / 7
    assert advice.at_risk and "a 71% chance of winning the game" in advice.suggestions[0].reason


def test_with_no_guess_left_the_advice_is_the_quickest_way():
    game = tw.Game([*IGHT, "films", "abbey"], answers=IGHT, max_guesses=1)
    advice = tw.suggest(game.after("abbey=....."))
    assert (advice.best, advice.proven, advice.suggestions[0].lose_chance) == ("films", False, 1)
    assert advice.suggestions[0].expected_guesses == 17 / 7
    assert "No guesses are left" in advice.notes[0]


def test_a_won_game_needs_no_advice():
    advice = tw.suggest(NYT.after("crane=ggggg"), tries=["slate"])
    assert (advice.best, advice.suggestions, advice.tried, advice.notes) == ("crane", (), (), ())


def test_a_reason_names_the_letters_that_matter():
    advice = tw.suggest(tw.Game([*IGHT, "films"], answers=IGHT), tries=["abbey", "night"])
    assert [guess.reason for guess in advice.suggestions[:1] + advice.tried] == [
        "Tests F, L, M and S. It is only a test, "
        "but gives a 71% chance of winning by the next guess.",
        "Tells nothing new.",
        "Tests N. It has a 14% chance of winning now, and 29% of winning by the next guess.",
    ]


@pytest.mark.parametrize(
    ("rows", "pattern"),
    [
        (("could=.....", "bight=.gggg"), "_ight"),
        (("crane=.g...", "moist=..g..", "pzazz=....."), None),
    ],
)
def test_a_trap_is_named_with_a_word_that_breaks_it(rows, pattern):
    advice = tw.suggest(NYT.after(*rows))
    trap = advice.trap
    assert trap.pattern == (pattern or "_rill") and len(trap.words) > advice.guesses_left
    assert len(plain.groups(trap.breaker, trap.words)) > 2
    assert trap.breaker.upper() in trap.message
    assert trap.breaker == advice.best


def test_hard_mode_may_leave_a_trap_with_no_way_out():
    trap = tw.suggest(tw.Game(mode="hard").after("could=.....", "bight=.gggg")).trap
    assert trap.breaker is None and "No legal guess" in trap.message


def test_a_trap_may_have_two_blanks_and_there_is_none_with_guesses_to_spare():
    words = ["abxy", "cdxy", "efxy", "ghxy", "aceg"]
    trap = tw.suggest(tw.Game(words, answers=words[:4], max_guesses=3)).trap
    assert (trap.pattern, trap.breaker) == ("__xy", "aceg")
    assert tw.suggest(tw.Game(words, answers=words[:4], max_guesses=4)).trap is None


@pytest.mark.parametrize("length", [3, 8, 11])
def test_any_length_gets_an_opener(length):
    rng = random.Random(length)
    words = rng.sample(tw.Game("english", length=length).lexicon.answers, 150)
    counts = {word: rng.paretovariate(1) for word in words}
    advice = tw.suggest(tw.Game(tw.Lexicon("test", tuple(words), tuple(words), weights=counts)))
    assert 1 < advice.suggestions[0].expected_guesses < 4
    json.dumps(advice.to_dict(), allow_nan=False)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"top": 0}, "not 0"),
        ({"effort": float("nan")}, "effort"),
        ({"loss_cost": -1}, "loss cost must be 0 or more"),
        ({"loss_cost": float("nan")}, "loss cost"),
        ({"loss_cost": "ten"}, "loss cost"),
        ({"loss_cost": 1e9}, "at most 1,000,000"),
        ({"tries": ["cat"]}, "CAT has 3"),
        ({"history": ["cat"]}, "CAT has 3"),
        ({"tries": NYT.lexicon.answers}, "Up to 100"),
    ],
)
def test_bad_options_name_their_cause(options, cause):
    with pytest.raises(tw.InputError, match=cause):
        tw.suggest(NYT, **options)


@pytest.mark.parametrize(
    ("letters", "count"), [(range(0x3042, 0x3072), 1500), (range(0x4E00, 0x4F00), 200)]
)
def test_a_large_alphabet_keeps_to_the_budget(letters, count, monkeypatch):
    works, spent = [], first_guesses.spent

    def watched(meter):
        works.append(spent(meter).work)
        assert sum(works) < 5 * first_guesses.ORDINARY_BUDGET
        return spent(meter)

    monkeypatch.setattr(first_guesses, "spent", watched)
    words = random_words(random.Random(1), count, 4, "".join(map(chr, letters)))
    game = tw.Game(tw.Lexicon("test", tuple(words), tuple(words)))
    best = tw.suggest(game, top=1, effort=0.1).suggestions[0]
    assert works and not best.exact and 3 < best.expected_guesses < 15
