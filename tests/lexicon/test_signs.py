"""Words of digits and signs."""

import json
import re
from datetime import date
from fractions import Fraction

import pytest

import tilewise as tw

from support import invoke, invoke_json
from workbook import workbook

EQUATIONS = ["12-3-4=5", "48-32=16", "10/2+3=8", "9*8-7=65"]
PRIMES = ["10007", "25693", "10211", "99991"]


@pytest.mark.parametrize(("name", "count"), [("nerdle", 17723), ("nerdle-mini", 206)])
def test_the_equations_are_true_and_as_many_as_published(name, count):
    equations = tw.Game(name).lexicon.answers
    assert len(set(equations)) == count
    for equation in equations:
        assert re.fullmatch(r"[1-9]\d*([-+*/][1-9]\d*)+=(0|[1-9]\d*)", equation)
        assert eval(re.sub(r"\d+", r"F(\g<0>)", equation.replace("=", "==")), {"F": Fraction})


def test_primel_has_the_five_digit_primes():
    composite = {n for factor in range(2, 317) for n in range(2 * factor, 10**5, factor)}
    primes = [str(n) for n in range(10**4, 10**5) if n not in composite]
    assert list(tw.Game("primel").lexicon.answers) == primes


def test_a_game_of_nerdle_from_its_share_text():
    share = "nerdlegame 728 2/6\n\n🟪⬛⬛🟪🟩🟩🟩⬛\n🟩🟩🟩🟩🟩🟩🟩🟩"
    left = invoke_json(
        "candidates", "48-32=16", "3×4+2=14", "--words", "nerdle", "--grid", "-", stdin=share
    )
    assert left["words"] == ["3*4+2=14"]
    assert tw.score("48-32=16", "3*4+2=14") == "y..yggg."


@pytest.mark.parametrize("words", [EQUATIONS, PRIMES])
@pytest.mark.parametrize(
    "form",
    [
        "\n".join,
        ", ".join,
        json.dumps,
        lambda words: "\n".join(["equation"[: len(words[0])], *words]),
        lambda words: f"const words = {words};",
        lambda words: "My list\n\nword;count\n" + "".join(f"{word};7\n" for word in words),
        lambda words: "".join(f"{n},{word}\n" for n, word in enumerate(words, 1)),
        lambda words: workbook(List=[["word"], *([word] for word in words)]),
    ],
)
def test_a_users_list_with_signs_in_every_form(tmp_path, words, form, recwarn):
    content = form(words)
    (path := tmp_path / "list").write_bytes(
        content if isinstance(content, bytes) else content.encode()
    )
    assert sorted(tw.Game(path, symbols=True).lexicon.answers) == sorted(words)
    assert not recwarn
    assert "add --symbols" in invoke("words", "--words", path).stderr


def test_counts_beside_words_with_signs_are_weights(tmp_path):
    (path := tmp_path / "list.csv").write_text("1+1=2,10000\n2*2=4,30000\n9-1=8,7\n")
    assert tw.Game(path, symbols=True).lexicon.weights == {"1+1=2": 1e4, "2*2=4": 3e4, "9-1=8": 7}


def test_an_equation_on_a_list_of_letters_names_the_lists():
    assert "--words nerdle" in invoke("candidates", "48-32=16=y..yggg.", "--words", "nyt").stderr


@pytest.mark.parametrize(("name", "words"), [("nerdle", EQUATIONS), ("primel", PRIMES)])
def test_past_answers_with_signs(tmp_path, name, words):
    lexicon, path = tw.Game(name).lexicon, tmp_path / "past.csv"
    dated = [(date(2025, 1, day), word) for day, word in enumerate(words, 1)]
    path.write_text("".join(f"{day},{word}\n" for day, word in dated))
    assert tw.read_history(path, lexicon=lexicon, dated=True).dated == dated
    path.write_text("\n".join(words))
    assert list(tw.read_history(path, lexicon=lexicon)) == words


def test_an_export_holds_no_formula_and_reads_back(tmp_path):
    counts = {"=1+1": 3, "-2*3": 2, "4*50": 7}
    tw.words(tw.Game(counts, symbols=True)).export(tmp_path)
    assert "\n'=1+1,3\n" in (tmp_path / "answers.csv").read_text()
    assert tw.Game(tmp_path / "answers.csv", symbols=True).lexicon.weights == counts
