"""The stored openers of the lists that keep to everyday words."""

import json
import runpy

import pytest

import tilewise as tw
from tilewise.advice import openers
from tilewise.advice.preferences import USUAL_LOSS_COST
from tilewise.lexicon.vocabulary import vocabulary

from support import ROOT

NYT = tw.Game("nyt")
SCRIPT = runpy.run_path(ROOT / "scripts/build_openers.py")


def test_the_stored_openers_are_for_the_embedded_numbers():
    stored = json.loads(openers.FILE.read_text(encoding="utf-8"))
    assert stored["lists"] == {name: SCRIPT["digest"](name) for name in SCRIPT["LISTS"]}
    assert stored["loss_cost"] == USUAL_LOSS_COST


@pytest.mark.parametrize("name", ["nyt", "english"])
@pytest.mark.parametrize("mode", ["normal", "hard", "strict"])
def test_a_quick_search_comes_close_to_the_stored_opener(name, mode):
    game = tw.Game(name, mode=mode)
    table = openers.lookup(game, familiar=True)
    best = table.ranked(None)[0]
    quick = table.value(best.word, None)
    # In hard mode a narrow beam takes a small risk that a wider one pays a little to avoid.
    assert quick.guesses == pytest.approx(best.guesses, abs=0.03)
    assert quick.losing == pytest.approx(best.losing, abs=0.002)
    assert set(table.words) <= vocabulary(game.lexicon).everyday
    assert vocabulary(game.lexicon).offensive.isdisjoint(openers.lookup(game, False).words)


def test_an_opener_follows_the_history_and_the_excluded_words():
    usual = tw.suggest(NYT, top=1).suggestions[0]
    informed = tw.suggest(NYT, top=1, history="nyt").suggestions[0]
    assert 0.2 < usual.expected_guesses - informed.expected_guesses < 0.4
    assert tw.suggest(tw.Game("nyt", exclude=[usual.word]), top=1).best != usual.word


def test_another_loss_cost_is_searched_for():
    bold, safe = (
        tw.suggest(tw.Game(mode="hard"), top=1, loss_cost=cost).suggestions[0] for cost in (0, 1000)
    )
    assert bold.lose_chance > safe.lose_chance
    assert bold.expected_guesses < safe.expected_guesses


@pytest.mark.parametrize("options", [{"every_word": True}, {"commonest": 500}, {"max_guesses": 4}])
def test_they_are_not_used_for_another_game(options):
    assert openers.lookup(tw.Game("english", **options), familiar=True) is None
