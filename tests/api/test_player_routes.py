"""The routes that only the page asks, without a browser."""

import json
from urllib.parse import urlencode

import pytest

import tilewise as tw
from tilewise.api import Catalogue, dispatch
from tilewise.game.practice import draw_answers

CATALOGUE = Catalogue()


def ask(name, body=b"", status=200, **values):
    reply = dispatch(CATALOGUE, name, urlencode(values, doseq=True), body)
    assert reply[0] == status, reply[1]
    return json.loads(reply[1])


def rows(words, answer):
    return [f"{word}:{tw.score(word, answer)}" for word in words.split()]


def test_a_win_with_an_unlisted_word_counts_only_if_the_tiles_agree():
    played = rows("crane mount zonut", "zonut")
    assert ask("position", words="english", row=played)["won"]
    review = ask("review", words="english", row=played)
    assert [turn["guess"] for turn in review["turns"]] == ["crane", "mount", "zonut"]
    clash = ask("position", words="english", row=["crane:ggbbb", *played[1:]])
    assert not clash["won"]
    assert "=" not in clash["problem"]


def test_a_clash_is_placed_on_its_board_when_a_row_leaves_out_the_won_ones():
    board = ask("position", row=["crane:ggggg/gbbbb/bbbbb", "cloth:bbbbb/bbbbb"])
    assert [it["clashes"] for it in board["boards"]] == [[], [0, 1], []]
    assert board["rows"][1]["tiles"] == "/...../....."


def test_practice_keeps_its_answer_until_the_game_is_over():
    [answer] = draw_answers(tw.Game("original"), 5)
    game = {"words": "original", "seed": 5, "max_guesses": 2}
    first = ask("practice", **game, guess="crane")
    assert first["board"]["rows"][0]["tiles"] == tw.score("crane", answer)
    assert answer not in json.dumps(first)
    again = ask("practice", **game, row="crane:bbbbb", guess="crane")
    assert (again["refusal"], again["board"]) == ("You have played CRANE", first["board"])
    assert ask("practice", **game, row="crane:bbbbb", guess="xylyl")["answers"] == [answer]


def test_a_dated_review_sees_only_earlier_answers():
    past = tw.read_history("nyt")
    day, answer = next(it for it in reversed(past.dated) if list(past).count(it[1]) == 1)
    asked = {"row": rows(f"slate round champ {answer}", answer), "history": "nyt"}
    for date, seen in ((day, False), (day.replace(year=day.year + 1), True)):
        likeliest = ask("review", **asked, date=date)["turns"][-1]["likeliest"]
        assert [it["past"] for it in likeliest if it["word"] == answer] == [seen]


@pytest.mark.parametrize(
    ("name", "body", "values", "said"),
    [
        ("screenshot", bytes(10), {"width": 2}, "do not make a picture"),
        ("screenshot", bytes(4_000_004), {"width": 1}, "at most 4,000,000 bytes"),
        ("review", b"", {"word": "crane", "date": "tomorrow"}, "as in 2025-03-02"),
    ],
    ids=["ragged", "large", "date"],
)
def test_what_cannot_be_read_is_refused_with_its_cause(name, body, values, said):
    assert said in ask(name, body, 422, **values)["error"]
