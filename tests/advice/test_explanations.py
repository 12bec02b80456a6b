"""What a player is told: it agrees with the number that decided, and with itself."""

import re
from itertools import product

import pytest
from fallible import GAMES, crossings, fallible_game, quarrels

import tilewise as tw
from tilewise.advice.causes import _wins
from tilewise.advice.clues import ignored_clues

import plain
from support import invoke, invoke_json

NYT, ORIGINAL = tw.Game("nyt"), tw.Game("original")
SLIP = ["crane=.yg..", "split=..y..", "board=..ggg"]
IGHT = ["fight", "light", "might", "night", "right", "sight"]


def screen(*command, **options):
    return " ".join(invoke(*command, **options).stdout.split())


def test_no_review_of_a_fallible_player_argues_with_itself():
    games = map(fallible_game, range(2 * len(GAMES)))
    reviews = [tw.review(game, words, answer=answer, effort=0.1) for game, words, answer in games]
    assert [quarrel for review in reviews for quarrel in quarrels(review)] == []
    turns = [turn for review in reviews for turn in review.turns]
    assert crossings(turns) == []
    assert {"clue", "left", "win_by", "close"} <= {it.reason.kind for it in turns if it.reason}


@pytest.mark.parametrize(
    "words",
    [
        "loner snack divan avian",
        "skimp mouse",
        "adieu story north worth",
        "slate round crony irony",
        "grail track cramp crabs crazy craze",
        "adieu story pound mound hound found",
    ],
)
def test_the_figures_favour_the_better_guess_and_luck_points_one_way(words):
    review = tw.review(NYT, words)
    assert list(quarrels(review)) == crossings(review.turns) == []
    assert any(turn.reason for turn in review.turns)


def test_an_ignored_clue_is_named():
    reason = tw.review(NYT, "yeast smile prune spine snipe").turns[3].reason
    assert (reason.kind, reason.row, reason.letter) == ("clue", 2, "n")
    assert reason.text.startswith("PRUNE showed that N is not fourth")


def test_a_guess_ignores_a_clue_exactly_when_it_does_not_fit():
    words = ["".join(letters) for letters in product("abc", repeat=4)]
    start = tw.Game(words).start
    for played, answer in product(words[::5], words[::7]):
        position = start.play(played, answer)
        fitting = [it for it in words if plain.tiles(played, it) == plain.tiles(played, answer)]
        assert [word for word in words if not ignored_clues(position, word)] == fitting


def test_a_wasted_tile_is_named_beside_another_reason():
    turn = tw.review(ORIGINAL, "salet stalk", answer="crony").turns[1]
    assert turn.reason.kind != "clue"
    assert re.fullmatch(r"4 letters were wasted\. For one, SALET showed .* no [STAL]\.", turn.note)


def test_a_gamble_has_one_cost_for_its_verdict_and_its_skill():
    crazy = tw.review(NYT, "grail track cramp crabs crazy craze").turns[4]
    assert (crazy.verdict, crazy.skill, crazy.reason.kind) == ("risky", 0, "risk")
    assert crazy.cost >= 1 and crazy.inaccuracy >= 0


def test_a_small_risk_is_not_called_risky_so_that_no_verdict_outranks_its_skill():
    turn = tw.review(tw.Game("original", mode="hard"), "stare dried viper liver giver").turns[1]
    assert (turn.reason.kind, turn.verdict) == ("risk", "mistake") and turn.skill > 0


def test_a_reason_is_as_strong_as_its_verdict():
    clasp = tw.review(tw.Game(mode="hard"), "heart claim clasp").turns[2]
    assert clasp.verdict == "good" and "was a little better" in clasp.reason.text
    adieu = tw.review(tw.Game(mode="hard"), "adieu", answer="tempt").turns[0].reason
    assert adieu.kind == "left" and adieu.best < 0.8 * adieu.yours


def test_a_guess_that_won_and_is_marked_down_is_told_that_it_was_lucky():
    turn = tw.review(NYT, "slate round mound pound").turns[-1]
    assert turn.verdict != "best" and turn.explanation.endswith("POUND won all the same, by luck.")


def test_a_word_that_is_played_twice_is_told_so():
    reason = tw.review(ORIGINAL, "salet crony crony", answer="irony").turns[2].reason
    assert (reason.kind, reason.row) == ("clue", 1) and "tried already" in reason.text


def test_a_toss_up_is_no_fault_and_the_turn_that_lost_the_game_is_named():
    review = tw.review(tw.Game(mode="hard"), "stare shave shade shake shame shale", answer="shape")
    assert review.turns[5].verdict in ("best", "good")
    assert review.lost_at == 1 and review.conclusion[0].startswith("Guess 2, SHAVE, walked into")
    loss = review.conclusion[0]
    assert "SHA_E could be" in loss and "with 4 guesses left" in loss
    assert all(f"SHA{letter}E" in loss for letter in "PKMDL")
    # The turn itself is judged on what the board showed before it.
    assert "The trap that SHAVE risked: S_A_E could be" in review.turns[1].explanation
    assert "Skill is 0" in review.key and "SHA" not in review.summary


def test_a_loss_without_a_fault_blames_no_guess():
    review = tw.review(tw.Game(IGHT, max_guesses=3), IGHT[:3], answer="sight")
    assert review.conclusion[0].startswith("No one guess is to blame")
    assert list(quarrels(review)) == []


def test_a_fixed_list_is_judged_without_hindsight():
    review = tw.review(ORIGINAL, "salet cramp shady swang snafu")
    assert {turn.verdict for turn in review.turns} == {"best"}
    assert (review.turns[3].remaining, review.turns[3].rare) == (0, 2)
    assert review.turns[4].explanation.startswith(
        "Before SNAFU there were 2 rare words (SNAFU, …)."
    )


def test_playing_out_gives_each_turn_its_chance_of_winning():
    game = tw.Game([*IGHT, "flmno"], answers=IGHT)
    wins = _wins(game.start, "flmno", dict.fromkeys(IGHT, 1 / 6), lambda _, words: words[0])
    assert wins == pytest.approx({2: 5 / 6, 3: 1 / 6})


def test_rows_won_with_an_unlisted_word_are_reviewed_as_its_words_are():
    with pytest.warns(tw.TilewiseWarning, match="SJOFT"):
        review = tw.review(ORIGINAL, "crane=..... sjoft=ggggg")
    assert review == tw.review(ORIGINAL, "crane sjoft")
    command = ["review", "crane=.....", "sjoft=ggggg", "--words", "original"]
    assert invoke_json(*command)["turns"] == review.to_dict()["turns"]


def test_several_boards_get_the_same_verdicts():
    game = tw.Game("original", boards=2)
    words = ["crane", "moist", "fuzzy", "light", "batch"]
    review = tw.review(game, words, answer="light batch")
    assert list(quarrels(review)) == crossings(review.turns) == []
    assert review.turns[2].verdict == "mistake" and review.answers == ("light", "batch")
    rows = [f"{turn.guess}={turn.feedback}" for turn in review.turns]
    assert invoke_json("review", *rows, "--words", "original")["summary"] == review.summary
    assert invoke_json("review", *words, "--answer", "light,batch", "--words", "original") == (
        invoke_json("review", *rows, "--words", "original")
    )
    with pytest.raises(tw.InputError, match="its rows, or each board's answer"):
        tw.review(game, "crane light batch")


def test_following_the_advice_on_several_boards_is_always_best():
    position = tw.Game(boards=4).start
    while not position.won:
        position = position.play(tw.suggest(position, top=1).best, "light batch hoist jolly")
    assert {turn.verdict for turn in tw.review(position).turns} == {"best"}


def test_counts_are_of_likely_words_with_the_rare_ones_apart():
    position = NYT.after("crane=..y..")
    fits = plain.groups("crane", NYT.lexicon.guesses)["..y.."]
    likely = set(fits).intersection(NYT.lexicon.answers)
    advice, turn = tw.suggest(position), tw.review(position).turns[0]
    for result in tw.candidates(position), tw.hint(position), advice, turn:
        assert (result.remaining, result.rare) == (len(likely), len(fits) - len(likely))
    assert (tw.candidates(position).count, tw.candidates(NYT.after(*SLIP)).count) == (188, 1)
    assert advice.tally == "188 likely words, and 1,296 rare"
    split = advice.suggestions[0].split
    sizes = sorted(map(len, plain.groups(advice.best, likely).values()), reverse=True)
    assert (split.sizes, split.largest) == (tuple(sizes), sizes[0])
    named = [it.word for it in advice.likeliest] + [w for group in split.examples for w in group]
    assert likely.issuperset(named)


def test_the_last_guess_is_offered_only_words_that_can_win():
    rows = ["slate=..yy.", "dumpy=.....", "match=.gggg", "batch=.gggg", "catch=.gggg"]
    for loss_cost in None, 0:
        advice = tw.suggest(NYT.after(*rows), loss_cost=loss_cost)
        chances = [guess.win_chance for guess in advice.suggestions]
        assert advice.at_risk and chances[-1] > 0 and chances == sorted(chances, reverse=True)
    said = screen("suggest", *rows)
    assert f"{chances[0]:.0%} chance of winning" in said and "Guesses" not in said


def test_with_a_risk_the_chance_of_winning_leads():
    best = tw.suggest(tw.Game("original", mode="hard").after("could=.....", "bight=.gggg"))
    assert best.suggestions[0].reason.startswith("It gives you a 50% chance of winning the game.")


def test_a_trap_never_argues_with_the_advice_and_past_answers_are_marked():
    advice = tw.suggest(NYT.after("stare=g.g.g", "shade=ggg.g"), history="nyt")
    assert (advice.best, advice.trap) == ("shale", None)
    past = {word for _, word in tw.read_history("nyt").dated}
    assert {it.past == (it.word in past) for it in advice.suggestions} == {True}
    assert "maple*" in screen("suggest", "stare=g.g.g", "shade=ggg.g", "--history", "nyt")


@pytest.mark.parametrize("command", ["candidates", "suggest"])
def test_a_slip_that_leaves_only_a_rare_word_is_doubted(command):
    found, said = invoke_json(command, *SLIP), screen(command, *SLIP)
    assert (found["remaining"], found["rare"]) == (0, 1)
    first = found["corrections"][0]
    assert (first["index"], first["tiles"]) == (1, ".....")
    assert "Only a rare word fits: check the colours of row 2" in said and "split=....." in said
    assert "lyard" in said.lower() and "100%" not in said
    assert invoke_json(command, *SLIP[:2])["corrections"] == []


def test_assist_takes_a_correction_by_its_number_or_the_rare_word_as_it_is():
    assert "GUARD" in screen("assist", *SLIP, stdin="1\n")
    assert "Solved in 4" in screen("assist", *SLIP, stdin="ggggg\n")


def test_a_hint_agrees_with_itself_and_does_not_spell_the_answer():
    hint = tw.hint(NYT.after("slate=.....", "round=yggy."), level=2)
    assert hint.letters == () and "one new letter" in hint.nudge
    assert "first" not in [clue.kind for clue in hint.clues]


@pytest.mark.parametrize("rows", ["crane=..y..", "light=.gggg", "least=y...."])
def test_the_letters_of_a_hint_are_some_of_the_advised_word(rows):
    position = ORIGINAL.after(rows)
    assert set() < set(tw.hint(position, level=2).letters) < set(tw.suggest(position).best)
