import csv
import random
import secrets
import statistics
from dataclasses import astuple

import numpy as np
import pytest

import tilewise as tw
from tilewise.lexicon.vocabulary import vocabulary
from tilewise.study.metrics import METRICS

import plain
import plain_scores
from support import invoke, invoke_json, random_words

ORIGINAL = tw.Game("original")
WORDS = random_words(random.Random(5), 45, 4, "abcdef")
MODES = ["normal", "hard", "strict"]


def plain_game(by, answer, listed, mode):
    guesses, candidates, played = WORDS, listed, []
    while answer not in played:
        if by.endswith("product"):
            guess = max(candidates, key=lambda word: plain_scores.score(by, word, listed))
        else:
            guess = plain_scores.ranking(by, guesses, candidates)[0]
        marks = plain.tiles(guess, answer)
        candidates = plain.groups(guess, candidates)[marks]
        guesses = [word for word in guesses if plain.obeys(word, guess, marks, mode)]
        played.append(guess)
    return tuple(played)


@pytest.mark.parametrize("by", METRICS)
@pytest.mark.parametrize("mode", MODES)
def test_every_metric_plays_as_its_plain_twin(by, mode):
    listed = WORDS[20:]
    played = tw.simulate(tw.Game(WORDS, answers=listed, mode=mode), by)[by].played
    assert [game.guesses for game in played] == [plain_game(by, a, listed, mode) for a in listed]


@pytest.mark.parametrize(
    ("strategy", "figures", "with_every_word"),
    [
        ("letter-product", ["eerie", 9978, 101, 11], "esses"),
        ("position-product", ["saint", 8835, 20, 8], "sores"),
    ],
)
def test_published_products(strategy, figures, with_every_word):
    command = ["simulate", "--words", "original", "--strategy", strategy]
    [found] = invoke_json(*command)["results"]
    assert [found[key] for key in ("opener", "total", "lost", "worst")] == figures
    assert (len(found["lost_words"]), found["interval"]) == (found["lost"], None)
    assert sum(int(turns) * n for turns, n in found["distribution"].items()) == found["total"]
    [found] = invoke_json(*command, "--every-word", "--games", 20)["results"]
    assert found["opener"] == with_every_word


def test_random_play_has_the_published_mean_in_its_interval():
    found = tw.simulate(ORIGINAL, "random")["random"]
    low, high = found.interval
    assert low < 4.09 < high < low + 0.1
    assert found.opener is None


@pytest.mark.parametrize(("opener", "total"), [("salet", 7920), ("crate", 7926)])
def test_optimal_play_has_the_published_total(opener, total):
    command = ["simulate", "--strategy", "optimal", "--opener", opener, "--words", "original"]
    assert invoke_json(*command)["results"][0]["total"] == total


@pytest.mark.parametrize("mode", MODES)
def test_optimal_play_equals_brute_force(mode):
    words = tuple(WORDS[:14])
    found = tw.simulate(tw.Game(words, mode=mode, max_guesses=4), "optimal")
    assert found.total == plain.total(words, words, mode, 4)


def test_optimal_play_goes_on_when_the_cap_cannot_be_kept():
    game = tw.Game([f"{letter}ight" for letter in "flmnrs"], max_guesses=3)
    found = tw.simulate(game, "optimal")[0]
    assert (found.total, found.worst, found.lost) == (21, 6, 3)


def test_rows_given_count_against_the_cap_but_not_in_the_total():
    game = tw.Game([f"{letter}ight" for letter in "flmnrs"], max_guesses=3)
    found = tw.simulate(game.after("fight=.gggg"))[0]
    assert (found.games, found.total, found.lost) == (5, 15, 3)


def test_a_seed_gives_every_strategy_the_same_answers_each_time():
    def answers(seed):
        found = tw.simulate(tw.Game(WORDS), "random", "entropy", games=10, seed=seed)
        return [[game.answer for game in each.played] for each in found.results], found.rows

    (by_random, by_entropy), rows = answers(1)
    assert by_random == by_entropy
    assert len(set(by_random)) == 10
    assert answers(1)[1] == rows != answers(2)[1]


def test_the_interval_is_students():
    found = tw.simulate(ORIGINAL, "letter-product", games=10)[0]
    error = statistics.stdev(len(game.guesses) for game in found.played) / 10**0.5
    assert found.interval[1] - found.mean == pytest.approx(2.262 * error, rel=0.005)


@pytest.mark.parametrize("strategy", ["random", "position-product", "entropy"])
def test_familiar_keeps_a_simple_strategy_to_everyday_words(strategy):
    position = tw.Game().after("crane=..y..")
    everyday = vocabulary(position.game.lexicon).everyday

    def needless_rarities(**choice):
        found = 0
        for game in tw.simulate(position, strategy, **choice)[0].played:
            now = position
            for guess in game.guesses:
                found += guess not in everyday and not everyday.isdisjoint(now.candidates)
                now = now.play(guess, game.answer)
        return found

    assert needless_rarities(familiar=True) == 0 < needless_rarities()


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("simulate --games 2 --strategy person --any-word", "does not count for person"),
        ("simulate --games 2 --strategy optimal --familiar", "does not count for optimal"),
        ("simulate --games 2 --strategy random --loss-cost 3", "only for the strategy advice"),
        ("simulate --strategy letter-product --seed 3", "--seed changes nothing"),
        ("openers --count 1 --effort 2", "Ask for one with --best"),
        ("openers crane --best", "Make the set larger with --count"),
        ("openers --count 1 --best --always-win --max-guesses 2", "not for the best score"),
        ("openers crane --max-guesses 4", "only with --always-win"),
        ("letters --all-letters", "only the chart"),
    ],
)
def test_an_option_that_changes_nothing_says_so(command, cause, tmp_path):
    (tmp_path / "words.txt").write_text("crane\nmoist\nslate\nround\npilot\n")
    done = invoke(*command.split(), "--words", tmp_path / "words.txt")
    assert (done.exit_code, cause in done.stderr) == (0, True), done.stderr


def test_openers_are_compared_as_each_would_be_played_alone():
    game = tw.Game(WORDS)
    found = tw.simulate(game, openers=WORDS[:2], compare=WORDS[2:4], seed=4)
    assert [each.openers for each in found.results] == [(*WORDS[:2],), (WORDS[2],), (WORDS[3],)]
    for each in found.results:
        alone = tw.simulate(game, "person", openers=each.openers, seed=4)[0]
        assert found[each.opener].played == alone.played
    with pytest.raises(KeyError):
        found["person"]


def test_the_table_sets_openers_side_by_side():
    done = invoke("simulate", "--opener", "adieu", "--compare", "slate,crane", "--games", 20)
    assert ["Opener", "ADIEU", "SLATE", "CRANE"] in map(str.split, done.stdout.splitlines())


def test_more_games_than_answers():
    assert tw.simulate(tw.Game(WORDS), "random", games=100)[0].games == 100


def test_openers_are_played_in_order_until_one_wins():
    for game in tw.simulate(tw.Game(WORDS), openers=WORDS[:2])[0].played:
        assert list(game.guesses[:2]) == WORDS[: 1 if game.answer == WORDS[0] else 2]


def test_an_opener_that_hard_mode_forbids_is_left_out():
    game = tw.Game(WORDS, mode="hard")
    with pytest.warns(tw.TilewiseWarning, match="hard mode forbade an opener"):
        played = tw.simulate(game, openers=WORDS[:2])[0].played
    for answer, guesses, _ in map(astuple, played[1:]):
        position = game.start.play(WORDS[0], answer)
        assert position.allows(guesses[1])
        assert (guesses[1] == WORDS[1]) == position.allows(WORDS[1])


def test_a_function_is_asked_about_once_for_each_true_position():
    game, asked = tw.Game(WORDS), []

    def last(position):
        assert position.candidates == game.after(*position.rows).candidates
        asked.append(position.rows)
        return position.candidates[-1].upper()

    found = tw.simulate(game, last)["last"]
    assert len(WORDS) == len(set(asked)) > len(asked) - 21
    assert (found.opener, found.interval) == (WORDS[-1], None)


@pytest.mark.parametrize("choose", [random.choice, np.random.choice])
def test_a_function_that_rolls_dice_rolls_them_in_every_game(choose):
    def play():
        return tw.simulate(tw.Game(WORDS), lambda position: choose(position.candidates))[0]

    state, found = random.getstate(), play()
    assert found.opener is None
    assert found.interval[0] < found.mean < found.interval[1]
    assert play().played == found.played
    assert random.getstate() == state


@pytest.mark.parametrize(
    ("second", "cause"),
    [
        (lambda: 1 / 0, r"ZeroDivisionError.*test_simulate.py, line \d+"),
        (lambda: None, "returned None, which is not a word"),
        (lambda: "zzzzz", "ZZZZZ is not an allowed guess"),
        (lambda: "cat", "CAT has 3 letters"),
        (lambda: "moist", "MOIST breaks hard mode"),
        (lambda: "crane", "ruled nothing out"),
    ],
)
def test_a_faulty_function_is_reported_with_the_position(second, cause):
    game = tw.Game(["crane", "crank", "moist"], answers=["crank"], mode="hard")
    with pytest.raises(tw.StrategyError, match=rf"after crane=gggg\.: .*{cause}") as caught:
        tw.simulate(game, lambda position: second() if position.rows else "crane")
    assert str(caught.value.position) == "crane=gggg."


def test_a_function_in_a_file_and_its_games_as_csv(tmp_path):
    file = tmp_path / "mine.py"
    (tmp_path / "neighbour.py").write_text("AT = 0")
    file.write_bytes(
        "\ufefffrom neighbour import AT\r\n"
        "def first(position):\r\n"
        "    print('thinking')\r\n"
        "    return position.candidates[AT]\r\n".encode()
    )
    done = invoke("simulate", "--strategy", f"{file}:first", "--games", 5, "--csv")
    rows = list(csv.DictReader(done.stdout.splitlines()))
    assert [row["strategy"] for row in rows] == ["first"] * 5
    for row in rows:
        guesses = row["guesses"].split()
        assert (guesses[0], guesses[-1], len(guesses)) == (
            "aback",
            row["answer"],
            int(row["turns"]),
        )


@pytest.mark.parametrize(
    ("source", "function", "cause"),
    [
        ("", "", "Name the function"),
        ("pick = 3", ":pick", "has no function 'pick'"),
        ("def pick(:", ":pick", "SyntaxError"),
        ("\nimport no_such_thing", ":pick", "mine.py, line 2"),
        (None, ":pick", "There is no file"),
    ],
)
def test_a_faulty_file_is_named(tmp_path, source, function, cause):
    if source is not None:
        (tmp_path / "mine.py").write_text(source)
    done = invoke("simulate", "--strategy", f"{tmp_path / 'mine.py'}{function}")
    assert done.exit_code == 2
    assert cause in done.stderr


def test_the_table_sets_strategies_side_by_side():
    names = ["--strategy=letter-product", "--strategy=position-product"]
    lines = [
        line.split() for line in invoke("simulate", "--words=original", *names).stdout.split("\n")
    ]
    assert ["Total", "9,978", "8,835"] in lines
    assert ["Lost", "101", "20"] in lines


@pytest.mark.parametrize(
    "choose", [random.Random(1).choice, np.random.default_rng(1).choice, secrets.choice]
)
def test_a_function_with_its_own_generator_is_not_frozen(choose):
    found = tw.simulate(tw.Game(WORDS), lambda position: choose(position.candidates))[0]
    assert found.opener is None
    assert found.interval


def test_a_function_on_several_boards_wins_each_of_them():
    game = tw.Game(WORDS, boards=3)
    found = tw.simulate(game, lambda position: position.candidates[0], "random", games=20)
    for played in found[0].played + found[1].played:
        answers = set(played.answer.split())
        assert len(answers) == 3
        assert played.guesses[-1] in answers <= set(played.guesses)
        assert played.lost == (len(played.guesses) > 8)
    with pytest.raises(tw.InputError, match="one board only"):
        tw.simulate(game, "entropy")


def test_the_advice_strategy_plays_what_suggest_says():
    game = tw.Game(WORDS, mode="hard")
    for played in tw.simulate(game, "advice", games=6)["advice"].played:
        position = game.start
        for guess in played.guesses:
            assert guess == tw.suggest(position).best
            position = position.play(guess, played.answer)
