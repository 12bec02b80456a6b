"""The walk down the best strategy, as the page is given it."""

import json

import pytest

import tilewise as tw
from tilewise.api import dispatch
from tilewise.api.catalogue import Catalogue
from tilewise.game.move import Move
from tilewise.lexicon.vocabulary import vocabulary
from tilewise.proof import book
from tilewise.study.decency import without_offence


def ask(query):
    status, body = dispatch(Catalogue(), "tree", f"words=original&{query}")
    return status, json.loads(body)


def test_the_replies_and_the_win_add_up_to_the_answers():
    for query in "", "row=salet:bbbbb", "row=salet:bgggg", "row=salet:gbbbg":
        _, node = ask(query)
        assert sum(it["answers"] for it in node["replies"]) + node["could_win"] == node["answers"]
    assert ask("row=salet:bgggg&row=valet:ggggg")[1]["won"]
    assert ask("row=salet:ggggg")[0] == ask("row=crane:ggggg")[0] == 422


def offences(move: Move, offensive):
    found = [move.guess] if move.branches and move.guess in offensive else []
    return found + [it for later in move.branches.values() for it in offences(later, offensive)]


@pytest.mark.parametrize("mode", ["normal", "hard"])
def test_no_offensive_word_is_advised_while_another_answer_is_left(mode):
    game = tw.Game("nyt-2023", mode=mode)
    offensive, stored = vocabulary(game.lexicon).offensive, book.lookup(game).tree
    shown = without_offence(stored)
    assert offences(shown.root, offensive) == []
    assert stored.total <= shown.total <= stored.total + 5
    assert shown.worst <= 6
