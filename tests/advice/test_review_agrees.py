"""A review beside the advice: one judge, and no hindsight."""

import pytest

import tilewise as tw
from tilewise.advice import turns

import plain

NYT = tw.Game("nyt")


def follow(game, answer, **options):
    position = game.start
    while not position.won:
        position = position.play(tw.suggest(position, top=2, **options).best, answer)
    return position


@pytest.mark.parametrize(
    ("name", "mode", "answer", "options"),
    [
        ("nyt", "normal", "kefir", {}),
        ("nyt", "hard", "grave", {}),
        ("nyt", "hard", "loris", {"history": "nyt"}),
        ("nyt", "normal", "money", {"familiar": False, "loss_cost": 2}),
        ("english", "hard", "guano", {}),
        ("original", "hard", "watch", {}),
        ("original", "normal", "crush", {"familiar": True}),
    ],
)
def test_a_player_who_follows_the_advice_is_never_marked_down(name, mode, answer, options):
    review = tw.review(follow(tw.Game(name, mode=mode), answer, **options), **options)
    assert {(it.verdict, it.inaccuracy, it.skill) for it in review.turns} == {("best", 0, 99)}
    assert review.par - review.luck == pytest.approx(len(review.turns))


def test_a_guess_costs_what_the_table_of_suggestions_says():
    position = NYT.after("noted=yg.g.")
    advice = tw.suggest(position, tries="honey")
    turn = tw.review(position, ["honey", "money"]).turns[1]
    assert turn.best == advice.best
    more = advice.tried[0].cost - advice.suggestions[0].cost
    assert turn.inaccuracy == pytest.approx(more, abs=5e-4)
    assert (turn.split, turn.best_split) == (advice.tried[0].split, advice.suggestions[0].split)
    assert turn.verdict != "mistake"


def test_a_likely_answer_that_was_nearly_as_good_is_no_mistake():
    turn = tw.review(tw.Game(mode="hard"), "least knave grave").turns[1]
    assert turn.verdict in ("good", "inaccurate")


@pytest.mark.parametrize("name", ["nyt", "english", "original"])
def test_a_turn_does_not_depend_on_what_the_answer_turned_out_to_be(name):
    game = tw.Game(name)
    rare = "cress" if name == "english" else "loris"
    assert rare not in game.lexicon.answers
    known = game.start.play("tarse", rare).play("pubic", rare)
    assert tw.review(known, [rare]).turns[0] == tw.review(known).turns[0]
    assert tw.review(known, [rare]).turns[1].inaccuracy == tw.review(known).turns[1].inaccuracy


def test_the_likely_words_count_as_left():
    words = NYT.lexicon.answers
    for turn in tw.review(NYT, "tarse pubic holds lorry").turns:
        assert turn.before == len(words)
        groups = plain.groups(turn.guess, words)
        assert turn.split.groups == len(groups)
        assert turn.split.largest == max(map(len, groups.values()))
        words = groups[turn.feedback]


def test_a_dated_review_sees_neither_its_own_day_nor_a_later_one():
    dated = tw.read_history("nyt").dated
    day, answer = dated[-200]
    earlier = [word for date, word in dated if date < day]
    words = ["trace", answer]
    on_the_day = tw.review(NYT, words, history="nyt", date=day.isoformat())
    assert on_the_day.date == day
    assert on_the_day.turns == tw.review(NYT, words, history=earlier).turns
    assert not on_the_day.notes
    assert "give its date" in tw.review(NYT, words, history="nyt").notes[0]
    repeated = tw.review(NYT, words, history="nyt", date=dated[-1][0])
    assert repeated.notes == (f"{answer.upper()} counted as a past answer.",)


def test_skill_and_luck_run_from_0_to_99():
    game = tw.Game(
        ["fight", "light", "might", "night", "abcde"], answers=["fight", "light", "might", "night"]
    )
    wasted, missed, won = tw.review(game, "abcde fight light").turns
    assert (wasted.skill, wasted.luck_score) == (0, 50)
    # Four words take 2.5 guesses and three take 2, so a miss costs half a guess. A win saves one.
    assert (missed.skill, missed.luck, won.luck) == (99, -0.5, 1)
    assert (missed.luck_score, won.luck_score) == (24, 92)
    assert won.explanation.startswith("Before LIGHT there were 3 words (LIGHT, MIGHT, NIGHT).")


def test_a_quick_guess_that_may_lose_is_risky():
    words = ["fight", "light", "might", "flmxx"]
    game = tw.Game(words, answers=words[:3], max_guesses=2)
    turn = tw.review(game, ["fight"], loss_cost=9).turns[0]
    assert (turn.verdict, turn.best, turn.skill) == ("risky", "flmxx", 0)
    assert turn.extra_lose_chance == pytest.approx(1 / 3)
    assert tw.review(game, ["fight"], loss_cost=0).turns[0].verdict == "best"


def test_remembered_positions_give_the_same_reviews():
    def afresh(words):
        turns._best.cache_clear()
        turns._tried.cache_clear()
        return tw.review(NYT, words)

    games = ["noted honey money", "noted women money", "noted money"]
    assert [tw.review(NYT, it) for it in games] == [afresh(it) for it in games]


def test_a_lost_game_that_was_played_to_its_end_is_judged_by_the_true_limit():
    position = follow(tw.Game(mode="hard", max_guesses=3), "wight")
    review = tw.review(position)
    assert len(review.turns) > 4 and review.summary.startswith("tilewise X/3")
    assert {turn.verdict for turn in review.turns} == {"best"}
    assert review.par - review.luck == pytest.approx(len(review.turns))
