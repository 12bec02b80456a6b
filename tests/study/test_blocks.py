"""The building blocks for a notebook."""

import random

import numpy as np
import pytest

import tilewise as tw

import plain
from support import ROOT, invoke, invoke_json, random_words

ORIGINAL = tw.Game("original")
WORDS = random_words(random.Random(3), 40, 4, "abcde")
GAME = tw.Game(WORDS, answers=WORDS[:30])


def test_groups_equal_their_plain_twin():
    for guess in WORDS[25:35]:
        found = tw.groups(GAME, guess.upper())
        expected = plain.groups(guess, WORDS[:30])
        assert {it.feedback: it.words for it in found} == {k: tuple(v) for k, v in expected.items()}
        assert found.sizes == sorted(found.sizes, reverse=True)


def test_the_groups_of_salet_are_the_published_ones():
    found = invoke_json("groups", "salet", "--words", "original")["groups"]
    assert (len(found), found[0]["feedback"], len(found[0]["words"])) == (148, ".....", 221)
    assert tw.groups(ORIGINAL, "salet")["BGGGG"] == ("valet",)


def test_groups_after_rows_in_the_terminal():
    said = invoke("groups", "forms", "tight=.gggg", "--words", "original", "--top", 2).stdout
    assert "FORMS splits 8 listed answers into 5 groups, and leaves 2.5 on average." in said
    assert "And 3 groups of at most 1." in said


def test_a_table_holds_tiles_points_or_codes():
    guesses = [*WORDS[:9], "zzaz"]
    tiles = [[plain.tiles(guess, answer) for answer in WORDS[:30]] for guess in guesses]
    assert np.asarray(tw.table(GAME, guesses)).tolist() == tiles
    points = tw.table(GAME, guesses, of="points", green=2, yellow=0.5).values
    assert points.tolist() == [[2 * t.count("g") + t.count("y") / 2 for t in it] for it in tiles]
    assert tw.table(ORIGINAL, "noted", "money", of="codes").values.tolist() == [[int("12020", 3)]]
    assert repr(tw.table(GAME)) == f"<TileTable of tiles: {len(WORDS)} guesses by 30 answers>"
    assert repr(tw.table(GAME, WORDS[:1], WORDS[:1])).endswith("1 guess by 1 answer>")


def test_pandas_takes_a_table():
    pandas = pytest.importorskip("pandas")
    table = tw.table(ORIGINAL, "noted crane", "money honey bayou")
    assert pandas.DataFrame(table).shape == (2, 3)
    assert table.to_pandas().loc["noted", "money"] == "yg.g."


def test_a_table_past_the_limit_is_refused():
    with pytest.raises(tw.LimitError, match="Give fewer words"):
        tw.table(tw.Game("original", every_word=True))


def test_a_function_ranks_as_the_metric_that_it_copies():
    def kinds(guess, position):
        return len(tw.groups(position, guess))

    own, built_in = (tw.rank(GAME, by=by, top=None, tries=WORDS[:1]) for by in (kinds, "groups"))
    assert (own.by, own.ranking, own.tried) == ("kinds", built_in.ranking, built_in.tried)
    assert "Score by kinds" in own._repr_svg_()


@pytest.mark.parametrize(
    ("score", "cause"),
    [(lambda *_: 1 / 0, "ZeroDivisionError"), (lambda *_: "x", "'x'"), (lambda *_: np.nan, "nan")],
)
def test_a_faulty_score_is_reported_with_its_word(score, cause):
    with pytest.raises(tw.InputError, match=f"failed on {WORDS[0].upper()}: .*{cause}"):
        tw.rank(GAME, by=score)


@pytest.mark.parametrize("by", [3, None, ["entropy"]])
def test_a_score_that_is_neither_a_name_nor_a_function_is_refused(by):
    with pytest.raises(tw.InputError, match="Unknown metric"):
        tw.rank(GAME, by=by)


def test_a_score_in_a_file(tmp_path):
    (tmp_path / "mine.py").write_text("def zs(guess, _):\n    print()\n    return guess.count('z')")
    found = invoke_json("rank", "--words", "original", "--by", f"{tmp_path / 'mine.py'}:zs")
    assert found["ranking"][0]["score"] == 3


def test_printed_forms_are_short():
    results = [tw.words(ORIGINAL), tw.candidates(ORIGINAL), tw.letters(ORIGINAL)]
    results += [tw.rank(ORIGINAL, by="points", top=None), tw.groups(ORIGINAL, "salet")]
    results += [tw.read_history("nyt"), tw.read_games(ROOT / "tests/samples/games-v1.txt")]
    assert max(len(str(result)) for result in results) < 700
    assert "answers=<2,315 items>" in repr(results[0])


def test_studies_of_a_list_whose_accents_do_not_count():
    game = tw.Game(["saúde", "único", "feliz", "sabão"], ignore_accents=True)
    assert tw.simulate(game, "entropy", "random")[0].lost == 0
    assert tw.groups(game, "saude")["ggggg"] == ("saúde",)
    assert tw.table(game, "unico", "saúde").values[0, 0] == "y...."
    assert tw.openers(game, ["saúde", "único"]).steps[1].new_letters == "nico"


@pytest.mark.parametrize("rows", ["crane=..y..", "crane=.yg.. split=..y.. board=..ggg"])
def test_remaining_counts_likely_words_and_rare_the_others_in_every_study(rows):
    position = tw.Game().after(rows)
    lexicon = position.game.lexicon
    fit = {w for w in lexicon.guesses if all(plain.tiles(g, w) == t for g, t in position.rows)}
    expected = len(fit.intersection(lexicon.answers)), len(fit.difference(lexicon.answers))
    for result in tw.rank(position), tw.groups(position, "moist"), tw.openers(position, "moist"):
        assert (result.remaining, result.rare) == expected


def test_a_game_of_one_guess_is_not_said_to_have_guesses():
    with pytest.raises(tw.InputError, match="allows 1 guess, not 2"):
        tw.openers(tw.Game(max_guesses=1), count=2, always_win=True)
