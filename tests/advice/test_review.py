import json
import random
from concurrent.futures import ThreadPoolExecutor
from math import inf

import pytest

import tilewise as tw
from tilewise.proof import book

import plain
from support import invoke, invoke_json, random_words

IGHT = ["fight", "light", "might", "night", "right", "sight"]


def balance(review):
    return review.par + sum(turn.inaccuracy - turn.luck for turn in review.turns)


def random_game(seed, mode, cap):
    """A small game, an answer, and legal guesses that end when it is won or lost."""
    rng = random.Random(seed)
    words = random_words(rng, 24, 4, "abcdef")
    game = tw.Game(words, answers=words[:14], mode=mode, max_guesses=cap)
    position, answer = game.start, rng.choice(words[:14])
    while not position.won and position.guesses_left:
        position = position.play(rng.choice(position.legal_guesses), answer)
    return game, [row.word for row in position.rows], answer


def test_published_review():
    found = invoke_json("review", "slate", "round", "crony", "irony", "--words", "original")
    assert found["par"] == pytest.approx(3.4212, abs=5e-5)
    assert [
        (t["guess"], t["feedback"], t["remaining"], round(t["inaccuracy"], 4), round(t["luck"], 4))
        for t in found["turns"]
    ] == [
        ("slate", ".....", 221, 0.0035, -0.3310),
        ("round", "yy.g.", 4, 0.0136, -0.2308),
        ("crony", ".gggg", 1, 0, 0),
        ("irony", "ggggg", 1, 0, 0),
    ]
    assert all(turn["proven"] for turn in found["turns"][1:])
    assert found["proven"] == found["par_proven"] == book.lookup(tw.Game("original")).proven


def test_an_illegal_guess_is_named():
    found = invoke_json(
        "review", "crane", "moist", "--answer", "crank", "--hard", "--words", "original"
    )
    second = found["turns"][1]
    assert second["verdict"] == "illegal"
    assert "MOIST breaks hard mode" in second["reason"]["text"]
    assert all(abs(turn["luck"]) + abs(turn["inaccuracy"]) < 6 for turn in found["turns"])


@pytest.mark.parametrize("cap", [2, 3, 4, 6])
@pytest.mark.parametrize("mode", ["normal", "hard", "strict"])
def test_random_games_balance_and_agree_with_brute_force(mode, cap):
    for seed in range(5):
        game, words, answer = random_game(seed, mode, cap)
        review = tw.review(game, words, answer=answer)
        assert balance(review) == pytest.approx(len(words) if review.won else cap + 1)
        position = game.start
        for turn in review.turns:
            state = position.answers, position.legal_guesses, mode, position.guesses_left
            best, own = plain.total(*state), plain.total_with(turn.guess, *state)
            if own < inf:
                assert turn.inaccuracy == pytest.approx((own - best) / len(position.answers))
                assert plain.total_with(turn.best, *state) == best
                assert (turn.verdict == "best") == (own == best)
            else:
                assert best == inf or (turn.skill == 0 and turn.extra_lose_chance > 0)
            position = position.play(turn.guess, answer)


def test_a_spent_budget_gives_marked_estimates_that_still_balance():
    words = random_words(random.Random(5), 300, 5, "abcdefgh")
    game, played = tw.Game(words), words[:3]
    rough, exact = (tw.review(game, played, effort=effort) for effort in (1e-9, 100))
    assert exact.proven
    assert not rough.par_proven
    assert not rough.turns[0].proven
    assert "estimate" in " ".join(rough.notes)
    assert exact.par <= rough.par < exact.par + 0.2
    assert balance(rough) == pytest.approx(3)
    assert all(turn.inaccuracy >= 0 for turn in rough.turns)


def test_on_the_last_guess_any_possible_answer_is_best():
    game = tw.Game([*IGHT, "flirm"], answers=IGHT, max_guesses=2)
    for guess in "light", "night":
        review = tw.review(game, ["fight", guess], answer="sight")
        assert (review.turns[1].verdict, review.turns[1].best) == ("best", guess)
        assert review.summary.startswith("tilewise X/2")
    assert tw.review(game, ["fight", "flirm"], answer="sight").turns[1].inaccuracy > 0


def test_a_guess_that_gives_up_a_sure_win_is_risky():
    game = tw.Game([*IGHT, "flirm"], answers=IGHT, max_guesses=3)
    turn = tw.review(game, ["fight"]).turns[0]
    assert (turn.verdict, turn.best) == ("risky", "flirm")


def test_an_answer_off_the_list_changes_no_turn_before_it():
    game = tw.Game([*IGHT, "tight"], answers=IGHT)
    opener = tw.review(game, ["fight", "light"]).turns[0]
    listed, unknown = (tw.review(it, "fight tight") for it in (game, tw.Game(IGHT)))
    assert listed.notes[0].startswith("TIGHT is not among the likely answers")
    assert listed.turns[0] == opener and unknown.turns[0].luck == opener.luck
    assert balance(listed) == balance(unknown) == pytest.approx(2)
    assert tw.review(tw.Game(IGHT), "fight zzzzz").turns[1].verdict == "best"


def test_par_does_not_depend_on_the_answer():
    review = tw.review(tw.Game("original"), ["salet", "guano"])
    assert review.par == 7920 / 2315 and review.par_proven
    assert balance(review) == pytest.approx(2)


def test_rows_that_only_unlisted_words_fit():
    review = tw.review(tw.Game([*IGHT, "crane", "crate"], answers=IGHT).after("crane=ggg.g"))
    assert (review.answer, review.won, review.turns[0].rare) == (None, False, 1)
    assert balance(review) == pytest.approx(2)


def test_more_guesses_than_the_game_allows():
    review = tw.review(tw.Game(IGHT, max_guesses=4), IGHT)
    assert balance(review) == pytest.approx(6)
    assert review.summary.startswith("tilewise X/4")
    assert "allows 4 guesses" in review.notes[0]


@pytest.mark.parametrize(
    ("rows", "words", "options", "cause"),
    [
        ([], [], {}, "needs the guesses"),
        ([], ["fight", "light"], {"answer": "fight"}, "Guess 1, FIGHT, is the answer"),
        (["fight=.gggg"], [], {"answer": "fight"}, "cannot be FIGHT"),
        ([], ["fight", "lights"], {}, "6 letters"),
        ([], ["fight"], {"effort": float("nan")}, "effort"),
    ],
)
def test_a_game_that_cannot_have_been_played(rows, words, options, cause):
    with pytest.raises(tw.InputError, match=cause):
        tw.review(tw.Game(IGHT).after(*rows), words, **options)


def test_words_rows_and_share_text_give_one_review(tmp_path):
    (tmp_path / "words.txt").write_text("\n".join(IGHT))
    command = ["review", "--words", tmp_path / "words.txt"]
    expected = invoke_json(*command, "--hard", "FIGHT", "light")
    assert invoke_json(*command, "--hard", "fight=.gggg", "light", "ggggg") == expected
    grid = "Wordle 1,234 2/6*\n\n⬛🟩🟩🟩🟩\n🟩🟩🟩🟩🟩\n"
    shared = invoke_json(*command, "fight", "light", "--grid", "-", stdin=grid)
    assert shared == expected | {"date": "2024-11-04"}
    assert expected["summary"].splitlines()[:2] == ["tilewise 2/6*", "⬛🟩🟩🟩🟩 5 left"]
    assert "ight" not in expected["summary"].lower()
    assert expected["summary"] in invoke(*command, "--hard", "fight", "light").stdout


def test_the_chart_runs_from_par_to_the_score():
    review = tw.review(tw.Game(IGHT), IGHT[:3])
    spec = review.chart().to_dict()
    steps = max(spec["datasets"].values(), key=len)
    assert (steps[0]["from"], steps[-1]["to"]) == (review.par, pytest.approx(3))
    assert "3. MIGHT" in json.dumps(spec)


def test_reviews_on_several_threads_agree():
    game, words, answer = random_game(1, "hard", 6)
    with ThreadPoolExecutor(4) as pool:
        reviews = list(pool.map(lambda _: tw.review(game, words, answer=answer), range(8)))
    assert set(reviews) == {tw.review(game, words, answer=answer)}


def test_a_review_is_the_same_on_any_threads():
    command = ["review", "slate", "round", "crony", "irony", "--words", "original", "--threads"]
    assert invoke_json(*command, 1) == invoke_json(*command, 3)


def test_a_mistyped_last_word_is_not_passed_off_as_an_unlisted_answer():
    notes = tw.review(tw.Game(IGHT), ["fight", "ligth"]).notes
    assert "LIGTH is not in this list at all, so check its spelling." in notes


def test_a_guess_graded_best_costs_exactly_nothing_beside_an_estimate():
    review = tw.review(tw.Game("original", mode="strict"), ["slate", "irony"])
    assert (review.turns[0].verdict, review.turns[0].inaccuracy) == ("best", 0)
    assert balance(review) == pytest.approx(2)
