"""The walk down the best strategy, as the page is given it."""

import json

import pytest

import tilewise as tw
from tilewise.api import dispatch
from tilewise.api.catalogue import Catalogue
from tilewise.lexicon.vocabulary import vocabulary
from tilewise.proof import book


def ask(query, words="original"):
    status, body = dispatch(Catalogue(), "tree", f"words={words}&{query}")
    return status, json.loads(body)


def test_the_replies_and_the_win_add_up_to_the_answers():
    for query in "", "row=salet:bbbbb", "row=salet:bgggg", "row=salet:gbbbg":
        _, node = ask(query)
        in_replies = sum(it["answers"] for it in node["replies"])
        assert in_replies + node["could_win"] == node["remaining"]
    assert (ask("")[1]["total"], ask("")[1]["proven"]) == (7920, True)
    assert ask("row=salet:bgggg&row=valet:ggggg")[1]["won"]
    assert ask("row=salet:ggggg")[0] == ask("row=crane:ggggg")[0] == 422


@pytest.mark.parametrize("words", ["original", "nyt-2023"])
def test_no_offensive_word_is_advised_while_another_answer_is_left(words):
    game = tw.Game(words)
    offensive, waiting, replaced = vocabulary(game.lexicon).offensive, [book.lookup(game).tree], 0
    while waiting and replaced < 3:
        tree = waiting.pop()
        if tree.guess not in offensive or len(tree.answers) == 1:
            waiting += tree.branches.values()
            continue
        rows = [f"row={row.word}:{row.tiles}" for row in tree.position.rows]
        node, before = ask("&".join(rows), words)[1], ask("&".join(rows[:-1]), words)[1]
        assert node["guess"] not in offensive
        assert node["guess"] in {reply["guess"] for reply in before["replies"]}
        assert node["proven"] == (node["total"] == tree.total)
        replaced += 1
    assert replaced
