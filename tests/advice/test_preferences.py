"""Everyday words, offensive words and the price of a loss."""

import math

import pytest

import tilewise as tw
from tilewise.advice.judge import Judge
from tilewise.advice.preferences import LIKELY, Preferences
from tilewise.advice.suggestions import best_guess
from tilewise.game.move import groups
from tilewise.lexicon.vocabulary import vocabulary

NYT, ORIGINAL = tw.Game("nyt"), tw.Game("original")
KNOWN = vocabulary(NYT.lexicon)
IGHT = ["fight", "light", "might", "night", "right", "sight", "tight"]


def replies(game, opener, most_words):
    """The position after each row of tiles that leaves few enough words."""
    for words in groups(opener, game.lexicon.guesses).values():
        if len(words) <= most_words:
            yield game.start.play(opener, words[0])


@pytest.mark.parametrize("opener", ["tarse", "crane", "slate", "adieu", "audio"])
def test_no_reply_to_a_popular_opener_is_offensive_or_needlessly_rare(opener):
    for words in groups(opener, NYT.lexicon.guesses).values():
        position = NYT.start.play(opener, words[0])
        # The vocabulary does not depend on the effort, and so little is quick.
        judge = Judge(position, Preferences.of(NYT.lexicon, effort=1e-6))
        for value in judge.shortlist(1).values:
            weights = {word: judge.weights[word] for word in set(words) - KNOWN.offensive}
            assert value.word not in KNOWN.offensive or len(words) == 1
            if value.word not in KNOWN.everyday and weights:
                least = min(max(weights.values()), LIKELY * sum(judge.weights.values()))
                assert weights[value.word] >= least


@pytest.mark.parametrize("name", ["nyt", "english", "original", "nyt-2023"])
@pytest.mark.parametrize("familiar", [None, False])
def test_no_list_or_vocabulary_advises_an_obscenity(name, familiar):
    game = tw.Game(name)
    advice = tw.suggest(game.after("tarse=..yg."), top=30, familiar=familiar)
    assert len(advice.suggestions) == 30
    assert vocabulary(game.lexicon).offensive.isdisjoint(it.word for it in advice.suggestions)


@pytest.mark.parametrize("game", [NYT, ORIGINAL])
def test_an_offensive_answer_is_listed_last_and_played_only_when_alone(game):
    position = game.start.play("missy", "gypsy")
    assert tw.candidates(position).ranked[-1] in KNOWN.offensive
    assert "gypsy" not in [it.word for it in tw.suggest(position).likeliest]
    while (word := best_guess(position, Preferences.of(game.lexicon))) != "gypsy":
        position = position.play(word, "gypsy")
    assert tw.candidates(position).chances["gypsy"] == 1


def test_the_defaults_follow_the_list():
    for name, familiar in ("nyt", True), ("english", True), ("original", False), (IGHT, False):
        advice = tw.suggest(tw.Game(name).after("light=.gggg"), top=1)
        assert (advice.familiar, advice.loss_cost is not None) == (familiar, familiar)


def test_the_whole_plan_keeps_to_everyday_words():
    # After either opener the IGHT words are left, and only FRNML would tell them apart.
    answers = [*IGHT[:5], "abcde"]
    counts = dict.fromkeys([*answers, "abcdz"], 9) | {f"qqqq{c}": 1 for c in "abcdeqz"}
    lexicon = tw.Lexicon("test", tuple(answers), (*counts, "frnml"), frequencies=counts)
    free, familiar = (
        tw.suggest(tw.Game(lexicon), tries="abcdz", familiar=it).tried[0] for it in (False, True)
    )
    assert (free.expected_guesses, familiar.expected_guesses) == (17 / 6, 22 / 6)


@pytest.mark.parametrize("game", [NYT, ORIGINAL])
def test_familiar_advice_keeps_to_everyday_words(game):
    position = game.after("crane=.g...", "moist=..g..")
    free, familiar = (tw.suggest(position, familiar=it) for it in (False, True))
    assert {guess.word for guess in familiar.suggestions} <= KNOWN.everyday
    assert not {guess.word for guess in free.suggestions} <= KNOWN.everyday


def test_the_best_of_all_words_is_named_only_where_it_saves_something():
    notes = set()
    for rows in "slate=..... round=.gggg", "stare=g.g.g", "crane=.g... moist=..g..":
        position = NYT.after(rows)
        advice = tw.suggest(position, top=1)
        notes.add(bool(advice.familiar_note))
        if advice.familiar_note:
            rival = tw.suggest(position, top=1, familiar=False).suggestions[0]
            assert advice.suggestions[0].cost - rival.cost >= 0.05
            assert rival.word.upper() in advice.familiar_note
    assert notes == {True, False}


def test_a_rare_word_is_advised_as_a_likely_answer():
    assert tw.suggest(NYT.after("cylix=.gggg")).best == "kylix"
    advice = tw.suggest(NYT.after("slate=....y", "diner=.y.yg"))
    assert advice.best == advice.likeliest[0].word == "kefir"


@pytest.mark.parametrize("rows", [("least=y....",), ("crane=.g...", "moist=..g..")])
def test_ties_go_to_the_better_known_word(rows):
    guesses = tw.suggest(ORIGINAL.after(*rows), top=25).suggestions
    obscurity = vocabulary(ORIGINAL.lexicon).obscurity
    assert len({guess.cost for guess in guesses}) < len(guesses)
    assert list(guesses) == sorted(
        guesses, key=lambda it: (it.cost, not it.could_win, obscurity(it.word))
    )


def test_the_loss_cost_decides_between_a_likely_word_and_a_safe_one():
    # THEIR is nearly certain, but to guess it with two guesses left may lose.
    position = tw.Game("nyt", max_guesses=4).after("crane=.y..y", "liver=.y.yg")
    for loss_cost, bold in (None, True), (2.5, True), (10**5, False), (math.inf, False):
        best = tw.suggest(position, loss_cost=loss_cost).suggestions[0]
        assert (best.word == "their", best.lose_chance > 0) == (bold, bold)
        if loss_cost == 2.5:
            assert best.cost == pytest.approx(best.expected_guesses + 2.5 * best.lose_chance)
