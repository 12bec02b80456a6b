"""Letters that count as one."""

import pickle
import random

import pytest

import tilewise as tw
from tilewise.tiles.folding import Folding

from support import invoke, invoke_json, random_words

PORTUGUESE = ["saúde", "único", "feliz"]


@pytest.fixture
def portuguese(tmp_path):
    (path := tmp_path / "pt.txt").write_text("\n".join(PORTUGUESE), encoding="utf-8")
    return path


@pytest.mark.parametrize("typed", ["saude", "SAÚDE", "sáudê"])
def test_any_spelling_wins_and_shows_the_lists(portuguese, typed):
    options = f"{typed}=ggggg", "--words", portuguese, "--ignore-accents"
    assert invoke_json("candidates", *options)["words"] == ["saúde"]
    assert "SAÚDE" in invoke("suggest", *options).stdout


def test_a_kept_letter_stays_apart():
    game = tw.Game(["sueño", "sueno"], ignore_accents=True, keep="Ñ")
    assert game.after("sueno=ggg.g").candidates == ("sueño",)
    assert tw.Game(["sueño", "sueno"], ignore_accents=True).lexicon.answers == ("sueño",)


def test_words_that_become_one_share_their_counts_and_the_answers_spelling():
    counts = {"sabia": 2, "sábia": 3, "feliz": 1}
    assert tw.Game(counts, ignore_accents=True).lexicon.weights == {"sabia": 5, "feliz": 1}
    game = tw.Game(
        answers=["saúde"], guesses=["saude", "feliz"], ignore_accents=True, exclude="féliz"
    )
    assert game.lexicon.guesses == ("saúde",)


def test_pairs_join_up():
    assert tw.score("abc", "cab", same=["a=b", "B=C"]) == "ggg"
    assert tw.score("שלום", "מלוש", same="ם=מ") == "yggy"


@pytest.mark.parametrize(
    ("words", "row", "option"),
    [
        (PORTUGUESE, "saude=ggggg", "ignore_accents=True"),
        (["שלום", "מלוש"], "שלומ=gggg", "same='ך=כ,"),
    ],
)
@pytest.mark.filterwarnings("ignore::tilewise.TilewiseWarning")
def test_a_row_that_would_fit_names_the_option_and_no_correction(words, row, option):
    with pytest.raises(tw.NoFitError, match=option) as caught:
        tw.Game(words).after(row)
    assert not caught.value.corrections


@pytest.mark.parametrize(
    ("options", "message"),
    [({"keep": "ñ"}, "ignore_accents=True"), ({"same": ["ab"]}, "written as in ё=е")],
)
def test_bad_options(options, message):
    with pytest.raises(tw.InputError, match=message):
        tw.Game(PORTUGUESE, **options)


def test_a_folded_word_survives_pickling():
    word = pickle.loads(pickle.dumps(Folding(ignore_accents=True).word("saúde")))
    assert (word, list(word)) == ("saúde", list("saude"))


@pytest.mark.parametrize("mode", ["normal", "hard"])
def test_a_folded_game_is_the_game_on_its_bare_letters(mode):
    rng = random.Random(1)
    bare = random_words(rng, 40, 4, "aeost")
    spelt = ["".join(rng.choice({"a": "aáã", "e": "eê"}.get(c, c)) for c in word) for word in bare]
    folded, plain = tw.Game(spelt, ignore_accents=True, mode=mode), tw.Game(bare, mode=mode)
    spelling = dict(zip(bare, spelt, strict=True))
    for answer in bare[:10]:
        one, other = (game.start.play(bare[-1], answer) for game in (folded, plain))
        assert one.candidates == tuple(map(spelling.get, other.candidates))
        assert one.legal_guesses == tuple(map(spelling.get, other.legal_guesses))


def test_a_word_that_only_lacks_its_accent_names_the_option():
    with pytest.warns(tw.TilewiseWarning, match="SAUDE is not an allowed.*ignore_accents=True"):
        tw.Game(PORTUGUESE).after("saude=....y")


@pytest.mark.parametrize(
    "command",
    [
        "review feliz saude",
        "review unico feliz",
        "groups saude",
        "solve --opener saude",
        "play --answer saude",
        "play --answer feliz",
    ],
)
def test_a_command_that_meets_such_a_word_names_the_option(portuguese, command):
    done = invoke(*command.split(), "--words", portuguese, stdin="saude\n")
    assert "--ignore-accents" in done.stdout + done.stderr
