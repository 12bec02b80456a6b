"""The built-in lists of the languages other than English."""

import pytest

import tilewise as tw
from tilewise.lexicon import load
from tilewise.lexicon.builtin import LANGUAGES
from tilewise.lexicon.choosing import languages_of
from tilewise.lexicon.keys import key_rows
from tilewise.lexicon.vocabulary import vocabulary

# An everyday word, a rare one, a name, a foreign word and an obscenity.
SAMPLES = {
    "spanish": "árbol grumo pedro which joder",
    "french": "étage mugir henry which merde",
    "german": "größe molch klaus which arsch",
    "portuguese": "saúde guizo paulo which porra",
    "italian": "città pravo paolo which cazzo",
    "dutch": "ijzer galei geert which klote",
}


@pytest.mark.parametrize("name", LANGUAGES)
def test_every_word_has_a_chance_and_only_everyday_ones_are_for_advice(name):
    lexicon, (common, rare, person, foreign, coarse) = load(name), SAMPLES[name].split()
    known, weights = vocabulary(lexicon), lexicon.weights
    assert tuple(weights) == lexicon.guesses
    assert min(weights.values()) > 0
    assert weights[common] > max(weights[word] for word in (rare, person, foreign, coarse))
    assert known.everyday_by_default
    assert common in known.everyday
    assert known.everyday <= set(lexicon.answers)
    assert set(lexicon.answers).isdisjoint([person, foreign, coarse])
    assert coarse in known.offensive


@pytest.mark.parametrize("name", LANGUAGES)
def test_the_advice_wins_against_a_common_word_and_a_rare_one(name):
    game, answers = tw.Game(name), SAMPLES[name].split()[:2]
    result = tw.backtest(game, [("2026-01-01", answer) for answer in answers])
    assert [played.guesses[-1] for played in result.played] == answers
    assert not result.lost


@pytest.mark.parametrize(
    ("name", "guess", "answer", "tiles"),
    [
        ("spanish", "arbol", "árbol", "ggggg"),
        ("spanish", "canon", "cañón", "gg.gg"),
        ("french", "ÉLÈVE", "élevé", "ggggg"),
        ("french", "cœur", "coeur", "ggggg"),
        ("french", "facon", "façon", "ggggg"),
        ("german", "schon", "schön", "ggg.g"),
        ("german", "GRÖẞE", "grüße", "gg.gg"),
        ("portuguese", "licao", "lição", "ggggg"),
        ("italian", "citta", "città", "ggggg"),
        ("dutch", "ĳzer", "ijzer", "ggggg"),
        ("dutch", "ruine", "ruïne", "ggggg"),
    ],
)
def test_each_game_has_its_rule_for_accents(name, guess, answer, tiles):
    assert tw.Game(name).start.play(guess, answer).rows[0].tiles == tiles


@pytest.mark.parametrize(
    ("name", "typed", "suggested"),
    [
        ("nyt", "SEÑOR", ["spanish"]),
        ("nyt", "größe", ["german"]),
        ("nyt", "lição", ["portuguese"]),
        ("nyt", "élève", ["french", "italian"]),
        ("french", "señor", ["spanish"]),
        ("spanish", "árbol", []),
        ("nyt", "crane", []),
        ("nyt", "слово", []),
        (["crane", "moist"], "señor", []),
    ],
)
def test_another_languages_letters_point_to_its_list(name, typed, suggested):
    assert [entry.name for entry in languages_of([typed], load(name))] == suggested


@pytest.mark.parametrize(
    ("words", "rows"),
    [
        ("french", "azertyuiop qsdfghjklm wxcvbn"),
        ("spanish", "qwertyuiop asdfghjklñ zxcvbnm"),
        (["crane", "moist"], "qwertyuiop asdfghjkl zxcvbnm"),
        (["größe"], "qwertzuiopü asdfghjklöä yxcvbnmß"),
        (["kırık"], "ertyuıopğü asdfghjklşi zcvbnmöç"),
        (["lição"], "ãç qwertyuiop asdfghjkl zxcvbnm"),
        (["λέξις"], "έιλξς"),
    ],
)
def test_the_keys_suit_the_list(words, rows):
    assert key_rows(load(words)) == tuple(rows.split())


def test_the_english_games_past_answers_do_not_count_in_another_language():
    now = tw.Game("spanish").start.play("radia", "radio")
    assert "radio" in tw.read_history("nyt")
    assert tw.candidates(now, history="nyt").chances == tw.candidates(now).chances
